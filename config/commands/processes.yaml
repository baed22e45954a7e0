# Shell built-ins, running programs, this computer's settings and the network.

value_flags:
  systemctl: [-t, --type, --state, -p, --property]
  curl: [-X, --request, -H, --header, -d, --data, --data-raw, --data-binary, --data-urlencode, --json, -F, --form,
         -o, --output, -w, --write-out, -m, --max-time, --connect-timeout, --retry, --retry-delay, -u, --user,
         -b, --cookie, -c, --cookie-jar, -A, -D, -T]
  wget: [-O, -o, -P, --header, --post-data]

reads:
  - cd
  - pushd
  - popd
  - echo
  - printf
  - test
  - '['
  - '[['
  - 'true'
  - 'false'
  - ':'
  - sleep
  - wait
  - exit
  - return
  - break
  - continue
  - shift
  - read
  - clear
  - seq
  - expr
  - export
  - unset
  - set
  - local
  - declare
  - readonly
  - env $
  - printenv
  - which
  - where
  - whereis
  - type
  - deactivate
  - source .venv/bin/activate
  - source venv/bin/activate
  - . .venv/bin/activate
  - . venv/bin/activate
  - whoami
  - id
  - groups
  - uname
  - arch
  - hostname $
  - date
  - uptime
  - nproc
  - free
  - sw_vers
  - lsb_release
  - man
  - ps
  - pgrep
  - pidof
  - top
  - jobs
  - lsof
  - fuser
  - netstat
  - ss
  - tasklist
  - systemctl status
  - systemctl is-active
  - systemctl is-enabled
  - systemctl list-units
  - curl
  - ping
  - dig
  - nslookup
  - host
  - traceroute
  - openssl version
  - set-location
  - push-location
  - pop-location
  - write-output
  - write-host
  - start-sleep
  - get-command
  - get-help
  - get-date
  - get-process
  - get-service
  - get-nettcpconnection
  - get-executionpolicy
  - test-netconnection
  - select-object
  - sort-object
  - measure-object
  - format-table
  - format-list
  - out-string
  - out-null
  - convertto-json
  - convertfrom-json

changes:
  # Running programs
  - run: [kill, stop-process, taskkill, kill-port]
    en: stops a running program
    ko: 실행 중인 프로그램을 꺼요
    undo: partly
  - run: [pkill, killall]
    en: stops every running program that matches a name
    ko: 이름이 맞는 프로그램을 모두 꺼요
    undo: partly
  - run: [fuser]
    flags: [-k, --kill]
    en: stops the programs that are using a port or file
    ko: 포트나 파일을 쓰는 프로그램을 꺼요
    undo: partly
  - run: [ss]
    flags: [-K, --kill]
    en: cuts open network connections
    ko: 열려 있는 네트워크 연결을 끊어요
    undo: partly
  - run: [systemctl start, systemctl stop, systemctl restart, systemctl reload, systemctl enable,
          systemctl disable, service, start-service, stop-service, restart-service, pm2 stop,
          pm2 restart, pm2 delete]
    en: controls a program that runs in the background
    ko: 백그라운드 프로그램을 켜고 끄거나 관리해요
    undo: easy
  - run: [shutdown, reboot, stop-computer, restart-computer]
    en: turns off or restarts this computer
    ko: 이 컴퓨터를 끄거나 다시 시작해요
    undo: partly
  - run: [source, ., bash, sh, zsh, pwsh, powershell, cmd, eval, invoke-expression, iex]
    en: runs the commands in a script
    ko: 스크립트에 든 명령을 실행해요
    undo: unknown
  - run: [open, xdg-open, start, start-process, invoke-item, explorer, code]
    en: runs an app, or opens a file or web page in one
    ko: 앱을 실행하거나 파일, 웹 페이지를 열어요
    undo: unknown

  # This computer's settings
  - run: [set-executionpolicy]
    en: changes which scripts Windows allows to run
    ko: Windows가 실행을 허용할 스크립트를 바꿔요
    undo: easy
  - run: [setx]
    en: saves an environment variable, replacing its old value
    ko: 환경 변수를 저장하고 이전 값은 덮어써요
    undo: partly
  - run: [date]
    flags: [-s, --set]
    en: changes this computer's clock
    ko: 이 컴퓨터의 시계를 바꿔요
    undo: easy
  - run: [pbcopy, clip, set-clipboard]
    en: replaces what is on your clipboard
    ko: 클립보드 내용을 바꿔요
    undo: partly
  - run: [ssh-keygen]
    en: creates or manages sign-in keys and may replace old ones
    ko: 접속용 키를 만들거나 관리하며 덮어쓸 수 있어요
    undo: partly

  # The network
  - run: [curl]
    flags: [-X, --request, -d, --data, --data-raw, --data-binary, --data-ascii, --data-urlencode,
            --json, -F, --form, --form-string, -T, --upload-file, -K, --config]
    en: sends data or an instruction to a web address
    ko: 웹 주소로 데이터나 요청을 보내요
    reach: online
    costs: true
    undo: unknown
  - run: [curl]
    flags: [-o, --output, -O, --remote-name, --remote-name-all, -c, --cookie-jar, -D, --dump-header,
            --trace, --trace-ascii]
    en: saves a web address's reply, replacing a same-named file
    ko: 웹 주소의 응답을 저장하고 같은 파일은 덮어써요
    reach: download
    undo: files
  - run: [wget]
    flags: [--post-data, --post-file, --method, --body-data, --body-file]
    en: sends data or an instruction to a web address
    ko: 웹 주소로 데이터나 요청을 보내요
    reach: online
    costs: true
    undo: unknown
  - run: [wget]
    en: downloads a file and may replace one of the same name
    ko: 파일을 받고 같은 이름은 덮어쓸 수 있어요
    reach: download
    undo: files
  - run: [invoke-webrequest, iwr, invoke-restmethod, irm]
    en: contacts a web address to fetch or send data
    ko: 웹 주소에 접속해 데이터를 받거나 보내요
    reach: online
    undo: unknown
  - run: [ssh]
    en: runs commands on another computer
    ko: 다른 컴퓨터에서 명령을 실행해요
    reach: online
    undo: unknown
  - run: [scp, sftp]
    en: copies files between computers, replacing same-named ones
    ko: 컴퓨터끼리 파일을 복사하고 같은 이름은 덮어써요
    reach: online
    undo: never
  - run: [ngrok http, ngrok tcp, cloudflared tunnel, localtunnel]
    en: opens an app on this computer to the internet
    ko: 이 컴퓨터의 앱을 인터넷에 공개해요
    reach: online
    undo: partly
