# The script of `novice demo`. Each step names a method of `Stage` in novice/cli/demo.py.
- scene: {en: "Real words, explained until you know them", ko: "진짜 용어를, 익힐 때까지 설명해요"}
- start: startup
- you: {en: Make me a small shop., ko: 작은 쇼핑몰을 만들어 줘.}
- claude: {en: "The first page is ready, and I made a commit ({commit}).", ko: "첫 페이지를 만들고 commit({commit})을 했어요."}
- you: {en: Add a cart., ko: 장바구니를 추가해 줘.}
- claude: {en: "Done, with a commit ({commit}). I also fixed a CORS error.", ko: "commit({commit})까지 마쳤어요. CORS 오류도 고쳤어요."}
- you: {en: Add prices., ko: 가격을 넣어 줘.}
- claude: {en: "The prices are in one more commit ({commit}).", ko: "가격을 넣고 commit({commit})을 하나 더 했어요."}
- you: /novice
