"""The prose of a Markdown message, line by line, without its code.

A message arrives in batches of whole lines. To read each batch in the light of the earlier ones
without storing the message, we carry an outline: the earlier lines' markers, with no words.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from novice.learning.names import normalise

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MARKERS = re.compile(r"(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])(?!\S)){0,200}(?:`{3,}(?=[^`]*$)|~{3,}|#{1,6}(?:\s|$))?")
_CODE_SPAN = re.compile(r"(?<!`)(`{1,4})(?!`)(.{1,500}?)(?<!`)\1(?!`)")
_ADDRESS = re.compile(r"(?<=\])\([^()\s]{0,2000}\)|https?://[!-'*-~]+|(?<![!-~])[\w.~@-]{0,80}(?:/[\w.@-]+){2,}")
_EMPHASIS = re.compile(r"\*+|~~|(?<![A-Za-z0-9])_{1,3}|_{1,3}(?![A-Za-z0-9_])")
_ANY_NUMBER = str.maketrans("023456789", "1" * 9)
CODE = "□"
_STEP = 12


class Batch(NamedTuple):
    lines: list[str]
    outline: list[str]
    ends_in_code: bool


class Shape(NamedTuple):
    code: set[int]
    """The numbers of the lines that are in a code block."""
    carried: list[str]
    ends_in_code: bool


@cache
def parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").disable(["inline", "text_join", "html_block", "reference", "lheading"])


def read(text: str, earlier: list[str]) -> Batch:
    new = re.split(r"\r\n|\r|\n", text)
    if not new[-1]:
        new.pop()
    lines: dict[str, None] = {}
    shape, start = _shape(tuple(earlier)), 0
    # Outlines repeat, so a message is read in small steps whose results can be remembered.
    while start < len(new):
        step = new[start : start + max(_STEP, len(shape.carried))]
        if len(step) <= _STEP and "" in step[1:]:
            step = step[: step.index("", 1)]
        known_lines, start = len(shape.carried), start + len(step)
        shape = _shape((*shape.carried, *map(_outline, step)))
        lines.update((line, None) for number, line in enumerate(step, known_lines) if number not in shape.code)
    return Batch(list(lines), shape.carried, shape.ends_in_code)


def _shape(outline: tuple[str, ...]) -> Shape:
    return _remembered_shape(outline) if len(outline) <= 2 * _STEP else _parse(outline)


def _parse(outline: tuple[str, ...]) -> Shape:
    code: set[int] = set()
    open_fence, last_block, end = False, 0, len(outline)
    # An indented stand-in for the next line shows whether a fence is still open.
    for token in parser().parse("\n".join([*outline, " " * 200 + "x"])):
        if token.map and token.type in ("fence", "code_block"):
            code.update(range(*token.map))
            open_fence = token.type == "fence" and token.map[1] > len(outline)
            end = token.map[0] + 1 if open_fence else len(outline)  # what is inside changes nothing after it
        begins = token.level == 0 or (token.level == 1 and token.type == "list_item_open")
        if token.map and begins and token.map[0] < len(outline):
            last_block = token.map[0]
    return Shape(code, _compact(outline[last_block:end]), open_fence)


_remembered_shape = lru_cache(maxsize=1024)(_parse)


def _outline(line: str) -> str:
    markers = _MARKERS.match(line)
    assert markers
    return markers[0].translate(_ANY_NUMBER) + ("x" if line[markers.end() :].strip() else "")


def _compact(outline: tuple[str, ...]) -> list[str]:
    """Like lines in a row mean what one does, except fences, where the second closes the first."""
    return [line for key, run in groupby(outline) for line in (run if "`" in key or "~" in key else [key])]


def plain(line: str, is_name: Callable[[str], object]) -> str:
    """A line as it reads. Inline code is blanked out, unless it is just a name: `localhost`."""
    line = _CODE_SPAN.sub(lambda span: span[2] if _is_bare(span[2]) and is_name(span[2]) else CODE, normalise(line))
    return _EMPHASIS.sub("", _ADDRESS.sub(CODE, line) if "/" in line or "](" in line else line)


def _is_bare(text: str) -> bool:
    return bool(re.fullmatch(r"[\w. ]+", text))
