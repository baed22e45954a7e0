# Package managers: JavaScript, Python and whole-computer installers.
# Python's -m is not a value flag, so `python -m pip install` is spelled `python pip install`.

value_flags:
  npm: [--prefix, -w, --workspace, --registry, --cache, --loglevel]
  pnpm: [-C, --dir, -F, --filter]
  yarn: [--cwd]
  bun: [--cwd, --filter]
  uv: [--directory, --project, -p, --python]
  apt: [-o, -t]
  apt-get: [-o, -t]

reads:
  - npm $
  - npm ls
  - npm list
  - npm view
  - npm info
  - npm show
  - npm outdated
  - npm search
  - npm explain
  - npm why
  - npm whoami
  - npm root
  - npm prefix
  - npm ping
  - npm help
  - npm fund
  - npm audit $
  - npm version $
  - npm run $
  - npm config get
  - npm config list
  - npm pkg get
  - pnpm $
  - pnpm ls
  - pnpm list
  - pnpm view
  - pnpm info
  - pnpm outdated
  - pnpm why
  - pnpm root
  - pnpm audit $
  - yarn list
  - yarn info
  - yarn outdated
  - yarn why
  - bun outdated
  - bun pm ls
  - pip list
  - pip show
  - pip freeze
  - pip check
  - pip3 list
  - pip3 show
  - pip3 freeze
  - pip3 check
  - python pip list
  - python pip show
  - python pip freeze
  - python pip check
  - python3 pip list
  - python3 pip show
  - python3 pip freeze
  - python3 pip check
  - py pip list
  - py pip show
  - py pip freeze
  - py pip check
  - uv pip list
  - uv pip show
  - uv pip freeze
  - uv pip check
  - uv pip tree
  - uv python list
  - uv python find
  - uv tool list
  - pipx list
  - poetry show
  - conda list
  - conda info
  - conda env list
  - brew $
  - brew list
  - brew ls
  - brew info
  - brew search
  - brew outdated
  - brew doctor
  - brew config
  - brew services list
  - apt list
  - apt search
  - apt show
  - apt policy
  - apt-cache search
  - apt-cache show
  - apt-cache policy
  - winget list
  - winget search
  - winget show
  - scoop list
  - scoop search
  - scoop info
  - choco list
  - choco search
  - choco info
  - nvm ls
  - nvm list
  - nvm ls-remote
  - nvm current
  - nvm which

