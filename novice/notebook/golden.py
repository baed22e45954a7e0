"""Is each note still found by the question that it answers?"""

from __future__ import annotations

from datetime import datetime
from typing import Any

from pydantic import BaseModel, ValidationError

from novice.core import files
from novice.core.messages import UserError
from novice.evidence import milestones
from novice.notebook.book import REVIEWED, Book

TOP = 3
FILE = "logs/golden.json"


class Query(BaseModel):
    question: str
    expected: str
    results: list[str]


class Golden(BaseModel):
    captured_at: datetime
    queries: list[Query]


def require_review(book: Book) -> milestones.Milestone:
    return milestones.require(book.visit, REVIEWED, book.subject(), book.visit.runnable("gate", "pass", REVIEWED))


def capture(book: Book) -> dict[str, Any]:
    require_review(book)
    current, queries = book.current(), []
    for entry in sorted(current.values()):
        if question := book.read(entry).fields.get("question"):
            results = [found.key for found in book.search(str(question), TOP, current)]
            queries.append(Query(question=str(question), expected=entry.key, results=results))
    golden = Golden(captured_at=book.visit.world.now, queries=[q for q in queries if q.expected in q.results])
    files.write_atomically(book.folders.path(FILE), golden.model_dump_json(indent=2).encode(), files.ORDINARY)
    book.folders.record("golden", "capture", "captured", output=len(golden.queries), gate=REVIEWED)
    missed = [query.model_dump() for query in queries if query.expected not in query.results]
    return {"pass": True, "captured_at": golden.captured_at, "queries": len(golden.queries), "not_found": missed}


def _heirs(slug: str, successors: dict[str, str]) -> set[str]:
    line = {slug}
    while (slug := successors.get(slug, "")) and slug not in line:
        line.add(slug)
    return line


def check(book: Book) -> dict[str, Any]:
    require_review(book)
    path = book.folders.path(FILE)
    if not path.exists():
        return {"pass": True, "captured_at": None, "queries": 0, "regressions": []}
    try:
        golden = Golden.model_validate_json(path.read_bytes())
    except ValidationError:
        raise UserError("notebook.golden-damaged") from None
    current, successors, regressions = book.current(), book.successors(), []
    expired = {entry.key for entry in book.standing() if entry.path not in current}  # meant to drop out
    for query in golden.queries:
        now, heirs = (
            [found.key for found in book.search(query.question, TOP, current)],
            _heirs(query.expected, successors),
        )
        if not heirs & {*now, *expired}:
            regressions.append({**query.model_dump(), "now": now})
    book.folders.record(
        "golden", "check", "fail" if regressions else "pass", bool(regressions), output=regressions[:20]
    )
    return {
        "pass": not regressions,
        "captured_at": golden.captured_at,
        "queries": len(golden.queries),
        "regressions": regressions,
    }
