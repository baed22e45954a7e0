# The command-line tools of GitHub, Vercel, Supabase, Netlify, Cloudflare, Firebase, Railway, Fly.io
# and Stripe. `supabase db push` and `storage rm` are remote by default in 2.x and local in 3.x, so
# they count as online. So do Wrangler's `kv` and `r2` commands without --local: remote in 3.x.

value_flags:
  gh: [-R, --repo, --hostname]
  vercel: [--cwd, -t, --token, -S, --scope, -A, --local-config, -Q, --global-config, --target, -e,
           --env, -b, --build-env, -m, --meta]
  vc: [--cwd, -t, --token, -S, --scope, -A, --local-config, -Q, --global-config, --target, -e,
       --env, -b, --build-env, -m, --meta]
  supabase: [--workdir, --profile, --project-ref, --db-url, -o, --output]
  netlify: [--auth, --filter]
  ntl: [--auth, --filter]
  wrangler: [-c, --config, -e, --env, --cwd]
  firebase: [-P, --project, --account, --token, --config]
  railway: [-s, --service, -e, --environment]
  fly: [-a, --app, -c, --config, -t, --access-token]
  flyctl: [-a, --app, -c, --config, -t, --access-token]
  stripe: [--api-key, -p, --project-name, --config]

reads:
  - gh status
  - gh search
  - gh auth status
  - gh repo list
  - gh repo view
  - gh pr list
  - gh pr view
  - gh issue list
  - gh issue view
  - gh release list
  - gh release view
  - gh run list
  - gh run view
  - gh workflow list
  - gh workflow view
  - gh gist list
  - gh gist view
  - gh pr status
  - gh pr diff
  - gh pr checks
  - gh run watch
  - gh secret list
  - gh variable list
  - gh label list
  - vercel whoami
  - vercel ls
  - vercel list
  - vercel inspect
  - vercel logs
  - vercel help
  - vc whoami
  - vc ls
  - vc list
  - vc inspect
  - vc logs
  - vc help
  - vercel env ls
  - vercel project ls
  - vercel domains ls
  - vc env ls
  - vc project ls
  - vc domains ls
  - supabase status
  - supabase db lint
  - supabase projects list
  - supabase migration list
  - supabase functions list
  - supabase secrets list
  - supabase branches list
  - supabase orgs list
  - supabase gen types
  - netlify status
  - 'netlify sites:list'
  - 'netlify env:list'
  - 'netlify env:get'
  - 'netlify functions:list'
  - ntl status
  - 'ntl sites:list'
  - 'ntl env:list'
  - 'ntl env:get'
  - 'ntl functions:list'
  - wrangler whoami
  - wrangler tail
  - wrangler deployments list
  - wrangler d1 list
  - wrangler secret list
  - wrangler r2 bucket list
  - wrangler kv namespace list
  - wrangler pages project list
  - 'firebase projects:list'
  - 'firebase apps:list'
  - 'firebase functions:list'
  - 'firebase functions:log'
  - 'firebase hosting:sites:list'
  - railway whoami
  - railway status
  - railway list
  - railway logs
  - fly version
  - fly status
  - fly logs
  - fly auth whoami
  - flyctl version
  - flyctl status
  - flyctl logs
  - flyctl auth whoami
  - fly apps list
  - fly secrets list
  - fly volumes list
  - fly machine list
  - flyctl apps list
  - flyctl secrets list
  - flyctl volumes list
  - flyctl machine list
  - stripe version
  - stripe whoami
  - stripe get
  - stripe logs tail
  - stripe customers list
  - stripe customers retrieve
  - stripe products list
  - stripe products retrieve
  - stripe prices list
  - stripe prices retrieve
  - stripe subscriptions list
  - stripe subscriptions retrieve
  - stripe payment_intents list
  - stripe payment_intents retrieve
  - stripe events list
  - stripe events retrieve

