"""Words that must reach the user as they are, right after the command that produced them."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from novice.core.answer import SILENCE, Answer
from novice.core.events import Event
from novice.core.store import Section
from novice.core.visit import TERMINAL, Visit


class Notice(Section):
    place = ("session", "notice")
    text: str = ""


def leave(visit: Visit, key: str, **values: Any) -> None:
    if visit.session != TERMINAL:  # there the command's own output is on screen
        _add(visit, visit.say(key, **values))


def postpone(answer: Answer, visit: Visit) -> None:
    """For an event whose own message the client does not show."""
    if answer.shown:
        with suppress(OSError):
            _add(visit, answer.shown)


def _add(visit: Visit, text: str) -> None:
    with visit.store.transaction():
        notice = visit.store.edit(Notice)
        notice.text = f"{notice.text}\n{text}".strip()


def show(event: Event, visit: Visit) -> Answer:
    if event.agent_id or not visit.store.read(Notice).text:
        return SILENCE
    notice = visit.store.edit(Notice)
    text, notice.text = notice.text, ""
    return Answer(shown=text)
