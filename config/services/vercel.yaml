service: vercel
name: Vercel
binary: vercel
aliases: [vc, 버셀]
docs: https://vercel.com/docs/cli
minimum_version: 54.21.1  # older ones lack `whoami --format`, or exit 0 from a login that never happened
installers:
  - {manager: npm, package: vercel, node: "20"}
  - {manager: brew, package: vercel}
status:
  argv: [vercel, whoami, --format, json]
  seconds: 45  # offline, it retries for 30
  signs:
    - {means: rejected, says: [Not authorized, token is not valid, provide a valid token]}
    - {means: logged_out, says: ['"loggedIn": false', '"loggedIn":false', No existing credentials]}
login:
  argv: [vercel, login]
  mode: waits
  url: 'Visit (https://\S+)'  # its first run also prints an address about telemetry
logout: [vercel, logout]
credentials:
  file:
    default: ~/.local/share/com.vercel.cli/auth.json
    darwin: ~/Library/Application Support/com.vercel.cli/auth.json
    win32: '%APPDATA%\xdg.data\com.vercel.cli\auth.json'
  variables: [VERCEL_TOKEN]
unattended: deny
