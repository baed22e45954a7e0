"""`novice notes`: writing to the notebook."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import click
from pydantic import ValidationError

from novice.cli.base import Group, current_visit, is_terminal, json_option, show
from novice.cli.notes_reading import READING
from novice.core import documents
from novice.core.messages import UserError
from novice.evidence import approvals, claims
from novice.notebook import admission, note, quarantine, review, sources, validation
from novice.notebook.book import Book, opened
from novice.notebook.cards import Cards
from novice.notebook.index import Entry


@click.group(cls=Group, commands=READING)
def notes() -> None:
    pass


@notes.command()
@json_option
def init(as_json: bool) -> None:
    with opened(current_visit(), create=True) as book:
        show(as_json, {"path": str(book.folders.root)}, book.visit.say("notebook.ready"))


@notes.command()
@click.argument("slug")
@click.option("--title", required=True)
@click.option("--kind", default="concept", type=click.Choice(get_args(note.Kind)))
@click.option("--domain", default="project", type=click.Choice(note.settings()["domains"]))
@click.option("--confidence", default=0.7, type=float)
@click.option("--maturity", default="emerging")
@click.option("--source", "sources", multiple=True)
@click.option("--claim", "claims", multiple=True, metavar="CARD")
@click.option("--question")
@click.option("--term")
@click.option("--definition")
@click.option("--constraint", multiple=True)
@click.option("--rejected", multiple=True, metavar="'OPTION | REASON'")
@click.option("--scope-risk", type=click.Choice(get_args(note.Risk)))
@click.option("--not-tested", multiple=True)
@click.option("--supersedes", nargs=2, multiple=True, metavar="SLUG EVIDENCE")
@click.option("--body", default="", metavar="TEXT")
@json_option
def new(slug: str, body: str, supersedes: list[tuple[str, str]], as_json: bool, **given: Any) -> None:
    fields = {name: list(value) if isinstance(value, tuple) else value for name, value in given.items()}
    fields["relations"] = [{"type": "supersedes", "target": old, "evidence": why} for old, why in supersedes]
    with opened(current_visit(), create=True) as book:
        path = book.folders.name(admission.stage(book, slug, fields, body))
        show(as_json, {"path": path}, path)


@notes.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--dry-run", is_flag=True)
@json_option
def admit(file: Path, dry_run: bool, as_json: bool) -> int:
    visit = current_visit()
    with opened(visit) as book:
        result = admission.admit(book, file if file.exists() else visit.project / file, dry_run)
    show(as_json, result, visit.say("notebook.admission", result=result))
    return 0 if result["pass"] else 1


@notes.command()
@click.argument("slug")
@json_option
def confirm(slug: str, as_json: bool) -> None:
    with opened(current_visit()) as book:
        today = admission.confirm(book, slug)
        show(as_json, {"slug": slug, "last_confirmed": today}, book.visit.say("notebook.confirmed", day=today))


def _ask_user(
    name: str, find: Callable[[Book], list[Entry]], act: Callable[[Book, list[Entry]], None], as_json: bool
) -> int:
    visit = current_visit()
    with opened(visit) as book:
        entries = find(book)
    key, facts = f"notebook.ask-{name}", {"notes": [entry.key for entry in entries]}
    if not entries:
        show(as_json, {**facts, "pass": True}, visit.say("notebook.nothing-waiting"))
        return 0
    if not is_terminal():
        approvals.ask(
            visit, name, validation.subject(entries), lambda language: validation.screen(entries, key, language)
        )
        show(as_json, {**facts, "pass": False, "waiting": name}, visit.say("notebook.waiting", count=len(entries)))
        return 2
    click.confirm(validation.screen(entries, key, visit.language), abort=True)
    with opened(visit) as book:
        if find(book) != entries:
            raise UserError("notebook.changed-since")
        act(book, entries)
    show(as_json, {**facts, "pass": True}, visit.say("notebook.vouched", count=len(entries)))
    return 0


@notes.command()
@json_option
def adopt(as_json: bool) -> int:
    return _ask_user(validation.ADOPT, validation.adoptable, validation.adopt, as_json)


@notes.command("review")
@json_option
def review_by_user(as_json: bool) -> int:
    return _ask_user(review.BY_USER, Book.unreviewed, review.vouch, as_json)


@notes.command("quarantine")
@click.argument("action", type=click.Choice(["list", "release"]), default="list")
@click.argument("slug", default="")
@json_option
def quarantined(action: str, slug: str, as_json: bool) -> None:
    with opened(current_visit()) as book:
        if action == "release":
            path = book.folders.name(quarantine.release(book.folders, slug))
            show(as_json, {"path": path}, book.visit.say("notebook.released", path=path))
        else:
            held = quarantine.held(book.folders)
            show(as_json, [one.model_dump() for one in held], book.visit.say("notebook.held", held=held))


@notes.command()
@click.argument("origin", metavar="FILE|URL|NAME")
@click.option("--text", help="TEXT | -")
@json_option
def source(origin: str, text: str | None, as_json: bool) -> None:
    raw = sys.stdin.buffer.read(sources.LARGEST + 1) if text == "-" else (text or "").encode()
    with opened(current_visit(), create=True) as book:
        kept = sources.Sources(book.folders)
        if text is not None:
            stored = kept.keep(raw, "given as text", f"{origin}.given")
        else:
            stored = kept.keep_page(origin) if origin.startswith("https://") else kept.keep_file(origin)
        book.folders.record("source", stored.origin, "stored", output=stored.path)
    show(as_json, stored.model_dump(), stored.path)


@notes.command()
@click.argument("text", metavar="CLAIM")
@click.option("--source", "origin", required=True)
@click.option("--topic", required=True)
@click.option("--quote")
@click.option("--page-hint")
@click.option("--counter", multiple=True)
@click.option("--strength", default="medium")
@click.option("--check", metavar="SOURCE")
@json_option
def claim(text: str, origin: str, check: str | None, as_json: bool, **given: Any) -> None:
    try:
        draft = claims.Draft(claim=text, **given)
    except ValidationError as error:
        raise UserError("notebook.bad-card", problems=documents.problems(error)) from None
    with opened(current_visit(), create=True) as book:
        card = Cards(sources.Sources(book.folders)).add(draft, origin, check)
        show(as_json, card.model_dump(), book.visit.say("notebook.card", card=card))
