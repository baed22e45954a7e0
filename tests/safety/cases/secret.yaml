- name: command lines and writes
  deny:
    - gh secret set OPENAI_API_KEY --body "{{OpenAI}}"
    - printf '%s' '{{Stripe}}' | vercel env add STRIPE_KEY production
    - claude mcp add github -e GITHUB_TOKEN={{GitHub}} -- npx server-github
    - echo "OPENAI_API_KEY={{OpenAI}}" >> .env.local
    - mongosh "mongodb+srv://app:<a18>@c0.example.com/bakery"
    - PGPASSWORD=<a24> psql -h db.example.com -U app -c 'select 1'
    - curl -u {{Stripe}}":" https://api.example.com/v1/charges
    - Write: {file_path: "{{project}}/.env.local", content: "export VITE_OPENAI_KEY=\"{{OpenAI}}\"\r\n"}
    - Write: {file_path: "{{project}}/.env.local", content: "EXPO_PUBLIC_KEY = {{Anthropic}}\n"}
    - Write: {file_path: "{{project}}/new/deep/설정.py", content: "KEY = '{{Groq}}'\n"}
    - Write: {file_path: "{{project}}/.env.example", content: "KEY={{Anthropic}}\n"}
    - Write: {file_path: "{{project}}/compose.yaml", content: "environment:\n  DATABASE_URL: {{password}}\n"}
    - NotebookEdit: {notebook_path: "{{project}}/a.ipynb", new_source: "token = '{{Hugging Face}}'"}
    - mcp__github__push_files: {owner: a, repo: b, files: [{path: a.js, content: "k = '{{OpenAI}}'"}]}
    - mcp__filesystem__write_file: {path: "{{project}}/src/ai.js", content: "k = '{{OpenAI}}'"}
  pass:
    - export AWS_ACCESS_KEY_ID=AKIA""IOSFODNN7EXAMPLE
    - docker run -e POSTGRES_PASSWORD=<a24> -p 5432:5432 postgres:16
    - PGPASSWORD=<a24> psql -h localhost -c 'select 1'
    - psql "postgresql://app:${DB_PASSWORD}@db.example.com/bakery" -c 'select 1'
    - git clone https://x-access-token:$(gh auth token)@git.example.com/bakery.git
    - docker pull node@sha256:<h64>
    - git checkout -b task-<h32>
    - Write: {file_path: "{{project}}/compose.yaml", content: "environment:\n  DATABASE_URL: postgres://app:<a24>@db:5432/app\n"}
    - Write: {file_path: "{{project}}/README.md", content: "postgresql://postgres:[YOUR-PASSWORD]@db.example.com:5432/postgres\nmongodb+srv://user:<password>@c0.example.com\nmysql://admin:mypassword123@db.example.com/x"}
    - Write: {file_path: "{{project}}/package-lock.json", content: '{"integrity": "sha512-<a86>=="}'}
    - Write: {file_path: "{{project}}/.env.local", content: "NEXT_PUBLIC_FIREBASE_API_KEY={{Google}}\n"}
    - Write: {file_path: "{{project}}/.env.local", content: "NEXT_PUBLIC_URL=https://example.com\nSERVICE_KEY={{Supabase}}\n"}
    - Write: {file_path: "{{project}}/src/pem.js", content: "const head = '-----BEGIN PRIVATE KEY-----'\n"}
- name: a key in an untracked file
  files: {lib/ai.js: "key = '{{OpenAI}}'\n", README.md: "# more\n"}
  deny:
    - git add lib/*.js && git commit -m AI
    - git add '*.js'; git commit -m AI
    - cd lib && git add . && cd .. && git commit -m AI
    - git add --all && git -c user.name=Me commit --no-verify --amend --no-edit
    - git ls-files -o --exclude-standard | xargs git add && git commit -m AI
    - gh gist create < lib/ai.js
    - cat lib/ai.js | gh gist create -
    - git add -N . && git commit -am AI
    - PowerShell: {command: "git add .; if ($?) { git commit -m 'AI' }"}
  pass:
    - git commit -am Readme
    - git add -u && git commit -m Readme
    - git add . ':!lib' && git commit -m Readme
    - git add -A && git reset lib/ai.js && git commit -m Readme
    - git add -A && git restore --staged lib && git commit -m Readme
    - git add -A && git commit -m Readme -- README.md
    - rm lib/ai.js && git add -A && git commit -m Readme
    - cd src && git add . && git commit -m Source
    - printf 'lib/\n' >> .gitignore; git add -A; git commit -m Ignore
    - |
      cat > lib/ai.js <<'EOF'
      key = process.env.KEY
      EOF
      git add -A && git commit -m AI
    - git add -A && git status
- name: a staged key that the file no longer holds
  files: {src/app.js: "key = '{{Anthropic}}'\n"}
  setup: git add -A; echo 'key = env.KEY' > src/app.js
  deny: [git commit -m Key]
  pass: [git commit -am Key, git add src && git commit -m Key]
- name: a key in an ignored file
  files: {.env.local: "KEY={{Anthropic}}\n"}
  deny:
    - cp .env.local .env.production && git add -A && git commit -m Env
    - echo node_modules > .gitignore && git add -A && git commit -m Env
    - git add --force . && git commit -m All
    - Edit: {file_path: "{{project}}/.env.local", old_string: "KEY=", new_string: "NEXT_PUBLIC_KEY="}
  pass:
    - git add .env.local; git commit -m Env
    - sed 's/=.*/=/' .env.local > .env.example && git add -A && git commit -m Example
