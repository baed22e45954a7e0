"""The gate's judgement of one tool call: a denial, or nothing."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from novice.core.events import ToolCall
from novice.core.git import GitError
from novice.core.messages import Message
from novice.core.visit import Visit
from novice.safety import branches, file_tools, tool_commands
from novice.safety.places import Places
from novice.safety.rules import CALL_RULES, STEP_RULES
from novice.safety.scene import Scene
from novice.secrets import scanner
from novice.shell import engine, paths
from novice.shell.command import UNKNOWN, Command, LimitError
from novice.shell.summary import summarise


@dataclass(frozen=True)
class Denial:
    rule: str
    message: Message
    subject: str
    """What was denied, safe to store."""

    def reason(self, visit: Visit) -> str:
        return scanner.hide(self.message.render(visit.language)).replace(UNKNOWN, "…")


def unreadable(cause: str, tool: str = "") -> Denial:
    return Denial(f"limit-{cause}", Message(f"gate.limit-{cause}"), tool)


def _commands(call: ToolCall, visit: Visit, has_unsaved_work: bool = False) -> Sequence[Command]:
    if call.is_shell and not has_unsaved_work:
        return visit.once(engine.follow_call, call).commands
    if line := call.tool_input.get("command") if call.is_shell else tool_commands.command_line(call):
        as_shell = call.model_copy(update={"tool_input": {"command": line}})
        return engine.follow_call(as_shell, visit, has_unsaved_work).commands
    written = file_tools.as_command(call, paths.absolute(call.cwd or str(visit.world.cwd), "/"))
    return [written] if written else []


def judge(call: ToolCall, visit: Visit) -> Denial | None:
    typed = call.tool_input.get("command", "" if call.tool_name == "Monitor" else None)
    if call.is_shell and not isinstance(typed, str):
        return unreadable("malformed", call.tool_name)
    try:
        commands = _commands(call, visit)
    except LimitError as limit:
        return unreadable(str(limit), call.tool_name)
    for call_rule in CALL_RULES:
        if (finding := call_rule.find(call)) is not None:
            return Denial(call_rule.id, Message(f"gate.{call_rule.id}", finding), call.tool_name)
    scene = Scene(
        Places(paths.of(visit.world.home), paths.of(visit.project)),
        visit.world.env,
        own_state=paths.of(visit.store.folder),
        protected_branches=branches.protected(visit),
        typed=str(typed),
        commands=commands,
        commands_given_unsaved_work=cache(lambda: _commands(call, visit, has_unsaved_work=True)),
    )
    for step in scene.steps():
        for rule in () if step.command.asks_for_help else STEP_RULES:
            with suppress(GitError, OSError):  # what cannot be worked out gets silence
                if (finding := rule.find(step)) is not None:
                    return Denial(rule.id, Message(f"gate.{rule.id}", finding), summarise(step.command))
    return None
