missing:
  en: "There is no file called {{ file }} there."
  ko: "그 위치에 {{ file }} 파일이 없어요."
unreadable:
  en: "This computer does not allow {{ file }} to be read."
  ko: "{{ file }} 파일을 읽을 권한이 없어요."
too-large:
  en: "{{ file }} is larger than the limit of {{ kilobytes }} kB."
  ko: "{{ file }} 파일이 한도인 {{ kilobytes }}kB보다 커요."
not-utf8:
  en: "Line {{ line }} of {{ file }} is not UTF-8 text. Save the file again, choosing UTF-8 as its encoding."
  ko: "{{ file }}의 {{ line }}번째 줄이 UTF-8이 아니에요. 인코딩을 UTF-8로 골라 다시 저장하세요."
yaml-broken:
  en: "Line {{ line }} cannot be read ({{ cause }}). Check its indentation, and put quotes around text that has a colon."
  ko: "{{ line }}번째 줄을 읽을 수 없어요({{ cause }}). 들여쓰기를 확인하고, 콜론이 든 글은 따옴표로 감싸세요."
yaml-duplicate:
  en: "Line {{ line }} sets a field that is already set. Keep one of the two."
  ko: "{{ line }}번째 줄의 항목이 앞에도 있어요. 하나만 남기세요."
yaml-fancy:
  en: "Line {{ line }} uses a YAML alias, a tag or deep nesting, which novice does not read. Put quotes around text that starts with *, & or !."
  ko: "{{ line }}번째 줄에 novice가 읽지 않는 YAML 별칭, 태그 또는 깊은 중첩이 있어요. *, &, !로 시작하는 글은 따옴표로 감싸세요."
