"""Rechecks the wiki, and takes in notes that arrived some other way once the user approves."""

from __future__ import annotations

import json
from collections import Counter
from typing import Any

from novice.core.files import digest
from novice.core.messages import Language, render
from novice.notebook import checks, review
from novice.notebook.admission import Judge, spelled
from novice.notebook.book import Book
from novice.notebook.cards import Cards
from novice.notebook.checks import Verdict
from novice.notebook.index import Entry

ADOPT = "notes-adopt"
# Files move and raw/ is not cloned, so these are worth saying but do not make an admitted note wrong.
_ONLY_WARN = ("source-missing", "source-size", "source-secret")


def _recheck(book: Book, entries: list[Entry]) -> dict[Entry, Verdict]:
    judge, verdicts = Judge(book), {}
    twice = {key for key, count in Counter(entry.key for entry in book.index.entries).items() if count > 1}
    for entry in entries:
        path = book.index.wiki / entry.path
        verdict = Verdict([checks.fault("link")]) if path.is_symlink() else judge(path, taken=twice)[0]
        if not (entry.hash or verdict.failures):
            verdict.failures.append(checks.fault("domain-folder", folder=entry.path.rpartition("/")[0]))
        verdict.warnings += [failure for failure in verdict.failures if failure.check in _ONLY_WARN]
        verdict.failures = [failure for failure in verdict.failures if failure.check not in _ONLY_WARN]
        verdicts[entry] = verdict
    return verdicts


def validate(book: Book) -> dict[str, Any]:
    verdicts = _recheck(book, sorted(book.index.entries))
    for entry in book.untrusted():
        verdicts[entry].failures.append(checks.fault("not-admitted"))
    found: dict[str, list[dict[str, Any]]] = {"failures": [], "warnings": []}
    for entry, verdict in verdicts.items():
        for group, faults in found.items():
            faults += [{"path": f"notebook/wiki/{entry.path}", **f} for f in spelled(book, getattr(verdict, group))]
    cards = Cards(Judge(book).sources)
    for slug in sorted(cards.slugs()):
        card = cards.read(slug)
        if not card or (card.quote and not card.quote_found):
            fault = spelled(book, [checks.fault("card-quote" if card else "claim", card=slug)])[0]
            found["warnings" if card else "failures"].append({"path": f"notebook/claims/{slug}.md", **fault})
    decision = "fail" if found["failures"] else "pass"
    book.folders.record("validate", "wiki", decision, decision == "fail", output=len(found["failures"]))
    return {"pass": not found["failures"], "notes": len(verdicts), **found}


def adoptable(book: Book) -> list[Entry]:
    return [entry for entry, verdict in _recheck(book, book.untrusted()).items() if not verdict.failures]


def subject(entries: list[Entry]) -> str:
    return digest("\n".join(entry.hash for entry in entries), 64)


def screen(entries: list[Entry], key: str, language: Language) -> str:
    """What the user is asked to vouch for. The definitions are shown because they go before the model."""
    terms = [json.loads(entry.term) for entry in entries if entry.term]
    return render(key, language, paths=[entry.path for entry in entries], terms=terms)


def adopt(book: Book, entries: list[Entry]) -> None:
    book.ledger.add("admitted", *({"hash": entry.hash, "writers": [], "copies": {}} for entry in entries))
    book.folders.record("adopt", "wiki", "pass", output=len(entries), gate=ADOPT)
    review.vouch(book, entries)