changes:
  # JavaScript
  - run: [npm install, npm i, npm add, pnpm install, pnpm i, pnpm add, bun install, bun i, bun add]
    flags: [-g, --global]
    en: installs a tool for every project on this computer
    ko: 모든 프로젝트에서 쓸 도구를 설치해요
    reach: download
    undo: easy
  - run: [yarn global add]
    en: installs a tool for every project on this computer
    ko: 모든 프로젝트에서 쓸 도구를 설치해요
    reach: download
    undo: easy
  - run: [npm install, npm i, npm add, pnpm install, pnpm i, pnpm add, bun install, bun i, bun add,
          yarn $, yarn install, yarn add]
    en: installs packages, code that other people wrote
    ko: 다른 사람이 만든 코드인 패키지를 설치해요
    reach: download
    undo: easy
  - run: [npm ci]
    en: wipes the project's packages and installs them afresh
    ko: 프로젝트의 패키지를 지우고 새로 설치해요
    reach: download
    undo: easy
  - run: [npm uninstall, npm remove, npm rm, npm un, npm prune, pnpm uninstall, pnpm remove,
          pnpm rm, pnpm un, pnpm prune, yarn remove, bun remove]
    en: removes installed packages
    ko: 설치된 패키지를 제거해요
    undo: easy
  - run: [npm update, npm up, npm upgrade, npm dedupe, pnpm update, pnpm up, pnpm upgrade,
          pnpm dedupe, yarn upgrade, yarn up, bun update]
    en: changes the project's packages to newer versions
    ko: 프로젝트의 패키지를 새 버전으로 바꿔요
    reach: download
    undo: partly
  - run: [npm audit fix]
    en: swaps packages for versions with security fixes
    ko: 패키지를 보안 문제가 고쳐진 버전으로 바꿔요
    reach: download
    undo: partly
  - run: [pnpm audit, pnpm audit $]
    flags: [--fix]
    en: makes the project use packages with security fixes
    ko: 보안 문제가 고쳐진 패키지를 쓰게 설정해요
    reach: download
    undo: partly
  - run: [npm run, npm run-script, pnpm run, yarn run, bun run, pnpm lint, pnpm format,
          pnpm typecheck, yarn lint, yarn format, yarn typecheck, bun lint, bun format,
          bun typecheck, pnpm build, yarn build]
    en: runs one of the project's own scripts
    ko: 프로젝트에 정의된 스크립트를 실행해요
    undo: unknown
  - run: [npm test, npm t, pnpm test, pnpm t, yarn test, bun test]
    en: runs the project's tests
    ko: 프로젝트의 테스트를 실행해요
    undo: unknown
  - run: [npm start, pnpm start, pnpm dev, pnpm preview, yarn start, yarn dev, yarn preview,
          bun start, bun dev, bun preview]
    en: runs the project's script that starts the app
    ko: 앱을 시작하는 스크립트를 실행해요
    undo: unknown
  - run: [npm init $, pnpm init $, yarn init $, bun init $]
    en: creates the files that describe a new project
    ko: 새 프로젝트의 기본 파일을 만들어요
    undo: easy
  - run: [npm init, npm create, pnpm create, yarn create, bun create]
    en: runs a downloaded tool that sets up a new project
    ko: 새 프로젝트를 만드는 도구를 받아 실행해요
    reach: download
    undo: unknown
  - run: [npm rebuild, npm link, pnpm rebuild, pnpm link, pnpm approve-builds]
    en: runs the setup scripts that come with packages
    ko: 패키지에 딸린 설치 스크립트를 실행해요
    undo: unknown
  - run: [npm pkg set, npm pkg delete, npm config set, npm config delete, pnpm config set,
          pnpm config delete, yarn config set, yarn config delete]
    en: changes a project or package manager setting
    ko: 프로젝트나 패키지 관리자의 설정을 바꿔요
    undo: easy
  - run: [npm version]
    en: changes the project's version number and may commit it
    ko: 프로젝트 버전을 바꾸고 커밋할 수도 있어요
    undo: partly
  - run: [npm cache clean, npm cache verify, yarn cache clean, pnpm store prune, pip cache purge,
          pip3 cache purge, uv cache clean]
    en: clears spare copies of downloaded packages
    ko: 받아 둔 패키지의 임시 사본을 비워요
    undo: easy
  - run: [npm publish, pnpm publish, yarn publish, bun publish, uv publish, poetry publish,
          yarn npm publish, twine upload]
    en: publishes your code as a package that others can get
    ko: 내 코드를 남이 받을 수 있는 패키지로 올려요
    reach: online
    undo: never
  - run: [npm unpublish]
    en: takes a published package off the internet
    ko: 공개한 패키지를 인터넷에서 내려요
    reach: online
    undo: never
  - run: [npm login, npm logout]
    en: signs this computer in to or out of npm
    ko: 이 컴퓨터에서 npm에 로그인하거나 로그아웃해요
    reach: online
    undo: easy
  - run: [nvm install, fnm install, pyenv install, uv python install]
    en: installs a version of Node.js or Python
    ko: Node.js나 Python의 한 버전을 설치해요
    reach: download
    undo: easy
  - run: [nvm use, fnm use, corepack enable]
    en: chooses which version of a tool gets used
    ko: 도구의 어느 버전을 쓸지 정해요
    undo: easy

  # Python
  - run: [pip install, pip3 install, python pip install, python3 pip install, py pip install,
          uv pip install]
    flags: [--break-system-packages]
    en: installs packages into the Python your system relies on
    ko: 운영체제가 쓰는 Python에 패키지를 설치해요
    reach: download
    undo: partly
  - run: [pip install, pip3 install, python pip install, python3 pip install, py pip install,
          uv pip install, uv tool install, pipx install, poetry install, conda install, uv add,
          poetry add]
    en: installs Python packages, code that other people wrote
    ko: 다른 사람이 만든 Python 패키지를 설치해요
    reach: download
    undo: easy
  - run: [pip uninstall, pip3 uninstall, python pip uninstall, python3 pip uninstall,
          py pip uninstall, uv pip uninstall, uv tool uninstall, pipx uninstall, uv remove,
          poetry remove, conda remove]
    en: removes installed Python packages
    ko: 설치된 Python 패키지를 제거해요
    undo: easy
  - run: [uv sync, uv lock, uv pip sync, poetry lock, poetry update]
    en: brings Python packages in line with the project's list
    ko: Python 패키지를 프로젝트 목록에 맞춰요
    reach: download
    undo: partly
  - run: [python venv, python3 venv, py venv, uv venv, virtualenv]
    flags: [--clear]
    en: empties a folder and sets it up for Python packages
    ko: 폴더를 비우고 Python 패키지용으로 새로 만들어요
    undo: files
  - run: [python venv, python3 venv, py venv, uv venv, virtualenv]
    en: sets up a separate folder for this project's packages
    ko: 이 프로젝트만의 패키지 폴더를 만들어요
    undo: easy
  - run: [uv init, poetry init]
    en: creates the starter files of a Python project
    ko: Python 프로젝트의 기본 파일을 만들어요
    undo: easy
  - run: [uv run, poetry run, pipx run, uv tool run, uvx]
    en: runs a program, fetching any packages it needs
    ko: 필요한 패키지를 받아 프로그램을 실행해요
    reach: download
    undo: unknown

  # Programs for the whole computer
  - run: [brew install, apt install, apt-get install, dnf install, yum install, snap install,
          winget install, scoop install, choco install, brew reinstall]
    en: installs a program on this computer
    ko: 이 컴퓨터에 프로그램을 설치해요
    reach: download
    undo: partly
  - run: [brew update, apt update, apt-get update, brew tap, scoop bucket add]
    en: updates the list of programs that can be installed
    ko: 설치할 수 있는 프로그램 목록을 갱신해요
    reach: download
    undo: easy
  - run: [brew upgrade, apt upgrade, apt-get upgrade, dnf upgrade, winget upgrade, choco upgrade,
          apt full-upgrade, apt-get dist-upgrade, scoop update]
    en: replaces installed programs with newer versions
    ko: 설치된 프로그램을 새 버전으로 바꿔요
    reach: download
    undo: partly
  - run: [brew uninstall, winget uninstall, scoop uninstall, choco uninstall, brew remove,
          brew autoremove, apt remove, apt autoremove, apt-get remove, apt-get autoremove,
          dnf remove, dnf autoremove, yum remove, yum autoremove, brew cleanup]
    en: removes programs or old versions from this computer
    ko: 이 컴퓨터에서 프로그램이나 옛 버전을 제거해요
    undo: partly
  - run: [apt purge, apt-get purge]
    en: removes programs with their settings and maybe their data
    ko: 프로그램과 설정을 지우고 데이터도 지울 수 있어요
    undo: never
  - run: [brew services start, brew services stop, brew services restart]
    en: starts or stops a program that runs in the background
    ko: 백그라운드 프로그램을 켜거나 꺼요
    undo: easy
