- term: frontend
  core: true
  en: the part of an app that people see and interact with
  ko: 앱에서 사용자가 직접 보고 조작하는 화면 부분
  aliases: [프론트엔드, 프런트엔드]

- term: backend
  core: true
  en: the unseen part of an app that handles data and rules
  ko: 화면 뒤에서 데이터와 규칙을 처리하는 부분
  aliases: [백엔드]

- term: API
  core: true
  en: an agreed way for one program to ask another for something
  ko: 프로그램끼리 일을 부탁하고 결과를 받기 위해 정해 둔 창구
  aliases: [에이피아이]

- term: server
  core: true
  en: a computer or program that answers when apps ask for things
  ko: 다른 프로그램이 달라는 화면이나 데이터를 내주는 컴퓨터나 프로그램
  aliases: [서버]
  everyday: [server, 서버]
  cues: [localhost, port, API, database, browser, backend, deploy, restart, server is running,
         start the server, on the server, server error, 포트, 브라우저, 백엔드, 배포, 실행, 재시작,
         데이터, 요청]
  unless: [restaurant server, waiter, Discord server, 디스코드 서버]

- term: localhost
  core: true
  en: the address that means this very computer
  ko: 지금 쓰고 있는 내 컴퓨터 자신을 가리키는 주소
  aliases: [로컬호스트, "127.0.0.1"]
