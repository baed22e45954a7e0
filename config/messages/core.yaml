command-handled:
  en: "NOVICE_COMMAND: novice has done this command and shown the result. One short sentence is enough."
  ko: "NOVICE_COMMAND: novice가 이 명령을 처리하고 결과를 보여 줬습니다. 짧은 한 문장이면 충분합니다."
not-saved:
  en: 'novice could not save or finish that. Type "novice doctor" to see why.'
  ko: 'novice가 그 일을 저장하거나 끝내지 못했어요. 이유를 보려면 "novice doctor"를 입력하세요.'
damaged:
  en: One of novice's own files was damaged and has been set aside. Your project is fine; type /novice to check your settings.
  ko: novice의 파일 하나가 손상되어 따로 치워 뒀어요. 프로젝트는 그대로예요. /novice 로 설정을 확인해 보세요.
bug:
  en: "novice ran into a fault of its own. To see more, run: {{ runnable('doctor') }}"
  ko: "novice 자체에 문제가 생겼어요. 자세히 보려면 실행하세요: {{ runnable('doctor') }}"
system-error:
  en: "novice could not read or write a file: {{ reason }}{{ ' (%s)' % path if path else '' }}"
  ko: "novice가 파일을 읽거나 쓰지 못했어요: {{ reason }}{{ ' (%s)' % path if path else '' }}"
doctor:
  en: |
    {% for problem in problems %}
    ✗ {{ problem }}
    {% else %}
    ✓ novice is working.
    {% endfor %}
    Its files: {{ plugin }}
    What it stores: {{ data }}
    {% if set_aside %}
    Damaged files that it set aside (type /novice to check your settings): {{ set_aside | some }}
    {% endif %}
    {% if failures %}
    Recent hiccups, for a bug report (you need do nothing about them):
    {% for line in failures %}
      {{ line }}
    {% endfor %}
    {% endif %}
  ko: |
    {% for problem in problems %}
    ✗ {{ problem }}
    {% else %}
    ✓ novice가 잘 동작하고 있어요.
    {% endfor %}
    프로그램 위치: {{ plugin }}
    저장 위치: {{ data }}
    {% if set_aside %}
    손상되어 따로 치워 둔 파일(/novice 로 설정을 확인해 보세요): {{ set_aside | some }}
    {% endif %}
    {% if failures %}
    최근에 있었던 문제예요. 버그 신고용이니 따로 할 일은 없어요:
    {% for line in failures %}
      {{ line }}
    {% endfor %}
    {% endif %}
doctor-files:
  en: "Some of novice's files are missing ({{ names | some }}). Run: claude plugin uninstall --keep-data novice@novice; claude plugin install novice@novice"
  ko: "novice의 파일 일부가 없어요({{ names | some }}). 실행하세요: claude plugin uninstall --keep-data novice@novice; claude plugin install novice@novice"
doctor-gate:
  en: "Protection is off, because novice kept running into a fault of its own. It comes back as soon as a check works. Run: claude plugin update novice@novice"
  ko: "novice 자체에 문제가 반복되어 보호 기능이 꺼져 있어요. 검사가 다시 되면 바로 켜져요. 실행하세요: claude plugin update novice@novice"
doctor-git:
  en: "git is not installed, so novice cannot keep save points or see unsaved work. Run: {{ {'darwin': 'xcode-select --install', 'win32': 'winget install Git.Git'}.get(platform, 'sudo apt install git') }}"
  ko: "git이 없어서 저장 지점을 만들거나 저장 안 된 작업을 확인할 수 없어요. 실행하세요: {{ {'darwin': 'xcode-select --install', 'win32': 'winget install Git.Git'}.get(platform, 'sudo apt install git') }}"
doctor-disk:
  en: The disk is almost full, so novice may not be able to save anything. Empty the trash or delete some large files.
  ko: 디스크가 거의 가득 차서 novice가 저장하지 못할 수 있어요. 휴지통을 비우거나 큰 파일을 지워 주세요.
doctor-read-only:
  en: "novice cannot write to its own folder. Run: {{ ['chmod', '-R', 'u+rwX', folder] | command }}"
  ko: "novice가 자기 폴더에 쓸 수 없어요. 실행하세요: {{ ['chmod', '-R', 'u+rwX', folder] | command }}"
needs-terminal:
  en: "Only you can do this, in your own terminal. In Claude Code, type: {{ instead }}"
  ko: "이 일은 사용자가 자기 터미널에서만 할 수 있어요. Claude Code에서는 다음을 입력하세요: {{ instead }}"
newer:
  en: "A newer novice saved these settings, so this one changed nothing. Run: claude plugin update novice@novice"
  ko: "더 새로운 novice가 저장한 설정이라 바꾸지 않았어요. 실행하세요: claude plugin update novice@novice"
