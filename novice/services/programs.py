"""Runs a manifest's argv: no shell, no terminal, a timeout, and outside the user's project."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from novice.core import files
from novice.core.surroundings import Surroundings

LONGEST_OUTPUT = 200_000
# With any of these set, some CLIs start a login by themselves or change their output.
_MARKS_AN_AGENT = ("CLAUDECODE", "CLAUDE_CODE", "CLAUDE_PLUGIN", "AI_AGENT")


class Result(NamedTuple):
    exit: int | None
    """None if it ran out of time."""
    output: str
    """Only ever matched against. It is not shown or stored, since it may hold a token."""


def end(process: subprocess.Popen[bytes]) -> None:
    """End a process that was started in a session of its own, with its children."""
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)


@dataclass(frozen=True)
class Programs:
    world: Surroundings

    @property
    def env(self) -> dict[str, str]:
        kept = {name: value for name, value in self.world.env.items() if not name.startswith(_MARKS_AN_AGENT)}
        return {**kept, "NO_COLOR": "1", "NO_UPDATE_NOTIFIER": "1"}

    @property
    def folder(self) -> Path:
        """Empty, so that no project's .npmrc applies and no probe leaves files in one."""
        folder = self.world.data / "runtime/empty"
        files.make_private_folder(folder)
        return folder

    def find(self, program: str) -> str | None:
        folders = [f for f in self.world.env.get("PATH", "").split(os.pathsep) if Path(f).is_absolute()]
        return shutil.which(program, path=os.pathsep.join(folders))

    def resolved(self, argv: Sequence[str]) -> list[str]:
        return [self.find(argv[0]) or argv[0], *argv[1:]]

    def run(self, argv: Sequence[str], seconds: float) -> Result:
        try:
            process = subprocess.Popen(
                self.resolved(argv),
                cwd=self.folder,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        except OSError:
            return Result(127, "")
        try:
            output = process.communicate(timeout=seconds)[0]
        except BaseException as error:
            end(process)
            process.wait()
            if not isinstance(error, subprocess.TimeoutExpired):
                raise
            return Result(None, "")
        return Result(process.returncode, output[-LONGEST_OUTPUT:].decode(errors="replace"))

    def run_at_terminal(self, argv: Sequence[str], seconds: float) -> None:
        """For a login that talks to the user itself."""
        with suppress(OSError, subprocess.TimeoutExpired):
            subprocess.run(self.resolved(argv), cwd=self.folder, env=self.env, timeout=seconds)
