- term: secret
  core: true
  en: a password or key for your app that must be kept private
  ko: 남에게 보이면 안 되는 앱의 비밀번호나 열쇠 값
  aliases: [secret key, 시크릿, 시크릿 키, 비밀 키, 비밀값]
  everyday: [secret, 시크릿]
  cues: [.env, API key, environment variable, env var, GitHub, Vercel, webhook, JWT, client secret,
         signing secret, 환경 변수, API 키, 커밋, 유출, API, auth, access token, secret key,
         rotate the secret, commit secrets, app secret, 시크릿 키, 비밀 키]
  unless: [secret sale, secret menu, secret Santa, secret sauce, 시크릿 모드, 시크릿 창, 시크릿 탭,
           시크릿 세일, secret level, secret door, secret room, secret code, unlock, treasure,
           dungeon, 비밀 문, 비밀 방, 보물, 던전, 스테이지]

- term: API key
  en: a password-like code that lets your app use another service
  ko: 다른 서비스를 쓸 때 내 앱임을 알려 주는 열쇠 같은 값
  aliases: [API 키]

- term: CORS
  en: the browser rules on which other websites may read a website's data
  ko: 다른 사이트가 내 사이트의 데이터를 읽어도 되는지 정하는 브라우저 규칙
  aliases: [cross-origin resource sharing]

- term: HTTPS
  en: the secure way to reach a website, so that others cannot read what is sent
  ko: 오가는 내용을 남이 엿보지 못하게 보호하는 웹 연결 방식

- term: SSL certificate
  en: a digital ID that ties a website to its address and allows a secure connection
  ko: 사이트가 그 주소의 주인임을 증명해 안전한 연결을 돕는 전자 문서
  aliases: [TLS certificate, SSL 인증서, TLS 인증서]

- term: row-level security
  en: rules that decide which stored records each person may see or change
  ko: 저장된 데이터를 한 건씩 누가 보고 고칠 수 있는지 정하는 기능
  aliases: [RLS, 행 수준 보안, 행 단위 보안]

- term: policy
  en: a rule that says who may see or change certain data
  ko: 어떤 데이터를 누가 보고 고칠 수 있는지 정해 둔 규칙
  aliases: [RLS policy, 정책, RLS 정책]
  everyday: [policy, 정책]
  cues: [RLS, row-level security, Postgres, IAM, bucket, select policy, insert policy,
         update policy, 행 수준 보안, 버킷, 접근 정책, Supabase policy, storage policy,
         policy on the table, Supabase 정책, 읽기 정책, 쓰기 정책, 스토리지 정책]
  unless: [return policy, refund policy, privacy policy, cancellation policy, shipping policy,
           cookie policy, pricing policy, 환불 정책, 개인정보, 취소 정책, 배송 정책, 요금 정책,
           가격 정책, exchange policy, 교환 정책, 운영 정책]

- term: rate limit
  en: a cap on how many times something can be used in a set time
  ko: 일정 시간 동안 쓸 수 있는 횟수에 걸어 둔 제한
  aliases: [레이트 리밋, 요청 한도, 호출 제한]

- term: encryption
  en: scrambling information so that only someone with the key can read it
  ko: 열쇠가 있어야만 읽을 수 있게 정보를 뒤섞어 두는 일
  aliases: [encrypt, 암호화]

- term: hash
  en: a fingerprint of some data, from which the original cannot be read back
  ko: 원래 내용으로 되돌릴 수 없게 데이터를 바꿔 만든 지문 같은 값
  aliases: [해시, 해싱]
  everyday: [hash, 해시]
  cues: [password, bcrypt, Argon2, SHA-256, checksum, salt, plain text, 비밀번호, 단방향]
  unless: [hash brown, hash tag, URL hash, 해시태그]

- term: vulnerability
  en: a weak spot in software that an attacker could use
  ko: 공격에 악용될 수 있는 프로그램의 허점
  aliases: [security vulnerability, 취약점]
  everyday: [vulnerability, 취약점]
  cues: [security, npm, audit, package, dependency, attacker, CVE, severity, XSS, 보안, 패키지,
         공격]

- term: SQL injection
  en: an attack that hides commands in typed text to reach your stored data
  ko: 입력란에 명령을 숨겨 넣어 저장된 데이터를 빼내거나 바꾸는 공격
  aliases: [SQL 인젝션]

- term: XSS
  en: an attack that slips harmful code into a page that other people view
  ko: 다른 사람이 보는 페이지에 해로운 코드를 심는 공격
  aliases: [cross-site scripting]

- term: CSRF
  en: an attack that tricks your signed-in browser into acting without your knowledge
  ko: 로그인된 브라우저를 속여 원치 않는 동작을 시키는 공격
  aliases: [cross-site request forgery]

- term: sanitize
  en: to clean entered text so that it cannot be run as harmful code
  ko: 입력된 내용에서 해로운 코드가 될 부분을 걸러 내는 일
  aliases: [sanitise, 새니타이즈]
  everyday: [sanitize, sanitise]
  cues: [input, HTML, XSS, injection, user content, DOMPurify, Markdown, 입력]

- term: service role key
  en: an all-powerful key that skips your data's access rules and must stay private
  ko: 데이터 접근 규칙을 모두 건너뛰므로 절대 공개하면 안 되는 열쇠
  aliases: [서비스 롤 키]

- term: firewall
  en: a guard that decides which network connections are let through
  ko: 네트워크 연결을 허용할지 막을지 가려 주는 장치
  aliases: [방화벽]
