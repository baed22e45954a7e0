"""`novice doctor`: what is wrong, and the one command that fixes it."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from novice.core import files, log
from novice.core.answer import SILENCE, Answer
from novice.core.events import Event
from novice.core.git import git_program
from novice.core.plugin import ROOT
from novice.core.runner import HOOKS
from novice.core.visit import Visit

LOW_DISK_BYTES = 200 * 2**20
RECENT = timedelta(days=7)
BUGS_BEFORE_STANDING_DOWN = 3


@dataclass(frozen=True)
class Report:
    problems: list[str]
    failures: list[str]
    set_aside: list[str]
    data: str
    plugin: str

    def describe(self, visit: Visit) -> str:
        return visit.say("core.doctor", **vars(self))


def examine(visit: Visit) -> Report:
    since = (visit.world.now - RECENT).isoformat()
    failures = [line for line in files.last_lines(log.path(visit.world), 5) if line > since]
    set_aside = [str(path) for path in visit.store.files_set_aside()]
    return Report(list(_problems(visit)), failures, set_aside, str(visit.world.data), str(ROOT))


def gate_bugs(visit: Visit) -> Path:
    """One line for each tool call in a row on which the gate itself failed."""
    return visit.store.folder / "gate-bugs-in-a-row"


def gate_has_stood_down(visit: Visit) -> bool:
    """An event that was delivered twice counts once."""
    return len(set(files.last_lines(gate_bugs(visit), 2 * BUGS_BEFORE_STANDING_DOWN))) >= BUGS_BEFORE_STANDING_DOWN


def _problems(visit: Visit) -> Iterator[str]:
    world = visit.world
    needed = ["run", "prepare", "hooks.json", "relay.py", "requirements.txt", *(f"{n}.py" for n in HOOKS)]
    if missing := [name for name in needed if not (ROOT / "hooks" / name).is_file()]:
        yield visit.say("core.doctor-files", names=missing)
    if gate_has_stood_down(visit):
        yield visit.say("core.doctor-gate")
    if not git_program(world.env):
        yield visit.say("core.doctor-git", platform=world.platform)
    probe = visit.store.folder / "probe"
    nearest = next(folder for folder in probe.parents if folder.exists())
    if shutil.disk_usage(nearest).free < LOW_DISK_BYTES:
        yield visit.say("core.doctor-disk")
        return
    try:
        files.make_private_folder(probe.parent)
        files.write_atomically(probe, b"")
        probe.unlink()
    except OSError:
        yield visit.say("core.doctor-read-only", folder=str(world.data))


def on_command(event: Event, visit: Visit) -> Answer:
    if event.command and event.command.verb == "doctor":
        return visit.confirm(examine(visit).describe(visit))
    return SILENCE
