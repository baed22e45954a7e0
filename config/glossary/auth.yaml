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
  cues: [auth, authentication, login, sign in, OAuth, JWT, expire, revoke, bearer, cookie,
         GitHub token, API token, bot token, 인증, 로그인, 만료, 발급, 쿠키]
  unless: [LLM, input token, output token, token usage, token count, per token, design token,
           color token, unexpected token, context window, crypto, NFT, 디자인 토큰, 토큰 사용량,
           입력 토큰, 출력 토큰]
