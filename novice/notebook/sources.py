"""Copies of what notes rest on, kept in raw/ because a beginner's files move. One copy per content."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel, ValidationError

from novice.core import files
from novice.core.messages import UserError
from novice.evidence import claims, receipts
from novice.notebook.checks import Fault, fault
from novice.notebook.folders import Folders
from novice.secrets import keyfiles, scanner

LARGEST = 10 * 2**20
_URL = re.compile(r"https://[^\s/@]+\.[^\s/@]+(?:/\S*)?|https://localhost(?::\d+)?(?:/\S*)?")


class Stored(BaseModel):
    slug: str
    sha256: str
    origin: str
    path: str
    at: datetime


@dataclass
class Sources:
    folders: Folders

    def file(self, source: str) -> Path:
        """`src/cart.js#L3` and `src\\cart.js` name the same file, in either Unicode form."""
        project, written = self.folders.visit.project, source.strip().replace("\\", "/")
        names = [written, re.sub(r"(?:#L?|:)\d+(?:-L?\d+)?$", "", written)]
        spellings = [unicodedata.normalize(form, name) for name in names for form in ("NFC", "NFD")]
        candidates = [base / name for base in (project, self.folders.root) for name in spellings]
        return next((path for path in candidates if path.is_file()), candidates[0]).resolve()

    def fault(self, source: str) -> Fault | None:
        if re.match(r"\w\w+://", source):
            return None if _URL.fullmatch(source) else fault("source-url", source=source)
        try:
            path = self.file(source)
        except (OSError, ValueError, RuntimeError):  # too long, a NUL, or a loop of links
            return fault("source-missing", source=source[:80])
        if not path.is_relative_to(self.folders.visit.project):
            return fault("source-outside", source=source)
        if not path.is_file() or path.is_relative_to(self.folders.root / "staging"):
            return fault("source-missing", source=source)
        if path.stat().st_size > LARGEST:
            return fault("source-size", source=source)
        holds_keys = keyfiles.is_key_file(path.name) or scanner.first(path.read_bytes().decode(errors="replace"))
        return fault("source-secret", source=source) if holds_keys else None

    @cached_property
    def _lines(self) -> list[str]:
        return files.last_lines(self.folders.path("raw/manifest.jsonl"), 0)

    def find(self, value: str) -> Stored | None:
        """By its hash, slug or path."""
        for line in (line for line in self._lines if value in line):
            with suppress(ValidationError, UserError):
                stored = Stored.model_validate_json(line)
                if value in (stored.sha256, stored.slug, stored.path) and self.content(stored) is not None:
                    return stored
        return None

    def content(self, stored: Stored) -> bytes | None:
        """None if the copy is gone or no longer what was hashed."""
        path = self.folders.path("raw", Path(stored.path).name)
        raw = path.read_bytes() if path.is_file() else None
        return raw if raw is not None and files.digest(raw, 64) == stored.sha256 else None

    def keep(self, raw: bytes, origin: str, name: str) -> Stored:
        fingerprint = files.digest(raw, 64)
        if stored := self.find(fingerprint):
            return stored
        if len(raw) > LARGEST or scanner.first(raw.decode(errors="replace")) or scanner.first(origin):
            raise UserError(
                "checks.source-size" if len(raw) > LARGEST else "checks.source-secret", source=Path(name).name[:20]
            )
        slug = f"{claims.slugify(Path(name).stem)}-{fingerprint[:8]}"
        # The extra ending keeps a copy of code from being compiled, linted or tested with the project.
        path = self.folders.path("raw", f"{slug}.{claims.slugify(Path(name).suffix or 'source', 10)}.txt")
        files.write_atomically(path, raw, files.ORDINARY)
        stored = Stored(
            slug=slug, sha256=fingerprint, origin=origin, path=self.folders.name(path), at=self.folders.visit.world.now
        )
        files.append_line(self.folders.path("raw/manifest.jsonl"), line := stored.model_dump_json())
        self._lines.append(line)
        return stored

    def keep_file(self, source: str) -> Stored:
        if problem := self.fault(source):
            raise UserError(problem.message.key, **problem.message.values)
        path = self.file(source)
        return self.keep(path.read_bytes(), self.folders.name(path), path.name)

    def keep_page(self, url: str) -> Stored:
        from novice.evidence import pages  # slow to import

        try:
            page = pages.fetch(url)
        except pages.FetchError:
            self.folders.record("fetch", url, "fail", is_failure=True, next_action="find another source")
            failed = [r for r in receipts.read(self.folders.path("logs/failed.jsonl")) if r.phase == "fetch"]
            listing = self.folders.visit.say("notebook.failed-to-fetch", failures=failed)
            files.write_atomically(
                self.folders.path("logs/FAILED_TO_FETCH.md"), f"{listing}\n".encode(), files.ORDINARY
            )
            raise UserError("notebook.not-fetched") from None
        return self.keep(page.text.encode(), url, f"{page.host.replace('.', '-')}.page")
