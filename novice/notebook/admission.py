"""Staging a note, and the one way from staging into the wiki."""

from __future__ import annotations

import re
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from novice.core import documents, files, notices
from novice.core.messages import UserError
from novice.notebook import checks, note, quarantine, review
from novice.notebook.book import Book
from novice.notebook.cards import Cards
from novice.notebook.checks import Fault, Verdict
from novice.notebook.sources import Sources
from novice.secrets import scanner

ATTEMPTS = 2


def stage(book: Book, slug: str, given: dict[str, Any], body: str) -> Path:
    """Write a draft with its mechanical fields filled in."""
    visit, today = book.visit, book.visit.world.now.date().isoformat()
    if not re.fullmatch(note.SLUG, slug):
        raise UserError("checks.slug")
    fields = {"slug": slug, **{name: given.pop(name) for name in ("title", "kind", "domain")}, "lang": visit.language}
    fields |= dict.fromkeys(checks.DATES, today) | {"valid_to": None, "sources": []}
    content = note.render(fields | {name: value for name, value in given.items() if value}, body)
    if secret := scanner.first(content.decode()):
        raise UserError("notebook.holds-secret", provider=secret.kind.provider)
    path = book.folders.path("staging", fields["domain"], f"{slug}.md")
    try:
        book.folders.write_new(path, content)
    except FileExistsError:
        raise UserError("notebook.already-staged", path=book.folders.name(path)) from None
    book.folders.record("stage", slug, "staged", output=book.folders.name(path), next_action="admit")
    return path


@dataclass
class Judge:
    """Holds notes against one snapshot of the wiki."""

    book: Book

    def __post_init__(self) -> None:
        self.sources = Sources(self.book.folders)
        self.targets = {entry.key for entry in self.book.index.entries}

    def __call__(
        self, path: Path, taken: Container[str], held: Container[str] = ()
    ) -> tuple[Verdict, note.Note | None]:
        try:
            parsed = note.read(path)
        except UserError as error:
            return Verdict([Fault("frontmatter", error.message)]), None
        around = checks.Surroundings(
            path.stem, path.parent.name, taken, self.targets, held, Cards(self.sources), self.sources.fault
        )
        return checks.judge(parsed, around), parsed


def spelled(book: Book, faults: list[Fault]) -> list[dict[str, Any]]:
    described = [
        {"check": f.check, **f.message.values, "message": f.message.render(book.visit.language)} for f in faults
    ]
    return list(scanner.hide_within(described))


def _staged(book: Book, path: Path) -> Path:
    path = path.resolve()
    if path.parent.parent != book.folders.path("staging") or path.suffix.lower() != ".md":
        raise UserError("notebook.not-staged")
    if not path.is_file():
        raise UserError("documents.missing", file=path.name)
    return path


def admit(book: Book, path: Path, dry_run: bool = False) -> dict[str, Any]:
    path, judge = _staged(book, path), Judge(book)
    held = {note.slug_key(one.slug) for one in quarantine.held(book.folders)}
    verdict, parsed = judge(path, taken=judge.targets, held=held)
    outcome: dict[str, Any] = {}
    if parsed and not verdict.failures and not dry_run:
        try:
            outcome = {"admitted": _enter(book, judge.sources, path, parsed)}
        except FileExistsError:  # made by something that does not take our lock
            verdict.failures.append(checks.fault("slug-unique"))
    failures = spelled(book, verdict.failures)
    if failures and not dry_run:
        outcome = _refuse(book, path, failures)
    warnings = spelled(book, verdict.warnings)
    return {
        "pass": not failures,
        "slug": path.stem,
        "failures": failures,
        "warnings": warnings,
        "words": verdict.words,
        **outcome,
    }


def _enter(book: Book, sources: Sources, path: Path, parsed: note.Note) -> str:
    head, folders = note.Frontmatter.model_validate(parsed.fields), book.folders
    target = folders.path("wiki", head.domain, f"{head.slug}.md")
    copies = {source: sources.keep_file(source).path for source in head.sources if not source.startswith("https://")}
    book.ledger.add(
        "begun",
        {
            "hash": parsed.fingerprint,
            "staged": path.relative_to(folders.root).as_posix(),
            "path": folders.name(target),
            "writers": review.writers(book.visit),
            "copies": copies,
        },
    )
    try:
        folders.write_new(target, parsed.text.encode())
    finally:
        book.index.refresh()
        book.finish_admission()
    return folders.name(target)


def _refuse(book: Book, path: Path, failures: list[dict[str, Any]]) -> dict[str, Any]:
    staged = path.relative_to(book.folders.root).as_posix()
    is_last = book.ledger.failures[staged] + 1 >= ATTEMPTS
    book.ledger.add("failed", {"staged": staged})
    book.folders.record(
        "admit", staged, "fail", True, output=failures, next_action="quarantine" if is_last else "retry"
    )
    if not is_last:
        return {"retries_left": 1}
    held = quarantine.set_aside(book.folders, path, [failure["message"] for failure in failures])
    book.ledger.add("set-aside", {"staged": staged})
    notices.leave(book.visit, "notebook.set-aside", slug=held.slug)
    return {"retries_left": 0, "quarantined": held.file}


def confirm(book: Book, slug: str) -> str:
    """Move last_confirmed to today, and nothing else."""
    entry, today = book.find(slug), book.visit.world.now.date().isoformat()
    path = book.folders.path("wiki", entry.path)
    field = re.compile(r"""((?:^|[{,])\s*["']?last_confirmed["']?\s*:\s*["']?)[\d-]+""", re.M)
    text = field.sub(rf"\g<1>{today}", documents.read_text(path, note.LARGEST), count=1)
    changed = note.parse(text)
    if changed.fingerprint != entry.hash or changed.fields["last_confirmed"] != today:
        raise UserError("checks.date", field="last_confirmed")
    files.write_atomically(path, text.encode(), files.ORDINARY)
    book.folders.record("confirm", entry.key, "confirmed", output=today)
    return today
