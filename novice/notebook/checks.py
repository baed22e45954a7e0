"""The contract that a note must meet. Every rule is tried, and the verdict never depends on the clock."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError

from novice.core.messages import Language, Message
from novice.notebook import note
from novice.notebook.note import Frontmatter, Note
from novice.secrets import scanner

FEWEST_WORDS, MOST_WORDS = 5, 2000
DATES = ("created", "updated", "last_confirmed", "valid_from", "valid_to")
_NEED_EVIDENCE = ("supersedes", "contradicts")
_ONLY_ON_KIND = {"summarizes": "summary", "compares": "map"}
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
class Surroundings:
    """All that the verdict may depend on besides the note."""

    name: str
    folder: str
    taken: Container[str]
    """Slugs that another file in the wiki has."""
    targets: Container[str]
    quarantined: Container[str]
    cards: Container[str]
    source_fault: Callable[[str], Fault | None]


def _texts(given: Any) -> list[str]:
    return [item for item in (given if isinstance(given, list) else [given]) if isinstance(item, str)]


def _shape(parsed: Note) -> Iterator[Fault]:
    try:
        Frontmatter.model_validate(parsed.fields)
    except ValidationError as error:
        for problem in error.errors():
            name, place = str(problem["loc"][0]), ".".join(map(str, problem["loc"]))
            if problem["type"] == "missing":
                yield fault("required", field=place)
            elif name in _CHOICES or name == "domain" or problem["loc"][-1] == "type":
                choices = get_args(_CHOICES.get(name, note.RelationType))
                allowed = note.settings()["domains"] if name == "domain" else choices
                yield Fault(name, Message("checks.one-of", {"field": place, "allowed": list(allowed)}))
            elif name in DATES:
                yield fault("date", field=name)
            else:
                yield fault(name) if name in ("slug", "confidence") else fault("field", field=place, why=problem["msg"])


def _place(fields: dict[str, Any], around: Surroundings) -> Iterator[Fault]:
    slug, domain = str(fields.get("slug", around.name)), fields.get("domain", around.folder)
    if slug != unicodedata.normalize("NFC", around.name):
        yield fault("slug-filename", filename=around.name)
    if note.slug_key(slug) in around.taken:
        yield fault("slug-unique")
    if note.slug_key(slug) in around.quarantined:
        yield fault("quarantined", slug=around.name)
    if str(domain).lower() != around.folder:
        yield fault("domain-folder", folder=around.folder)
    start, end = fields.get("valid_from"), fields.get("valid_to")
    if isinstance(start, str) and isinstance(end, str) and start[: len(end)] > end:
        yield fault("date-order")


def _relations(fields: dict[str, Any], around: Surroundings, verdict: Verdict) -> None:
    given = fields.get("relations")
    for relation in (item for item in given[:100] if isinstance(item, dict)) if isinstance(given, list) else ():
        kind, target = str(relation.get("type")).lower(), str(relation.get("target", ""))
        if kind in _NEED_EVIDENCE and not str(relation.get("evidence") or "").strip():
            verdict.failures.append(fault("relation-evidence", type=kind))
        if kind in _ONLY_ON_KIND and str(fields.get("kind")).lower() != _ONLY_ON_KIND[kind]:
            verdict.failures.append(fault("relation-kind", type=kind, kind=_ONLY_ON_KIND[kind]))
        key = note.slug_key(target)
        if target and kind != "authored_by" and (key not in around.targets or key == note.slug_key(around.name)):
            (verdict.failures if kind in _NEED_EVIDENCE else verdict.warnings).append(
                fault("relation-target", target=target)
            )


def judge(parsed: Note, around: Surroundings) -> Verdict:
    fields = parsed.fields
    verdict = Verdict([*_shape(parsed), *_place(fields, around)], words=len(parsed.body.split()))
    _relations(fields, around, verdict)
    sources, kind = _texts(fields.get("sources"))[:100], str(fields.get("kind")).lower()
    if not sources and not note.needs_no_source(kind, around.folder):
        verdict.failures.append(fault("sources-required"))
    verdict.failures += filter(None, map(around.source_fault, sources))
    verdict.failures += [fault("claim", card=card) for card in _texts(fields.get("claims")) if card not in around.cards]
    if secret := scanner.first(parsed.text):
        line = parsed.text.count("\n", 0, secret.start) + 1
        verdict.failures.append(fault("secret", provider=secret.kind.provider, line=line))
    if sources and all(source.startswith("https://") for source in sources):
        verdict.warnings.append(fault("url-only"))
    if not FEWEST_WORDS <= verdict.words <= MOST_WORDS:
        verdict.warnings.append(fault("words", count=verdict.words))
    if kind == "concept" and not fields.get("definition"):
        verdict.warnings.append(fault("no-definition"))
    return verdict
