"""Running git so that it changes nothing unasked and starts no program that a repository names."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

SECONDS = 20
_INERT_SETTINGS = {
    "core.fsmonitor": "false",
    "core.hooksPath": os.devnull,
    "core.untrackedCache": "false",
    "gc.auto": "0",
    "log.showSignature": "false",
    "maintenance.auto": "false",
    "protocol.allow": "never",
}
_INERT_ENV = {"GIT_OPTIONAL_LOCKS": "0", "GIT_NO_LAZY_FETCH": "1", "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
_INHERITED = ("PATH", "HOME", "USERPROFILE", "XDG_CONFIG_HOME", "SYSTEMROOT", "TMPDIR", "TEMP")


class GitError(Exception):
    """git is missing, too slow, or refused."""


def git_program(env: Mapping[str, str]) -> str | None:
    found = shutil.which("git", path=env.get("PATH", os.defpath))
    return None if sys.platform == "darwin" and found == "/usr/bin/git" and not _has_apple_tools() else found


@lru_cache(maxsize=1)
def _has_apple_tools() -> bool:
    """Without them, macOS's own `git` only opens an install dialog."""
    return subprocess.run(["/usr/bin/xcode-select", "-p"], capture_output=True).returncode == 0


@dataclass(frozen=True)
class Git:
    folder: Path
    user_env: Mapping[str, str]
    settings: Mapping[str, str] = field(default_factory=dict)
    env: Mapping[str, str] = field(default_factory=dict)

    def run(self, *arguments: str, stdin: bytes = b"", ok: Sequence[int] = (0,)) -> bytes:
        program = git_program(self.user_env)
        if not program:
            raise GitError("missing")
        settings = {**_INERT_SETTINGS, **self.settings}
        try:
            done = subprocess.run(
                [program, *(part for k, v in settings.items() for part in ("-c", f"{k}={v}")), *arguments],
                cwd=self.folder,
                env={
                    **{k: self.user_env[k] for k in _INHERITED if k in self.user_env},
                    **_INERT_ENV,
                    **self.env,
                },
                input=stdin,
                capture_output=True,
                timeout=SECONDS,
            )
        except (OSError, ValueError, subprocess.TimeoutExpired) as error:
            raise GitError(arguments[0]) from error
        if done.returncode not in ok:
            raise GitError(arguments[0])
        return done.stdout

    def text(self, *arguments: str, stdin: bytes = b"", ok: Sequence[int] = (0,)) -> str:
        return os.fsdecode(self.run(*arguments, stdin=stdin, ok=ok)).rstrip("\n")

    def fields(self, *arguments: str, stdin: bytes = b"", ok: Sequence[int] = (0,)) -> list[str]:
        """The output of a command that was given `-z`."""
        return os.fsdecode(self.run(*arguments, stdin=stdin, ok=ok)).split("\0")[:-1]

    def blobs(self, names: Sequence[str]) -> list[bytes | None]:
        """The content of each object, or None where there is none."""
        output, position = self.run("cat-file", "--batch", stdin="\n".join([*names, ""]).encode()), 0
        found: list[bytes | None] = []
        for _ in names:
            start = output.index(b"\n", position) + 1
            size = output[position:start].split()[-1]
            found.append(output[start : start + int(size)] if size.isdigit() else None)
            position = start + int(size) + 1 if size.isdigit() else start
        return found
