- term: OAuth
  core: true
  en: a way to let an app use your account without your password
  ko: 비밀번호를 알려 주지 않고 다른 앱에 내 계정 사용을 허락하는 방식
  aliases: [OAuth2, 오어스]

- term: token
  core: true
  en: a piece of text that works as a pass to prove you have access
  ko: 접근 권한이 있음을 증명하는 출입증 같은 글자 묶음
  aliases: [토큰, access token, auth token, bearer token, 액세스 토큰, 인증 토큰]
  everyday: [token, 토큰]
  cues: [auth, authentication, OAuth, JWT, revoke, bearer, GitHub token, API token, bot token,
         login token, session token, reset token, invalid token, expired token,
         authorization header, "401", 로그인 토큰, 세션 토큰, 봇 토큰, 토큰이 만료, 토큰 발급,
         토큰을 발급, 요청 헤더]
  unless: [LLM, input token, output token, token usage, token count, per token, design token,
           color token, unexpected token, context window, crypto, NFT, 디자인 토큰, 토큰 사용량,
           입력 토큰, 출력 토큰, earn, reward, bonus, coin, credits, max tokens, 보상, 코인, 충전,
           차감, 크레딧]

- term: authentication
  en: checking that someone is who they say they are, usually by signing in
  ko: 로그인 등으로 사용자가 본인이 맞는지 확인하는 일
  aliases: [auth, authenticate, 인증, 사용자 인증]
  everyday: [인증]
  cues: [OAuth, JWT, Supabase, Firebase, 로그인, 비밀번호, 토큰, 세션, 회원가입]
  unless: [인증 마크, 인증샷, 유기농, KC 인증, 인증 사진, 인증 글, 출석 인증, 운동 인증, 인증 배지]

- term: authorization
  en: deciding what a signed-in person is allowed to see or do
  ko: 로그인한 사용자가 무엇을 보고 할 수 있는지 가리는 일
  aliases: [authorisation, 인가, 권한 확인]
  everyday: [authorization, authorisation, 인가]
  cues: [authentication, access control, middleware, RLS, authorization check, 인증과 인가,
         인가 처리, 인가 로직, user role, signed-in user]
  unless: [payment authorization, card authorization, authorization hold, authorization header,
           authorization code]

- term: session
  en: the way a website remembers that you are signed in from page to page
  ko: 페이지를 옮겨 다녀도 로그인한 사람을 기억하게 해 주는 정보
  aliases: [login session, 세션]
  everyday: [session, 세션]
  cues: [cookie, auth, authentication, JWT, session expired, 쿠키, 세션 만료, session token,
         auth session, user session, refresh the session, stay logged in, stay signed in, sign out,
         middleware, 로그인 세션, 세션 토큰, 세션이 만료, 세션이 끊겼어요, 로그아웃, 미들웨어]
  unless: [book a session, yoga, photo session, coaching session, therapy, checkout session, Claude,
           terminal session, 상담 세션, 세션 예약, chat session, game session, training session,
           tutoring, coach, trainer, 채팅 세션, 대화 세션, 수업, 강사]

- term: JWT
  en: a signed piece of text that proves who you are and shows any tampering
  ko: 누구인지 증명하는 정보에 위조 방지 서명을 붙인 출입증
  aliases: [JSON Web Token]

- term: credential
  en: a detail that proves who you are, such as a password or a key
  ko: 비밀번호나 키처럼 본인임을 증명하는 데 쓰는 정보
  aliases: [자격 증명, 크리덴셜, 인증 정보]
  everyday: [credential, 인증 정보, 자격 증명]
  cues: [login, password, API, database, .env, token, AWS, GitHub, OAuth, invalid credentials,
         로그인, 비밀번호, 토큰]
  unless: [professional credentials, teaching credential, certification, license, diploma, 자격증,
           KC 인증, 유기농]

- term: refresh token
  en: a longer-lasting pass that renews your access without another sign-in
  ko: 다시 로그인하지 않고도 접근 권한을 연장받게 해 주는 증표
  aliases: [리프레시 토큰]

- term: two-factor authentication
  en: a sign-in that asks for a second proof, such as a code on your phone
  ko: 비밀번호 외에 휴대폰 등으로 한 번 더 본인을 확인하는 방식
  aliases: [2FA, MFA, multi-factor authentication, 2단계 인증, 이중 인증]
  everyday: [MFA]
  cues: [login, sign in, account, password, authenticator, enable, 로그인, 계정]

- term: magic link
  en: a one-time link sent by email that signs you in without a password
  ko: 비밀번호 없이 누르기만 하면 로그인되는 일회용 이메일 링크
  aliases: [매직 링크]

- term: SSO
  en: one sign-in that gets you into several different apps
  ko: 한 번 로그인해서 여러 서비스를 함께 쓰는 방식
  aliases: [single sign-on, 통합 로그인]

- term: redirect URI
  en: the address that another service sends you back to after a step such as sign-in
  ko: 다른 서비스가 로그인 등을 마친 뒤 사용자를 돌려보내는 주소
  aliases: [callback URL, 리디렉션 URI, 콜백 URL]
