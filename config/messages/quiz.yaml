invitation:
  en: "A few terms are ready to review, if you like: /novice:quiz"
  ko: "복습할 용어가 몇 개 있어요. 원하시면: /novice:quiz"
"off":
  en: "Explanations are off in this project, and so is the quiz. To switch them on: novice on"
  ko: "이 프로젝트에서는 설명과 퀴즈가 꺼져 있어요. 켜려면: novice on"
nothing-due:
  en: Nothing to review right now. Terms come up here after they have been explained.
  ko: 지금은 복습할 용어가 없어요. 설명을 본 용어가 여기에 나와요.
questions:
  en: |
    {% for number, term, choices in questions %}
    {{ number }}. What does "{{ term }}" mean?
    {% for letter, choice in choices %}
       {{ letter }}) {{ choice }}
    {% endfor %}
    {% endfor %}
    Answer like this: {{ "b a c"[:questions | length * 2 - 1] }}    To skip, just carry on working.
  ko: |
    {% for number, term, choices in questions %}
    {{ number }}. "{{ term }}"의 뜻은 무엇일까요?
    {% for letter, choice in choices %}
       {{ letter }}) {{ choice }}
    {% endfor %}
    {% endfor %}
    이렇게 답하세요: {{ "b a c"[:questions | length * 2 - 1] }}    건너뛰려면 하던 일을 계속하세요.
asked:
  en: "NOVICE_COMMAND: novice has shown a quiz and will mark it. The user wants no hints and no other questions; a few words of encouragement are enough."
  ko: "NOVICE_COMMAND: novice가 퀴즈를 보여 줬고 채점도 직접 합니다. 사용자는 힌트나 다른 문제를 원하지 않습니다. 짧은 응원 한마디면 충분합니다."
marks:
  en: |
    {% for term, right, explanation in results %}
    {{ "✓ %s: right" % term if right else "✗ %s: %s" % (term, explanation) }}
    {% endfor %}
    {% if left %}
    Still open: question {{ left | join(" and ") }}.
    {% endif %}
  ko: |
    {% for term, right, explanation in results %}
    {{ "✓ %s: 정답이에요" % term if right else "✗ %s: %s" % (term, explanation) }}
    {% endfor %}
    {% if left %}
    남은 문제: {{ left | join("번, ") }}번
    {% endif %}
progress:
  en: |
    █ known  ▒ learning  · new
    {% for row in rows %}
    {{ row.bar }} {{ "%3d %3d %3d" % (row.known, row.learning, row.new) }}  {{ row.category }}
    {% endfor %}
    Known {{ rows | sum("known") }}, learning {{ rows | sum("learning") }}, new {{ rows | sum("new") }}.
  ko: |
    {% set names = {"auth": "로그인", "code": "코드", "database": "데이터베이스", "deploy": "배포", "project": "내 프로젝트", "security": "보안", "services": "서비스", "terminal": "터미널", "testing": "테스트", "tools": "도구", "web": "웹"} %}
    █ 아는 용어  ▒ 배우는 중  · 새 용어
    {% for row in rows %}
    {{ row.bar }} {{ "%3d %3d %3d" % (row.known, row.learning, row.new) }}  {{ names.get(row.category, row.category) }}
    {% endfor %}
    아는 용어 {{ rows | sum("known") }}개, 배우는 중 {{ rows | sum("learning") }}개, 새 용어 {{ rows | sum("new") }}개예요.
