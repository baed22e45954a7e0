"""When save points are taken.

A prompt only leaves a marker. A worker then takes the save point while the model thinks, and the
turn's first tool call waits for that, or takes it itself if no worker did.
"""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Optional

from novice.core import files
from novice.core.answer import SILENCE, Answer
from novice.core.events import Event, Prompt, ToolCall
from novice.core.git import git_program
from novice.core.store import Section
from novice.core.visit import Visit
from novice.savepoints import upkeep
from novice.savepoints.survey import Survey, TooLargeError
from novice.savepoints.vault import Vault, folder_of
from novice.shell import engine
from novice.shell.command import Action, Command
from novice.shell.summary import summarise

AT_PROMPT = ""
RETRY_WHEN_TOO_LARGE = timedelta(hours=1)
GROWING_FAST = 20 * 10**6


class Standing(Section):
    place = ("project", "savepoints")
    too_large_at: Optional[datetime] = None
    told: str = ""


def obstacle(visit: Visit) -> str:
    """Why this project has no save points, if it has none."""
    if not visit.options.save_points:
        return "off"
    if visit.world.home.resolve().is_relative_to(visit.project):
        return "home"
    if not git_program(visit.world.env):
        return "no-git"
    since = visit.store.read(Standing).too_large_at
    return "too-large" if since and visit.world.now - since < RETRY_WHEN_TOO_LARGE else ""


def _say_once(visit: Visit, why: str) -> Answer:
    if why == "off" or visit.store.read(Standing).told == why:
        return SILENCE
    visit.store.edit(Standing).told = why
    return Answer(shown=visit.say("undo.unavailable", why=why))


def _marker(visit: Visit) -> Path:
    return folder_of(visit) / "due"


def on_prompt(event: Prompt, visit: Visit) -> Answer:
    if event.command or event.is_slash_command:
        return SILENCE
    if why := obstacle(visit):
        return _say_once(visit, why)
    files.make_private_folder(folder_of(visit))
    _marker(visit).write_text(visit.delivery)
    visit.chores.append(partial(visit.attempt, _take_if_due, event))
    return SILENCE


def _take_if_due(event: Event, visit: Visit) -> Answer:
    if _marker(visit).exists():
        _take(visit, AT_PROMPT, only_if_due=True)
    return SILENCE


def _take(visit: Visit, before: str, only_if_due: bool = False) -> Survey | None:
    marker = _marker(visit)
    with Vault(visit).locked() as vault:
        asked = marker.read_bytes() if marker.exists() else None
        if only_if_due and asked is None:
            return None
        try:
            survey = vault.survey()
            cache = vault.capture(survey)
            vault.mark(cache.tree, before)
            upkeep.tidy(vault, is_growing_fast=vault.bytes_added > GROWING_FAST)
        except TooLargeError:
            visit.store.edit(Standing).too_large_at = visit.world.now
            return None
        finally:
            with suppress(FileNotFoundError):
                if marker.read_bytes() == asked:  # else a later prompt has asked again
                    marker.unlink()
    return survey


def destroying(call: ToolCall, visit: Visit) -> list[Command]:
    """The commands that would delete or overwrite something."""
    commands = visit.once(engine.follow_call, call).commands if call.is_shell else ()
    return [
        c for c in commands if any(change.action not in (Action.MAKE_FOLDER, Action.APPEND) for change in c.changes)
    ]


def save_for_call(call: ToolCall, visit: Visit) -> Survey | None:
    """Through `Visit.once`: what was saved just before this command, if it called for that."""
    commands = destroying(call, visit)
    if not (commands or _marker(visit).exists()) or obstacle(visit):
        return None
    return _take(visit, summarise(commands[0]) if commands else AT_PROMPT, only_if_due=not commands)


def before_tool(call: ToolCall, visit: Visit) -> Answer:
    visit.once(save_for_call, call)
    return SILENCE
