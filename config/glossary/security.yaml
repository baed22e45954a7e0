- term: secret
  core: true
  en: a password or key for your app that must be kept private
  ko: 남에게 보이면 안 되는 앱의 비밀번호나 열쇠 값
  aliases: [secret key, 시크릿, 시크릿 키, 비밀 키, 비밀값]
  everyday: [secret, 시크릿]
  cues: [.env, API key, environment variable, env var, token, commit, GitHub, Vercel, Stripe,
         rotate, webhook, JWT, client secret, signing secret, 환경 변수, API 키, 토큰, 커밋, 유출]
  unless: [secret sale, secret menu, secret Santa, secret sauce, 시크릿 모드, 시크릿 창, 시크릿 탭,
           시크릿 세일]
