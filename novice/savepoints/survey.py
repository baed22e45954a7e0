"""Which of a project's files belong in a save point. It only reads."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from novice.core.disposable import is_always_disposable, is_disposable_folder
from novice.core.git import Git, GitError
from novice.savepoints import databases
from novice.secrets.keyfiles import is_key_file

LARGEST_FILE = 50 * 10**6
MOST_FILES = 100_000
MOST_BYTES = 2 * 10**9
MOST_IGNORED_FILES = 20_000
DRAFT = ".novice-"
# A file changed twice within its clock's resolution keeps its stamp, so a fresh one gets none.
UNSETTLED = 0
_SETTLES_IN_SECONDS = 2
_LIST_IGNORED = ("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
_NEVER_LISTED = ("--exclude=node_modules/", "--exclude=.venv/", "--exclude=venv/")


class TooLargeError(Exception):
    pass


@dataclass
class Survey:
    files: dict[str, int] = field(default_factory=dict)
    """Each with a stamp that changes when the file does."""
    left_out: list[str] = field(default_factory=list)
    """What git would keep but a save point does not: keys, very large files, and folders such as `build`."""


@dataclass
class Surveyor:
    project: Path
    store: Git
    """Stands in for a repository where there is none, so that .gitignore still applies."""
    skipped: Path
    """novice's own folder, should it lie inside the project."""
    now: datetime

    def survey(self) -> Survey:
        found, size, settled = Survey(), 0, self.now.timestamp() - _SETTLES_IN_SECONDS
        for name, entry in self._walk(found.left_out):
            try:
                details = entry.stat(follow_symlinks=False)
            except OSError:
                continue
            if name.endswith(databases.SIDECARS) and databases.is_sidecar(Path(entry.path)):
                continue
            if details.st_size > LARGEST_FILE or is_key_file(name):
                found.left_out.append(name)
            elif stat.S_ISREG(details.st_mode) or stat.S_ISLNK(details.st_mode):
                stamp = (details.st_mtime_ns, details.st_ctime_ns, details.st_size, details.st_mode, details.st_ino)
                is_settled = details.st_ctime < settled and details.st_mtime < settled
                found.files[name] = hash(stamp) if is_settled else UNSETTLED
                size += details.st_size
                if size > MOST_BYTES or len(found.files) > MOST_FILES:
                    raise TooLargeError
        return found

    def _ignored(self, prefix: str) -> set[str]:
        folder = self.project / prefix
        with suppress(GitError):
            listed = Git(folder, self.store.user_env).fields(*_LIST_IGNORED, *_NEVER_LISTED)
            if "./" not in listed:  # which would mean that a repository further up ignores all of it
                return {prefix + name for name in listed}
        env = {**self.store.env, "GIT_WORK_TREE": str(folder)}
        git = replace(self.store, folder=folder, settings={"core.bare": "false"}, env=env)
        return {prefix + name for name in git.fields(*_LIST_IGNORED, *_NEVER_LISTED)}

    def _walk(self, left_out: list[str]) -> Iterator[tuple[str, os.DirEntry[str]]]:
        ignored, waiting, looked_at = self._ignored(""), [("", False)], 0
        while waiting:
            prefix, in_ignored = waiting.pop()
            try:
                with os.scandir(self.project / prefix) as listing:
                    entries = list(listing)
            except OSError:
                continue
            if any(entry.name in ("pyvenv.cfg", "conda-meta") for entry in entries) and prefix:
                continue  # a Python environment, whatever its name
            if prefix and any(entry.name == ".git" for entry in entries):
                ignored, in_ignored = ignored | self._ignored(prefix), False
            looked_at += len(entries) if in_ignored else 0
            for entry in entries:
                name = prefix + entry.name
                if entry.name.lower() == ".git" or entry.name.startswith(DRAFT):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    is_ignored = in_ignored or f"{name}/" in ignored
                    if is_disposable_folder(name):
                        left_out += [] if is_ignored or is_always_disposable(entry.name) else [name]
                    elif entry.path != str(self.skipped) and not (is_ignored and looked_at > MOST_IGNORED_FILES):
                        waiting.append((f"{name}/", is_ignored))
                elif not (in_ignored or name in ignored) or _is_ignored_database(entry, in_ignored):
                    yield name, entry


def _is_ignored_database(entry: os.DirEntry[str], in_ignored_folder: bool) -> bool:
    """An ignored folder may hold thousands of uploads, so there only likely names are opened."""
    is_likely = not in_ignored_folder or entry.name.lower().endswith(databases.ENDINGS)
    return is_likely and entry.is_file(follow_symlinks=False) and databases.is_database(Path(entry.path))