changes:
  # Signing in and linking
  - run: [gh auth login, vercel login, vc login, supabase login, netlify login, ntl login,
          wrangler login, firebase login, railway login, fly auth login, flyctl auth login,
          stripe login, gh auth refresh]
    en: signs this computer in to your account
    ko: 이 컴퓨터에서 내 계정에 로그인해요
    reach: online
    undo: easy
  - run: [gh auth logout, vercel logout, vc logout, supabase logout, netlify logout, ntl logout,
          wrangler logout, firebase logout, railway logout, fly auth logout, flyctl auth logout,
          stripe logout]
    en: signs this computer out of your account
    ko: 이 컴퓨터에서 내 계정의 로그인을 해제해요
    reach: online
    undo: easy
  - run: [supabase link, supabase unlink, netlify link, netlify unlink, ntl link, ntl unlink,
          railway link, railway unlink]
    en: changes which online project this folder is linked to
    ko: 이 폴더에 연결된 온라인 프로젝트를 바꿔요
    reach: online
    undo: easy
  - run: [vercel link, vc link]
    en: links this folder to a Vercel project, new or existing
    ko: 폴더를 기존 또는 새 Vercel 프로젝트에 연결해요
    reach: online
    undo: easy

  # Shared by several services
  - run: [gh secret set, gh variable set, vercel env add, vercel env update, vc env add,
          vc env update, supabase secrets set, fly secrets set, flyctl secrets set,
          'netlify env:set', 'netlify env:import', 'ntl env:set', 'ntl env:import',
          wrangler secret put, 'firebase functions:secrets:set', railway variable set,
          railway variables set]
    en: stores a setting or secret online, replacing the old one
    ko: 설정이나 비밀 값을 온라인에 저장하고 덮어써요
    reach: online
    undo: partly
  - run: [gh secret delete, gh variable delete, vercel env rm, vercel env remove, vc env rm,
          vc env remove, supabase secrets unset, fly secrets unset, flyctl secrets unset,
          'netlify env:unset', 'ntl env:unset', wrangler secret delete]
    en: deletes a setting or secret that is stored online
    ko: 온라인에 저장된 설정이나 비밀 값을 지워요
    reach: online
    undo: never
  - run: [vercel project add, vc project add, supabase projects create, supabase branches create,
          netlify init, 'netlify sites:create', ntl init, 'ntl sites:create',
          'firebase projects:create', railway init, fly apps create, flyctl apps create]
    en: sets up a project in your online account
    ko: 내 온라인 계정에 프로젝트를 만들어요
    reach: online
    costs: true
    undo: partly
  - run: [wrangler d1 create, wrangler r2 bucket create, wrangler kv namespace create,
          wrangler pages project create, railway add, fly volumes create, fly postgres create,
          fly mpg create, fly redis create, flyctl volumes create, flyctl postgres create,
          flyctl mpg create, flyctl redis create]
    en: creates a database, storage or service online
    ko: 온라인에 데이터베이스, 저장소나 서비스를 만들어요
    reach: online
    costs: true
    undo: partly
  - run: [vercel project rm, vercel project remove, vc project rm, vc project remove,
          supabase projects delete, supabase branches delete, 'netlify sites:delete',
          'ntl sites:delete', wrangler delete, wrangler pages project delete,
          'firebase hosting:sites:delete', railway delete, railway project delete,
          railway service delete, railway environment delete, fly destroy, fly apps destroy,
          fly machine destroy, fly orgs delete, flyctl destroy, flyctl apps destroy,
          flyctl machine destroy, flyctl orgs delete]
    en: deletes an online project or app, with what it holds
    ko: 온라인 프로젝트나 앱을 내용과 함께 지워요
    reach: online
    undo: never
  - run: [vercel blob del, vercel blob delete-store, vercel blob empty-store, vercel storage delete,
          vercel integration-resource remove, vc blob del, vc blob delete-store,
          vc blob empty-store, vc storage delete, vc integration-resource remove,
          supabase storage rm, 'netlify blobs:delete', 'ntl blobs:delete', wrangler d1 delete,
          wrangler r2 bucket delete, wrangler kv namespace delete, 'firebase firestore:delete',
          'firebase firestore:bulkdelete', 'firebase firestore:databases:delete',
          'firebase database:remove', railway volume delete, railway bucket delete,
          fly volumes destroy, fly mpg destroy, fly redis destroy, flyctl volumes destroy,
          flyctl mpg destroy, flyctl redis destroy]
    en: deletes data or files that are stored online
    ko: 온라인에 저장된 데이터나 파일을 지워요
    reach: online
    undo: never
  - run: [supabase functions deploy, wrangler deploy, wrangler pages deploy, firebase deploy,
          fly deploy, flyctl deploy, wrangler publish, 'firebase hosting:channel:deploy',
          railway up, railway redeploy, vercel redeploy, vc redeploy]
    en: deploys your code, putting it live on the internet
    ko: 코드를 배포해 인터넷에서 돌아가게 해요
    reach: online
    costs: true
    undo: partly
  - run: [vercel promote, vercel rollback, vc promote, vc rollback, wrangler rollback]
    en: changes which version of your app visitors get
    ko: 방문자가 보는 앱의 버전을 바꿔요
    reach: online
    undo: partly
  - run: [supabase functions delete, 'firebase functions:delete', 'firebase hosting:disable',
          railway down]
    en: takes your site or part of your app offline
    ko: 사이트나 앱의 일부를 인터넷에서 내려요
    reach: online
    undo: partly
  - run: [wrangler dev]
    flags: [-r, --remote]
    en: runs your app at Cloudflare, with access to online data
    ko: 온라인 데이터에 접근하며 앱을 원격으로 실행해요
    reach: online
    costs: true
    undo: unknown
  - run: [vercel dev, vercel build, vc dev, vc build, netlify dev, netlify build, ntl dev,
          ntl build, wrangler dev, wrangler pages dev, supabase functions serve, firebase serve,
          'firebase emulators:start', 'firebase emulators:exec']
    en: runs or builds your app on this computer
    ko: 이 컴퓨터에서 앱을 실행하거나 빌드해요
    reach: download
    undo: unknown

  # GitHub
  - run: [gh repo create]
    flags: [--public]
    en: creates a GitHub repository that anyone can see
    ko: 누구나 볼 수 있는 GitHub 저장소를 만들어요
    reach: online
    undo: partly
  - run: [gh repo create, gh repo fork]
    en: creates a repository, a home for code, on GitHub
    ko: GitHub에 코드 저장소를 만들어요
    reach: online
    undo: partly
  - run: [gh repo clone, gh pr checkout]
    en: downloads code from GitHub to work on here
    ko: GitHub의 코드를 받아 여기서 열어요
    reach: download
    undo: easy
  - run: [gh repo edit]
    flags: [--visibility]
    en: changes who can see your code on GitHub
    ko: GitHub에서 내 코드를 볼 수 있는 사람을 바꿔요
    reach: online
    undo: never
  - run: [gh repo edit, gh repo rename, gh repo archive]
    en: changes a repository's settings on GitHub
    ko: GitHub 저장소의 설정을 바꿔요
    reach: online
    undo: partly
  - run: [gh repo delete, gh release delete, gh issue delete, gh gist delete]
    en: deletes a repository or another item on GitHub
    ko: GitHub의 저장소나 다른 항목을 지워요
    reach: online
    undo: never
  - run: [gh pr create]
    en: opens a pull request, a proposed change, on GitHub
    ko: GitHub에 변경 제안인 풀 리퀘스트를 열어요
    reach: online
    undo: partly
  - run: [gh pr merge]
    en: merges a pull request into the project on GitHub
    ko: GitHub에서 풀 리퀘스트를 프로젝트에 합쳐요
    reach: online
    undo: partly
  - run: [gh issue create, gh pr comment, gh pr edit, gh pr close, gh pr reopen, gh issue comment,
          gh issue edit, gh issue close, gh issue reopen, gh pr review, gh pr ready]
    en: posts or updates something on GitHub in your name
    ko: 내 이름으로 GitHub에 글을 올리거나 고쳐요
    reach: online
    undo: partly
  - run: [gh release create, gh release upload, gh gist create]
    en: publishes a release or files on GitHub
    ko: GitHub에 릴리스나 파일을 올려요
    reach: online
    undo: partly
  - run: [gh workflow run, gh run rerun]
    en: runs an automated job on GitHub's computers
    ko: GitHub의 컴퓨터에서 자동 작업을 실행해요
    reach: online
    costs: true
    undo: unknown
  - run: [gh api]
    en: sends GitHub a request that may read or change things
    ko: GitHub에 조회나 변경 요청을 보내요
    reach: online
    undo: unknown
  - run: [gh auth setup-git]
    en: makes git use your GitHub sign-in
    ko: git이 내 GitHub 로그인을 쓰게 해요
    undo: easy

  # Vercel and Netlify
  - run: [vercel $, vercel ., vercel deploy, vc $, vc ., vc deploy, netlify deploy, ntl deploy]
    flags: [--prod, --production, --prod-if-unlocked]
    en: deploys your app to the live site that visitors see
    ko: 방문자가 보는 실제 사이트에 앱을 배포해요
    reach: online
    costs: true
    undo: partly
  - run: [vercel $, vercel ., vercel deploy, vc $, vc ., vc deploy, netlify deploy, ntl deploy]
    en: deploys your app, putting it on the internet
    ko: 앱을 배포해 인터넷에 올려요
    reach: online
    costs: true
    undo: partly
  - run: [vercel pull, vercel env pull, vc pull, vc env pull]
    en: downloads settings and secrets over your local copy
    ko: 설정과 비밀 값을 받아 내 파일을 덮어써요
    reach: download
    undo: never
  - run: [vercel rm, vercel remove, vc rm, vc remove]
    en: deletes deployed versions of your app from Vercel
    ko: Vercel에 배포된 앱을 지워요
    reach: online
    undo: never
  - run: [vercel domains buy, vc domains buy]
    en: buys a domain, a web address of your own
    ko: 내 웹 주소인 도메인을 구입해요
    reach: online
    costs: true
    undo: never
  - run: [vercel domains add, vercel domains rm, vercel domains remove, vercel dns add,
          vercel dns rm, vercel dns remove, vc domains add, vc domains rm, vc domains remove,
          vc dns add, vc dns rm, vc dns remove, vercel alias set, vercel alias rm, vc alias set,
          vc alias rm]
    en: changes where a web address leads
    ko: 웹 주소가 가리키는 곳을 바꿔요
    reach: online
    undo: partly

  # Databases at Supabase, Netlify, Cloudflare and Firebase
  - run: [supabase init, supabase migration new, supabase functions new]
    en: creates starter files for Supabase in the project
    ko: 프로젝트에 Supabase 기본 파일을 만들어요
    undo: easy
  - run: [supabase stop]
    flags: [--no-backup]
    en: stops Supabase on this computer and deletes its data
    ko: 이 컴퓨터의 Supabase를 끄고 데이터를 지워요
    undo: never
  - run: [supabase start, supabase stop]
    en: starts or stops a copy of Supabase on this computer
    ko: 이 컴퓨터의 Supabase를 켜거나 꺼요
    reach: download
    undo: easy
  - run: [supabase db reset, supabase migration down]
    flags: [--linked, --db-url, --remote, --project-ref]
    en: wipes the online database's data and rebuilds it
    ko: 온라인 데이터베이스의 데이터를 지우고 다시 만들어요
    reach: online
    undo: never
  - run: [supabase db reset, supabase migration down, netlify database reset, ntl database reset]
    en: wipes the data in the database on this computer
    ko: 이 컴퓨터에 있는 데이터베이스의 데이터를 지워요
    undo: never
  - run: [supabase db push]
    en: changes the structure of a database, maybe the live one
    ko: 실제 서비스용일 수 있는 데이터베이스 구조를 바꿔요
    reach: online
    undo: never
  - run: [supabase migration up, wrangler d1 execute, wrangler d1 migrations apply,
          wrangler r2 object put, wrangler r2 object delete, wrangler kv key put,
          wrangler kv key delete]
    flags: [--remote, --linked, --db-url, --project-ref]
    en: acts on your online data and may change or delete it
    ko: 온라인 데이터를 다루며 바꾸거나 지울 수 있어요
    reach: online
    undo: never
  - run: [supabase migration up, wrangler d1 execute, wrangler d1 migrations apply]
    en: acts on test data here and may change or delete it
    ko: 이 컴퓨터의 시험 데이터를 바꾸거나 지울 수 있어요
    undo: never
  - run: [wrangler r2 object put, wrangler r2 object delete, wrangler kv key put,
          wrangler kv key delete]
    en: changes or deletes stored data, maybe the live data
    ko: 실제 서비스용일 수 있는 데이터를 바꾸거나 지워요
    reach: online
    undo: never
  - run: [wrangler r2 object put, wrangler r2 object delete, wrangler kv key put,
          wrangler kv key delete]
    flags: [--local]
    en: acts on test data here and may change or delete it
    ko: 이 컴퓨터의 시험 데이터를 바꾸거나 지울 수 있어요
    undo: never
  - run: [supabase db pull]
    en: saves the online database's structure and marks it applied
    ko: 온라인 데이터베이스 구조를 받고 적용 기록을 남겨요
    reach: online
    undo: partly
  - run: [firebase init]
    en: sets up Firebase here and may change your online project
    ko: Firebase를 준비하며 온라인 설정도 바꿀 수 있어요
    reach: online
    undo: partly
  - run: ['firebase database:set', 'firebase database:update']
    en: overwrites data in your online database
    ko: 온라인 데이터베이스의 데이터를 덮어써요
    reach: online
    undo: never

  # Railway and Fly.io
  - run: [railway run, railway ssh, railway connect, fly ssh console, flyctl ssh console]
    en: runs commands with access to your live app's data
    ko: 실제 앱의 데이터에 접근하는 명령을 실행해요
    reach: online
    undo: unknown
  - run: [railway variables, railway variable]
    flags: [--set]
    en: stores a setting or secret online, replacing the old one
    ko: 설정이나 비밀 값을 온라인에 저장하고 덮어써요
    reach: online
    undo: partly
  - run: [fly launch, flyctl launch]
    en: creates an app on Fly.io and may deploy it
    ko: Fly.io에 앱을 만들고 배포할 수도 있어요
    reach: online
    costs: true
    undo: partly
  - run: [fly scale count, fly scale vm, fly scale memory, flyctl scale count, flyctl scale vm,
          flyctl scale memory]
    en: changes the number or size of your app's servers
    ko: 앱 서버의 수나 크기를 바꿔요
    reach: online
    costs: true
    undo: partly

  # Stripe
  - run: [stripe listen]
    en: passes Stripe's events on to this computer
    ko: Stripe의 알림을 이 컴퓨터로 전달받아요
    reach: online
    undo: easy
  - run: [stripe trigger]
    en: makes up a test event, with test data, in Stripe
    ko: Stripe에 시험용 이벤트와 데이터를 만들어요
    reach: online
    undo: partly
  - run: [stripe products create, stripe products update, stripe prices create,
          stripe prices update, stripe customers create, stripe customers update]
    en: adds or edits records in your Stripe account
    ko: Stripe 계정의 자료를 만들거나 고쳐요
    reach: online
    undo: partly
  - run: [stripe post, stripe refunds create, stripe charges create, stripe payment_intents create,
          stripe subscriptions create, stripe payouts create]
    en: changes Stripe data and, in live mode, can move real money
    ko: Stripe 자료를 바꾸며 실제 돈이 오갈 수도 있어요
    reach: online
    costs: true
    undo: never
  - run: [stripe delete, stripe customers delete, stripe products delete,
          stripe subscriptions cancel]
    en: deletes or cancels something in your Stripe account
    ko: Stripe 계정의 자료를 지우거나 취소해요
    reach: online
    undo: never
