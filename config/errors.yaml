# The errors that beginners meet most, each with one calm line on what it means.
#
# The first entry that matches wins, so specific entries come before general ones.
#   id        A stable name; the line fades by it.
#   patterns  Regexes that Python and Rust both accept (no look-around), searched
#             case-insensitively in a failed command's output. Each holds
#             literal text and only bounded, unnested repeats, so that matching takes linear time.
#             None may fire on ordinary output: a bare "404" or "error" is too loose.
#   examples  Output lines that must match this entry before any other.
#   en, ko    One sentence of at most 120 and 65 characters: no blame, no commands; Korean in 해요체.

# This computer
- id: port-in-use
  patterns: ['EADDRINUSE', 'address already in use', 'port \d{1,5} is already in use',
             'port is already allocated', 'only one usage of each socket address']
  examples:
    - 'Error: listen EADDRINUSE: address already in use :::3000'
    - 'OSError: [Errno 48] Address already in use'
    - 'Error: Port 5173 is already in use'
    - 'Bind for 0.0.0.0:5432 failed: port is already allocated'
  en: The port, a numbered door for your app, is taken by another program, often an earlier run of the same app.
  ko: 앱이 쓸 출입구인 포트를 다른 프로그램이 쓰고 있는데, 먼저 켜 둔 같은 앱일 때가 많아요.

- id: docker-not-running
  patterns: ['cannot connect to the docker daemon', 'docker daemon is not running',
             'failed to connect to the docker API', 'open //\./pipe/docker']
  examples:
    - 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
    - 'failed to connect to the docker API at npipe:////./pipe/dockerDesktopLinuxEngine'
    - 'open //./pipe/docker_engine: The system cannot find the file specified.'
  en: Docker, the program that runs containers, is not answering, usually because it has not been started.
  ko: 컨테이너를 돌리는 Docker가 응답하지 않는데, 대개 아직 켜지 않아서예요.

- id: execution-policy
  patterns: ['running scripts is disabled', 'PSSecurityException', 'about_Execution_Policies',
             '이 시스템에서 스크립트를 실행할 수 없으므로']
  examples:
    - 'npm : File C:\Program Files\nodejs\npm.ps1 cannot be loaded because running scripts is disabled on this system.'
    - 'npm : 이 시스템에서 스크립트를 실행할 수 없으므로 C:\Program Files\nodejs\npm.ps1 파일을 로드할 수 없습니다.'
  en: A Windows safety setting stops PowerShell from running this script, which does not mean the script is broken.
  ko: PowerShell의 보안 설정이 실행을 막은 것이라, 스크립트가 고장 났다는 뜻은 아니에요.

- id: disk-full
  # Not a bare ENOSPC: Node also gives that code when it runs out of file watchers.
  patterns: ['no space left on device', 'not enough space on the disk', 'disk quota exceeded',
             '디스크 공간이 부족합니다']
  examples:
    - 'npm error nospc ENOSPC: no space left on device, write'
    - 'There is not enough space on the disk.'
  en: The disk, or the share of it that this program may use, is full, so nothing more can be saved.
  ko: 디스크나 이 프로그램에 주어진 저장 공간이 가득 차서 더 저장할 수 없어요.

- id: out-of-memory
  patterns: ['heap out of memory', '\bMemoryError\b', 'cannot allocate memory', '\bENOMEM\b',
             'OutOfMemoryError', 'fatal: out of memory']
  examples:
    - 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'
    - 'OSError: [Errno 12] Cannot allocate memory'
  en: The program needed more memory, its short-term working space, than it could get, so it stopped.
  ko: 프로그램에 필요한 작업 공간인 메모리가 모자라서 실행이 멈췄어요.

# Git
- id: push-has-secret
  patterns: ['push cannot contain secrets']
  examples:
    - 'remote:     - Push cannot contain secrets'
  en: GitHub refused the push because a commit seems to hold a secret, such as a key or password.
  ko: 커밋에 키나 비밀번호 같은 비밀 값이 있는 것 같아서 GitHub가 푸시를 막았어요.

