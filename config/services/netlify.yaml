service: netlify
name: Netlify
binary: netlify
aliases: [ntl, netlify-cli, 넷리파이, 네틀리파이]
docs: https://docs.netlify.com/cli/get-started
minimum_version: 26.0.0  # for `login --request`
installers:
  - {manager: npm, package: netlify-cli, node: "20"}
  - {manager: brew, package: netlify-cli}
status:
  argv: [netlify, status]  # it exits 0 when logged out, and 1 when logged in outside a linked folder
  signs:
    - {means: logged_out, says: [Not logged in]}
    - {means: offline, says: [FetchError]}
    - {means: rejected, says: [session has expired]}
    - {means: logged_in, says: [folder that is linked]}  # its heading is printed even when the request fails
login:
  argv: [netlify, login, --request, Log in from Claude Code, --json]
  mode: ticket
  url: 'https://app\.netlify\.com/[^\s"]+'
  code: ""
  ticket: '"ticket_id":\s*"(\w[\w-]*)"'
  finish: [netlify, login, --check, TICKET]
  again_while: 'Status: pending'
logout: [netlify, logout]
credentials:
  file:
    default: ~/.config/netlify/config.json
    darwin: ~/Library/Preferences/netlify/config.json
    win32: '%APPDATA%\netlify\Config\config.json'
  variables: [NETLIFY_AUTH_TOKEN]
