speaker:
  en: "{{ {'you': 'You', 'claude': 'Claude', 'novice': 'novice', 'tool': '$'}.get(who, '') }}"
  ko: "{{ {'you': '나', 'claude': 'Claude', 'novice': 'novice', 'tool': '$'}.get(who, '') }}"
