"""Milestones that only the user can pass.

A feature leaves one request waiting. A hook shows it from what was stored, and `/novice:approve`
approves what was shown. The approval is for that subject, in that session, for one use.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Optional

from pydantic import AwareDatetime, BaseModel

from novice.core.answer import SILENCE, Answer
from novice.core.events import Event, Expansion
from novice.core.files import digest
from novice.core.messages import LANGUAGES, Language, Translated
from novice.core.store import Section
from novice.core.visit import Visit
from novice.evidence import milestones, receipts

LIFETIME = timedelta(minutes=30)
COMMAND = "/novice:approve"


class Request(BaseModel):
    milestone: str
    subject: str
    screen: Translated
    then: str
    """The command line with which Claude carries on, if there is one."""
    at: AwareDatetime
    shown: bool = False


class Waiting(Section):
    place = ("session", "approval")
    request: Optional[Request] = None


def ask(visit: Visit, milestone: str, subject: str, screen: Callable[[Language], str], then: str = "") -> None:
    words = {language: screen(language) for language in LANGUAGES}
    with visit.store.transaction():
        request = Request(milestone=milestone, subject=subject, screen=words, then=then, at=visit.world.now)
        visit.store.edit(Waiting).request = request


def withdraw(visit: Visit, name: str) -> None:
    """Stop waiting for a milestone, and take back this session's approval of it."""
    with visit.store.transaction():
        waiting = visit.store.edit(Waiting)
        if waiting.request and waiting.request.milestone == name:
            waiting.request = None
        if approved_subject(visit, name):
            milestones.path(visit, name).unlink(missing_ok=True)


def _waiting(visit: Visit) -> Request | None:
    request = visit.store.read(Waiting).request
    return request if request and _is_fresh(request.at, visit) else None


def _is_fresh(at: datetime, visit: Visit) -> bool:
    return abs(visit.world.now - at) <= LIFETIME


def show_waiting(event: Event, visit: Visit) -> Answer:
    if not (request := _waiting(visit)) or request.shown:  # most turns end here, without taking the lock
        return SILENCE
    if not (request := visit.store.edit(Waiting).request):
        return SILENCE
    request.shown = True
    return Answer(shown=f"{request.screen[visit.language]}\n{visit.say('approval.how')}")


def on_command(event: Expansion, visit: Visit) -> Answer:
    if not (event.command and event.command.verb == "approve"):
        return SILENCE
    waiting = visit.store.edit(Waiting)
    if not (request := _waiting(visit)):
        return visit.confirm(visit.say("approval.expired" if waiting.request else "approval.nothing"))
    if not request.shown:
        return show_waiting(event, visit) + Answer(context=visit.say("approval.shown-for-the-model"))
    grant(visit, request.milestone, request.subject)
    waiting.request = None
    context = visit.say("approval.granted-for-the-model", then=request.then)
    return Answer(shown=visit.say("approval.granted"), context=context)


def grant(visit: Visit, name: str, subject: str) -> None:
    """Call this only on `/novice:approve`, or on a yes typed at a real terminal."""
    milestones.complete(visit, name, subject, "manual", session=digest(visit.session))
    receipts.leave(visit, "approvals", phase="approve", input=subject, decision="pass", gate=name)


def _is_valid(milestone: milestones.Milestone | None, visit: Visit) -> bool:
    return bool(
        milestone
        and milestone.passed
        and milestone.approved_by == "manual"
        and milestone.stats.get("session") == digest(visit.session)
        and _is_fresh(milestone.at, visit)
    )


def approved_subject(visit: Visit, name: str) -> str | None:
    milestone = milestones.read(visit, name)
    return str(milestone.stats.get("digest")) if milestone and _is_valid(milestone, visit) else None


def use_up(visit: Visit, name: str, subject: str) -> milestones.Milestone:
    """Of several runs that try at once, the rename lets one through."""
    if approved_subject(visit, name) != subject:
        raise milestones.NotPassedError(name, COMMAND)
    taken = milestones.path(visit, name).with_suffix(f".used-{os.urandom(4).hex()}")
    try:
        milestones.path(visit, name).rename(taken)
    except FileNotFoundError:
        raise milestones.NotPassedError(name, COMMAND) from None
    milestone = milestones.load(taken)
    taken.unlink()
    if not (milestone and milestone.covers(subject) and _is_valid(milestone, visit)):  # replaced since the check
        raise milestones.NotPassedError(name, COMMAND)
    return milestone
