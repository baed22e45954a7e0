"""The branches whose online history the gate protects."""

from __future__ import annotations

import re

from novice.core.answer import SILENCE, Answer
from novice.core.events import Event
from novice.core.messages import UserError
from novice.core.store import Section
from novice.core.visit import Visit
from novice.secrets import scanner

ALWAYS = ("main", "master", "production", "release/*")
_NAME = re.compile(r"(?!-)(?!.*\.\.)[^\s~^:?\[\\]{1,100}")


class Protected(Section):
    place = ("project", "safety")
    branches: list[str] = []


def protected(visit: Visit) -> list[str]:
    try:
        return [*ALWAYS, *visit.store.read(Protected).branches]
    except OSError:  # the gate goes on without its state
        return list(ALWAYS)


def protect(visit: Visit, branch: str) -> str:
    branch = branch.strip("\"'`").removeprefix("refs/heads/").removeprefix("origin/")
    if not _NAME.fullmatch(branch) or scanner.first(branch):
        raise UserError("safety.bad-branch")
    added = visit.store.edit(Protected)
    added.branches = sorted({*added.branches, branch} - set(ALWAYS))
    return visit.say("safety.protected", branches=protected(visit))


def on_command(event: Event, visit: Visit) -> Answer:
    if event.command and event.command.verb == "protect":
        return visit.confirm(protect(visit, event.command.argument))
    return SILENCE
