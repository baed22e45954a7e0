"""When save points are taken.

A prompt only leaves a marker. A worker then takes the save point while the model thinks, and the
turn's first tool call waits for that, or takes it itself if no worker did.
"""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Optional

from novice.core import files, log
from novice.core.answer import SILENCE, Answer
from novice.core.events import Event, Prompt, ToolCall
from novice.core.git import GitError, git_program
from novice.core.store import Section
from novice.core.visit import Visit
from novice.savepoints import upkeep
from novice.savepoints.capture import capture
from novice.savepoints.survey import Survey, TooLargeError
from novice.savepoints.vault import Vault, folder_of
from novice.shell import engine, paths
from novice.shell.command import Action, Change, Command
from novice.shell.summary import summarise

AT_PROMPT = ""
RETRY_WHEN_TOO_LARGE = timedelta(hours=1)
GROWING_FAST = 20 * 10**6
_OWN_SLASH_COMMAND = re.compile(r"\s*/(?:novice|undo)(?![\w-])")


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
    with suppress(OSError), visit.store.transaction():  # on a full disk it is still said, if more than once
        visit.store.edit(Standing).told = why
    return Answer(shown=visit.say("undo.unavailable", why=why))


def _marker(visit: Visit) -> Path:
    return folder_of(visit) / "due"


def on_prompt(event: Prompt, visit: Visit) -> Answer:
    if event.command or _OWN_SLASH_COMMAND.match(event.prompt):
        return SILENCE
    if why := obstacle(visit):
        return _say_once(visit, why)
    try:
        files.make_private_folder(folder_of(visit))
        _marker(visit).write_text(visit.delivery)
    except OSError as error:
        return _give_up(visit, error)
    visit.chores.append(partial(visit.attempt, _take_if_due, event))
    return SILENCE


def _take_if_due(event: Event, visit: Visit) -> Answer:
    """If this fails, the marker stays, so the first tool call tries again and can tell the user."""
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
        except TooLargeError:
            visit.store.edit(Standing).too_large_at = visit.world.now
            return None
        vault.mark(capture(vault, survey), before)
        with suppress(FileNotFoundError):
            if marker.read_bytes() == asked:  # else a later prompt has asked again
                marker.unlink()
        upkeep.tidy(vault, is_growing_fast=vault.bytes_added > GROWING_FAST)
    if visit.store.read(Standing).told:  # so that the next trouble is told too
        visit.store.edit(Standing).told = ""
    return survey


def _give_up(visit: Visit, error: Exception) -> Answer:
    log.record(visit.world, "save point", error)
    with suppress(OSError):
        _marker(visit).unlink(missing_ok=True)
        Vault(visit).cache_file.unlink(missing_ok=True)  # it may vouch for objects that are gone
    return _say_once(visit, "failed")


def destroys(change: Change) -> bool:
    return change.action not in (Action.MAKE_FOLDER, Action.APPEND)


def _label(commands: list[Command], project: str) -> str:
    """Names the command that the user is likeliest to want undone, which is seldom the one that writes a log."""

    def weight(command: Command) -> tuple[bool, bool, bool]:
        inside = [change for change in command.changes if paths.relative(change.path, project) is not None]
        return bool(inside), any(c.action in (Action.REMOVE, Action.EMPTY) for c in inside), bool(command.argv)

    return summarise(max(commands, key=weight)) if commands else AT_PROMPT


def save_for_call(call: ToolCall, visit: Visit) -> Survey | None:
    """Through `Visit.once`: what was saved just before this command, if it called for that."""
    commands = visit.once(engine.follow_call, call).commands if call.is_shell else ()
    destroying = [command for command in commands if any(map(destroys, command.changes))]
    if not (destroying or _marker(visit).exists()) or obstacle(visit):
        return None
    return _take(visit, _label(destroying, paths.of(visit.project)), only_if_due=not destroying)


def before_tool(call: ToolCall, visit: Visit) -> Answer:
    try:
        visit.once(save_for_call, call)
    except (GitError, OSError) as error:
        return _give_up(visit, error)
    return SILENCE