- id: push-rejected
  patterns: ['\[rejected\][^\n]{0,160}\((?:fetch first|non-fast-forward)\)',
             'updates were rejected because the (?:remote contains|tip of)']
  examples:
    - ' ! [rejected]        main -> main (fetch first)'
    - 'hint: Updates were rejected because the tip of your current branch is behind'
  en: The online copy has commits that yours lacks, so git held back the push rather than overwrite them.
  ko: 온라인 사본에 내게 없는 커밋이 있어서, 덮어쓰지 않으려고 git이 푸시를 멈췄어요.

- id: merge-conflict
  patterns: ['CONFLICT \([a-z/ ]{1,30}\):', 'automatic merge failed', 'you have unmerged (?:files|paths)',
             '자동 병합이 실패했습니다']
  examples:
    - 'CONFLICT (content): Merge conflict in src/App.tsx'
    - 'error: Pulling is not possible because you have unmerged files.'
  en: Two sets of changes touch the same place, and git is waiting for a choice of what to keep.
  ko: 두 변경이 같은 곳을 건드려서, 어느 쪽을 남길지 정해 주기를 git이 기다리고 있어요.

- id: uncommitted-changes
  patterns: ['would be overwritten by (?:merge|checkout)', 'rebase: you have unstaged changes']
  examples:
    - 'error: Your local changes to the following files would be overwritten by checkout:'
    - 'error: cannot pull with rebase: You have unstaged changes.'
  en: Git stopped to protect edits that are not saved in a commit yet.
  ko: 아직 커밋하지 않은 수정을 지키려고 git이 작업을 멈췄어요.

- id: not-a-repository
  patterns: ['fatal: not a git repository', '깃 저장소가 아닙니다']
  examples:
    - 'fatal: not a git repository (or any of the parent directories): .git'
  en: Git keeps no history for this folder, because it was never set up here or the project is in another folder.
  ko: 이 폴더에는 git 기록이 없는데, 아직 시작하지 않았거나 프로젝트가 다른 폴더에 있어서예요.

- id: git-identity
  patterns: ['(?:author|committer) identity unknown', 'please tell me who you are',
             'unable to auto-detect email address']
  examples:
    - 'Author identity unknown'
    - '*** Please tell me who you are.'
  en: Git labels each commit with a name and an email address, and it has not been given them yet.
  ko: git은 커밋마다 이름과 이메일을 적는데, 아직 그 정보가 설정되지 않았어요.

- id: no-upstream
  patterns: ['has no upstream branch', 'no configured push destination',
             'no tracking information for the current branch', '''origin'' does not appear to be a git repository']
  examples:
    - 'fatal: The current branch main has no upstream branch.'
    - "fatal: 'origin' does not appear to be a git repository"
  en: This branch is not linked to an online copy yet, so git does not know where to send or fetch commits.
  ko: 이 브랜치에 연결된 온라인 사본이 없어서, 커밋을 어디와 주고받을지 git이 몰라요.

# Databases
- id: row-level-security
  patterns: ['violates row-level security policy']
  examples:
    - 'ERROR:  new row violates row-level security policy for table "todos"'
  en: The database's row-level security, its rules on who may touch which data, does not allow this change.
  ko: 누가 어떤 데이터를 다룰지 정한 규칙인 행 수준 보안이 이 변경을 허용하지 않아요.

- id: table-missing
  patterns: ['relation \\?"[^"\n]{1,80}" does not exist', 'no such table:', 'could not find the table ''',
             'table [`''][^\n]{1,80}[`''] (?:does not|doesn''t) exist']
  examples:
    - 'ERROR:  relation "users" does not exist'
    - 'sqlite3.OperationalError: no such table: users'
    - 'The table `public.User` does not exist in the current database.'
    - "Could not find the table 'public.todos' in the schema cache"
  en: The database lacks a table or column that the code expects, often because a migration has not been run.
  ko: 코드가 찾는 테이블이나 열이 데이터베이스에 없는데, 마이그레이션 전일 때가 많아요.

- id: unique-violation
  patterns: ['violates unique constraint', 'unique constraint failed', 'E11000 duplicate key',
             'duplicate entry ''[^\n]{0,80}'' for key']
  examples:
    - 'ERROR:  duplicate key value violates unique constraint "users_email_key"'
    - 'sqlite3.IntegrityError: UNIQUE constraint failed: users.email'
  en: The database already holds this value in a place where repeats are not allowed, such as an account's email.
  ko: 계정 이메일처럼 겹치면 안 되는 자리에 같은 값이 이미 저장되어 있어요.

