# What a secret looks like. To add a provider, add an entry.
#   pattern   A regular expression that both Python and Rust accept (so no look-around), with bounded
#             repeats so that scanning stays linear. If it has a group, that group is the secret.
#   example   Expands to a made-up key for the tests: <kind length>, with kinds a (letters and digits),
#             h (hex), d (digits), u (capitals and digits) and l (letters).
#   replace   Where the user makes a new key.
#   check     A test in novice/secrets/plausible.py that a match must also pass.
#   hint      A cheaper expression that every match contains, for a pattern too large to pre-filter.
#   certain   false for a guess: it is hidden from the model, but never a reason to block.
- {provider: Anthropic, pattern: 'sk-ant-[a-z]{2,8}[0-9]{2}-[A-Za-z0-9_-]{40,200}', example: 'sk-ant-api03-<a93>AA', replace: console.anthropic.com}
- {provider: OpenRouter, pattern: 'sk-or-v1-[0-9a-f]{64}', example: 'sk-or-v1-<h64>', replace: openrouter.ai/keys}
- {provider: OpenAI, pattern: 'sk-(?:proj|svcacct|admin)-[A-Za-z0-9_-]{40,250}', example: 'sk-proj-<a150>', replace: platform.openai.com/api-keys}
- {provider: OpenAI, pattern: 'sk-[A-Za-z0-9]{48}', example: 'sk-<a48>', replace: platform.openai.com/api-keys}
- {provider: DeepSeek, pattern: 'sk-[0-9a-f]{32}', example: 'sk-<h32>', replace: platform.deepseek.com}
- {provider: Google, pattern: 'AIza[A-Za-z0-9_-]{35}', example: 'AIzaSy<a33>', check: not_web_config, replace: console.cloud.google.com/apis/credentials}
- {provider: Google, pattern: 'GOCSPX-[A-Za-z0-9_-]{28}', example: 'GOCSPX-<a28>', replace: console.cloud.google.com/apis/credentials}
- {provider: Groq, pattern: 'gsk_[A-Za-z0-9]{48,56}', example: 'gsk_<a52>', replace: console.groq.com/keys}
- {provider: xAI, pattern: 'xai-[A-Za-z0-9]{80}', example: 'xai-<a80>', replace: console.x.ai}
- {provider: Perplexity, pattern: 'pplx-[A-Za-z0-9]{48}', example: 'pplx-<a48>', replace: perplexity.ai}
- {provider: Hugging Face, pattern: 'hf_[A-Za-z0-9]{34,40}', example: 'hf_<l34>', replace: huggingface.co/settings/tokens}
- {provider: Replicate, pattern: 'r8_[A-Za-z0-9]{37}', example: 'r8_<a37>', replace: replicate.com/account/api-tokens}
- {provider: Pinecone, pattern: 'pcsk_[A-Za-z0-9]{5,8}_[A-Za-z0-9]{60,70}', example: 'pcsk_<a6>_<a63>', replace: app.pinecone.io}
- {provider: GitHub, pattern: 'gh[pousr]_[A-Za-z0-9]{36,250}', example: 'ghp_<a36>', replace: github.com/settings/tokens}
- {provider: GitHub, pattern: 'github_pat_[A-Za-z0-9]{22}_[A-Za-z0-9]{59}', example: 'github_pat_<a22>_<a59>', replace: github.com/settings/tokens}
- {provider: GitLab, pattern: 'glpat-[A-Za-z0-9_.-]{20,100}', example: 'glpat-<a20>', replace: gitlab.com}
- {provider: AWS, pattern: 'A[KS]IA[A-Z0-9]{16}', example: 'AKIA<u16>', replace: console.aws.amazon.com/iam}
- provider: AWS
  pattern: '(?:SECRET_ACCESS_KEY|secret_access_key|[sS]ecretAccessKey|AWS_SECRET(?:_KEY)?)["'']?[ :=]{1,8}["'']?([A-Za-z0-9/+]{40})'
  example: 'AWS_SECRET_ACCESS_KEY=<a40>'
  replace: console.aws.amazon.com/iam
