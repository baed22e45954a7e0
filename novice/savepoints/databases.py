"""Copying SQLite files in and out while a program may be using them."""

from __future__ import annotations

import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

HEADER = b"SQLite format 3\0"
ENDINGS = (".db", ".db3", ".sqlite", ".sqlite3")
SIDECARS = ("-wal", "-shm", "-journal")
SECONDS = 5


def is_database(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                return file.read(len(HEADER)) == HEADER
    return False


def activity(path: Path) -> str:
    """Changes when a write has gone to a log beside the database, and not yet into it."""
    logs = (Path(f"{path}{ending}") for ending in ("-wal", "-journal"))
    with suppress(FileNotFoundError):
        return "".join(f" {log.stat().st_mtime_ns}:{log.stat().st_size}" for log in logs if log.exists())
    return " changing"


def _back_up(source: str, target: Path) -> None:
    deadline = time.monotonic() + SECONDS

    def give_up_when_locked(status: int, remaining: int, total: int) -> None:
        if time.monotonic() > deadline:
            raise sqlite3.OperationalError("locked")

    with closing(sqlite3.connect(source, timeout=1, uri=True)) as origin:
        with closing(sqlite3.connect(target, timeout=1)) as copy:
            origin.backup(copy, progress=give_up_when_locked, sleep=0.05)


def read(path: Path, scratch: Path) -> bytes:
    """A consistent copy. One at rest is read as it is, since opening it would leave files beside it."""
    changed = path.stat().st_mtime_ns
    if not activity(path):
        content = path.read_bytes()
        if not activity(path) and path.stat().st_mtime_ns == changed:
            return content
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        _back_up(f"{path.as_uri()}?mode=ro", Path(folder, "copy"))
        return Path(folder, "copy").read_bytes()


def write_into(path: Path, content: bytes, scratch: Path) -> None:
    """One transaction, so a running app sees the old data or the new."""
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        Path(folder, "copy").write_bytes(content)
        _back_up(Path(folder, "copy").as_uri(), path)
