"""What the user knows across projects, and when each term is due for review."""

from __future__ import annotations

from datetime import date, timedelta
from typing import Optional

from pydantic import BaseModel

from novice.core.store import Section

FADED_DAYS_TO_KNOW = 3
CORRECT_DAYS_TO_KNOW = 2
REVIEW_AFTER_DAYS = (1, 3, 7, 21, 60)


class History(BaseModel):
    faded: list[date] = []
    correct: list[date] = []
    due: Optional[date] = None


class Known(Section):
    """Apart from the histories, because every prompt reads it."""

    place = ("user", "known")
    terms: list[str] = []


class Memory(Section):
    place = ("user", "memory")
    terms: dict[str, History] = {}

    def known(self) -> list[str]:
        return [
            term
            for term, history in self.terms.items()
            if len(history.faded) >= FADED_DAYS_TO_KNOW or len(history.correct) >= CORRECT_DAYS_TO_KNOW
        ]

    def due(self, today: date) -> list[str]:
        """The longest overdue first."""
        return [term for _, term in sorted((h.due, t) for t, h in self.terms.items() if h.due and h.due <= today)]

    def met(self, term: str, today: date) -> None:
        self.terms.setdefault(term, History(due=today))

    def faded(self, term: str, today: date) -> None:
        self.met(term, today)
        history = self.terms[term]
        history.faded = sorted({*history.faded, today})[-FADED_DAYS_TO_KNOW:]

    def answered_correctly(self, term: str, today: date) -> None:
        self.met(term, today)
        history = self.terms[term]
        history.correct = sorted({*history.correct, today})[-len(REVIEW_AFTER_DAYS) :]
        history.due = today + timedelta(days=REVIEW_AFTER_DAYS[len(history.correct) - 1])

    def forgot(self, term: str, today: date) -> None:
        self.terms[term] = History(due=today + timedelta(days=REVIEW_AFTER_DAYS[0]))
