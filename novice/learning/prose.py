"""The prose of a Markdown message, line by line, without its code.

A message arrives in batches of whole lines. To read each batch in the light of the earlier ones
without storing the message, we carry an outline: the earlier lines' markers, with no words.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from novice.learning.names import normalise

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MARKERS = re.compile(r"(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])(?!\S)){0,200}(?:`{3,}(?=[^`]*$)|~{3,}|#{1,6}(?:\s|$))?")
_CODE_SPAN = re.compile(r"(?<!`)(`{1,4})(?!`)(.{1,500}?)(?<!`)\1(?!`)")
_ADDRESS = re.compile(r"(?<=\])\([^()\s]{0,2000}\)|https?://[!-'*-~]+|(?<![!-~])[\w.~@-]{0,80}(?:/[\w.@-]+){2,}")
_EMPHASIS = re.compile(r"\*+|~~|(?<![A-Za-z0-9])_{1,3}|_{1,3}(?![A-Za-z0-9_])")
CODE = "□"


class Batch(NamedTuple):
    lines: list[str]
    outline: list[str]
    ends_in_code: bool


@cache
def parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").disable(["inline", "text_join", "html_block", "reference", "lheading"])


def read(text: str, earlier: list[str]) -> Batch:
    new = re.split(r"\r\n|\r|\n", text)
    if not new[-1]:
        new.pop()
    outline = [*earlier, *map(_outline, new)]
    if not any("`" in line or "~" in line or "    " in line or "\t" in line for line in outline):
        return Batch(list(dict.fromkeys(new)), _since_last_block(outline), False)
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
    lines = [line for number, line in enumerate(new, len(earlier)) if number not in code]
    return Batch(list(dict.fromkeys(lines)), _compact(outline[last_block:end]), open_fence)


def _outline(line: str) -> str:
    markers = _MARKERS.match(line)
    assert markers
    return re.sub(r"\d", "1", markers[0]) + ("x" if line[markers.end() :].strip() else "")


def _since_last_block(outline: list[str]) -> list[str]:
    starts = [
        n for n in range(1, len(outline)) if outline[n] == "- x" or (outline[n] == "x" and not outline[n - 1].strip())
    ]
    return _compact(outline[starts[-1] if starts else 0 :])


def _compact(outline: list[str]) -> list[str]:
    """Like lines in a row mean what one does, except fences, where the second closes the first."""
    return [line for key, run in groupby(outline) for line in (run if "`" in key or "~" in key else [key])]


def plain(line: str, is_name: Callable[[str], object]) -> str:
    """A line as it reads. Inline code is blanked out, unless it is just a name: `localhost`."""
    line = _CODE_SPAN.sub(lambda span: span[2] if _is_bare(span[2]) and is_name(span[2]) else CODE, normalise(line))
    return _EMPHASIS.sub("", _ADDRESS.sub(CODE, line) if "/" in line or "](" in line else line)


def _is_bare(text: str) -> bool:
    return bool(re.fullmatch(r"[\w. ]+", text))
