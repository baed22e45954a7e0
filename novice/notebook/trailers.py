"""A decision as git trailers. novice renders and checks them; it never commits."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import get_args

from novice.core.messages import Message, UserError
from novice.notebook.note import Frontmatter, Risk

_CONFIDENCE = ((0.8, "high"), (0.5, "medium"), (0, "low"))
_VALUES = {
    "constraint": r".+",
    "rejected": r"[^|]+\|.*\S.*",
    "confidence": "|".join(word for _, word in _CONFIDENCE),
    "scope-risk": "|".join(get_args(Risk)),
    "not-tested": r".+",
}
_TRAILER = re.compile(rf"({'|'.join(_VALUES)}) *:(.*)", re.I)


def render(head: Frontmatter) -> list[str]:
    if head.kind != "decision":
        raise UserError("notebook.not-a-decision")
    values: dict[str, Sequence[str]] = {
        "Constraint": head.constraint,
        "Rejected": head.rejected,
        "Confidence": [next(word for least, word in _CONFIDENCE if head.confidence >= least)],
        "Scope-risk": [head.scope_risk] if head.scope_risk else [],
        "Not-tested": head.not_tested,
    }
    return [f"{name}: {value}" for name, listed in values.items() for value in listed]


def problems(message: str) -> list[Message]:
    """All trailers are optional, but git sees one only in the message's last paragraph."""
    lines = [(number, line) for number, line in enumerate(message.splitlines(), 1) if not line.startswith("#")]
    last_text = max((number for number, line in lines if line.strip()), default=0)
    last_blank = max((number for number, line in lines if not line.strip() and number < last_text), default=last_text)
    found = []
    for number, line in lines[1:]:
        if not (trailer := _TRAILER.fullmatch(line)):
            continue
        name = trailer[1].lower()
        if number <= last_blank:
            found.append(Message("notebook.trailer-place", {"line": number}))
        elif not re.fullmatch(_VALUES[name], trailer[2].strip(), re.I):
            found.append(Message("notebook.trailer-value", {"line": number, "name": name}))
    return found
