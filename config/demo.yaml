# The script of `novice demo`. Each step names an action of `play` in novice/cli/demo.py.
- scene: {en: "Real words, explained until you know them", ko: "진짜 용어를, 익힐 때까지 설명해요"}
- start: startup
- write: shop.js
- you: {en: Make me a small shop., ko: 작은 쇼핑몰을 만들어 줘.}
- claude: {en: "The first page is ready, and I made a commit ({commit}).", ko: "첫 페이지를 만들고 commit({commit})을 했어요."}
- you: {en: Add a cart., ko: 장바구니를 추가해 줘.}
- claude: {en: "Done, with a commit ({commit}). I also fixed a CORS error.", ko: "commit({commit})까지 마쳤어요. CORS 오류도 고쳤어요."}
- you: {en: Add prices., ko: 가격을 넣어 줘.}
- claude: {en: "The prices are in one more commit ({commit}).", ko: "가격을 넣고 commit({commit})을 하나 더 했어요."}
- you: /novice

- scene: {en: Commands and errors in plain words, ko: 명령과 오류를 쉬운 말로}
- you: {en: Put it online., ko: 인터넷에 올려 줘.}
- tool: npm install stripe && vercel --prod
- fails: "Error: listen EADDRINUSE: address already in use :::3000"

- scene: {en: What cannot be undone is stopped, ko: 되돌릴 수 없는 일은 막아요}
- you: {en: Start over., ko: 처음부터 다시 하자.}
- tool: cd frontend; rm -rf *
- you: {en: "My Stripe key is {key}", ko: "내 Stripe 키는 {key}"}
- tool: cat .env
- prints: "STRIPE_KEY={key}"

- scene: {en: The rest can be undone, ko: 나머지는 되돌릴 수 있어요}
- tool: rm shop.js
- delete: shop.js
- you: /novice:undo
- you: /novice:undo 1

- scene: {en: Only you approve an install, ko: 설치는 나만 승인할 수 있어요}
- you: {en: Set up Vercel., ko: Vercel을 설정해 줘.}
- quietly: setup plan vercel
- claude: {en: One program has to be installed first., ko: 먼저 프로그램 하나를 설치해야 해요.}
- novice: setup apply vercel

- scene: {en: A notebook that code keeps honest, ko: 코드가 지키는 노트}
- you: {en: Write down why we chose Supabase., ko: Supabase를 고른 이유를 적어 줘.}
- write: plan.md
- quietly: notes new a-guess --title Guess --body 'It is the fastest, everybody says so.' --kind decision
- novice: notes admit notebook/staging/project/a-guess.md
- quietly:
    en: notes new why-supabase --title 'Why Supabase' --kind decision --source plan.md --body 'It has SQL and login built in.'
    ko: notes new why-supabase --title 'Supabase를 고른 이유' --kind decision --source plan.md --body 'SQL과 로그인이 기본으로 들어 있기 때문이다.'
- novice: notes admit notebook/staging/project/why-supabase.md
- novice: {en: notes search what about login, ko: notes search 로그인은 어떻게}

- scene: {en: Review and short answers, ko: 복습과 짧은 답변}
- you: /novice:quiz
- you: a b
- you: /novice:progress
- you: /novice:focus on
