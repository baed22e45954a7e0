"""The commands that set the level, focus and language, and that mute or reset terms."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from novice.core.answer import SILENCE, Answer
from novice.core.commands import Command
from novice.core.messages import UserError
from novice.core.settings import LanguageState, language_named
from novice.core.visit import Visit
from novice.learning import progress, quiz
from novice.learning.lesson import Dials, Lesson, Tally

_SWITCH = {"on": True, "off": False}


class Outcome(NamedTuple):
    answer: Answer = SILENCE
    dial: str = ""
    """The dial whose capsule the model must hear again."""


def obey(command: Command, visit: Visit) -> Outcome:
    handler = _HANDLERS.get(command.verb)
    return handler(command, visit) if handler else Outcome()


def status(visit: Visit) -> dict[str, Any]:
    lesson = Lesson(visit)
    return {
        "level": lesson.level,
        "enabled": lesson.enabled,
        "language": visit.language,
        "focus": lesson.focus,
        "counts": lesson.tally.counts,
        "faded": lesson.faded,
        "muted": lesson.dials.muted,
        "known": lesson.known,
    }


def _status(command: Command, visit: Visit) -> Outcome:
    text = visit.say("learning.status", **status(visit))
    return Outcome(visit.confirm(f"{visit.say('learning.help')}\n\n{text}"))


def _help(command: Command, visit: Visit) -> Outcome:
    return Outcome(visit.confirm(f"{visit.say('learning.help')}\n{visit.say('learning.help-typed')}"))


def _level(command: Command, visit: Visit) -> Outcome:
    choice = command.argument.lower()
    if choice not in ("", "1", "2", "3", *_SWITCH):
        raise UserError("learning.bad-level")
    if choice:
        dials = visit.store.edit(Dials)
        dials.enabled = _SWITCH.get(choice, True)
        if choice not in _SWITCH:
            dials.level = int(choice)
    lesson = Lesson(visit)
    text = visit.say("learning.level", level=lesson.level, enabled=lesson.enabled, hint=not choice)
    return Outcome(visit.confirm(text), "level" if choice else "")


def _focus(command: Command, visit: Visit) -> Outcome:
    choice = command.argument.lower()
    if choice not in ("", *_SWITCH):
        raise UserError("learning.bad-focus")
    if choice:
        visit.store.edit(Dials).focus = _SWITCH[choice]
    return Outcome(visit.confirm(visit.say("learning.focus", on=Lesson(visit).focus)), "focus" if choice else "")


def _language(command: Command, visit: Visit) -> Outcome:
    choice = language_named(command.argument)
    if not choice:
        raise UserError("learning.bad-language")
    state = visit.store.edit(LanguageState)
    state.chosen, state.noticed = choice, None
    visit.reconsider_language()
    return Outcome(visit.confirm(visit.say("learning.language", auto=choice == "auto")), _level_if_on(visit))


def _about_a_term(command: Command, visit: Visit) -> Outcome:
    tally, dials = visit.store.edit(Tally), visit.store.edit(Dials)
    lesson = Lesson(visit)
    if command.verb == "reset" and command.argument.lower() in ("all", "전체", "모두"):
        tally.counts, tally.reset = {}, list(lesson.known)
        return Outcome(visit.confirm(visit.say("learning.reset-all")), _level_if_on(visit))
    found = lesson.glossary.find(command.argument)
    if not found:
        nearest = lesson.glossary.nearest(command.argument)
        return Outcome(Answer(shown=visit.say("learning.unknown-term", nearest=nearest and nearest.term)))
    term = found.term
    if command.verb == "reset":
        tally.counts.pop(term, None)
        tally.reset = sorted({*tally.reset, term})
    else:
        dials.muted = sorted({*dials.muted, term} if command.verb == "mute" else set(dials.muted) - {term})
    text = visit.say(f"learning.{command.verb}", term=term, muted=term in dials.muted)
    return Outcome(visit.confirm(text), _level_if_on(visit))


def _level_if_on(visit: Visit) -> str:
    return "level" if Lesson(visit).enabled else ""


_HANDLERS: dict[str, Callable[[Command, Visit], Outcome]] = {
    "status": _status,
    "help": _help,
    "level": _level,
    "focus": _focus,
    "language": _language,
    "reset": _about_a_term,
    "mute": _about_a_term,
    "unmute": _about_a_term,
    "quiz": lambda command, visit: Outcome(quiz.ask(visit)),
    "progress": lambda command, visit: Outcome(visit.confirm(progress.describe(visit))),
}
