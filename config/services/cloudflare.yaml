service: cloudflare
name: Cloudflare
binary: wrangler
aliases: [cloudflare workers, cloudflare pages, 클라우드플레어]
docs: https://developers.cloudflare.com/workers/wrangler
minimum_version: 4.86.0
installers:
  - {manager: npm, package: wrangler, node: "20"}
status:
  argv: [wrangler, whoami, --json]  # without --json it exits 0 when logged out
  signs:
    - {means: logged_out, says: ['"loggedIn":false', '"loggedIn": false']}
    - {means: offline, says: [fetch failed, Unable to resolve]}
    - {means: rejected, says: [Authentication error, Invalid access token]}
login:
  argv: [wrangler, login, --browser=false]
  mode: waits
  url: 'https://dash\.cloudflare\.com/\S+'
  code: ""
logout: [wrangler, logout]
credentials:
  file:
    default: ~/.config/.wrangler/config/default.toml
    darwin: ~/Library/Preferences/.wrangler/config/default.toml
    win32: '%APPDATA%\xdg.config\.wrangler\config\default.toml'
  variables: [CLOUDFLARE_API_TOKEN]
