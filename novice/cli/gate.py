"""`novice gate`: the milestones. None of these can pass one that needs the user."""

from __future__ import annotations

import re

import click

from novice.cli.base import Group, current_visit, json_option, show
from novice.core.messages import UserError
from novice.evidence import approvals, milestones
from novice.notebook import review
from novice.notebook.book import REVIEWED, opened
from novice.notebook.folders import Folders


@click.group(cls=Group)
def gate() -> None:
    pass


def _holds(name: str) -> bool:
    visit = current_visit()
    if not re.fullmatch(r"(?:setup|mcp|notes)-[\w-]{1,60}", name):
        raise UserError("notebook.no-such-milestone")
    if name != REVIEWED:
        return bool(approvals.approved_subject(visit, name))
    if not Folders(visit).exists:
        return False
    with opened(visit) as book:
        return book.is_reviewed()


def _show(names: list[str], as_json: bool, as_list: bool = False) -> None:
    visit, states = current_visit(), []
    for name in names:
        holds, stored = _holds(name), milestones.read(visit, name)
        states.append(
            {"name": name, **(stored.model_dump(mode="json", by_alias=True) if stored else {}), "pass": holds}
        )
    show(as_json, states if as_list else states[0], visit.say("notebook.milestones", states=states))


@gate.command()
@click.argument("name", required=False)
@json_option
def status(name: str | None, as_json: bool) -> None:
    stored = (path.stem for path in milestones.path(current_visit(), REVIEWED).parent.glob("*.json"))
    _show([name] if name else sorted({REVIEWED, *stored}), as_json, as_list=not name)


@gate.command()
@click.argument("name")
@json_option
def require(name: str, as_json: bool) -> None:
    if not _holds(name):
        passed_by = current_visit().runnable("gate", "pass", name) if name == REVIEWED else approvals.COMMAND
        raise milestones.NotPassedError(name, passed_by)
    _show([name], as_json)


@gate.command("pass")
@click.argument("name")
@json_option
def pass_(name: str, as_json: bool) -> int:
    if name == REVIEWED:
        with opened(current_visit()) as book:
            review.try_milestone(book)
    elif not _holds(name):
        raise milestones.NotPassedError(name, approvals.COMMAND)
    _show([name], as_json)
    return 0 if _holds(name) else 2
