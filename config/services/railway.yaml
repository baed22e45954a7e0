service: railway
name: Railway
binary: railway
aliases: [레일웨이]
docs: https://docs.railway.com/cli
minimum_version: 5.0.0  # version 4 refuses to log in without a terminal
installers:
  - {manager: brew, package: railway}
  - {manager: scoop, package: railway}
  - {manager: npm, package: "@railway/cli"}  # last: it downloads the program in an install script
status:
  argv: [railway, whoami, --json]
  signs:
    - {means: rejected, says: ["railway login` again", Please check that, Login state is corrupt]}
    - {means: logged_out, says: [Unauthorized. Please login, Not signed in]}
    - {means: offline, says: [Failed to fetch, error sending request]}
login:
  argv: [railway, login, --browserless]
  mode: waits
  url: 'https://(?:\w+\.)?railway\.(?:com|app)/\S+'
  code: 'code:\s+([\w-]+)'
logout: [railway, logout]
credentials:
  file: {default: ~/.railway/config.json}
  variables: [RAILWAY_API_TOKEN, RAILWAY_TOKEN]
