- term: GitHub
  en: a website for keeping code and its history online and sharing it
  ko: 코드와 변경 이력을 온라인에 보관하고 공유하는 서비스
  aliases: [깃허브, 깃헙]

- term: GitHub Actions
  en: a service that runs jobs such as checks automatically when your code changes
  ko: 코드를 올리면 검사 같은 작업을 자동으로 실행해 주는 서비스
  aliases: [깃허브 액션]

- term: Vercel
  en: a service that puts your website on the internet and keeps it running
  ko: 내 웹사이트를 인터넷에 올리고 운영해 주는 서비스
  aliases: [버셀]

- term: Netlify
  en: a service that publishes your website online from your project's files
  ko: 프로젝트 파일로 웹사이트를 만들어 인터넷에 공개해 주는 서비스
  aliases: [넷리파이]

- term: Supabase
  en: a service that gives your app data storage, sign-in and file uploads
  ko: 앱에 필요한 데이터 저장, 로그인, 파일 보관을 맡아 주는 서비스
  aliases: [수파베이스, 슈파베이스]

- term: Firebase
  en: a Google service that gives your app data storage, sign-in and more
  ko: 앱의 데이터 저장과 로그인 등을 맡아 주는 구글의 서비스
  aliases: [파이어베이스]

- term: Stripe
  en: a service that takes card and other payments for your app
  ko: 앱에서 카드 결제 등을 받을 수 있게 해 주는 서비스
  aliases: [스트라이프]
  everyday: [Stripe, 스트라이프]
  cues: [payment, checkout, webhook, subscription, billing, API, refund, test mode, Stripe account,
         Stripe dashboard, 웹훅, 구독, Stripe 결제, Stripe로, Stripe에서, Stripe가, 스트라이프 결제,
         스트라이프로 결제, 스트라이프 계정]
  unless: [striped, shirt, 셔츠, 무늬, stripes, 패턴, 원피스, 티셔츠, 니트]

- term: Cloudflare
  en: a service that speeds up, protects and can also run websites
  ko: 웹사이트를 빠르고 안전하게 전달하고 운영도 해 주는 서비스
  aliases: [클라우드플레어]

- term: AWS
  en: a set of Amazon services for renting computers and storage online
  ko: 컴퓨터와 저장 공간을 인터넷으로 빌려 쓰는 아마존의 서비스
  aliases: [Amazon Web Services]

- term: bucket
  en: a named space in an online service where files are kept
  ko: 온라인 서비스에 파일을 담아 두려고 만든 보관함
  aliases: [storage bucket, 버킷]
  everyday: [bucket, 버킷]
  cues: [S3, R2, Supabase, storage, upload, AWS, Firebase, public bucket, 스토리지, 업로드,
         bucket is private, bucket is public, 버킷이 비공개]
  unless: [bucket list, bucket hat, 버킷 리스트, 버킷햇]

- term: SDK
  en: a kit of ready-made code for using a particular service in your app
  ko: 특정 서비스를 내 앱에서 쉽게 쓰도록 제공되는 코드 도구 모음

- term: SMTP
  en: the standard way that programs send email
  ko: 프로그램이 이메일을 보낼 때 따르는 표준 방식
