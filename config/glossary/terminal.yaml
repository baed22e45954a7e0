- term: terminal
  core: true
  en: a window where you control the computer by typing commands
  ko: 글자로 명령을 입력해 컴퓨터에 일을 시키는 창
  aliases: [터미널, command prompt, 명령 프롬프트]
  everyday: [terminal, 터미널]
  cues: [command, run, npm, git, paste, VS Code, terminal window, terminal tab, terminal output,
         your terminal, new terminal, 명령, 명령어, 실행, 붙여, 터미널 창, 새 터미널, 터미널을 열고]
  unless: [payment terminal, card terminal, bus terminal, airport, ferry, Stripe Terminal, POS,
           terminal state, 버스, 공항, 여객, 택배]

- term: CLI
  core: true
  en: a program you use by typing commands instead of clicking
  ko: 클릭 대신 글자로 명령을 입력해서 쓰는 프로그램
  aliases: [command-line interface, command-line tool, 명령줄 도구, 명령줄 인터페이스]

- term: shell
  core: true
  en: the program that reads and runs the commands you type
  ko: 입력한 명령을 읽고 실행해 주는 프로그램
  aliases: [셸, 쉘]
  everyday: [shell, 쉘]
  cues: [bash, zsh, PowerShell, terminal, command, shell profile, shell session, restart your shell,
         터미널, 명령, 명령어]
  unless: [app shell, page shell, layout shell, empty shell, UI shell, 앱 쉘]

- term: directory
  core: true
  en: a folder on a computer that holds files and other folders
  ko: 파일과 다른 폴더를 담아 두는 폴더
  aliases: [디렉터리, 디렉토리]
  everyday: [directory, 디렉터리, 디렉토리]
  cues: [file, folder, cd, mkdir, src, terminal, project directory, home directory,
         parent directory, output directory, empty directory, 파일, 폴더, 터미널, 프로젝트, 상위]
  unless: [business directory, member directory, staff directory, directory listing, directory site,
           Active Directory, 업체]

- term: path
  core: true
  en: the address of a file or folder on a computer
  ko: 파일이나 폴더가 컴퓨터의 어디에 있는지 나타내는 주소
  aliases: [경로, file path, 파일 경로]
  everyday: [path, 경로]
  cues: [folder, directory, filename, absolute path, relative path, full path, import path,
         image path, path to the file, 폴더, 디렉터리, 디렉토리, 절대 경로, 상대 경로, 전체 경로,
         이미지 경로]
  unless: [happy path, learning path, upgrade path, code path, URL path, SVG, your PATH,
           system PATH, 유입 경로, 이동 경로, 배송 경로, URL 경로]

- term: working directory
  core: true
  en: the folder that your commands are running in right now
  ko: 지금 입력하는 명령이 실행되는 기준 폴더
  aliases: [current directory, cwd, working folder, 작업 디렉터리, 작업 디렉토리, 현재 디렉터리,
            현재 디렉토리, 작업 폴더]