- {provider: Azure, pattern: 'AccountKey=([A-Za-z0-9/+]{86}==)', example: 'AccountKey=<a86>==', replace: portal.azure.com}
- {provider: DigitalOcean, pattern: 'do[opr]_v1_[0-9a-f]{64}', example: 'dop_v1_<h64>', replace: cloud.digitalocean.com}
- {provider: Stripe, pattern: '[sr]k_(?:live|test)_[A-Za-z0-9]{24,250}', example: 'sk_live_<a99>', replace: dashboard.stripe.com/apikeys}
- {provider: Stripe, pattern: 'whsec_[A-Za-z0-9+/]{32,80}', example: 'whsec_<a32>', replace: dashboard.stripe.com/webhooks}
- {provider: Toss Payments, pattern: 'live_g?sk_[A-Za-z0-9]{20,60}', example: 'live_sk_<a28>', replace: developers.tosspayments.com}
- {provider: Shopify, pattern: 'shp(?:at|ss|ca|pa)_[0-9a-fA-F]{32}', example: 'shpat_<h32>', replace: admin.shopify.com}
- {provider: Supabase, pattern: 'sbp_(?:oauth_|v0_)?[0-9a-f]{40}', example: 'sbp_<h40>', replace: supabase.com/dashboard/account/tokens}
- {provider: Supabase, pattern: 'sb_secret_[A-Za-z0-9_-]{22,60}', example: 'sb_secret_<a22>_<a8>', replace: supabase.com/dashboard}
- provider: Supabase
  pattern: 'eyJ[A-Za-z0-9_-]{10,200}\.eyJ[A-Za-z0-9_-]{10,600}\.[A-Za-z0-9_-]{20,200}'
  hint: '\.eyJ[A-Za-z0-9_-]{10}'
  example: 'eyJhbGciOiJIUzI1NiJ9.eyJyb2xlIjoic2VydmljZV9yb2xlIn0.<a43>'
  check: service_role
  replace: supabase.com/dashboard
