"""`novice check` and `protect`."""

from __future__ import annotations

import shlex

import click

from novice.cli.base import Command, current_visit, json_option, show
from novice.core.events import ToolCall
from novice.learning import plain_words
from novice.safety import branches
from novice.safety.verdict import judge
from novice.savepoints import coverage


@click.command(cls=Command, context_settings={"ignore_unknown_options": True})
@click.argument("command", nargs=-1, required=True, type=click.UNPROCESSED)
@click.option("--powershell", is_flag=True)
@json_option
def check(command: tuple[str, ...], powershell: bool, as_json: bool) -> int:
    visit = current_visit()
    call = ToolCall(
        session_id=visit.session,
        tool_name="PowerShell" if powershell else "Bash",
        tool_input={"command": command[0] if len(command) == 1 else shlex.join(command)},
    )
    denial = judge(call, visit)
    reason = denial.reason(visit) if denial else ""
    line = ""
    if not (denial and denial.rule.startswith("limit")):
        line = plain_words.explain(call, visit, coverage.loss_if_run)[0] or visit.say("commands.changes-nothing")
    facts = {"verdict": "deny" if denial else "silent", "rule": denial and denial.rule, "reason": reason}
    show(as_json, {**facts, "explanation": line}, reason or f"{visit.say('safety.check-silent')}\n{line}")
    return 1 if denial else 0


@click.command(cls=Command)
@click.argument("branch")
@json_option
def protect(branch: str, as_json: bool) -> None:
    visit = current_visit()
    with visit.store.transaction():
        text = branches.protect(visit, branch)
    show(as_json, {"protected": branches.protected(visit)}, text)
