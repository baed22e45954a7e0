"""Claim cards as files in claims/. A card's strength is worked out afresh whenever it is read."""

from __future__ import annotations

from dataclasses import dataclass

from pydantic import ValidationError

from novice.core import files
from novice.core.messages import UserError
from novice.evidence import claims
from novice.evidence.claims import Card
from novice.notebook import note
from novice.notebook.sources import Sources, Stored
from novice.secrets import scanner


@dataclass
class Cards:
    sources: Sources

    def slugs(self) -> set[str]:
        return {path.stem for path in self.sources.folders.path("claims").glob("*.md")}

    def __contains__(self, slug: object) -> bool:
        return self.read(str(slug)) is not None

    def _stored(self, name: str) -> Stored:
        return self.sources.find(name) or self.sources.keep_file(name)

    def add(self, draft: claims.Draft, source: str, check: str | None) -> Card:
        folders, stored = self.sources.folders, self._stored(source)
        raw = self.sources.content(stored) or b""
        record = self._stored(check).slug if check else None
        card = claims.make(draft, stored.slug, raw, raw.decode(errors="replace"), folders.visit.world.now, record)
        content = note.render(card.model_dump(mode="json"), card.claim)
        if secret := scanner.first(content.decode()):
            raise UserError("notebook.holds-secret", provider=secret.kind.provider)
        if card.quote and not card.quote_found:
            folders.record("claim", card.slug, "fail", is_failure=True, output="quote not found")
            raise UserError("notebook.quote-not-found", source=stored.path)
        earlier = self.read(card.slug)
        if earlier and (earlier.claim, earlier.quote) != (card.claim, card.quote):  # notes may cite it
            raise UserError("notebook.card-exists", slug=card.slug)
        files.write_atomically(folders.path("claims", f"{card.slug}.md"), content, files.ORDINARY)
        folders.record("claim", card.slug, "pass", output=card.strength)
        return card

    def read(self, slug: str) -> Card | None:
        try:
            card = Card.model_validate(note.read(self.sources.folders.path("claims", f"{slug}.md")).fields)
        except (UserError, ValidationError, OSError, ValueError):
            return None
        stored = self.sources.find(card.source_sha256)
        raw = self.sources.content(stored) if stored else None
        found = claims.is_quoted(card.quote, (raw or b"").decode(errors="replace"))
        strength = claims.grade(card, found, is_reproduced=bool(card.check and self.sources.find(card.check)))
        lowered = strength != card.strength
        return card.model_copy(
            update={"quote_found": found, "strength": strength, "needs_review": card.needs_review or lowered}
        )
