"""Counts each term's explanations, once a turn, and adds footnotes where Claude gave none."""

from __future__ import annotations

import time

from pydantic import BaseModel

from novice.core.answer import SILENCE, Answer
from novice.core.events import Display, Stop
from novice.core.files import digest
from novice.core.store import Section
from novice.core.visit import Visit
from novice.learning import explanations, prose
from novice.learning.lesson import Lesson, count

FOOTNOTES_PER_TURN = 3
TURNS_KEPT = 4
LONGEST_MESSAGE = 1_000_000
BATCH_POLLS, POLL_SECONDS = 200, 0.005


class Unfinished(BaseModel):
    """A message that is still arriving."""

    batches: int = 0
    outline: list[str] = []
    mentioned: list[str] = []


class Turn(BaseModel):
    counted: list[str] = []
    footnotes: int = 0
    messages: dict[str, Unfinished] = {}


class Turns(Section):
    place = ("session", "turns")
    recent: dict[str, Turn] = {}
    last_message: str = ""

    def turn(self, key: str) -> Turn:
        turn = self.recent.setdefault(key, Turn())
        self.recent = dict(list(self.recent.items())[-TURNS_KEPT:])
        return turn


def on_stop(event: Stop, visit: Visit) -> Answer:
    message, lesson = event.last_assistant_message, Lesson(visit)
    if event.stop_hook_active or not message or not lesson.enabled:
        return SILENCE
    explained = explanations.read(prose.read(message[:LONGEST_MESSAGE], []).lines, lesson.glossary).explained
    turns, fingerprint = visit.store.edit(Turns), digest(message)
    if turns.last_message != fingerprint:
        turns.last_message = fingerprint
        _count_once(explained, turns.turn(event.prompt_id or fingerprint), visit)
    return SILENCE


def on_display(event: Display, visit: Visit) -> Answer:
    if event.agent_id or not Lesson(visit).enabled:
        return SILENCE
    _wait_for_earlier_batches(event, visit)
    turn = visit.store.edit(Turns).turn(event.prompt_id or event.turn_id)
    lesson = Lesson(visit)
    message = turn.messages.pop(event.message_id, Unfinished())
    wanted = lesson.explains and turn.footnotes < FOOTNOTES_PER_TURN
    batch = prose.read(event.delta[:LONGEST_MESSAGE], message.outline)
    reading = explanations.read(batch.lines, lesson.glossary, footnote_candidates=wanted)
    quiet = set(lesson.quiet)
    _count_once(reading.explained, turn, visit)
    mentioned = dict.fromkeys([*message.mentioned, *reading.mentioned])
    unexplained = [term for term in mentioned if term not in turn.counted and term not in quiet]
    if not event.final:
        turn.messages[event.message_id] = Unfinished(
            batches=event.index + 1, outline=batch.outline, mentioned=unexplained
        )
        return SILENCE
    if not wanted or batch.ends_in_code:  # a footnote would land inside the open code block
        return SILENCE
    chosen = _most_needed(unexplained, lesson)[: FOOTNOTES_PER_TURN - turn.footnotes]
    if not chosen:
        return SILENCE
    turn.footnotes += len(chosen)
    _count_once(chosen, turn, visit)
    notes = [(term, lesson.glossary.terms[term].explanation(visit.language)) for term in chosen]
    gap = "\n" if event.delta.endswith("\n") else "\n\n"
    return Answer(appended=gap + visit.say("learning.footnotes", notes=notes))


def _wait_for_earlier_batches(event: Display, visit: Visit) -> None:
    """The client starts a message's hooks side by side, but each batch is read in the light of the last."""
    if not event.index:
        return
    for _ in range(BATCH_POLLS):
        turn = visit.store.read(Turns).turn(event.prompt_id or event.turn_id)
        if turn.messages.get(event.message_id, Unfinished()).batches >= event.index:
            return
        time.sleep(POLL_SECONDS)
        visit.store.look_again()


def _most_needed(terms: list[str], lesson: Lesson) -> list[str]:
    """What the user asked about, then what has been explained least; ties in order of mention."""
    present = [term for term in terms if term in lesson.glossary.terms]
    return sorted(present, key=lambda term: (term not in lesson.tally.asked, lesson.tally.counts.get(term, 0)))


def _count_once(terms: list[str], turn: Turn, visit: Visit) -> None:
    if fresh := [term for term in terms if term not in turn.counted]:
        turn.counted += fresh
        count(visit, fresh)