# Packages and project setup
- id: externally-managed
  patterns: ['externally-managed-environment']
  examples:
    - 'error: externally-managed-environment'
  en: This Python is looked after by the system, so a project's packages belong in a separate virtual environment.
  ko: 이 Python은 시스템이 관리해서, 프로젝트의 패키지는 별도의 가상 환경에 설치해야 해요.

- id: dependency-conflict
  # npm also prints ERESOLVE and EBADENGINE as mere warnings, which are not why a command failed.
  patterns: ['code ERESOLVE', 'ERESOLVE (?:unable to|could not) resolve', 'ResolutionImpossible']
  examples:
    - 'npm error code ERESOLVE'
    - 'npm ERR! ERESOLVE unable to resolve dependency tree'
  en: Two packages ask for different versions of the same thing, so the installer cannot satisfy both.
  ko: 두 패키지가 같은 것의 서로 다른 버전을 요구해서 둘 다 맞춰 설치할 수 없어요.

- id: node-version
  patterns: ['npm (?:error|ERR!) code EBADENGINE', 'the engine "node" is incompatible',
             'ERR_PNPM_UNSUPPORTED_ENGINE', 'you are using Node\.js \d[^\n]{0,80}require',
             'requires at least Node\.js v?\d']
  examples:
    - 'npm error code EBADENGINE'
    - 'You are using Node.js 16.20.2. For Next.js, Node.js version >= v18.17.0 is required.'
    - 'error vite@6.0.0: The engine "node" is incompatible with this module.'
  en: This tool needs a different version of Node.js, the program that runs JavaScript, from the one in use.
  ko: 이 도구에는 지금 쓰는 것과 다른 버전의 Node.js가 필요해요.

- id: missing-script
  patterns: ['missing script: ', 'ERR_PNPM_NO_SCRIPT', 'error: script not found "',
             'error Command "[^"\n]{1,60}" not found']
  examples:
    - 'npm error Missing script: "dev"'
    - 'error Command "dev" not found.'
  en: The project's package.json, its list of shortcuts and packages, has no script with that name.
  ko: 프로젝트의 실행 명령을 모아 둔 package.json에 그 이름의 스크립트가 없어요.

- id: package-not-found
  patterns: ['npm (?:error|ERR!) code (?:E404|ETARGET)', 'ERR_PNPM_(?:FETCH_404|NO_MATCHING_VERSION)',
             'no matching distribution found for', 'unable to locate package']
  examples:
    - 'npm error code E404'
    - 'ERROR: No matching distribution found for reqests'
    - 'E: Unable to locate package nodej'
  en: The installer found no package with that name and version, so there may be a typo or a connection problem.
  ko: 그 이름과 버전의 패키지를 찾지 못했는데, 오타가 있거나 연결에 문제가 있을 수 있어요.

- id: python-module-missing
  patterns: ['ModuleNotFoundError', ': No module named ']
  examples:
    - "ModuleNotFoundError: No module named 'flask'"
    - '/usr/bin/python3: No module named pip'
  en: Python cannot find a module, a piece of code it needs, often because it is not installed for this Python.
  ko: 필요한 코드 묶음인 모듈을 찾지 못했는데, 지금 쓰는 Python에 설치되지 않았을 때가 많아요.

- id: node-module-missing
  patterns: ['cannot find (?:module|package) [''"]', 'MODULE_NOT_FOUND', 'module not found: ',
             'failed to resolve import "']
  examples:
    - "Error: Cannot find module 'express'"
    - "Module not found: Can't resolve '@/components/Button'"
    - '[plugin:vite:import-analysis] Failed to resolve import "./App" from "src/main.tsx". Does the file exist?'
  en: The code asks for a package or file that is not installed, or is not where the code says it is.
  ko: 코드가 불러오려는 패키지나 파일이 설치되지 않았거나 적힌 위치에 없어요.

