- term: deploy
  core: true
  en: to put your app on the internet so that others can use it
  ko: 다른 사람도 쓸 수 있게 앱을 인터넷에 올리는 일
  aliases: [deployment, redeploy, 배포, 재배포, 디플로이]
  everyday: [deploy, 배포, 재배포]
  cues: [Vercel, Netlify, Cloudflare, production, site, website, server, 서버, 빌드, 도메인,
         deploy the app, deploy your app, deploy it, deploy again, app is deployed, go live,
         is live, the build, GitHub, 앱을 배포, 앱 배포, 코드를 배포, 다시 배포, 자동 배포,
         배포 환경, 깃허브, 사이트를 배포, 사이트 배포, 웹사이트를 배포, 배포된 사이트,
         인터넷에 배포, 배포가 끝났어요, 배포가 완료, 배포가 실패, 배포에 실패, 배포 주소,
         deploy failed, deploy succeeded, deploy finished]
  unless: [deploy staff, 전단지, 쿠폰 배포, 쿠폰을 배포, 보도자료, 자료 배포, 무단 배포, 라이선스,
           troops, turret, 쿠폰, 할인 코드, 전자책, 무료 배포]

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
  cues: [deploy, deployment, server, staging, Vercel, production build, production site,
         production URL, push to production, 배포, 서버, 데이터베이스, 빌드, 환경 변수, 스테이징,
         production database, production DB, production environment, production data,
         production key, ready for production, in production mode, test mode,
         change is now in production, 프로덕션에]
  unless: [production cost, production time, video production, mass production, factory, 영상 제작,
           production date, production run, production schedule]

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
  everyday: [build, 빌드]
  cues: [npm run build, run the build, ran the build, the build failed, the build fails,
         build passed, build passes, build succeeded, build succeeds, build error, build step,
         build command, build output, build log, production build, clean build, compile, 컴파일,
         build가, build를, 배포, 오류, 에러, 코드, 로그, Vercel, npm, 린트, 타입, 빌드가 실패,
         빌드에 실패, 빌드가 통과, 빌드가 성공, 빌드도 통과, 빌드를 실행, 빌드를 돌려, 다시 빌드,
         빌드 명령, 프로덕션 빌드]
  unless: [character build, skill build, 캐릭터, 스킬, 덱, 아이템, 빌드업, 빌드 오더, 무기,
           추천 빌드, 빌드 추천]

- term: staging
  en: a practice copy of your live app for checking changes first
  ko: 실제 서비스에 내보내기 전에 똑같이 꾸며 놓고 시험하는 환경
  aliases: [staging environment, 스테이징, 스테이징 환경]
  everyday: [staging, 스테이징]
  cues: [deploy, production, server, database, environment, URL, staging site, 배포, 프로덕션, 운영,
         서버]
  unless: [git add, staging the files, staging your changes, home staging, 커밋]

- term: domain
  en: the name people type to reach a website, such as example.com
  ko: example.com처럼 사이트를 찾아갈 때 쓰는 이름
  aliases: [domain name, custom domain, 도메인]
  everyday: [domain, 도메인]
  cues: [DNS, registrar, URL, Vercel, Netlify, Cloudflare, HTTPS, SSL, nameserver, buy a domain,
         own domain, your domain, 주소, 연결, 구매, 네임서버]
  unless: [domain knowledge, domain logic, domain model, public domain, 도메인 지식, 도메인 로직,
           도메인 모델]

- term: subdomain
  en: a web address made by adding a word in front of yours, like shop.example.com
  ko: shop.example.com처럼 내 주소 앞에 이름을 붙여 만든 주소
  aliases: [서브도메인]

- term: DNS
  en: the internet's address book, which points website names to computers
  ko: 사이트 이름을 실제 컴퓨터의 주소로 이어 주는 인터넷 주소록

- term: CNAME
  en: a setting that makes one website name point to another
  ko: 한 사이트 이름이 다른 이름을 가리키게 하는 설정

- term: IP address
  en: the number that identifies a device on a network
  ko: 네트워크에서 기기를 찾아갈 때 쓰는 숫자 주소
  aliases: [IP 주소, 아이피]

