"""The contract that a note must meet. Every rule is tried, and the verdict never depends on the clock."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from novice.core.messages import Language, Message, UserError
from novice.notebook import note
from novice.notebook.note import Frontmatter, Note
from novice.secrets import scanner

FEWEST_WORDS, MOST_WORDS = 5, 2000
MOST_LISTED = 100
DATES = ("created", "updated", "last_confirmed", "valid_from", "valid_to")
_NEED_EVIDENCE = ("supersedes", "contradicts")
_ONLY_ON_KIND = {"summarizes": "summary", "compares": "map"}
_FOR_OBSIDIAN = {"tags", "cssclasses"}
_CHOICES = {"kind": note.Kind, "maturity": note.Maturity, "lang": Language, "scope_risk": note.Risk}


class Fault(NamedTuple):
    check: str
    message: Message


def fault(check: str, **details: Any) -> Fault:
    return Fault(check, Message(f"checks.{check}", details))


@dataclass
class Verdict:
    failures: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    words: int = 0


@dataclass(frozen=True)
class Setting:
    """All that the verdict may depend on besides the note."""

    taken: Container[str]
    """Slugs that another file in the wiki has."""
    targets: Container[str]
    quarantined: Container[str]
    cards: Container[str]
    source_fault: Callable[[str], Fault | None]


def _texts(given: Any) -> list[str]:
    return [item for item in (given if isinstance(given, list) else [given]) if isinstance(item, str)][:MOST_LISTED]


def _explained(problem: ErrorDetails) -> Fault:
    name, place = str(problem["loc"][0]), ".".join(map(str, problem["loc"]))
    if problem["type"] == "missing":
        return fault("required", field=place)
    if name in _CHOICES or name == "domain" or problem["loc"][-1] == "type":
        allowed = note.settings()["domains"] if name == "domain" else get_args(_CHOICES.get(name, note.RelationType))
        return Fault(name, Message("checks.one-of", {"field": place, "allowed": list(allowed)}))
    if name in DATES:
        return fault("date", field=name)
    if problem["type"].endswith("too_long"):
        return fault("too-long", field=place, limit=problem["ctx"]["max_length"])
    return fault(name) if name in ("slug", "confidence", "relations") else fault("field", field=place)


def _shape(parsed: Note) -> Iterator[Fault]:
    try:
        Frontmatter.model_validate(parsed.fields)
    except ValidationError as error:
        yield from map(_explained, error.errors()[:MOST_LISTED])
    if not all(re.fullmatch(note.REJECTED, option.strip()[:500]) for option in _texts(parsed.fields.get("rejected"))):
        yield fault("rejected")


def _place(fields: dict[str, Any], path: Path, around: Setting) -> Iterator[Fault]:
    name, folder = unicodedata.normalize("NFC", path.stem), path.parent.name
    slug, domain = str(fields.get("slug", name)), fields.get("domain", folder)
    if slug != name:
        yield fault("slug-filename", filename=name)
    if note.slug_key(slug) in around.taken:
        yield fault("slug-unique")
    if note.slug_key(slug) in around.quarantined:
        yield fault("quarantined", slug=slug)
    if str(domain).lower() != folder:
        yield fault("domain-folder", folder=folder)
    start, end = fields.get("valid_from"), fields.get("valid_to")
    if isinstance(start, str) and isinstance(end, str) and start[: len(end)] > end:
        yield fault("date-order")


def _relations(fields: dict[str, Any], name: str, around: Setting, verdict: Verdict) -> None:
    given = fields.get("relations")
    for relation in (item for item in given[:MOST_LISTED] if isinstance(item, dict)) if isinstance(given, list) else ():
        kind, target = str(relation.get("type")).lower(), str(relation.get("target") or "")
        if kind in _NEED_EVIDENCE and not str(relation.get("evidence") or "").strip():
            verdict.failures.append(fault("relation-evidence", type=kind))
        if kind in _ONLY_ON_KIND and str(fields.get("kind")).lower() != _ONLY_ON_KIND[kind]:
            verdict.failures.append(fault("relation-kind", type=kind, kind=_ONLY_ON_KIND[kind]))
        key = note.slug_key(target)
        if target and kind != "authored_by" and (key not in around.targets or key == note.slug_key(name)):
            (verdict.failures if kind in _NEED_EVIDENCE else verdict.warnings).append(
                fault("relation-target", target=target)
            )


def _advice(parsed: Note, sources: list[str], words: int) -> Iterator[Fault]:
    fields = parsed.fields
    if sources and all(source.startswith("https://") for source in sources):
        yield fault("url-only")
    if not FEWEST_WORDS <= words <= MOST_WORDS:
        yield fault("words", count=words)
    is_named = len(str(fields.get("term") or fields.get("title"))) <= note.LONGEST_TERM
    if str(fields.get("kind")).lower() == "concept" and not (fields.get("definition") and is_named):
        yield fault("no-definition")
    if unknown := sorted(fields.keys() - Frontmatter.model_fields.keys() - _FOR_OBSIDIAN):
        yield fault("unknown-fields", fields=unknown[:MOST_LISTED])


def judge(parsed: Note, path: Path, around: Setting) -> Verdict:
    """Of `path`, only the names of the file and its folder count."""
    fields, words = parsed.fields, len(parsed.body.split())
    sources = [source.strip() for source in _texts(fields.get("sources"))]
    verdict = Verdict([*_shape(parsed), *_place(fields, path, around)], [*_advice(parsed, sources, words)], words)
    _relations(fields, path.stem, around, verdict)
    if not sources and not note.needs_no_source(str(fields.get("kind")).lower(), path.parent.name):
        verdict.failures.append(fault("sources-required"))
    verdict.failures += filter(None, map(around.source_fault, sources))
    verdict.failures += [fault("claim", card=card) for card in _texts(fields.get("claims")) if card not in around.cards]
    for secret in islice(scanner.scan(parsed.text), MOST_LISTED):
        line = parsed.text.count("\n", 0, secret.start) + 1
        verdict.failures.append(fault("secret", provider=secret.kind.provider, line=line))
    return verdict


def judge_file(path: Path, around: Setting) -> tuple[Verdict, Note | None]:
    try:
        parsed = note.read(path)
    except UserError as error:
        return Verdict([Fault("frontmatter", error.message)]), None
    return judge(parsed, path, around), parsed
