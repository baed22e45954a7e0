- term: deploy
  core: true
  en: to put your app on the internet so that others can use it
  ko: 다른 사람도 쓸 수 있게 앱을 인터넷에 올리는 일
  aliases: [deployment, redeploy, 배포, 재배포, 디플로이]
  everyday: [deploy, 배포, 재배포]
  cues: [Vercel, Netlify, Cloudflare, production, site, website, app, live, build, server, push,
         code, 사이트, 웹사이트, 앱, 서버, 빌드, 인터넷, 도메인, 코드]
  unless: [deploy staff, 전단지, 쿠폰 배포, 쿠폰을 배포, 보도자료, 자료 배포, 무단 배포, 라이선스]

- term: preview deployment
  core: true
  en: a trial copy of your site online, apart from the real one
  ko: 실제 사이트와 별도로 인터넷에 올려 보는 확인용 사이트
  aliases: [preview deploy, preview URL, 프리뷰 배포, 미리보기 배포]

- term: production
  core: true
  en: the live version of your app that real people use
  ko: 실제 사용자가 쓰고 있는 진짜 서비스 환경
  aliases: [prod, 프로덕션, 운영 환경, 운영 서버]
  everyday: [production, prod, 프로덕션, 운영 환경]
  cues: [deploy, deployment, database, DB, server, staging, Vercel, environment, production build,
         production site, production URL, push to production, 배포, 서버, 데이터베이스, 빌드,
         환경 변수, 스테이징]
  unless: [production cost, production time, video production, mass production, factory, 영상 제작]

- term: environment variable
  core: true
  en: a named setting that is kept outside your code
  ko: 코드 바깥에 이름을 붙여 따로 보관하는 설정값
  aliases: [env var, env variable, 환경 변수]

- term: build
  core: true
  en: the step that turns your code into an app ready to run
  ko: 작성한 코드를 실제로 실행할 수 있는 형태로 만드는 과정
  aliases: [빌드]
  everyday: [build]
  cues: [npm run build, run the build, ran the build, the build failed, the build fails,
         build passed, build passes, build succeeded, build succeeds, build error, build step,
         build command, build output, build log, production build, clean build, compile, 컴파일,
         build가, build를]
