speaker:
  en: "{{ {'you': 'You:', 'claude': 'Claude:', 'novice': 'novice:', 'tool': 'Claude runs:'}.get(who, '') }}"
  ko: "{{ {'you': '나:', 'claude': 'Claude:', 'novice': 'novice:', 'tool': 'Claude 실행:'}.get(who, '') }}"
