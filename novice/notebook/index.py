"""A cache of what is in wiki/, with full-text search. It follows the files, and may be deleted at any time."""

from __future__ import annotations

import json
import os
import sqlite3
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from novice.core import files
from novice.core.messages import UserError
from novice.notebook import note, words
from novice.notebook.note import Frontmatter

_SCHEMA = """
CREATE TABLE IF NOT EXISTS files (id INTEGER PRIMARY KEY, path UNIQUE, stamp, key, hash, valid_to, supersedes, term);
CREATE VIRTUAL TABLE IF NOT EXISTS texts USING fts5(title, asked, body, tokenize='porter unicode61');
"""
_RANKED = """
SELECT path FROM texts JOIN files ON files.id = texts.rowid WHERE texts MATCH ?
ORDER BY round(bm25(texts, 6, 4, 1), 9), key
"""


class Entry(NamedTuple):
    path: str
    """From wiki/."""
    key: str
    hash: str
    """Empty if the file is not a well-formed note in its right place."""
    valid_to: str | None = None
    supersedes: str = ""
    term: str = ""
    """JSON, for a note that can feed the glossary."""


def _note_files(folder: str, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Each note's path from wiki/, with a stamp that changes whenever the file does."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                yield from _note_files(entry.path, f"{prefix}{entry.name}/")
            elif entry.name.lower().endswith(".md") and not entry.name.startswith(("_index", ".")):
                stat = entry.stat(follow_symlinks=False)
                yield prefix + entry.name, f"{stat.st_mtime_ns} {stat.st_ctime_ns} {stat.st_size}"


class Index:
    def __init__(self, file: Path, wiki: Path) -> None:
        self.wiki = wiki
        files.make_private_folder(file.parent)
        try:
            self._open(file)
        except sqlite3.DatabaseError:
            self.close()
            file.unlink()
            self._open(file)

    def _open(self, file: Path) -> None:
        file.touch(files.PRIVATE)
        self.database = sqlite3.connect(file)
        self.database.executescript(_SCHEMA)
        self.refresh()

    def close(self) -> None:
        self.database.close()

    def refresh(self) -> None:
        present = dict(_note_files(str(self.wiki))) if self.wiki.is_dir() else {}
        with self.database as database:
            for row, path, stamp in database.execute("SELECT id, path, stamp FROM files").fetchall():
                if present.get(path) == stamp:
                    del present[path]
                else:
                    database.execute("DELETE FROM files WHERE id = ?", (row,))
                    database.execute("DELETE FROM texts WHERE rowid = ?", (row,))
            for path, stamp in sorted(present.items()):
                entry, texts = self._read(path)
                added = database.execute(
                    "INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", (path, stamp, *entry[1:])
                )
                database.execute(
                    "INSERT INTO texts (rowid, title, asked, body) VALUES (?, ?, ?, ?)", (added.lastrowid, *texts)
                )
        self.entries = list(
            map(Entry._make, database.execute("SELECT path, key, hash, valid_to, supersedes, term FROM files"))
        )

    def _read(self, path: str) -> tuple[Entry, list[str]]:
        key, file = note.slug_key(Path(path).stem), self.wiki / path
        try:
            parsed = note.read(file) if not file.is_symlink() else note.parse("")
            head = Frontmatter.model_validate(parsed.fields)
        except (UserError, ValidationError):
            return Entry(path, key, ""), ["", "", ""]
        is_in_place = unicodedata.normalize("NFC", path) == f"{head.domain}/{head.slug}.md"
        defines = head.kind == "concept" and head.definition and not note.needs_no_source(head.kind, head.domain)
        term = {"term": head.term or head.title[:40], "definition": head.definition, "aliases": head.aliases[:10]}
        entry = Entry(
            path,
            key,
            parsed.fingerprint if is_in_place else "",
            head.valid_to,
            "\n".join(head.superseded),
            json.dumps({**term, "valid_to": head.valid_to}) if defines else "",
        )
        names = [head.title, head.slug, head.term or "", *head.aliases]
        rest = [head.definition or "", parsed.body, *head.constraint, *head.rejected]
        return entry, [words.indexed(text) for text in (" ".join(names), head.question or "", " ".join(rest))]

    def ranked(self, query: str) -> Iterator[str]:
        return (path for (path,) in self.database.execute(_RANKED, (query,)))
