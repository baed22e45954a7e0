- term: framework
  core: true
  en: a ready-made structure of code to make your app on
  ko: 앱을 만들 때 바탕으로 쓰는, 미리 짜 놓은 코드 뼈대
  aliases: [프레임워크]
  everyday: [framework]
  cues: [React, Next.js, Vue, Svelte, Astro, Django, Flask, Rails, JavaScript, Python, CSS,
         frontend, backend, library, web framework, app framework, test framework]
  unless: [legal framework, pricing framework, decision framework]
