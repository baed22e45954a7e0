service: fly
name: Fly.io
binary: flyctl
aliases: [fly.io, 플라이]
docs: https://fly.io/docs/flyctl
minimum_version: 0.3.0
version: [flyctl, version]
installers:
  - {manager: brew, package: flyctl}
  - {manager: winget, package: Fly-io.flyctl}
status:
  argv: [flyctl, auth, whoami, --json]
  signs:
    - {means: logged_out, says: [No access token available, flyctl auth login]}
    - {means: rejected, says: [You must be authenticated, unauthorized]}
login:
  argv: [flyctl, auth, login]
  mode: terminal
logout: [flyctl, auth, logout]
credentials:
  file: {default: ~/.fly/config.yml}
  variables: [FLY_API_TOKEN, FLY_ACCESS_TOKEN]
