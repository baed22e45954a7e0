"""A project's own glossary: the notebook writes it and the learning companion reads it.

It is a file beside the project's state, a line of JSON a term, so that thousands of notes slow no hook down.
"""

from __future__ import annotations

from pathlib import Path
from typing import Optional

from pydantic import BaseModel, ConfigDict, ValidationError

from novice.core import files


class ProjectTerm(BaseModel):
    model_config = ConfigDict(defer_build=True)
    term: str
    definition: str
    aliases: list[str] = []
    valid_to: Optional[str] = None


def path(project_folder: Path) -> Path:
    return project_folder / "glossary.cache"


def lines(file: Path) -> list[str]:
    return files.last_lines(file, 0)


def load(file: Path) -> list[ProjectTerm]:
    try:
        return [ProjectTerm.model_validate_json(line) for line in lines(file)]
    except ValidationError:  # the next notebook command writes it again
        return []


def save(file: Path, lines: list[str]) -> None:
    files.write_atomically(file, "\n".join(lines).encode())


def has_expired(valid_to: str | None, today: str) -> bool:
    """`valid_to` is a day or a month, and is the last one that still counts."""
    return valid_to is not None and today[: len(valid_to)] > valid_to
