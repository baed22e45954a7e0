# Why a note was refused or warned about, by the name of the check.
required:
  en: "The field {{ field }} is missing.{{ ' Write valid_to: null if the note has no end date.' if field == 'valid_to' else '' }}"
  ko: "{{ field }} 항목이 없어요.{{ ' 끝나는 날이 없으면 valid_to: null 이라고 쓰세요.' if field == 'valid_to' else '' }}"
one-of:
  en: "{{ field }} must be one of: {{ allowed | join(', ') }}."
  ko: "{{ field }} 값은 다음 중 하나여야 해요: {{ allowed | join(', ') }}"
field:
  en: "{{ field }} must be plain text on one line, or a list of such. Put quotes around text that has a colon."
  ko: "{{ field }} 값은 한 줄짜리 글이거나 그런 글의 목록이어야 해요. 콜론이 든 글은 따옴표로 감싸세요."
too-long:
  en: "{{ field }} is too long. Its limit is {{ limit }}."
  ko: "{{ field }} 값이 너무 길어요. 한도: {{ limit }}"
relations:
  en: "relations must be a list of entries such as {type: uses, target: SLUG, evidence: TEXT}."
  ko: "relations는 {type: uses, target: SLUG, evidence: 글} 같은 항목의 목록이어야 해요."
rejected:
  en: "Write each rejected option as OPTION | REASON."
  ko: "rejected는 하나하나 대안 | 이유 형식으로 쓰세요."
unknown-fields:
  en: "novice does not read these fields, so check their spelling: {{ fields | some }}"
  ko: "novice가 읽지 않는 항목이에요. 철자를 확인하세요: {{ fields | some }}"
misplaced:
  en: A note belongs at notebook/wiki/DOMAIN/SLUG.md.
  ko: 노트는 notebook/wiki/분야/SLUG.md 자리에 있어야 해요.
card-changed:
  en: "The card {{ card }} was edited after this note was admitted, so it is left out."
  ko: "이 노트를 받아들인 뒤에 {{ card }} 카드가 바뀌어서 그 카드는 쓰지 않아요."
date:
  en: "{{ field }} must be a real date, written as 2027-01-31 or 2027-01."
  ko: "{{ field }} 값은 2027-01-31 또는 2027-01 형식의 실제 날짜여야 해요."
date-order: {en: valid_from must not be later than valid_to., ko: valid_from이 valid_to보다 늦으면 안 돼요.}
slug:
  en: "A slug is up to 80 letters, digits and hyphens, such as why-supabase."
  ko: "slug는 why-supabase처럼 글자, 숫자, 하이픈으로 80자까지 쓸 수 있어요."
confidence:
  en: "confidence must be a number above 0 and at most 1, such as 0.8."
  ko: "confidence는 0.8처럼 0보다 크고 1 이하인 숫자여야 해요."
slug-filename:
  en: "slug must equal the file's name, {{ filename }}."
  ko: "slug는 파일 이름({{ filename }})과 같아야 해요."
slug-unique:
  en: Another note has this slug. To replace it, give this one a new slug and a supersedes relation.
  ko: 같은 slug의 노트가 이미 있어요. 대신하려면 새 slug를 쓰고 supersedes 관계를 넣으세요.
quarantined:
  en: "A note with this slug was set aside. Read why, then release it: notes quarantine release {{ slug }}"
  ko: "같은 slug의 노트가 따로 치워져 있어요. 이유를 읽고 풀어 주세요: notes quarantine release {{ slug }}"
domain-folder:
  en: "domain must equal the folder that the note is in, {{ folder }}."
  ko: "domain은 노트가 들어 있는 폴더({{ folder }})와 같아야 해요."
relation-evidence:
  en: "A {{ type }} relation needs evidence."
  ko: "{{ type }} 관계에는 evidence가 필요해요."
relation-kind:
  en: "A {{ type }} relation belongs only on a note of kind {{ kind }}."
  ko: "{{ type }} 관계는 kind가 {{ kind }}인 노트에만 쓸 수 있어요."
relation-target:
  en: "There is no other note called {{ target }}."
  ko: "{{ target }} 이름의 다른 노트가 없어요."
sources-required:
  en: "A note needs at least one source: a file in the project, or an https address."
  ko: "노트에는 출처가 하나 이상 필요해요. 프로젝트 안의 파일이나 https 주소를 쓰세요."
source-url:
  en: "{{ source }} is not a plain https address."
  ko: "{{ source }} 값은 올바른 https 주소가 아니에요."
source-outside:
  en: "{{ source }} is outside the project."
  ko: "{{ source }} 파일은 프로젝트 밖에 있어요."
source-missing:
  en: "There is no file {{ source }} in the project."
  ko: "프로젝트에 {{ source }} 파일이 없어요."
source-size:
  en: "{{ source }} is over 10 MB, too large to keep a copy of."
  ko: "{{ source }} 파일은 10MB가 넘어 사본을 보관할 수 없어요."
source-secret:
  en: "{{ source }} holds keys, so it cannot be a source."
  ko: "{{ source }} 안에 키가 있어서 출처로 쓸 수 없어요."
claim:
  en: "There is no readable claim card {{ card }}."
  ko: "읽을 수 있는 {{ card }} 근거 카드가 없어요."
card-quote:
  en: Its quote cannot be found in a stored source here, so the card counts as weak.
  ko: 여기에 보관된 출처에서 인용을 찾을 수 없어 약한 근거로 봐요.
secret:
  en: "Line {{ line }} holds your {{ key(provider) }}. Take it out."
  ko: "{{ line }}번째 줄에 {{ key(provider) }} 값이 있어요. 지워 주세요."
url-only:
  en: "Every source is a web address, and novice keeps no copy of those. To keep one: notes source URL"
  ko: "출처가 모두 웹 주소라 사본이 없어요. 사본을 남기려면: notes source URL"
words:
  en: "The note has {{ count }} words; 5 to 2,000 is usual."
  ko: "노트가 {{ count }}단어예요. 보통은 5~2,000단어예요."
no-definition:
  en: To join the glossary, a concept needs a definition, and a term or title of up to 40 characters.
  ko: 용어집에 들어가려면 definition과 40자 이하의 term이나 title이 필요해요.
link: {en: "It is a link to another file, not a note.", ko: 노트가 아니라 다른 파일을 가리키는 링크예요.}
not-admitted:
  en: "It was added or edited outside novice, so it is not trusted. To trust it: notes adopt"
  ko: "novice를 거치지 않고 추가되거나 고쳐져서 믿지 않아요. 받아들이려면: notes adopt"
