"""A project's own glossary: the notebook writes it and the learning companion reads it.

It is a file beside the project's state, so that thousands of notes slow no hook down.
"""

from __future__ import annotations

from pathlib import Path
from typing import Optional

from pydantic import BaseModel, TypeAdapter, ValidationError

from novice.core import files


class ProjectTerm(BaseModel):
    term: str
    definition: str
    aliases: list[str] = []
    valid_to: Optional[str] = None


def path(project_folder: Path) -> Path:
    return project_folder / "glossary.cache"


def load(file: Path) -> list[ProjectTerm]:
    try:
        return TypeAdapter(list[ProjectTerm]).validate_json(file.read_bytes())
    except (FileNotFoundError, ValidationError):  # the next notebook command writes it again
        return []


def save(project_folder: Path, terms: list[ProjectTerm]) -> None:
    file, content = path(project_folder), TypeAdapter(list[ProjectTerm]).dump_json(terms)
    if content != (file.read_bytes() if file.exists() else b"[]"):
        files.make_private_folder(project_folder)
        files.write_atomically(file, content)


def has_expired(valid_to: str | None, today: str) -> bool:
    """`valid_to` is a day or a month, and is the last one that still counts."""
    return valid_to is not None and today[: len(valid_to)] > valid_to
