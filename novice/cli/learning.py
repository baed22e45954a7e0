"""`novice status`, `term`, `terms` and `progress`."""

from __future__ import annotations

import click

from novice.cli.base import Command, current_visit, json_option, show
from novice.core import project_terms
from novice.core.messages import UserError
from novice.core.visit import TERMINAL, KnownProject, Visit
from novice.learning import commands, glossary
from novice.learning import progress as learned


@click.command(cls=Command)
@json_option
def status(as_json: bool) -> None:
    visit = current_visit()
    if visit.session == TERMINAL:  # a terminal has no conversation, so report the project's latest
        options = visit.options
        visit = Visit(visit.world, visit.project, visit.store.read(KnownProject).last_session)
        visit.options = options
    facts = commands.status(visit)
    show(as_json, facts, visit.say("learning.status", **facts))


def _glossary() -> glossary.Glossary:
    visit = current_visit()
    if project_terms.path(visit.store.project_folder).exists():
        from novice.notebook.hooks import refresh_glossary  # slow to import, and most projects have no notes

        refresh_glossary(None, visit)
    return glossary.for_project(visit)


def _entry(found: glossary.Term) -> dict[str, str]:
    explanation = found.explanation(current_visit().language)
    return {"term": found.term, "explanation": explanation, "category": found.category}


@click.command(cls=Command)
@click.argument("name", nargs=-1, required=True)
@json_option
def term(name: tuple[str, ...], as_json: bool) -> None:
    words, wanted = _glossary(), " ".join(name)
    found = words.find(wanted)
    if not found:
        nearest = words.nearest(wanted)
        raise UserError("learning.unknown-term", nearest=nearest and nearest.term)
    entry = _entry(found)
    show(as_json, entry, "{term}: {explanation}".format(**entry))


@click.command(cls=Command)
@json_option
def terms(as_json: bool) -> None:
    entries = [_entry(found) for found in _glossary().terms.values()]
    show(as_json, entries, "\n".join("{term}: {explanation}".format(**entry) for entry in entries))


@click.command(cls=Command)
@json_option
def progress(as_json: bool) -> None:
    show(as_json, learned.by_category(current_visit()), learned.describe(current_visit()))
