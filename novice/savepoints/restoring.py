"""Writes saved files back. Each is replaced in one step, inside the project and never through a link."""

from __future__ import annotations

import os
import sqlite3
from dataclasses import dataclass, field
from pathlib import Path

from novice.core import files
from novice.savepoints import databases
from novice.savepoints.survey import DRAFT, Survey
from novice.savepoints.vault import LINK, Difference, Point, Vault


@dataclass
class Outcome:
    restored: list[str] = field(default_factory=list)
    made_since: list[str] = field(default_factory=list)
    databases: list[str] = field(default_factory=list)
    """Changed since, and left as they are because nobody named them."""
    failed: list[str] = field(default_factory=list)


def _clear_the_way(project: Path, name: str, present: Survey) -> Path:
    """Raises if writing would go through a link, or over something that no save point holds."""
    path = project
    for part in name.split("/")[:-1]:
        path /= part
        if path.is_symlink() or part in ("", ".", ".."):
            raise NotADirectoryError(name)
        path.mkdir(exist_ok=True)
    path /= name.rpartition("/")[2]
    if path.is_dir() and not path.is_symlink():
        path.rmdir()
    elif os.path.lexists(path) and name not in present.files:
        raise FileExistsError(name)
    return path


def _write(vault: Vault, path: Path, difference: Difference, content: bytes, permissions: int) -> None:
    if difference.mode == LINK:
        draft = path.with_name(f"{DRAFT}{os.urandom(6).hex()}.tmp")
        draft.symlink_to(os.fsdecode(content))
        draft.replace(path)
        return
    if difference.is_database and databases.is_database(path):
        databases.write_into(path, content, vault.folder)
    else:
        for ending in databases.SIDECARS if difference.is_database else ():
            Path(f"{path}{ending}").unlink(missing_ok=True)  # a log of the deleted file would corrupt this one
        files.write_atomically(path, content)
    path.chmod(permissions)


def restore(vault: Vault, point: Point, differences: list[Difference], present: Survey, named: bool) -> Outcome:
    outcome, wanted = Outcome(), []
    for difference in differences:
        if not difference.blob:
            outcome.made_since.append(difference.path)
        elif not named and databases.is_database(vault.visit.project / difference.path):
            outcome.databases.append(difference.path)
        else:
            wanted.append(difference)
    modes = vault.modes(point.tree)
    for difference, content in zip(wanted, vault.git.blobs([difference.blob for difference in wanted])):
        try:
            if content is None:
                raise FileNotFoundError(difference.path)
            path = _clear_the_way(vault.visit.project, difference.path, present)
            _write(vault, path, difference, content, modes.get(difference.path, int(difference.mode[-3:], 8)))
        except (OSError, sqlite3.Error):
            outcome.failed.append(difference.path)
        else:
            outcome.restored.append(difference.path)
    for folder in {(vault.visit.project / name).parent for name in outcome.restored}:
        for leftover in folder.glob(f"{DRAFT}*.tmp"):  # from an undo that was killed
            leftover.unlink(missing_ok=True)
    return outcome