- id: missing-env-variable
  patterns: ['environment variable not found', 'missing (?:required )?env(?:ironment)? var',
             'environment variable[^\n]{0,60} is (?:not set|not defined|missing|required)',
             'supabase(?:Url|Key) is required',
             'KeyError: ''(?-i:[A-Z0-9_]{1,60}_(?:KEY|URL|TOKEN|SECRET|PASSWORD))''']
  examples:
    - 'error: Environment variable not found: DATABASE_URL.'
    - 'Error: The OPENAI_API_KEY environment variable is missing or empty'
    - 'Error: supabaseUrl is required.'
    - "KeyError: 'OPENAI_API_KEY'"
  en: The app needs an environment variable, a setting kept outside the code, and it has not been given one.
  ko: 코드 밖에 두는 설정값인 환경 변수가 필요한데, 앱에 전달되지 않았어요.

- id: command-not-found
  patterns: ['command not found', 'sh: (?:\d{1,5}: )?[\w./-]{1,60}: not found',
             'is not recognized as (?:an internal or external command|(?:the|a) name of a cmdlet)',
             '프로그램 이름으로 인식되지', '배치 파일이 아닙니다', '명령을 찾을 수 없']
  examples:
    - 'bash: pnpm: command not found'
    - 'zsh: command not found: python'
    - 'sh: 1: vite: not found'
    - "'vite' is not recognized as an internal or external command,"
    - "npm : The term 'npm' is not recognized as the name of a cmdlet, function, script file, or operable program."
    - "npm : 'npm' 용어가 cmdlet, 함수, 스크립트 파일 또는 실행할 수 있는 프로그램 이름으로 인식되지 않습니다."
  en: The computer cannot find a program by that name, so it is either not installed or not where the terminal looks.
  ko: 그 이름의 프로그램을 찾지 못했는데, 설치되지 않았거나 터미널이 찾는 위치에 없어서예요.

# Signing in and the network
- id: auth-failed
  patterns: ['authentication failed for', 'permission denied \(publickey', 'could not read Username for',
             'invalid username or (?:password|token)', 'access denied for user ''']
  examples:
    - "fatal: Authentication failed for 'https://github.com/ana/todo.git/'"
    - 'git@github.com: Permission denied (publickey).'
    - 'FATAL:  password authentication failed for user "postgres"'
  en: The other side could not confirm who you are, because the password or key is missing, wrong or expired.
  ko: 비밀번호나 키가 없거나 맞지 않거나 만료되어서 본인 확인이 되지 않았어요.

- id: not-logged-in
  patterns: ['not logged into any', 'please run:? {1,2}gh auth login', 'no existing credentials found',
             'access token not provided', 'failed to authenticate, have you run', 'unauthorized\. please login',
             'code ENEEDAUTH']
  examples:
    - 'You are not logged into any GitHub hosts. To log in, run: gh auth login'
    - 'Error: No existing credentials found. Please run `vercel login` or pass "--token"'
  en: This tool needs your account, and it is not signed in on this computer.
  ko: 이 도구는 계정이 필요한데, 이 컴퓨터에서 로그인되어 있지 않아요.

- id: http-429
  patterns: ['\b429[ :(-]{1,3}Too Many Requests', 'rate limit (?:exceeded|reached)', 'RateLimitError',
             '(?:HTTP(?: error)?|status code|error code|returned error):? 429\b']
  examples:
    - 'HTTP/1.1 429 Too Many Requests'
    - 'openai.RateLimitError: Error code: 429'
    - 'gh: API rate limit exceeded for user ID 1. (HTTP 403)'
  en: The service is turning requests away because too many came too fast, or the account's allowance is used up.
  ko: 짧은 시간에 요청이 너무 많았거나 계정의 사용 한도를 다 써서 서비스가 요청을 거절했어요.

- id: http-401
  patterns: ['\b401[ :(-]{1,3}Unauthorized', '(?:invalid|incorrect) API key',
             '(?:HTTP(?: error)?|status code|error code|returned error):? 401\b', '\b401 Client Error']
  examples:
    - 'HTTP/1.1 401 Unauthorized'
    - 'AxiosError: Request failed with status code 401'
    - 'Error: Invalid API Key provided'
  en: The service does not know who is asking, because the key or sign-in is missing, wrong or expired.
  ko: 키나 로그인 정보가 없거나 맞지 않거나 만료되어서, 서비스가 누구의 요청인지 몰라요.

