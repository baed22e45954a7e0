"""Finds and hides secrets, in time linear in the text.

Python's `re` reads a few megabytes a second per pattern, too slow for a whole commit. So the Rust
engine inside pydantic first says whether a block can match at all, and `re` only finds where.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple, Optional

from pydantic import BaseModel, ConfigDict

from novice.core.matching import prefilter
from novice.core.plugin import read_config
from novice.secrets import plausible

MASK = "[hidden by novice: {}]"
MASK_PATTERN = re.compile(r"\[hidden by novice: [^\]\n]{1,30}\]")
_BLOCK = 1 << 18
_OVERLAP = 1 << 15  # longer than any secret, and than the context that a check reads
_MOST_CHECKED = 500  # a block with more matches of one kind is a dump of keys, so the rest are good guesses
_PART_OF_LONGER_WORD = re.compile(r"(?<!\\)(?<!%[0-9A-F])(?<![\[;][0-9])(?<![\[;][0-9]{2})[A-Za-z0-9]")


class Kind(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")
    provider: str
    pattern: str
    example: str
    replace: str = ""
    check: Optional[str] = None
    hint: Optional[str] = None
    certain: bool = True

    @cached_property
    def may_occur(self) -> Callable[[str], bool]:
        return prefilter(self.hint or self.pattern)

    def accepts(self, found: re.Match[str]) -> bool:
        text, start, end = found.string, found.start(), found.end()
        # A prefix inside a longer run is chance, as in base64. An escape such as \n is no such run.
        if not found.re.groups and start and _PART_OF_LONGER_WORD.match(text, start - 1):
            return False
        if not found.re.groups and text[end : end + 1].isascii() and text[end : end + 1].isalnum():
            return False
        if plausible.is_placeholder(found[found.re.groups]):
            return False
        return not self.check or plausible.CHECKS[self.check](found)


class Secret(NamedTuple):
    start: int
    end: int
    value: str
    kind: Kind

    def __repr__(self) -> str:
        return f"Secret({self.kind.provider})"


@cache
def kinds() -> list[Kind]:
    return [Kind(**entry) for entry in read_config("secrets.yaml")]


@cache
def _any_may_occur() -> Callable[[str], bool]:
    return prefilter("|".join(f"(?:{kind.hint or kind.pattern})" for kind in kinds()))


def scan(text: str, guesses: bool = False) -> Iterator[Secret]:
    """The secrets in `text`, in order. `guesses` adds values that only their name marks as secret."""
    covered = 0
    for start in range(0, len(text), _BLOCK):
        block = text[start : start + _BLOCK + _OVERLAP]
        if not _any_may_occur()(block):
            continue
        found = [
            Secret(*match.span(match.re.groups), match[match.re.groups], kind)
            for kind in kinds()
            if (kind.certain or guesses) and kind.may_occur(block)
            for count, match in enumerate(re.compile(kind.pattern).finditer(text, start, start + len(block)))
            if match.start() < start + _BLOCK and ((guesses and count > _MOST_CHECKED) or kind.accepts(match))
        ]
        for secret in sorted(found, key=lambda secret: (secret.start, not secret.kind.certain, -secret.end)):
            if secret.end > covered:
                yield secret if secret.start >= covered else secret._replace(start=covered)
                covered = secret.end


def first(text: str) -> Secret | None:
    return next(scan(text), None)


def hide(text: str) -> str:
    """`text` with each secret masked. Line numbers stay as they were."""
    parts, position = [], 0
    for secret in scan(text, guesses=True):
        lines = "\n" * text.count("\n", secret.start, secret.end)
        parts += [text[position : secret.start], MASK.format(secret.kind.provider), lines]
        position = secret.end
    return "".join(parts) + text[position:] if parts else text


def hide_within(value: Any) -> Any:
    """The same for every string in a JSON value, which keeps its shape."""
    if isinstance(value, str):
        return hide(value)
    if isinstance(value, list):
        return [hide_within(item) for item in value]
    return {key: hide_within(item) for key, item in value.items()} if isinstance(value, dict) else value
