"""Housekeeping at the start and end of a session."""

from __future__ import annotations

from contextlib import suppress

from novice.core.answer import SILENCE, Answer
from novice.core.events import Event, SessionEnd, SessionStart
from novice.core.store import Section
from novice.core.visit import KnownProject, Visit, Whereabouts


class Housekeeping(Section):
    place = ("user", "housekeeping")
    swept_on: str = ""


def begin(event: Event, visit: Visit) -> Answer:
    """Leave what the command line needs. A plugin enabled mid-session first gets here on a prompt."""
    if not isinstance(event, SessionStart) and visit.store.read(Whereabouts).project:
        return SILENCE
    visit.store.edit(Whereabouts).project = str(visit.project)
    known = visit.store.edit(KnownProject)
    known.path, known.options, known.last_session = str(visit.project), visit.options, visit.session
    with suppress(OSError):  # a home folder that is read-only costs only the terminal's link
        visit.world.link_data()
    housekeeping, today = visit.store.edit(Housekeeping), visit.world.now.date().isoformat()
    if housekeeping.swept_on != today:
        housekeeping.swept_on = today
        visit.store.forget_old_sessions(visit.world.now)
    return SILENCE


def report_damage(event: Event, visit: Visit) -> Answer:
    return Answer(shown=visit.say("core.damaged")) if visit.store.take_damage_notice() else SILENCE


def end(event: SessionEnd, visit: Visit) -> Answer:
    if event.reason == "clear":
        visit.store.forget_session()
    return SILENCE