- id: http-403
  patterns: ['\b403[ :(-]{1,3}Forbidden', '\b403 Client Error',
             '(?:HTTP(?: error)?|status code|error code|returned error):? 403\b']
  examples:
    - 'HTTP/1.1 403 Forbidden'
    - "fatal: unable to access 'https://github.com/ana/todo.git/': The requested URL returned error: 403"
  en: The service got the request but does not allow it, often because the account or key lacks permission.
  ko: 서비스가 요청을 받았지만 허용하지 않았는데, 계정이나 키에 권한이 없을 때가 많아요.

- id: http-404
  patterns: ['\b404[ :(-]{1,3}Not Found', '\b404 Client Error', '(?:remote|error): repository not found',
             '(?:HTTP(?: error)?|status code|error code|returned error):? 404\b']
  examples:
    - 'curl: (22) The requested URL returned error: 404'
    - 'gh: Not Found (HTTP 404)'
    - 'remote: Repository not found.'
  en: The server answered, but it has nothing at that address, or nothing that this account may see.
  ko: 서버는 응답했지만, 그 주소에 아무것도 없거나 이 계정으로는 볼 수 없어요.

- id: dns-failure
  patterns: ['\bENOTFOUND\b', 'EAI_AGAIN', 'could not resolve host', 'name or service not known',
             'temporary failure in name resolution', 'nodename nor servname provided', 'getaddrinfo failed']
  examples:
    - 'Error: getaddrinfo ENOTFOUND api.example.com'
    - 'curl: (6) Could not resolve host: api.example.com'
    - 'socket.gaierror: [Errno 11001] getaddrinfo failed'
  en: No computer was found under that web address, so the address may be mistyped or the internet out of reach.
  ko: 그 주소의 컴퓨터를 찾지 못했는데, 주소에 오타가 있거나 인터넷이 연결되지 않았을 수 있어요.

- id: connection-refused
  patterns: ['ECONNREFUSED', 'connection refused', 'ERR_CONNECTION_REFUSED', 'actively refused it',
             'curl: \(7\) ', 'can''t reach database server', '대상 컴퓨터에서 연결을 거부']
  examples:
    - 'Error: connect ECONNREFUSED 127.0.0.1:5432'
    - "curl: (7) Failed to connect to localhost port 3000 after 0 ms: Couldn't connect to server"
    - '[WinError 10061] No connection could be made because the target machine actively refused it'
  en: Nothing accepted the connection at that address, usually because the server or database is not running.
  ko: 그 주소에서 연결을 받아 주지 않았는데, 대개 서버나 데이터베이스가 꺼져 있어서예요.

- id: network-timeout
  patterns: ['(?:connect|read|code) ETIMEDOUT', 'connection timed out', 'curl: \(28\) ', 'UND_ERR_CONNECT_TIMEOUT',
             'read timed out']
  examples:
    - 'Error: connect ETIMEDOUT 203.0.113.7:443'
    - 'ssh: connect to host example.com port 22: Connection timed out'
  en: The other side did not answer in time, so it may be busy or the connection may be slow or blocked.
  ko: 상대 쪽이 제시간에 답하지 않았는데, 바쁘거나 연결이 느리거나 막혔을 수 있어요.

# Mistakes in code
- id: undefined-property
  patterns: ['cannot (?:read|set) propert(?:y|ies) [^\n]{0,60}of (?:undefined|null)',
             '(?:undefined|null) is not an object', '''NoneType'' object (?:has no attribute|is not)']
  examples:
    - "TypeError: Cannot read properties of undefined (reading 'map')"
    - "AttributeError: 'NoneType' object has no attribute 'name'"
  en: The code reached inside a value that turned out to be empty, often data that is missing or not loaded yet.
  ko: 코드가 빈 값에서 무언가를 꺼내려 했는데, 데이터가 없거나 아직 도착하지 않았을 때가 많아요.

- id: name-not-defined
  patterns: ['ReferenceError: [^\n]{1,80} is not defined', 'NameError: name ''', 'cannot find name ''']
  examples:
    - 'ReferenceError: window is not defined'
    - "NameError: name 'total' is not defined"
    - "src/App.tsx(4,7): error TS2304: Cannot find name 'useState'."
  en: The code uses a name that is unknown at that spot, often through a typo or a missing import.
  ko: 코드가 그 자리에서 알 수 없는 이름을 쓰는데, 오타이거나 불러오기가 빠졌을 때가 많아요.

