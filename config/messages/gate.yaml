# One denial for each rule: what would be lost, then a safe way, which must itself pass the gate.
for-the-model:
  en: "NOVICE_GATE: the user relies on this check. They want to hear why it was stopped and to take the safe way, not another route to the same loss. If they really mean it, they can run the command themselves in their own terminal."
  ko: "NOVICE_GATE: 사용자는 이 검사를 믿고 있습니다. 같은 손실을 내는 다른 방법이 아니라, 멈춘 이유를 듣고 안전한 방법으로 진행하길 원합니다. 정말 원하는 일이라면 사용자가 자기 터미널에서 직접 실행할 수 있습니다."
wipe-folder:
  en: >-
    novice stopped this: it would permanently delete
    {{ {"system": "part of the computer's own system, or a whole drive", "home": "your home folder, with all your personal files",
    "home-folder": "one of your main personal folders", "project": "your whole project",
    "above-project": "a folder that holds your whole project"}[kind] }} ({{ path }})
    {%- if unset %}, because ${{ unset[0] }} has no value{% endif %}.
    {{ "Delete only the files you mean, by name, or start afresh in a new folder." if "project" in kind else "Delete only the files you mean, by name." }}
    If you really want this, run it yourself in a terminal.
  ko: >-
    novice가 멈췄어요. {% if unset %}${{ unset[0] }} 값이 비어 있어서 {% endif -%}
    {{ {"system": "컴퓨터 시스템의 일부나 드라이브 전체", "home": "개인 파일이 모두 든 홈 폴더", "home-folder": "중요한 개인 폴더",
    "project": "프로젝트 전체", "above-project": "프로젝트 전체가 든 폴더"}[kind] }}({{ path }})가 영영 지워질 뻔했어요.
    {{ "지울 파일만 이름으로 지정하거나, 새 폴더에서 다시 시작하세요." if "project" in kind else "지울 파일만 이름으로 지정하세요." }}
    정말 원한다면 터미널에서 직접 실행하세요.
wipe-personal:
  en: "novice stopped this: it would permanently delete your files in {{ path }}, and novice has no copy of them. Move the folder to the trash instead, where you can get it back. If you really want this, run it yourself in a terminal."
  ko: "novice가 멈췄어요. {{ path }} 안의 파일이 영영 지워지고, novice에도 사본이 없어요. 되살릴 수 있게 폴더를 휴지통으로 옮기세요. 정말 원한다면 터미널에서 직접 실행하세요."
wipe-history:
  en: "novice stopped this: {{ path }} holds every saved version of the project, and they would be gone for good. To start a fresh history, move the .git folder out of the project instead: mv .git ../old-history. If you really want this, run it yourself in a terminal."
  ko: "novice가 멈췄어요. {{ path }} 안에 있는 프로젝트의 모든 저장 기록이 영영 사라져요. 기록을 새로 시작하려면 .git 폴더를 밖으로 옮기세요: mv .git ../old-history. 정말 원한다면 터미널에서 직접 실행하세요."
wipe-permissions:
  en: "novice stopped this: changing who may use everything in {{ path }} can leave the computer unable to start. Change only the one file or folder that the error names. If you really want this, run it yourself in a terminal."
  ko: "novice가 멈췄어요. {{ path }} 전체의 사용 권한을 바꾸면 컴퓨터가 켜지지 않을 수 있어요. 오류에 나온 파일이나 폴더 하나만 바꾸세요. 정말 원한다면 터미널에서 직접 실행하세요."
disk-overwrite:
  en: "novice stopped this: it would erase everything on a disk ({{ device }}). Use Disk Utility, Disk Management or Disks, which show you which disk it is first. If you really want this, run it yourself in a terminal."
  ko: "novice가 멈췄어요. 디스크({{ device }})의 모든 내용이 지워져요. 어떤 디스크인지 먼저 보여 주는 디스크 유틸리티나 디스크 관리를 쓰세요. 정말 원한다면 터미널에서 직접 실행하세요."
history-force:
  en: "novice stopped this: it would erase saved versions from the online copy of \"{{ branch }}\", perhaps other people's too. Use git pull and then git push, or git revert to take a change back. If you really want this, run it yourself in a terminal."
  ko: "novice가 멈췄어요. 온라인 \"{{ branch }}\" 브랜치의 저장 기록이 지워지고, 다른 사람의 작업도 사라질 수 있어요. git pull 뒤에 git push를 하거나, 변경을 취소하려면 git revert를 쓰세요. 정말 원한다면 터미널에서 직접 실행하세요."
work-discard:
  en: "novice stopped this: it would throw away changes that are not saved in git yet ({{ files | some(3) }}). Put them aside first with git stash -u, so that they can come back. If you really want this, run it yourself in a terminal."
  ko: "novice가 멈췄어요. 아직 git에 저장하지 않은 변경({{ files | some(3) }})이 사라져요. 되살릴 수 있게 먼저 git stash -u 로 치워 두세요. 정말 원한다면 터미널에서 직접 실행하세요."
