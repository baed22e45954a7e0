"""Tells the model how to talk to this user, at a start and on each prompt."""

from __future__ import annotations

from collections.abc import Sequence

from novice.core.answer import SILENCE, Answer
from novice.core.events import Expansion, Prompt, SessionStart
from novice.core.files import digest
from novice.core.settings import LanguageState, is_written_in_korean
from novice.core.store import Section
from novice.core.visit import Visit
from novice.learning import commands, questions, quiz
from novice.learning.capsule import Channel, Speech, fit
from novice.learning.glossary import PROJECT
from novice.learning.lesson import Lesson, Tally, remember
from novice.learning.memory import Memory

CAPSULE_LIMIT = 800
GLOSSARY_LIMIT = 3000  # with fifty reminders and a capsule, this stays under 8,000
MOST_ASKED = 3


class Heard(Section):
    place = ("session", "heard")
    level: Channel = Channel()
    focus: Channel = Channel()


class Welcome(Section):
    place = ("user", "welcome")
    shown: bool = False


def on_start(event: SessionStart, visit: Visit) -> Answer:
    if event.source != "compact":  # only a compaction can fall inside the turn that asked
        visit.store.edit(Tally).asked = []
    return _brief(visit, starting=True) + (_greeting(visit) if event.source == "startup" else SILENCE)


def on_prompt(event: Prompt | Expansion, visit: Visit) -> Answer:
    if isinstance(event, Prompt) and event.is_slash_command:  # UserPromptExpansion answers it
        return SILENCE
    if isinstance(event, Expansion) and not event.command:
        return SILENCE
    visit.store.edit(Tally).asked = []
    answer = quiz.mark(event, visit)
    if event.command:
        outcome = commands.obey(event.command, visit)
        return answer + _brief(visit, commanded=outcome.dial) + outcome.answer
    if isinstance(event, Prompt):
        _listen(event.prompt, visit)
    return _brief(visit) + answer


def _listen(prompt: str, visit: Visit) -> None:
    if is_written_in_korean(prompt):
        visit.store.edit(LanguageState).noticed = "ko"
        visit.reconsider_language()
    lesson = Lesson(visit)
    if lesson.enabled and (asked := questions.asked_about(prompt, lesson.glossary)):
        if lesson.rules.explains:  # the others are being explained anyway
            lesson.tally.asked = [term for term in asked if term in lesson.quiet][:MOST_ASKED]
        else:
            lesson.tally.asked = asked[:MOST_ASKED]
        remember(visit, Memory.forgot, (term for term in asked if term in lesson.known))


def _greeting(visit: Visit) -> Answer:
    if not Lesson(visit).enabled:
        return SILENCE
    welcome = visit.store.edit(Welcome)
    if welcome.shown:
        return quiz.invite(visit)
    welcome.shown = True
    return Answer(shown=visit.say("learning.welcome"))


def _brief(visit: Visit, starting: bool = False, commanded: str = "") -> Answer:
    heard = visit.store.edit(Heard)
    lesson = Lesson(visit)
    capsule = _capsule(lesson) if lesson.enabled else ""
    level = heard.level.advance(
        on=lesson.enabled,
        starting=starting,
        commanded=commanded == "level" or bool(capsule and lesson.tally.asked),  # even the same question twice
        digest=digest(capsule),
        language=visit.language,
    )
    focus = heard.focus.advance(
        on=lesson.focus, starting=starting, commanded=commanded == "focus", digest="", language=visit.language
    )
    return _about_level(level, lesson, capsule) + _about_focus(focus, visit)


def _about_level(speech: Speech, lesson: Lesson, capsule: str) -> Answer:
    if speech is Speech.NOTHING:
        return SILENCE
    if speech is Speech.REMINDER:
        return Answer(context=lesson.visit.say("capsule.reminder", level=lesson.level))
    if speech is Speech.TOMBSTONE:
        return Answer(context=lesson.visit.say("capsule.off"))
    if speech is Speech.CAPSULE:
        return Answer(context=capsule)
    return Answer(context=capsule) + Answer(context=_glossary(lesson))


def _about_focus(speech: Speech, visit: Visit) -> Answer:
    if speech is Speech.NOTHING:
        return SILENCE
    keys = {Speech.REMINDER: "capsule.focus-reminder", Speech.TOMBSTONE: "capsule.focus-off"}
    return Answer(context=visit.say(keys.get(speech, "capsule.focus")))


def _capsule(lesson: Lesson) -> str:
    def render(quiet: Sequence[str]) -> str:
        return lesson.visit.say("capsule.full", level=lesson.level, quiet=quiet, asked=lesson.tally.asked)

    # If they do not all fit, those that the model would use most are kept: muted, then core.
    terms, muted = lesson.glossary.terms, lesson.dials.muted
    quiet = sorted(lesson.quiet, key=lambda name: (name not in muted, not (name in terms and terms[name].core)))
    return fit(render, quiet if lesson.rules.explains else [], CAPSULE_LIMIT)


def _glossary(lesson: Lesson) -> str:
    quiet, language = set(lesson.quiet), lesson.visit.language
    entries = [
        f"{term.term}: {term.explanation(language)}"
        for term in lesson.glossary.terms.values()
        if (term.core or term.category == PROJECT) and term.term not in quiet
    ]
    if not entries:
        return ""
    return fit(lambda kept: lesson.visit.say("capsule.glossary", entries=kept), entries, GLOSSARY_LIMIT)
