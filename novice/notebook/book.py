"""The open notebook: its files, and which of them are trusted, current and reviewed."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import islice

from novice.core import files, project_terms
from novice.core.messages import UserError
from novice.core.project_terms import ProjectTerm
from novice.core.visit import Visit
from novice.evidence import milestones
from novice.notebook import note, words
from novice.notebook.folders import Folders
from novice.notebook.index import Entry, Index
from novice.notebook.ledger import Ledger

REVIEWED = "notes-reviewed"
LOCK_SECONDS = 60


@dataclass
class Book:
    visit: Visit
    folders: Folders
    ledger: Ledger
    index: Index

    def trusted(self) -> list[Entry]:
        return [entry for entry in self.index.entries if entry.hash in self.ledger.admitted]

    def untrusted(self) -> list[Entry]:
        return sorted(entry for entry in self.index.entries if entry.hash not in self.ledger.admitted)

    def successors(self) -> dict[str, str]:
        return {old: entry.key for entry in self.trusted() if entry.supersedes for old in entry.supersedes.split("\n")}

    def standing(self) -> list[Entry]:
        """Trusted, and not superseded."""
        replaced = self.successors()
        return [entry for entry in self.trusted() if entry.key not in replaced]

    def unreviewed(self) -> list[Entry]:
        return sorted(entry for entry in self.standing() if entry.hash not in self.ledger.reviewers)

    def current(self) -> dict[str, Entry]:
        """What a search may show, by path."""
        today = self.visit.world.now.date().isoformat()
        return {e.path: e for e in self.standing() if not project_terms.has_expired(e.valid_to, today)}

    def find(self, slug: str) -> Entry:
        key = note.slug_key(slug).removesuffix(".md")
        found = next((entry for entry in self.trusted() if entry.key == key), None)
        if not found:
            raise UserError("notebook.no-such-note")
        return found

    def read(self, entry: Entry) -> note.Note:
        return note.read(self.index.wiki / entry.path)

    def search(self, question: str, limit: int, among: dict[str, Entry] | None = None) -> list[Entry]:
        shown = self.current() if among is None else among
        for query in words.queries(question):
            if found := list(islice((shown[path] for path in self.index.ranked(query) if path in shown), limit)):
                return found
        return []

    def subject(self) -> str:
        """Changes whenever a note does."""
        return files.digest("\n".join(sorted(entry.hash or entry.path for entry in self.index.entries)), 64)

    def is_reviewed(self) -> bool:
        milestone = milestones.read(self.visit, REVIEWED)
        return bool(milestone and milestone.covers(self.subject()))

    def publish_glossary(self) -> None:
        """Terms join only while the milestone holds, but one whose note has changed leaves at once."""
        folder = self.visit.store.project_folder
        defined = sorted(e for e in self.standing() if e.term and e.hash in self.ledger.reviewers)
        terms = [ProjectTerm(**json.loads(entry.term)) for entry in defined]
        if terms and not self.is_reviewed():
            earlier = {(term.term, term.definition) for term in project_terms.load(project_terms.path(folder))}
            terms = [term for term in terms if (term.term, term.definition) in earlier]
        project_terms.save(folder, terms)

    def finish_admission(self) -> None:
        """Complete the admission that the ledger shows as begun, whether by this run or by one that was killed."""
        if not (begun := self.ledger.unfinished):
            return
        if all(entry.hash != begun["hash"] for entry in self.index.entries):
            self.ledger.add("abandoned", {})
            return
        staged = self.folders.path(begun["staged"])
        with suppress(UserError):
            if note.read(staged).fingerprint == begun["hash"]:
                staged.unlink()
        self.ledger.add("admitted", begun)
        self.folders.record("admit", begun["staged"], "pass", output=begun["path"], next_action="review")


@contextmanager
def opened(visit: Visit, create: bool = False) -> Iterator[Book]:
    """One lock covers every look and change, so that a slug cannot be won twice."""
    folders = Folders(visit)
    if not (folders.exists or create):
        raise UserError("notebook.none")
    if create or not folders.path("logs").is_dir():  # a clone has only wiki/ and claims/
        folders.create()
    private = visit.store.project_folder
    with files.lock(folders.path("logs/lock"), LOCK_SECONDS):
        with closing(Index(private / "notebook-index-1.cache", folders.path("wiki"))) as index:
            book = Book(visit, folders, Ledger(private / "notebook.jsonl"), index)
            book.finish_admission()
            try:
                yield book
            finally:
                book.publish_glossary()
