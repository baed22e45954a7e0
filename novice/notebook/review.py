"""Someone other than the writer checks each note. Who is who comes from hook events, never from a note."""

from __future__ import annotations

import re
from typing import NamedTuple

from novice.core.files import digest
from novice.core.store import Section
from novice.core.visit import Visit
from novice.evidence import milestones
from novice.evidence.milestones import Approver, Milestone
from novice.notebook import quarantine
from novice.notebook.book import REVIEWED, Book
from novice.notebook.index import Entry

AGENT = "novice:reviewer"
USER = "user"
BY_USER = "notes-review"
CODE_LENGTH = 12
_VERDICT = re.compile(rf"^\W*REVIEW\W+([0-9a-f]{{{CODE_LENGTH}}})\W+(PASS|FAIL)\b\W*(.*)", re.M)


class Writers(Section):
    place = ("session", "writers")
    agents: list[str] = []
    """The subagents that have touched the notebook in this session."""


class Outcome(NamedTuple):
    passed: list[str]
    set_aside: list[str]
    own_work: list[str]


def identity(visit: Visit, agent_id: str | None) -> str:
    return digest(f"{visit.session} {agent_id or ''}")


def writers(visit: Visit) -> list[str]:
    return [identity(visit, None), *visit.store.read(Writers).agents]


def take_verdicts(book: Book, message: str, reviewer: str) -> Outcome:
    """Each verdict names the note by its hash, so it cannot apply to a note that has changed since."""
    waiting, outcome = {entry.hash[:CODE_LENGTH]: entry for entry in book.unreviewed()}, Outcome([], [], [])
    for code, (word, reason) in {found[1]: found.groups()[1:] for found in _VERDICT.finditer(message)}.items():
        if not (entry := waiting.get(code)):
            continue
        if reviewer in book.ledger.admitted[entry.hash]["writers"]:
            book.folders.record("review", entry.key, "refused: the reviewer wrote it", True, gate=REVIEWED)
            outcome.own_work.append(entry.key)
        elif word == "PASS":
            _passed(book, [entry], reviewer)
            outcome.passed.append(entry.key)
        else:
            book.folders.record("review", entry.key, "fail", True, output=reason[:500], gate=REVIEWED)
            quarantine.set_aside(book.folders, book.folders.path("wiki", entry.path), [reason[:500]])
            book.ledger.add("set-aside", {"hash": entry.hash})
            outcome.set_aside.append(entry.key)
    if outcome.passed or outcome.set_aside:
        book.index.refresh()
        try_milestone(book)
    return outcome


def vouch(book: Book, entries: list[Entry]) -> None:
    """The user has approved these notes."""
    _passed(book, entries, USER)
    try_milestone(book, "manual")


def _passed(book: Book, entries: list[Entry], reviewer: str) -> None:
    book.ledger.add("reviewed", *({"hash": entry.hash, "reviewer": reviewer} for entry in entries))
    names = ", ".join(entry.key for entry in entries[:20])
    book.folders.record("review", names, "pass", output={"reviewer": reviewer}, gate=REVIEWED)


def try_milestone(book: Book, approved_by: Approver = "orchestrator") -> Milestone:
    """Pass notes-reviewed if its checks hold. It reviews nothing itself."""
    lacking = {"not-admitted": book.untrusted(), "not-reviewed": book.unreviewed()}
    stats = {"digest": book.subject(), "notes": len(book.index.entries)}
    milestone = Milestone.model_validate(
        {
            "pass": not any(lacking.values()),
            "stats": stats,
            "approved_by": approved_by,
            "at": book.visit.world.now,
            "failures": [failure for failure, entries in lacking.items() if entries],
            "retry_targets": [entry.key for entries in lacking.values() for entry in entries],
        }
    )
    decision = "pass" if milestone.passed else "fail"
    book.folders.record("gate", REVIEWED, decision, not milestone.passed, output=milestone.failures, gate=REVIEWED)
    return milestones.write(book.visit, REVIEWED, milestone)
