service: railway
name: Railway
binary: railway
aliases: [레일웨이]
docs: https://docs.railway.com/cli
minimum_version: 4.0.0
installers:
  - {manager: brew, package: railway}
  - {manager: scoop, package: railway}
  - {manager: npm, package: "@railway/cli"}  # last: it downloads the program in an install script
status:
  argv: [railway, whoami, --json]
  signs:
    - {means: logged_out, says: [Unauthorized]}
    - {means: offline, says: [error sending request]}
login:
  argv: [railway, login, --browserless]
  mode: waits
  url: 'https://(?:\w+\.)?railway\.(?:com|app)/\S+'
  code: '\b(?:[A-Z0-9]{4}-[A-Z0-9]{4}|[a-z]+-[a-z]+-[a-z]+)\b'
logout: [railway, logout]
credentials:
  file: {default: ~/.railway/config.json}
  variables: [RAILWAY_API_TOKEN, RAILWAY_TOKEN]