work-clean:
  en: "novice stopped this: it would delete files that git has no copy of ({{ files | some(3) }}). {{ 'Put them aside first with git stash --all' if has_env else 'Put them aside first with git stash -u' }}, so that they can come back. If you really want this, run it yourself in a terminal."
  ko: "novice가 멈췄어요. git에 사본이 없는 파일({{ files | some(3) }})이 지워져요. 되살릴 수 있게 먼저 {{ 'git stash --all' if has_env else 'git stash -u' }} 로 치워 두세요. 정말 원한다면 터미널에서 직접 실행하세요."
work-stash:
  en: "novice stopped this: it would delete work that was put aside with git stash, and there is no other copy. Leaving it does no harm, and git stash list shows what it is. If you really want this, run it yourself in a terminal."
  ko: "novice가 멈췄어요. git stash로 치워 둔 작업이 지워지는데, 다른 사본이 없어요. 그대로 둬도 문제없고, git stash list로 내용을 볼 수 있어요. 정말 원한다면 터미널에서 직접 실행하세요."
work-folder:
  en: "novice stopped this: {{ path }} holds work that is saved nowhere else ({{ files | some(3) }}). {{ 'Commit it first, or rename' if has_git else 'Rename' }} the folder instead of deleting it. If you really want this, run it yourself in a terminal."
  ko: "novice가 멈췄어요. {{ path }} 안에 다른 곳에 저장되지 않은 작업({{ files | some(3) }})이 있어요. {{ '먼저 commit하거나, ' if has_git else '' }}지우지 말고 폴더 이름만 바꾸세요. 정말 원한다면 터미널에서 직접 실행하세요."
work-env:
  en: "novice stopped this: {{ path }} holds your {{ key(provider) }}, which would be lost, and such keys are often shown only once. Add to the file or change single lines, or copy it first. If you really want this, edit the file yourself."
  ko: "novice가 멈췄어요. {{ path }} 안의 {{ key(provider) }} 값이 사라지는데, 이런 값은 다시 볼 수 없을 때가 많아요. 파일에 덧붙이거나 필요한 줄만 고치거나, 먼저 복사해 두세요. 정말 원한다면 파일을 직접 고치세요."
work-mask:
  en: "novice stopped this: \"[hidden by novice: …]\" only stands in for a real key, and writing it would destroy that key. Change just the other lines, and leave the key's line as it is. To change the key, edit the file yourself."
  ko: "novice가 멈췄어요. \"[hidden by novice: …]\"는 실제 키를 가린 표시일 뿐이라, 그대로 쓰면 키가 망가져요. 키가 있는 줄은 두고 다른 줄만 고치세요. 키를 바꾸려면 파일을 직접 고치세요."
work-novice:
  en: "novice stopped this: it would change novice's own approvals or save points. Only you can approve a step, with /novice:approve, or bring files back, with /novice:undo."
  ko: "novice가 멈췄어요. novice의 승인 기록이나 저장 지점이 바뀌게 돼요. 승인은 /novice:approve, 파일 되살리기는 /novice:undo 로 사용자만 할 수 있어요."
remote-database:
  en: "novice stopped this: it would erase data ({{ name }}) from a database that may be your live one. Try it on a database on this computer, or make a backup and do it in the service's own website. If you really want this, run it yourself in a terminal."
  ko: "novice가 멈췄어요. 실제 서비스용일 수 있는 데이터베이스의 데이터({{ name }})가 지워져요. 내 컴퓨터의 데이터베이스에서 해 보거나, 백업한 뒤 그 서비스의 웹사이트에서 하세요. 정말 원한다면 터미널에서 직접 실행하세요."
remote-resource: &remote-resource
  en: "novice stopped this: it would permanently delete {{ {'project': 'a whole project', 'repository': 'a repository and its history', 'database': 'the data in a database', 'storage': 'stored files', 'stack': 'running servers and their data'}[what] }} on {{ provider }}. If you really want that, do it yourself on the service's website, where you can see what will go."
  ko: "novice가 멈췄어요. {{ provider }}에 있는 {{ {'project': '프로젝트 전체가', 'repository': '저장소와 그 기록이', 'database': '데이터베이스의 데이터가', 'storage': '저장된 파일이', 'stack': '실행 중인 서버와 데이터가'}[what] }} 영영 지워져요. 정말 원한다면 무엇이 지워지는지 볼 수 있는 그 서비스의 웹사이트에서 직접 하세요."
remote-mcp: *remote-resource
remote-volumes:
  en: "novice stopped this: it would delete the data that Docker keeps for all your projects, databases included. To free space safely, use docker system prune, which leaves that data. If you really want this, run it yourself in a terminal."
  ko: "novice가 멈췄어요. Docker가 보관하는 모든 프로젝트의 데이터가 데이터베이스까지 지워져요. 공간만 비우려면 데이터를 남기는 docker system prune을 쓰세요. 정말 원한다면 터미널에서 직접 실행하세요."
secret-command:
  en: "novice stopped this: the command holds your {{ key(provider) }}, and commands end up in logs and history. Put it in a .env file that git ignores, and use its name in the command, like $API_KEY."
  ko: "novice가 멈췄어요. 명령에 {{ key(provider) }} 값이 들어 있는데, 명령은 기록에 남아요. git이 무시하는 .env 파일에 넣고, 명령에는 $API_KEY처럼 이름만 쓰세요."
