"""One line on what a shell command changes, where it reaches, and whether it can be undone."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import get_args

from novice.core.answer import SILENCE, Answer
from novice.core.events import ToolCall
from novice.core.plugin import ROOT
from novice.core.visit import Visit
from novice.learning import command_table
from novice.learning.command_table import Reach, Undo
from novice.learning.lesson import Lesson
from novice.shell import engine, paths
from novice.shell.command import Action, Command, Loss, Place, known
from novice.shell.summary import one_line

MODES_WITHOUT_DIALOGS = ("auto", "bypassPermissions", "dontAsk")
MOST_PHRASES = 3
LossOf = Callable[[ToolCall, Visit], Loss]
_THIS_COMPUTER = re.compile(r"(?:https?://)?(?:localhost|127\.0\.0\.1|\[::1\]|0\.0\.0\.0)(?:[:/].*)?")
_LAUNCHER = (ROOT / "hooks/run").as_posix()


@dataclass
class Account:
    does: dict[str, int] = field(default_factory=dict)
    """Each phrase, with how grave it is."""
    not_understood: list[str] = field(default_factory=list)
    reach: Reach = "local"
    costs: bool = False
    undo: Undo = "easy"
    as_administrator: bool = False

    def add(self, phrase: str, reach: Reach, costs: bool, undo: Undo) -> None:
        self.does[phrase] = (reach == "online") + costs + (undo != "easy") + (undo == "never")
        self.reach = max(self.reach, reach, key=get_args(Reach).index)
        self.undo = max(self.undo, undo, key=get_args(Undo).index)
        self.costs |= costs


def _note(account: Account, command: Command, visit: Visit) -> None:
    if not command.argv:
        names = [one_line(paths.name(change.path)) for change in command.changes]
        overwrites = any(change.action is Action.OVERWRITE for change in command.changes)
        account.add(visit.say("commands.writes", names=names), "local", False, "files" if overwrites else "easy")
        return
    row = command_table.look_up(command) if known(command.argv[0]) else None
    if not row:
        account.not_understood.append(one_line(command.program))
    elif effect := row.effect:
        addresses = [word for word in command.argv if "://" in word or _THIS_COMPUTER.fullmatch(word)]
        is_local = command.program in ("curl", "wget") and addresses and all(map(_THIS_COMPUTER.fullmatch, addresses))
        reach = "online" if command.place is Place.SERVER else "local" if is_local else effect.reach
        # Save points cover only what the engine could follow to files on this computer.
        undo = "never" if effect.undo == "files" and not command.changes else effect.undo
        account.add(getattr(effect, visit.language), reach, effect.costs and not is_local, undo)
    elif command.place is Place.SERVER:
        account.add(visit.say("commands.on-a-server"), "online", False, "easy")
    account.as_administrator |= "sudo" in command.via


def explain(call: ToolCall, visit: Visit, loss_of: LossOf) -> tuple[str, bool]:
    """The line, which is empty if nothing changes, and whether it matters enough to show unasked."""
    reading, account = visit.once(engine.follow_call, call), Account()
    for command in reading.commands:
        if command.argv[1:2] != (_LAUNCHER,):
            _note(account, command, visit)
    if not (account.does or account.not_understood) and reading.is_whole:
        is_own = any(command.argv[1:2] == (_LAUNCHER,) for command in reading.commands)
        return visit.say("commands.own") if is_own else "", False
    loss = loss_of(call, visit)
    undo = "never" if loss is Loss.FOR_GOOD and account.undo in ("easy", "files", "partly") else account.undo
    gravest = sorted(account.does, key=account.does.__getitem__, reverse=True)[:MOST_PHRASES]
    line = visit.say(
        "commands.line",
        does=[phrase for phrase in account.does if phrase in gravest],
        more=len(account.does) - len(gravest),
        unknown=list(dict.fromkeys(account.not_understood)),
        is_whole=reading.is_whole,
        is_certain=reading.is_whole and not account.not_understood and account.undo != "unknown",
        reach=account.reach,
        costs=account.costs,
        as_administrator=account.as_administrator,
        undo=loss.name.lower() if undo in ("easy", "files") else undo,
    )
    return line, account.reach == "online" or account.costs or undo == "never"


def describe(call: ToolCall, visit: Visit, loss_of: LossOf) -> Answer:
    if not (call.is_shell and Lesson(visit).explains):
        return SILENCE
    line, matters = explain(call, visit, loss_of)
    if call.permission_mode in MODES_WITHOUT_DIALOGS:
        return Answer(shown=line) if matters else SILENCE
    return Answer(appended=f"novice: {line}") if line else SILENCE
