"""What the model hears on each occasion, given what it was told last.

The level and the focus dial each run through this one table. A turn has one occasion, because a
slash command is left to UserPromptExpansion whichever hook fires first.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum

from pydantic import BaseModel


class Told(str, Enum):
    NOTHING = "nothing"
    AT_START = "at-start"
    EARLIER = "earlier"
    OFF = "off"


class Occasion(Enum):
    START = "a start, a resume or a compaction"
    SAME = "a prompt, with nothing changed"
    CHANGED = "a command, or a prompt after a change"
    NEW_LANGUAGE = "a prompt in another language"
    WHILE_OFF = "a start or a prompt while off"
    SWITCHED_OFF = "the command that switches off"


class Speech(Enum):
    NOTHING = "nothing"
    REMINDER = "one line"
    CAPSULE = "capsule"
    EVERYTHING = "capsule and glossary"
    TOMBSTONE = "OFF"


_ALL = (Speech.EVERYTHING, Told.EARLIER)
_CAPSULE = (Speech.CAPSULE, Told.EARLIER)
_TOMBSTONE = (Speech.TOMBSTONE, Told.OFF)
_STILL_OFF = (Speech.NOTHING, Told.OFF)
_ROWS = {
    # Told:                NOTHING, AT_START, EARLIER, OFF
    Occasion.START: [(Speech.EVERYTHING, Told.AT_START)] * 4,
    Occasion.SAME: [_ALL, (Speech.NOTHING, Told.EARLIER), (Speech.REMINDER, Told.EARLIER), _ALL],
    Occasion.CHANGED: [_ALL, _CAPSULE, _CAPSULE, _ALL],
    Occasion.NEW_LANGUAGE: [_ALL] * 4,
    Occasion.WHILE_OFF: [(Speech.NOTHING, Told.NOTHING), _TOMBSTONE, _TOMBSTONE, _STILL_OFF],
    Occasion.SWITCHED_OFF: [_TOMBSTONE, _TOMBSTONE, _TOMBSTONE, _STILL_OFF],
}
TRANSITIONS = {(told, occasion): move for occasion, row in _ROWS.items() for told, move in zip(Told, row)}


class Channel(BaseModel):
    """What the model was last told about one dial."""

    told: Told = Told.NOTHING
    digest: str = ""
    language: str = ""

    def advance(self, *, on: bool, starting: bool, commanded: bool, digest: str, language: str) -> Speech:
        if not on:
            occasion = Occasion.SWITCHED_OFF if commanded else Occasion.WHILE_OFF
        elif starting:
            occasion = Occasion.START
        elif language != self.language:
            occasion = Occasion.NEW_LANGUAGE
        else:
            occasion = Occasion.CHANGED if commanded or digest != self.digest else Occasion.SAME
        speech, self.told = TRANSITIONS[self.told, occasion]
        self.digest, self.language = (digest, language) if on else ("", "")
        return speech


def fit(render: Callable[[Sequence[str]], str], entries: Sequence[str], limit: int) -> str:
    """Render as many of the first entries as fit in `limit` characters, each whole."""
    text = render(entries)
    while len(text) > limit and entries:
        excess, keep = len(text) - limit, len(entries)
        while excess > 0 and keep:
            keep -= 1
            excess -= len(entries[keep]) + 2
        entries = entries[:keep]
        text = render(entries)
    return text
