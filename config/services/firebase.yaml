service: firebase
name: Firebase
binary: firebase
aliases: [firebase-tools, 파이어베이스]
docs: https://firebase.google.com/docs/cli
minimum_version: 13.0.0
installers:
  - {manager: npm, package: firebase-tools, node: "20"}
status:
  # Only --debug tells rejected from offline. Never `login:list --json`, which prints the tokens.
  argv: [firebase, "projects:list", --debug]
  signs:
    - {means: logged_out, says: [Failed to authenticate]}
    - {means: rejected, says: ["HTTP Error: 401"]}
    - {means: offline, says: [Failed to make request]}  # offline, it also calls the login invalid
    - {means: rejected, says: [credentials are no longer valid]}
login:
  argv: [firebase, login]
  mode: terminal  # without one, it wants a secret code in its arguments
logout: [firebase, logout]
credentials:
  file: {default: ~/.config/configstore/firebase-tools.json}
  variables: [FIREBASE_TOKEN]