- {provider: Neon, pattern: 'napi_[a-z0-9]{60,70}', example: 'napi_<h64>', replace: console.neon.tech}
- {provider: PlanetScale, pattern: 'pscale_(?:pw|tkn)_[A-Za-z0-9_-]{32,64}', example: 'pscale_pw_<a43>', replace: app.planetscale.com}
- {provider: Vercel, pattern: 'vc[pikar]_[A-Za-z0-9]{50,70}', example: 'vcp_<a56>', replace: vercel.com/account/tokens}
- {provider: Vercel, pattern: 'vercel_blob_rw_[A-Za-z0-9]{10,30}_[A-Za-z0-9]{20,50}', example: 'vercel_blob_rw_<a16>_<a30>', replace: vercel.com/dashboard}
- {provider: Netlify, pattern: 'nf[pcoub]_[A-Za-z0-9]{36}', example: 'nfp_<a36>', replace: app.netlify.com/user/applications}
- {provider: Cloudflare, pattern: '(?:CLOUDFLARE|CF)_API_TOKEN["'']?[ :=]{1,8}["'']?([A-Za-z0-9_-]{40,60})', example: 'CLOUDFLARE_API_TOKEN=<a40>', replace: dash.cloudflare.com/profile/api-tokens}
- {provider: Fly.io, pattern: 'fm2_[A-Za-z0-9+/=]{100,1000}', hint: 'fm2_[A-Za-z0-9+/=]{40}', example: 'fm2_<a200>', replace: fly.io/dashboard}
- {provider: Slack, pattern: 'xox[bpars]-[0-9]{8,14}-[A-Za-z0-9-]{20,100}', example: 'xoxb-<d12>-<d13>-<a24>', replace: api.slack.com/apps}
- {provider: Slack, pattern: 'hooks\.slack\.com/services/T[A-Z0-9]{8,12}/B[A-Z0-9]{8,12}/([A-Za-z0-9]{24})', example: 'hooks.slack.com/services/T<u10>/B<u10>/<a24>', replace: api.slack.com/apps}
- {provider: Discord, pattern: 'discord(?:app)?\.com/api/webhooks/[0-9]{17,20}/([A-Za-z0-9_-]{60,80})', example: 'discord.com/api/webhooks/<d19>/<a68>', replace: discord.com}
- {provider: Discord, pattern: '[MNO][TDjz][A-Za-z0-9]{22,24}\.G[A-Za-z0-9_-]{5}\.[A-Za-z0-9_-]{27,40}', hint: '\.G[A-Za-z0-9_-]{5}\.[A-Za-z0-9_-]{27}', example: 'MT<a24>.G<a5>.<a38>', replace: discord.com/developers/applications}
- {provider: Telegram, pattern: '[0-9]{8,10}:(AA[A-Za-z0-9_-]{33})', hint: ':AA[A-Za-z0-9_-]{33}', example: '<d10>:AA<a33>', replace: t.me/BotFather}
- {provider: SendGrid, pattern: 'SG\.[A-Za-z0-9_-]{22}\.[A-Za-z0-9_-]{43}', example: 'SG.<a22>.<a43>', replace: app.sendgrid.com}
- {provider: Resend, pattern: 're_[A-Za-z0-9]{8}_[A-Za-z0-9]{24}', example: 're_<a8>_<a24>', replace: resend.com/api-keys}
- {provider: Twilio, pattern: 'TWILIO_AUTH_TOKEN["'']?[ :=]{1,8}["'']?([0-9a-f]{32})', example: 'TWILIO_AUTH_TOKEN=<h32>', replace: console.twilio.com}
- {provider: Notion, pattern: 'ntn_[A-Za-z0-9]{46}', example: 'ntn_<a46>', replace: notion.so/profile/integrations}
- {provider: Linear, pattern: 'lin_api_[A-Za-z0-9]{40}', example: 'lin_api_<a40>', replace: linear.app}
- {provider: Airtable, pattern: 'pat[A-Za-z0-9]{14}\.[0-9a-f]{64}', example: 'pat<a14>.<h64>', replace: airtable.com/create/tokens}
- {provider: Figma, pattern: 'figd_[A-Za-z0-9_-]{40}', example: 'figd_<a40>', replace: figma.com}
- {provider: npm, pattern: 'npm_[A-Za-z0-9]{36}', example: 'npm_<a36>'}
- {provider: PyPI, pattern: 'pypi-AgE[A-Za-z0-9_-]{50,250}', example: 'pypi-AgE<a150>'}
- provider: private-key
  pattern: '(?s)-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----.{0,120}?([A-Za-z0-9+/]{40,4000}(?:.{1,120}?[A-Za-z0-9+/]{60,80}){0,200}(?:.{0,200}?-----END)?)'
  hint: 'PRIVATE KEY[A-Z ]{0,6}-----'
  example: "-----BEGIN PRIVATE KEY-----\n<a64>\n<a64>\n<a20>\n-----END PRIVATE KEY-----"
- provider: password
  pattern: '://[^\s:/@"''<>]{0,80}:([^\s/"''<>]{6,200})@[A-Za-z0-9.-]{1,200}'
  hint: '://[^\s:/@]*:[^\s/]+@'
  example: 'postgres://app:<a24>@db.example.com/shop'
  check: hosted_password
- provider: password
  pattern: '(?:jdbc:[a-z]{1,12}|postgres(?:ql)?|mysql)://[^\s"'']{1,200}?[?&;]password=([^\s&;"''<>]{6,200})'
  hint: '[?&;]password='
  example: 'jdbc:postgresql://db.example.com/shop?password=<a24>'
  check: hosted_password
- provider: password
  pattern: '(?:Server|Host|Data Source)=[^\n"'']{1,200}?; ?(?:Password|Pwd)=([^\s;"''<>]{6,200})'
  hint: '; ?(?:Password|Pwd)='
  example: 'Server=db.example.com;User Id=app;Password=<a24>'
  check: hosted_server
- provider: secret
  pattern: '(?:SECRET|API_KEY|APIKEY|TOKEN|PRIVATE_KEY|ACCESS_KEY|PASSWORD)[A-Z0-9_]{0,30} ?= ?["'']?([A-Za-z0-9+/_-]{20,200}={0,2})'
  example: 'SESSION_SECRET=<a32>'
  check: random_and_private
  certain: false
