"""How many terms are known, being learned and new, by category."""

from __future__ import annotations

from novice.core.visit import Visit
from novice.learning.lesson import Lesson
from novice.learning.memory import Memory

BAR = 20
Groups = dict[str, list[str]]


def by_category(visit: Visit) -> dict[str, Groups]:
    lesson, met = Lesson(visit), visit.store.read(Memory).terms
    categories: dict[str, Groups] = {}
    for name, term in lesson.glossary.terms.items():
        groups = categories.setdefault(term.category, {"known": [], "learning": [], "new": []})
        if name in lesson.known:
            groups["known"].append(name)
        elif name in met:
            groups["learning"].append(name)
        else:
            groups["new"].append(name)
    return categories


def _bar(groups: Groups) -> str:
    total = sum(map(len, groups.values()))

    def width(terms: list[str]) -> int:
        return max(BAR * len(terms) // total, 1) if terms else 0

    return ("█" * width(groups["known"]) + "▒" * width(groups["learning"])).ljust(BAR, "·")[:BAR]


def describe(visit: Visit) -> str:
    rows = [
        {"category": category, "bar": _bar(groups), **{group: len(terms) for group, terms in groups.items()}}
        for category, groups in by_category(visit).items()
    ]
    return visit.say("quiz.progress", rows=rows)
