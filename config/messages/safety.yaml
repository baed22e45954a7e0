key-name:
  en: "{{ {'private-key': 'private key', 'password': 'password', 'secret': 'secret key'}.get(provider, provider ~ ' key') }}"
  ko: "{{ {'private-key': '개인 키', 'password': '비밀번호', 'secret': '비밀 키'}.get(provider, provider ~ ' 키') }}"
key-in-prompt:
  en: |
    Your message holds your {{ key(provider) }}, so novice kept it from Claude. Nothing was sent.
    Delete it from the message, and ask Claude: "Make me a .env file that git ignores, with a blank for my key." Then open that file and paste it in yourself.
  ko: |
    메시지에 {{ key(provider) }} 값이 있어서 novice가 Claude에게 보내지 않았어요.
    메시지에서 그 값을 지우고 "키를 넣을 빈칸이 있는 .env 파일을 git이 무시하도록 만들어 줘"라고 요청하세요. 그다음 그 파일을 열어 직접 붙여 넣으세요.
key-in-file:
  en: |
    {{ file }} holds your {{ key(provider) }}, so novice kept this message from Claude. Nothing was sent.
    Send it again without the @. Claude can then read the file with the keys hidden. Keys belong in a .env file that git ignores.
  ko: |
    {{ file }} 안에 {{ key(provider) }} 값이 있어서 novice가 이 메시지를 Claude에게 보내지 않았어요.
    @를 빼고 다시 보내면 Claude가 키를 가린 채로 파일을 읽어요. 키는 git이 무시하는 .env 파일에 두세요.
prompt-unchecked:
  en: novice could not check this message for keys or passwords.
  ko: novice가 이 메시지에 키나 비밀번호가 있는지 검사하지 못했어요.
output-unchecked:
  en: novice could not check this output for keys or passwords.
  ko: novice가 이 출력에 키나 비밀번호가 있는지 검사하지 못했어요.
masked:
  en: novice hid a key in this output from Claude. Your files are unchanged.
  ko: novice가 이 출력에 있던 키를 Claude가 보지 못하게 가렸어요. 파일은 그대로예요.
masked-for-the-model:
  en: "NOVICE_SECRET: each [hidden by novice: …] stands for a real value that is intact at its source. The user wants those lines left as they are, and the values unread."
  ko: "NOVICE_SECRET: [hidden by novice: …]는 원본에 그대로 있는 실제 값을 가린 표시입니다. 사용자는 그 줄을 건드리지 않고 값도 읽지 않길 원합니다."
key-seen:
  en: "That command's error showed your {{ key(provider) }} to Claude, and novice could not hide it. To be safe, make a new one{{ ' at ' ~ where if where else '' }}, put it in your .env file, and delete the old one."
  ko: "방금 명령의 오류에 {{ key(provider) }} 값이 나와 Claude에게 보였고, novice가 가릴 수 없었어요. 안전을 위해 {{ where ~ ' 에서 ' if where else '' }}새로 만들어 .env 파일에 넣고, 예전 것은 삭제하세요."
key-seen-for-the-model:
  en: "NOVICE_SECRET: that error held a real key. The user has been told to replace it, and does not want it repeated or used."
  ko: "NOVICE_SECRET: 그 오류에 실제 키가 있었습니다. 사용자에게 교체하라고 안내했으며, 사용자는 그 값을 다시 쓰거나 말하지 않길 원합니다."
protected:
  en: "These branches' online history is protected: {{ branches | join(', ') }}"
  ko: "온라인 기록을 보호하는 브랜치: {{ branches | join(', ') }}"
bad-branch:
  en: "That cannot be a branch's name. For example: novice protect develop. Nothing changed."
  ko: "브랜치 이름으로 쓸 수 없어요. 예: novice protect develop. 바뀐 것은 없어요."
# The latest denial is named by its rule, or else by its kind: the first word of the rule's id.
status:
  en: |
    {{ "Protection is on." if is_on else 'Protection is off because of a fault. Type "novice doctor".' }}
    {% if latest %}
    {% set phrases = {"wipe": "wiping or damaging an important folder", "disk": "erasing a disk",
      "history": "erasing saved versions online", "work": "losing something that has no other copy",
      "work-novice": "changing novice's own records", "remote": "deleting data for good",
      "secret": "exposing a key or password", "limit": "a step that could not be checked"} %}
    Last stopped ({{ latest.at.strftime("%Y-%m-%d %H:%M") }}): {{ phrases.get(latest.gate) or phrases[latest.gate.split("-")[0]] }}
    {% endif %}
  ko: |
    {{ "보호 기능이 켜져 있어요." if is_on else '문제가 생겨 보호 기능이 꺼져 있어요. "novice doctor"를 입력하세요.' }}
    {% if latest %}
    {% set phrases = {"wipe": "중요한 폴더를 지우거나 망가뜨리기", "disk": "디스크 지우기",
      "history": "온라인 저장 기록 지우기", "work": "사본이 없는 내용 없애기",
      "work-novice": "novice의 기록 바꾸기", "remote": "데이터를 영영 지우기",
      "secret": "키나 비밀번호 노출", "limit": "검사할 수 없는 작업"} %}
    마지막으로 막은 일({{ latest.at.strftime("%Y-%m-%d %H:%M") }}): {{ phrases.get(latest.gate) or phrases[latest.gate.split("-")[0]] }}
    {% endif %}
check-silent:
  en: novice would not stop this.
  ko: novice가 막지 않는 명령이에요.
