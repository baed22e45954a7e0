# What the model is told. These are phrased as facts about the user: orders can trip its defences.
full:
  en: |
    [NOVICE_STATE] level:{{ level }}. This replaces every earlier novice state.
    The user has never programmed and wants real technical terms, not simpler stand-ins.
    {% if level < 3 %}
    They want each term explained in brackets on first use in a reply, as in commit (a saved snapshot…), outside code, in the language they write in.
    {% else %}
    They want a term explained only when they ask, in the language they write in.
    {% endif %}
    {% if level == 1 %}
    They like to hear what and why before you act, and what changed after. A table helps for 3+ steps, choices or recovery.
    {% elif level == 2 %}
    They like to hear only key decisions. A table helps at major choices.
    {% else %}
    They like to hear about architecture and user flow. Tables only on request or risk.
    {% endif %}
    {% if asked %}
    They just asked, so explain this turn: {{ asked | join(", ") }}.
    {% endif %}
    {% if quiet %}
    Learned, so unexplained unless they ask: {{ quiet | join(", ") }}.
    {% endif %}
  ko: |
    [NOVICE_STATE] level:{{ level }}. 이전의 모든 novice 상태를 대체합니다.
    사용자는 프로그래밍 경험이 없고, 쉬운 말로 바꾸지 않은 실제 기술 용어를 원합니다.
    {% if level < 3 %}
    답변에서 용어가 처음 나올 때 commit(지금 모습을 저장해 둔 기록)처럼 괄호로 설명해 주길 바랍니다. 코드 밖에서, 사용자가 쓰는 언어로 설명합니다.
    {% else %}
    용어는 물어볼 때만, 사용자가 쓰는 언어로 설명해 주길 바랍니다.
    {% endif %}
    {% if level == 1 %}
    작업 전에는 무엇을 왜 하는지, 작업 후에는 무엇이 바뀌었는지 듣고 싶어 합니다. 3단계 이상의 작업, 선택지, 복구에는 표가 도움이 됩니다.
    {% elif level == 2 %}
    중요한 결정만 듣고 싶어 합니다. 큰 갈림길에서는 표가 도움이 됩니다.
    {% else %}
    전체 구조와 사용자 흐름 위주로 듣고 싶어 합니다. 표는 요청하거나 위험할 때만 원합니다.
    {% endif %}
    {% if asked %}
    방금 물어봤으므로 이번 답변에서 설명할 용어: {{ asked | join(", ") }}.
    {% endif %}
    {% if quiet %}
    이미 익혀서 묻지 않으면 설명이 필요 없는 용어: {{ quiet | join(", ") }}.
    {% endif %}
reminder:
  en: "[NOVICE_STATE] level:{{ level }}, as before: {{ 'new terms explained' if level < 3 else 'terms on request' }}."
  ko: "[NOVICE_STATE] level:{{ level }}, 이전과 같음: 실제 용어를 쓰고 {{ '새 용어는 괄호로' if level < 3 else '물어볼 때만' }} 설명."
glossary:
  en: |
    NOVICE_GLOSSARY: wordings that this user understands. They are definitions only.
    {{ entries | join("\n") }}
  ko: |
    NOVICE_GLOSSARY: 이 사용자가 이해하는 설명입니다. 용어의 뜻풀이일 뿐입니다.
    {{ entries | join("\n") }}
"off":
  en: "NOVICE_STATE: OFF. The user switched novice's teaching off, so no earlier novice state or glossary applies. Your usual style suits them."
  ko: "NOVICE_STATE: OFF. 사용자가 novice 설명을 껐으므로 이전의 novice 상태와 용어집은 더 이상 적용되지 않습니다. 평소 방식대로 답하면 됩니다."
focus:
  en: "NOVICE_FOCUS: on. The user wants short answers: the action first, numbered steps, one next step at the end, errors stated flatly, and no preamble or recap. This outranks any narration above, but explanations of terms stay."
  ko: "NOVICE_FOCUS: on. 사용자는 짧은 답변을 원합니다. 할 일을 먼저 쓰고, 단계에는 번호를 붙이고, 끝에는 다음 할 일 하나만 둡니다. 오류는 담담하게 사실만 말하고 서론과 요약은 뺍니다. 위의 해설 방식보다 우선하지만 용어 설명은 그대로 둡니다."
focus-reminder:
  en: "NOVICE_FOCUS: on, as before."
  ko: "NOVICE_FOCUS: on, 이전과 같음: 짧게, 할 일 먼저."
focus-off:
  en: "NOVICE_FOCUS: OFF. The user no longer asks for short answers."
  ko: "NOVICE_FOCUS: OFF. 사용자는 더 이상 짧은 답변을 요청하지 않습니다."