- term: hosting
  en: a service that keeps your website running on the internet
  ko: 내 사이트를 인터넷에서 계속 볼 수 있게 맡아 운영해 주는 서비스
  aliases: [web hosting, 호스팅]
  everyday: [hosting]
  cues: [website, site, Vercel, Netlify, Firebase, deploy, domain, server, hosting provider, 배포,
         사이트]
  unless: [hosting an event, hosting a party, guest, workshop, tournament, meetup]

- term: CDN
  en: computers around the world that deliver your files from close to each visitor
  ko: 방문자와 가까운 곳에서 파일을 빠르게 전해 주는 전송망
  aliases: [content delivery network]

- term: container
  en: a sealed box that runs an app together with everything it needs
  ko: 앱과 실행에 필요한 것을 한데 담아 따로 돌리는 상자
  aliases: [Docker container, 컨테이너]
  everyday: [container, 컨테이너]
  cues: [Docker, Dockerfile, Kubernetes, Podman, port, container registry, restart the container,
         running container, 도커, 포트, 컨테이너 실행]
  unless: [CSS, div, flex, padding, shipping container]

- term: Docker
  en: a tool that packs an app with all it needs so it runs the same anywhere
  ko: 앱을 필요한 것과 함께 포장해 어디서나 똑같이 실행하는 도구
  aliases: [도커]
  unless: [Dockers]

- term: pipeline
  en: a chain of steps that run automatically, one after another
  ko: 정해진 순서대로 자동으로 이어서 실행되는 작업 단계들
  aliases: [파이프라인]
  everyday: [pipeline, 파이프라인]
  cues: [CI, deploy, GitHub Actions, data pipeline, 배포, 빌드, 테스트, 데이터 파이프라인,
         build pipeline, test pipeline, tests]
  unless: [sales pipeline, hiring pipeline, CRM, 영업]

- term: CI
  en: a service that automatically checks your code each time it changes
  ko: 코드가 바뀔 때마다 자동으로 검사를 돌려 주는 서비스
  aliases: [CI/CD, continuous integration, 지속적 통합]
  everyday: [CI]
  cues: [test, build, GitHub, pipeline, workflow, pass, fail, run, push, lint, 테스트, 빌드, 통과,
         실패, 깃허브]
  unless: [로고, 본인 인증, 본인 확인]

- term: workflow
  en: a set series of steps for getting a job done, often run automatically
  ko: 일을 처리하는 정해진 순서, 또는 그 순서대로 도는 자동 작업
  aliases: [워크플로, 워크플로우]

- term: rollback
  en: a return to an earlier working version after a change goes wrong
  ko: 변경에 문제가 생겼을 때 잘되던 이전 모습으로 되돌리는 일
  aliases: [롤백]
  everyday: [rollback]
  cues: [deploy, release, version, migration, production, Vercel, database, transaction, 배포, 버전]

- term: serverless
  en: a way to run code on demand without looking after a computer yourself
  ko: 컴퓨터를 직접 관리하지 않고 필요할 때만 코드를 실행하는 방식
  aliases: [서버리스]

- term: edge function
  en: a small piece of code that runs online, close to whoever is using your app
  ko: 사용자와 가까운 곳의 컴퓨터에서 실행되는 작은 코드
  aliases: [엣지 함수, 엣지 펑션]

- term: cron job
  en: a task that runs by itself on a schedule
  ko: 정해 둔 시간마다 자동으로 실행되는 작업
  aliases: [cron, 크론 잡, 크론 작업]

- term: proxy
  en: a go-between that passes messages from one program on to another
  ko: 두 프로그램 사이에서 통신을 대신 받아 전달하는 중계자
  aliases: [reverse proxy, 프록시]
  everyday: [proxy]
  cues: [server, request, Nginx, API, CORS, Cloudflare, Vite, HTTP, traffic, 서버, 요청]
  unless: [proxy for, proxy vote]

- term: .env
  en: a file of settings and private keys that is kept apart from your code
  ko: 설정값과 남에게 보이면 안 되는 키를 코드와 따로 적어 두는 파일
  aliases: [.env file, .env.local, dotenv]