- id: invalid-json
  patterns: ['is not valid JSON', 'in JSON at position', 'unexpected end of JSON input', 'JSONDecodeError',
             'EJSONPARSE']
  examples:
    - 'SyntaxError: Unexpected token ''<'', "<!DOCTYPE "... is not valid JSON'
    - 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'
  en: The program expected JSON, a strict format for data, but got something else, such as an error page or a typo.
  ko: 데이터 형식인 JSON을 기대했는데, 오류 페이지나 형식에 맞지 않는 내용을 받았어요.

- id: syntax-error
  patterns: ['SyntaxError: ', '(?:Indentation|Tab)Error: ', 'syntax error (?:near|at or near)',
             'syntax error: unexpected', 'error TS1(?:002|005|109|128):']
  examples:
    - "SyntaxError: Unexpected token '}'"
    - 'IndentationError: unexpected indent'
    - "bash: syntax error near unexpected token `)'"
  en: The code breaks a grammar rule of its language, often by one bracket, quote or space, so it cannot be read.
  ko: 괄호나 따옴표, 들여쓰기 같은 문법이 맞지 않아서 컴퓨터가 코드를 읽지 못했어요.

# Node and browsers word a failed request as a TypeError, which has nothing to do with types.
- id: request-failed
  patterns: ['TypeError: (?:fetch failed|failed to fetch)']
  examples: ['TypeError: fetch failed']
  en: A request got no usable answer, often because the address is wrong, the connection is down or the browser blocked it.
  ko: 요청의 답을 받지 못했는데, 주소가 틀렸거나 연결이 끊겼거나 브라우저가 막았을 때가 많아요.

- id: type-error
  patterns: ['TypeError: ', 'error TS2(?:322|339|345|741|769):',
             'is not assignable to (?:parameter of )?type', 'does not exist on type ''']
  examples:
    - 'TypeError: items.map is not a function'
    - 'TypeError: can only concatenate str (not "int") to str'
    - "Type error: Type 'string' is not assignable to type 'number'."
  en: A value is not the kind that the code expects there, such as text where a number should be.
  ko: 숫자 자리에 글자가 온 것처럼, 값의 종류가 코드가 기대한 것과 달라요.

# Files: many of the errors above mention these too, so they come last.
- id: permission-denied
  patterns: ['\bEACCES\b', '\bEPERM\b', ': permission denied', 'permission denied while trying',
             'PermissionError: ', ': operation not permitted', 'access is denied',
             'access to the path [^\n]{1,200} is denied', '액세스가 거부되었습니다']
  examples:
    - "npm error Error: EACCES: permission denied, mkdir '/usr/local/lib/node_modules/vercel'"
    - 'bash: ./deploy.sh: Permission denied'
    - 'PermissionError: [WinError 5] Access is denied'
  en: This account lacks permission for that file or action, or another program has the file locked.
  ko: 지금 계정에 그 파일이나 작업의 권한이 없거나, 다른 프로그램이 파일을 잠그고 있어요.

- id: file-not-found
  patterns: ['\bENOENT\b', 'no such file or directory', 'FileNotFoundError', 'cannot find path ''',
             'cannot find the (?:file|path) specified', '지정된 (?:파일을|경로를) 찾을 수 없습니다',
             '그런 파일이나 디렉터리가 없습니다']
  examples:
    - "Error: ENOENT: no such file or directory, open '/home/ana/todo/package.json'"
    - 'cat: notes.txt: No such file or directory'
    - "Get-Content : Cannot find path 'C:\\todo\\notes.txt' because it does not exist."
  en: No file or folder is at that location, often because the name differs or the command ran in another folder.
  ko: 그 위치에 파일이나 폴더가 없는데, 이름이 다르거나 다른 폴더에서 실행했을 때가 많아요.
