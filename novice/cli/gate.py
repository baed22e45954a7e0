"""`novice gate`: the milestones. None of these can pass one that needs the user."""

from __future__ import annotations

from typing import Any

import click

from novice.cli.base import Group, current_visit, json_option, show
from novice.evidence.milestones import NotPassedError
from novice.notebook import gates


@click.group(cls=Group)
def gate() -> None:
    pass


def _show(as_json: bool, state: dict[str, Any]) -> None:
    show(as_json, state, current_visit().say("notebook.milestones", states=[state]))


@gate.command()
@click.argument("name", required=False)
@json_option
def status(name: str | None, as_json: bool) -> None:
    visit = current_visit()
    if name:
        _show(as_json, gates.state(visit, name))
    else:
        states = [gates.state(visit, one) for one in gates.names(visit)]
        show(as_json, states, visit.say("notebook.milestones", states=states))


@gate.command()
@click.argument("name")
@json_option
def require(name: str, as_json: bool) -> None:
    _show(as_json, gates.require(current_visit(), name))


@gate.command("pass")
@click.argument("name")
@json_option
def pass_(name: str, as_json: bool) -> int:
    state = gates.attempt(current_visit(), name)
    _show(as_json, state)
    return 0 if state["pass"] else NotPassedError.exit_code
