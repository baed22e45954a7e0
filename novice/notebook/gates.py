"""The milestones by name. `notes-reviewed` passes on its checks; every other one needs the user."""

from __future__ import annotations

import re
from typing import Any

from novice.core.messages import UserError
from novice.core.visit import Visit
from novice.evidence import approvals, milestones
from novice.notebook import review
from novice.notebook.book import REVIEWED, Book, opened
from novice.notebook.folders import Folders

_NAME = re.compile(r"(?:setup|mcp|notes)-[\w-]{1,100}")


def names(visit: Visit) -> list[str]:
    stored = (path.stem for path in milestones.path(visit, REVIEWED).parent.glob("*.json"))
    return sorted({REVIEWED, *filter(_NAME.fullmatch, stored)})


def state(visit: Visit, name: str) -> dict[str, Any]:
    """What the milestone's file says, and whether that still holds."""
    if not _NAME.fullmatch(name):
        raise UserError("notebook.no-such-milestone")
    stored = milestones.read(visit, name)
    facts = {"name": name, **(stored.model_dump(mode="json", by_alias=True) if stored else {})}
    if name != REVIEWED or not Folders(visit).exists:
        return {**facts, "pass": name != REVIEWED and bool(approvals.approved_subject(visit, name))}
    with opened(visit) as book:
        return {**facts, **review.obstacles(book), "pass": book.is_reviewed()}


def _refusal(visit: Visit, name: str) -> milestones.NotPassedError:
    passed_by = visit.runnable("gate", "pass", name) if name == REVIEWED else approvals.COMMAND
    return milestones.NotPassedError(name, passed_by)


def require(visit: Visit, name: str) -> dict[str, Any]:
    if not (found := state(visit, name))["pass"]:
        raise _refusal(visit, name)
    return found


def require_review(book: Book) -> None:
    if not book.is_reviewed():
        raise _refusal(book.visit, REVIEWED)


def attempt(visit: Visit, name: str) -> dict[str, Any]:
    if name != REVIEWED:
        return require(visit, name)
    with opened(visit) as book:
        return {"name": name, **review.try_milestone(book).model_dump(mode="json", by_alias=True)}
