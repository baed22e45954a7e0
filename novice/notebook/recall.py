"""What a search returns: each note with its sources, and how strong they are."""

from __future__ import annotations

from typing import Any

from novice.evidence.claims import GRADES
from novice.notebook.book import Book
from novice.notebook.cards import Cards
from novice.notebook.index import Entry
from novice.notebook.note import Frontmatter
from novice.notebook.sources import Sources

EXCERPT = 1200


def describe(book: Book, entry: Entry, cards: Cards | None = None) -> dict[str, Any]:
    parsed, cards = book.read(entry), cards or Cards(Sources(book.folders))
    head, copies = Frontmatter.model_validate(parsed.fields), book.ledger.admitted[entry.hash]["copies"]
    cited = list(filter(None, map(cards.read, head.claims)))
    shown = {"slug", "title", "kind", "confidence", "maturity", "last_confirmed", "definition", "rejected"}
    return {
        **head.model_dump(include=shown),
        "path": f"notebook/wiki/{entry.path}",
        "hash": entry.hash,
        "reviewed": entry.hash in book.ledger.reviewers,
        "strength": max((card.strength for card in cited), key=GRADES.index, default="weak"),
        "sources": [{"source": source, "copy": copies.get(source)} for source in head.sources],
        "claims": [card.model_dump(include={"claim", "quote", "quote_found", "strength", "counter"}) for card in cited],
        "text": parsed.body if len(parsed.body) <= EXCERPT else parsed.body[:EXCERPT].rpartition(" ")[0] + " …",
    }


def search(book: Book, question: str, limit: int) -> list[dict[str, Any]]:
    cards = Cards(Sources(book.folders))
    return [describe(book, entry, cards) for entry in book.search(question, limit)]
