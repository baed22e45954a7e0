"""The files as they would be part-way through a command line: the real ones, plus its changes so far."""

from __future__ import annotations

import fnmatch
import os
import re
from collections.abc import Iterable
from pathlib import Path

from novice.secrets import keyfiles
from novice.shell import paths
from novice.shell.command import UNKNOWN, Action, Change, known

LARGEST_READ = 8 * 2**20
MOST_MATCHES = 5000
MOST_NAMES_LISTED = 100_000
MAGIC = re.compile(r"[*?]|\[[^\[]+\]")


class Disk:
    def __init__(self) -> None:
        self.written: dict[str, str] = {}
        self.made: set[str] = set()
        self.removed: set[str] = set()
        self.copies: dict[str, Change] = {}
        self.is_uncertain = False
        """Whether a program has run that may have made files of its own."""
        self._bytes_left, self._names_left, self._matches_left = 8 * LARGEST_READ, MOST_NAMES_LISTED, MOST_MATCHES

    def apply(self, changes: Iterable[Change]) -> None:
        for change in changes:
            path = change.path
            if not known(path) or path.startswith("/dev/"):
                continue
            if change.action is Action.MAKE_FOLDER:
                self.made.update(folder for folder in paths.ancestors(path) if not self.exists(folder))
            elif change.action is Action.REMOVE:
                if change.deep or not self.is_folder(path):
                    self._remove(path)
            elif change.action in (Action.COPY, Action.MOVE):
                self._copy(change)
            elif change.action is Action.APPEND:
                self.written[path] = (self.read(path) or "") + change.text
            elif change.action is Action.OVERWRITE:
                self.written[path] = change.text

    def _remove(self, path: str) -> None:
        if path in self.made or path in self.copies:
            self.made = {other for other in self.made if not paths.within(other, path)}
            self.copies = {other: c for other, c in self.copies.items() if not paths.within(other, path)}
        self.written.pop(path, None)
        self.removed.add(path)

    def _copy(self, change: Change) -> None:
        if not self.is_folder(change.source):
            text = self.read(change.source)
            self.written[change.path] = UNKNOWN if text is None else text
        elif not self.exists(change.path):
            self.made.add(change.path)
        self.copies[change.path] = change
        if change.action is Action.MOVE:
            self._remove(change.source)

    def original(self, path: str) -> str | None:
        """Where the thing at `path` lies on the real disk, or None if this line made or removed it."""
        if not (self.made or self.removed):
            return path
        for folder in paths.ancestors(path):
            if (move := self.copies.get(folder)) and move.action is Action.MOVE:
                return move.source + path[len(folder) :]
            if folder in self.made or folder in self.removed:
                return None
        return path

    def is_gone(self, path: str) -> bool:
        """Whether this line removed it and has not put it back."""
        return not self.removed.isdisjoint(paths.ancestors(path)) and not self.exists(path)

    def has_copy(self, path: str) -> bool:
        return any(
            copy.action is Action.COPY and paths.within(path, copy.source) and not paths.within(target, path)
            for target, copy in self.copies.items()
        )

    def _real(self, path: str) -> str | None:
        for folder in paths.ancestors(path) if self.copies else ():
            if folder in self.made and folder in self.copies:
                return self.copies[folder].source + path[len(folder) :]
        return self.original(path) if known(path) else None

    def exists(self, path: str) -> bool:
        return path in self.written or path in self.made or os.path.lexists(self._real(path) or "")

    def is_folder(self, path: str) -> bool:
        return path in self.made or os.path.isdir(self._real(path) or "")  # noqa: PTH112

    def read(self, path: str) -> str | None:
        """A file's text; None if there is no such file, and UNKNOWN if it cannot be had."""
        if path in self.written:
            return self.written[path] if self._may_read(len(self.written[path])) else UNKNOWN
        real = self._real(path)
        if not (real and os.path.isfile(real)):  # noqa: PTH113
            if path == "/dev/null":
                return ""
            return None if known(path) else UNKNOWN
        try:
            return keyfiles.decode(Path(real).read_bytes()) if self._may_read(Path(real).stat().st_size) else UNKNOWN
        except OSError:
            return UNKNOWN

    def _may_read(self, size: int) -> bool:
        if size > min(LARGEST_READ, self._bytes_left):
            return False
        self._bytes_left -= size
        return True

    def entries(self, folder: str) -> list[str]:
        if self._names_left < 0:
            return [UNKNOWN]
        try:
            names = set(os.listdir(self._real(folder) or ""))  # noqa: PTH208
        except (OSError, ValueError):
            names = set()
        self._names_left -= 10 + len(names) + len(self.written) + len(self.made)
        if self.removed:
            names = {name for name in names if paths.join(folder, name) not in self.removed}
        names.update(paths.name(path) for path in (*self.written, *self.made) if paths.parent(path) == folder)
        return sorted(names)

    def glob(self, pattern: str, cwd: str) -> list[str]:
        """What an fnmatch pattern matches, spelled as the shell would spell it. Too many count as none."""
        found = [""]
        parts = pattern.split("/")
        for index, part in enumerate(parts if self._names_left >= 0 else ()):
            slash = "/" if index < len(parts) - 1 else ""
            if not MAGIC.search(part):
                found = [so_far + part + slash for so_far in found]
                continue
            matches = re.compile(fnmatch.translate(re.sub(r"\*+", "*", part.replace("[^", "[!")))).match
            found = [
                so_far + name + slash
                for so_far in found
                for name in self.entries(paths.absolute(so_far or ".", cwd))
                if matches(name) and (part.startswith(".") or not name.startswith("."))
            ]
        if len(found) > self._matches_left or self._names_left < 0:
            return []
        self._matches_left -= len(found)
        if MAGIC.search(parts[-1]):
            return found
        exists = self.exists if parts[-1] else self.is_folder
        return [word for word in found if exists(paths.absolute(word, cwd))]

    def repository_root(self, path: str) -> str | None:
        return next((folder for folder in paths.ancestors(path) if self.exists(paths.join(folder, ".git"))), None)

    def submodules(self, root: str) -> list[str]:
        """The folders that a repository's .gitmodules names, relative to its root."""
        listing = self.read(paths.join(root, ".gitmodules")) or ""
        return re.findall(r"(?m)^\s*path\s*=\s*(.+?)/?\s*$", listing)
