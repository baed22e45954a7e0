"""Read-only questions about this computer. They return conditions, never a probe's own words."""

from __future__ import annotations

import os
import platform
import re
from pathlib import Path
from typing import NamedTuple

from packaging.version import Version

from novice.services.manifest import Condition, Installer, Manifest, managers
from novice.services.programs import Programs, Result

SECONDS = 30
_VERSION = re.compile(r"(?<![\d.])\d+\.\d+(?:\.\d+)?")
_NO_NETWORK = ("getaddrinfo", "enotfound", "eai_again", "econnrefused", "etimedout", "no such host", "dial tcp")
_ASK_FOR_KEYRING = ["dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.DBus", "/"]


class Found(NamedTuple):
    condition: Condition
    version: str = ""


class Choice(NamedTuple):
    installer: Installer | None
    folder: str = ""
    passed_over: tuple[tuple[str, str], ...] = ()
    """Each manager that was not chosen, and why."""


def _version(programs: Programs, argv: list[str]) -> Version | None:
    result = programs.run(argv, SECONDS) if programs.find(argv[0]) else None
    found = _VERSION.search(result.output) if result and result.exit == 0 else None
    return Version(found[0]) if found else None


def _login_state(manifest: Manifest, result: Result) -> Condition:
    output = result.output.lower()
    for sign in manifest.status.signs:
        if sign.exit in (None, result.exit) and (not sign.says or any(s.lower() in output for s in sign.says)):
            # A successful answer may quote anything, such as a project called "Unauthorized".
            is_trusted = result.exit != 0 or sign.means in (Condition.LOGGED_OUT, Condition.LOGGED_IN)
            if is_trusted:
                return sign.means
    if result.exit == 0:
        return Condition.LOGGED_IN
    return Condition.OFFLINE if result.exit is None or any(s in output for s in _NO_NETWORK) else Condition.UNCLEAR


def examine(manifest: Manifest, programs: Programs) -> Found:
    version = _version(programs, manifest.version_argv)
    if version is None:  # one that is on PATH but cannot start needs installing too
        return Found(Condition.MISSING)
    if version < Version(manifest.minimum_version):
        return Found(Condition.TOO_OLD, str(version))
    return Found(_login_state(manifest, programs.run(manifest.status.argv, manifest.status.seconds)), str(version))


def _is_writable(folder: Path) -> bool:
    return os.access(next(path for path in (folder, *folder.parents) if path.exists()), os.W_OK)


def _obstacle(installer: Installer, programs: Programs) -> tuple[str, str]:
    """Why an installer cannot be used, if so, and the folder that it installs into."""
    if not programs.find(installer.manager):
        return "absent", ""
    if installer.node and (_version(programs, ["node", "--version"]) or Version("0")) < Version(installer.node):
        return "old-node", ""
    if not (ask := managers()[installer.manager].prefix):
        return "", ""
    answer = programs.run(ask, SECONDS)
    folder = Path((answer.output.strip().splitlines() or [""])[-1])
    if answer.exit != 0 or not folder.is_absolute():
        return "absent", ""
    written = [folder / "bin", folder / "lib/node_modules"] if installer.manager == "npm" else [folder]
    return "" if all(map(_is_writable, written)) else "needs-password", str(folder)


def owner(manifest: Manifest, programs: Programs) -> Installer | None:
    """The installer that the present copy came from, going by where it lies."""
    found = programs.find(manifest.binary)
    real = os.path.realpath(found) if found else ""
    return next((installer for installer in manifest.installers if managers()[installer.manager].owns in real), None)


def choose_installer(manifest: Manifest, programs: Programs) -> Choice:
    present = owner(manifest, programs)
    passed_over: list[tuple[str, str]] = []
    for installer in sorted(manifest.installers, key=lambda candidate: candidate != present):
        obstacle, folder = _obstacle(installer, programs)
        if not obstacle:
            return Choice(installer, folder, tuple(passed_over))
        passed_over.append((installer.manager, obstacle))
    return Choice(None, "", tuple(passed_over))


def would_fall_back_to_plaintext(manifest: Manifest, programs: Programs) -> bool:
    credentials = manifest.credentials
    if not credentials.keyring or programs.world.platform != "linux":
        return False
    if credentials.never_on_wsl and re.search("wsl|microsoft", platform.release(), re.I):
        return True
    asked = ([*_ASK_FOR_KEYRING, f"org.freedesktop.DBus.{names}"] for names in ("ListNames", "ListActivatableNames"))
    return not any("org.freedesktop.secrets" in programs.run(argv, 5).output for argv in asked)


def fell_back_to_plaintext(manifest: Manifest, programs: Programs) -> bool:
    """A keyring that exists may be locked, which shows only after the login."""
    if not (sign := manifest.credentials.fell_back):
        return False
    if sign.argv:
        return sign.says in programs.run(sign.argv, SECONDS).output
    return (programs.world.home / manifest.credentials.file_on(programs.world.platform).removeprefix("~/")).exists()


def is_unattended(programs: Programs) -> bool:
    env = programs.world.env
    return env.get("CLAUDE_CODE_SESSION_ATTENDED") == "0" or env.get("CI", "").lower() not in ("", "0", "false")
