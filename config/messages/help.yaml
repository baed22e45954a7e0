# The command line's help, by command.
commands: {en: Commands, ko: 명령}
novice:
  en: A learning companion and safety net for Claude Code.
  ko: Claude Code를 위한 학습 도우미이자 안전망이에요.
novice status: {en: "Show the level, the language and what is learned.", ko: "레벨, 언어, 익힌 용어를 보여 줘요."}
novice term: {en: Explain one term., ko: 용어 하나를 설명해요.}
novice terms: {en: List every term., ko: 모든 용어를 보여 줘요.}
novice progress: {en: "Show known, learning and new terms by category.", ko: 분야별 용어 진도를 보여 줘요.}
novice doctor: {en: Say what is wrong and how to fix it., ko: 문제와 고치는 방법을 알려 줘요.}
novice plugin-dir: {en: "Print the folder to give to `claude --plugin-dir`.", ko: "`claude --plugin-dir`에 줄 폴더를 알려 줘요."}
novice demo: {en: Play a short conversation through the real hooks., ko: 실제 기능으로 짧은 대화를 보여 줘요.}
novice check: {en: "Say what a command would do, without running it.", ko: 명령을 실행하지 않고 무슨 일을 하는지 알려 줘요.}
novice protect: {en: Protect a branch's online history., ko: 브랜치의 온라인 기록을 보호해요.}
