"""Notes that were set aside, each beside its reasons. Nothing here is ever overwritten."""

from __future__ import annotations

from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from pydantic import BaseModel, ValidationError

from novice.core import files
from novice.core.messages import UserError
from novice.notebook import note
from novice.notebook.folders import Folders
from novice.secrets import scanner


class Held(BaseModel):
    slug: str
    domain: str
    file: str
    reasons: list[str]
    at: datetime
    released: bool = False


def _reasons_file(folders: Folders, held: Held) -> Path:
    return folders.path("quarantine", f"{Path(held.file).stem}.reasons.json")


def held(folders: Folders) -> list[Held]:
    """Oldest first."""
    found = []
    for path in folders.path("quarantine").glob("*.reasons.json"):
        with suppress(ValidationError):
            found.append(Held.model_validate_json(path.read_bytes()))
    waiting = (one for one in found if not one.released and folders.path("quarantine", Path(one.file).name).exists())
    return sorted(waiting, key=lambda one: (one.at, one.file))


def set_aside(folders: Folders, path: Path, reasons: list[str]) -> Held:
    names = (f"{path.stem}{f'.{number}' if number > 1 else ''}.md" for number in count(1))
    target = next(p for p in (folders.path("quarantine", name) for name in names) if not p.exists())
    record = Held(
        slug=path.stem,
        domain=path.parent.name,
        file=folders.name(target),
        reasons=list(map(scanner.hide, reasons)),
        at=folders.visit.world.now,
    )
    files.write_atomically(_reasons_file(folders, record), record.model_dump_json(indent=2).encode(), files.ORDINARY)
    text = path.read_bytes().decode(errors="surrogateescape") if path.stat().st_size <= note.LARGEST else ""
    if scanner.first(text):
        files.write_atomically(path, scanner.hide(text).encode(errors="surrogateescape"), files.ORDINARY)
    path.rename(target)
    folders.record("quarantine", folders.name(path), "set aside", output=record.file, next_action="inspect")
    return record


def release(folders: Folders, slug: str) -> Path:
    """Let a slug be tried again. Its newest copy goes back to staging, unless a fresh one is there."""
    copies = [one for one in held(folders) if note.slug_key(one.slug) == note.slug_key(slug)]
    if not copies:
        raise UserError("notebook.not-held")
    staged = folders.path("staging", copies[-1].domain, f"{copies[-1].slug}.md")
    if not staged.exists():
        staged.parent.mkdir(parents=True, exist_ok=True)
        folders.path("quarantine", Path(copies[-1].file).name).rename(staged)
    for copy in copies:
        copy.released = True
        files.write_atomically(_reasons_file(folders, copy), copy.model_dump_json(indent=2).encode(), files.ORDINARY)
    folders.record("quarantine", slug, "released", output=folders.name(staged), next_action="admit")
    return staged