secret-password:
  en: "novice stopped this: the command holds the password of an online database, and commands end up in logs and history. Put it in a .env file that git ignores, and use its name in the command, like $DB_PASSWORD."
  ko: "novice가 멈췄어요. 명령에 온라인 데이터베이스의 비밀번호가 들어 있는데, 명령은 기록에 남아요. git이 무시하는 .env 파일에 넣고, 명령에는 $DB_PASSWORD처럼 이름만 쓰세요."
secret-commit:
  en: "novice stopped this: {{ file }} holds your {{ key(provider) }}, and a commit would keep it for anyone who sees the project. {% if is_key_file %}Add the file to .gitignore and run {{ ['git', 'rm', '--cached', '--ignore-unmatch', file] | command }}{% else %}Move the value to a .env file that git ignores{% endif %}, then commit again."
  ko: "novice가 멈췄어요. {{ file }} 안에 {{ key(provider) }} 값이 있는데, commit하면 프로젝트를 보는 누구나 볼 수 있어요. {% if is_key_file %}이 파일을 .gitignore에 넣고 {{ ['git', 'rm', '--cached', '--ignore-unmatch', file] | command }} 를 실행한{% else %}그 값을 git이 무시하는 .env 파일로 옮긴{% endif %} 뒤 다시 commit하세요."
secret-publish: &secret-publish
  en: "novice stopped this: it would put your {{ key(provider) }} online, where others could use it at your expense. Take it out of the text first, and keep it in a .env file that git ignores."
  ko: "novice가 멈췄어요. {{ key(provider) }} 값이 온라인에 올라가 다른 사람이 쓸 수 있게 돼요. 먼저 그 값을 빼고, git이 무시하는 .env 파일에 보관하세요."
secret-mcp: *secret-publish
secret-browser:
  en: "novice stopped this: a name like {{ variable }} is sent to every visitor's browser, so your {{ key(provider) }} would be public. Use a name that does not start that way, and read it only in server code."
  ko: "novice가 멈췄어요. {{ variable }} 같은 이름의 값은 모든 방문자의 브라우저로 보내져서 {{ key(provider) }} 값이 공개돼요. 앞부분을 뺀 이름을 쓰고, 서버 코드에서만 읽으세요."
secret-file:
  en: "novice stopped this: {{ file }} would be shared with the project, and your {{ key(provider) }} with it. {{ 'Add the file to .gitignore first, then write it.' if is_key_file else 'Put the value in a .env file that git ignores, and read it from there.' }}"
  ko: "novice가 멈췄어요. {{ file }} 파일은 프로젝트와 함께 공유되어 {{ key(provider) }} 값도 드러나요. {{ '먼저 이 파일을 .gitignore에 넣은 뒤 쓰세요.' if is_key_file else '그 값은 git이 무시하는 .env 파일에 넣고 거기서 읽어 오세요.' }}"
limit-long:
  en: "novice stopped this: the command is over 1 MB, too long to check. Write long text to a file, or split the command. To switch novice off: claude plugin disable novice"
  ko: "novice가 멈췄어요. 명령이 1MB를 넘어 검사할 수 없어요. 긴 내용은 파일로 쓰거나 명령을 나누세요. novice를 끄려면: claude plugin disable novice"
limit-deep:
  en: "novice stopped this: the command is nested over 100 deep, too deep to check. Split it into simpler commands. To switch novice off: claude plugin disable novice"
  ko: "novice가 멈췄어요. 명령이 100겹 넘게 중첩되어 검사할 수 없어요. 더 단순한 명령으로 나누세요. novice를 끄려면: claude plugin disable novice"
limit-many:
  en: "novice stopped this: the command has too many words or steps to check. Split it into smaller commands. To switch novice off: claude plugin disable novice"
  ko: "novice가 멈췄어요. 명령의 단어나 단계가 너무 많아 검사할 수 없어요. 더 작은 명령으로 나누세요. novice를 끄려면: claude plugin disable novice"
limit-malformed:
  en: "novice stopped this: it could not read what Claude Code sent, so it could not check it. Try again. If it keeps happening, switch novice off: claude plugin disable novice"
  ko: "novice가 멈췄어요. Claude Code가 보낸 내용을 읽지 못해 검사할 수 없었어요. 다시 시도해 보세요. 계속 그러면 novice를 끄세요: claude plugin disable novice"
bug:
  en: "novice stopped this: it could not be checked, because of a fault in novice ({{ cause }}). Try again. If it keeps happening, switch novice off: claude plugin disable novice"
  ko: "novice가 멈췄어요. novice 자체의 문제({{ cause }})로 검사하지 못했어요. 다시 시도해 보세요. 계속 그러면 novice를 끄세요: claude plugin disable novice"
standing-down:
  en: 'novice keeps running into a fault of its own, so its protection is off for now. Type "novice doctor" to see more.'
  ko: 'novice 자체에 문제가 반복되어 지금은 보호 기능이 꺼져 있어요. 자세히 보려면 "novice doctor"를 입력하세요.'
