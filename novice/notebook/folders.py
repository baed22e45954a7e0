"""The notebook's folders in a project, and the receipts kept in them."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from novice.core import files
from novice.core.messages import UserError
from novice.core.visit import Visit
from novice.evidence import receipts
from novice.evidence.receipts import Receipt
from novice.notebook.note import settings

NAME = "notebook"
_PARTS = ("staging", "wiki", "quarantine", "claims", "raw", "logs")
_IGNORED = "/*\n!/.gitignore\n!/wiki/\n!/claims/\n.novice-*.tmp\n"


@dataclass(frozen=True)
class Folders:
    visit: Visit

    @property
    def root(self) -> Path:
        return self.visit.project / NAME

    @property
    def exists(self) -> bool:
        return any((self.root / part).is_dir() for part in ("staging", "wiki"))

    def path(self, *parts: str) -> Path:
        """A place to write, checked so that no link leads it out of the project."""
        path = self.root.joinpath(*parts)
        if not path.resolve().is_relative_to(self.root):
            raise UserError("notebook.outside", path=path.relative_to(self.visit.project).as_posix())
        return path

    def name(self, path: Path) -> str:
        return path.relative_to(self.visit.project).as_posix()

    def create(self) -> None:
        if not self.exists and self.root.is_dir() and any(path.name[0] != "." for path in self.root.iterdir()):
            raise UserError("notebook.taken")  # our .gitignore would hide the user's own files from git
        for part in (*_PARTS, *(f"staging/{domain}" for domain in settings()["domains"])):
            self.path(part).mkdir(parents=True, exist_ok=True)
        if not self.path(".gitignore").exists():
            files.write_atomically(self.path(".gitignore"), _IGNORED.encode(), files.ORDINARY)

    def write_new(self, path: Path, content: bytes) -> None:
        """Create a file whole or not at all, and never over another."""
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path("logs", f"draft-{os.getpid()}")
        files.write_atomically(draft, content, files.ORDINARY)
        try:
            os.link(draft, path)
        finally:
            draft.unlink()

    def record(self, phase: str, subject: str, decision: str, is_failure: bool = False, **fields: Any) -> None:
        receipt = Receipt(at=self.visit.world.now, phase=phase, input=subject, decision=decision, **fields)
        receipts.append(self.path("logs/work", f"{files.digest(self.visit.session)}.jsonl"), receipt)
        if is_failure:
            receipts.append(self.path("logs/failed.jsonl"), receipt)

    def work_log(self, count: int) -> list[Receipt]:
        shards = self.path("logs/work").glob("*.jsonl")
        return sorted((r for shard in shards for r in receipts.read(shard, count)), key=lambda r: r.at)[-count:]
