service: github
name: GitHub
binary: gh
aliases: [github cli, 깃허브, 깃헙]
docs: https://cli.github.com/manual
minimum_version: 2.47.0  # its makers call 2.45 and 2.46 broken, and 2.23 has no keyring
installers:
  - {manager: brew, package: gh}
  - {manager: winget, package: GitHub.cli}
  - {manager: scoop, package: gh}
  - {manager: conda, package: gh}
status:
  argv: [gh, api, user]  # `gh auth status` calls a good token invalid when offline
  signs:
    - {means: logged_out, exit: 4}
    - {means: rejected, says: [HTTP 401, Bad credentials]}
    - {means: offline, says: [error connecting to, dial tcp, dial unix]}
login:
  argv: [gh, auth, login, --web, --git-protocol, https]
  mode: waits
  url: 'https?://\S+/login/device'
logout: [gh, auth, logout, --hostname, github.com]
credentials:
  keyring: true
  file: {default: ~/.config/gh/hosts.yml, win32: '%AppData%\GitHub CLI\hosts.yml'}
  variables: [GH_TOKEN, GITHUB_TOKEN]
  fell_back: {argv: [gh, auth, status], says: hosts.yml}
