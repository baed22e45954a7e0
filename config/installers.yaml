# The package managers that a service manifest may name. PACKAGE is replaced by the manifest's package.
#   owns    Part of the real path of a program that it installed.
#   prefix  Prints the folder that it installs into.
#   writes  The folders under it that must be writable without a password. By default, itself.
npm:
  install: [npm, install, --global, PACKAGE]
  upgrade: [npm, install, --global, PACKAGE]
  uninstall: [npm, uninstall, --global, PACKAGE]
  owns: node_modules
  prefix: [npm, prefix, --global]
  writes: [bin, lib/node_modules]
brew:
  install: [brew, install, PACKAGE]
  upgrade: [brew, upgrade, PACKAGE]
  uninstall: [brew, uninstall, PACKAGE]
  owns: Cellar/PACKAGE
  prefix: [brew, --cellar]
winget:
  # Naming the source avoids the Store's terms, which only the user may accept.
  install: [winget, install, --id, PACKAGE, --exact, --source, winget, --scope, user]
  upgrade: [winget, upgrade, --id, PACKAGE, --exact, --source, winget]
  uninstall: [winget, uninstall, --id, PACKAGE, --exact]
  owns: WinGet
scoop:
  install: [scoop, install, PACKAGE]
  upgrade: [scoop, update, PACKAGE]
  uninstall: [scoop, uninstall, PACKAGE]
  owns: scoop/shims
conda:
  install: [conda, install, --name, base, --yes, --override-channels, --channel, conda-forge, PACKAGE]
  upgrade: [conda, update, --name, base, --yes, --override-channels, --channel, conda-forge, PACKAGE]
  uninstall: [conda, remove, --name, base, PACKAGE]
  owns: conda
  prefix: [conda, info, --base]
pipx:
  install: [pipx, install, PACKAGE]
  upgrade: [pipx, upgrade, PACKAGE]
  uninstall: [pipx, uninstall, PACKAGE]
  owns: pipx
