"""A project's save points, in a git object store of novice's own.

A save point is a tree: `files/`, `databases/`, and `modes` for permissions that git cannot hold. The
refs under refs/points/ are the record; the stat cache and the labels beside them may be lost.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import sqlite3
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import IO, Any, NamedTuple

from novice.core import files
from novice.core.git import Git, GitError
from novice.core.visit import Visit
from novice.savepoints import databases
from novice.savepoints.survey import Survey, Surveyor

FILES, DATABASES, MODES = "files/", "databases/", "modes"
LOCK_SECONDS = 90
LINK = "120000"
# A file changed twice within its clock's resolution keeps its stamp, so a fresh one is read again.
_TOO_FRESH_NS = 2 * 10**9


class Point(NamedTuple):
    name: str
    tree: str
    before: str

    @property
    def at(self) -> datetime:
        return datetime.fromtimestamp(int(self.name) / 1e6).astimezone()


class Difference(NamedTuple):
    """One path, as a save point has it. `blob` is empty if the save point lacks it."""

    path: str
    is_database: bool
    mode: str
    blob: str
    is_present: bool


@dataclass
class Cache:
    tree: str = ""
    entries: dict[str, list[Any]] = field(default_factory=dict)
    """For each path: its stamp, its place in the tree, its permissions and its blob."""


def folder_of(visit: Visit) -> Path:
    return visit.store.project_folder / "savepoints"


def _read_json(path: Path) -> dict[str, Any]:
    with suppress(FileNotFoundError, ValueError, TypeError):
        return dict(json.loads(path.read_bytes()))
    return {}


def _quoted(path: str) -> bytes:
    return b'"%s"' % re.sub(rb'["\\\x00-\x1f]', lambda found: b"\\%03o" % found[0][0], os.fsencode(path))


def _git_mode(mode: int) -> str:
    return LINK if stat.S_ISLNK(mode) else "100755" if mode & stat.S_IXUSR else "100644"


class Vault:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.folder = folder_of(visit)
        self.bytes_added = 0
        env = {"GIT_DIR": str(self.folder / "store"), "GIT_CONFIG_NOSYSTEM": "1"}
        settings = {"core.sharedRepository": "0600", "core.ignoreCase": "false", "core.compression": "1"}
        self.git = Git(self.folder, visit.world.env, {**settings, "core.logAllRefUpdates": "false"}, env, LOCK_SECONDS)

    @contextmanager
    def locked(self) -> Iterator[Vault]:
        with files.lock(self.folder / "lock", LOCK_SECONDS).acquire(poll_interval=0.005):
            store = self.folder / "store"
            # The lock is ours, so any of git's own was left by a run that was killed.
            for stale in (*store.glob("*.lock"), *store.glob("refs/*.lock")):
                stale.unlink()
            is_whole = all((store / part).exists() for part in ("HEAD", "objects/pack", "refs"))
            if not (is_whole and (store / "HEAD").read_bytes().startswith(b"ref: refs/")):
                for doubtful in (store / "HEAD", store / "config", self.folder / "stat.cache"):
                    doubtful.unlink(missing_ok=True)
                self.git.run("init", "--quiet", "--bare", "--template=")
            yield self

    def survey(self) -> Survey:
        return Surveyor(self.visit.project, self.git, self.visit.world.data).survey()

    def capture(self, survey: Survey) -> Cache:
        """Put the present files in the store. Those that cannot be read are dropped from `survey`."""
        stored = _read_json(self.folder / "stat.cache")
        with suppress(GitError, TypeError, ValueError):  # a cache that the store does not bear out is dropped
            return self._capture(survey, Cache(**stored))
        return self._capture(survey, Cache())

    def _capture(self, survey: Survey, old: Cache) -> Cache:
        new, now = Cache(old.tree), int(self.visit.world.now.timestamp() * 1e9)
        with tempfile.TemporaryFile(dir=self.folder) as orders:
            orders.write(b"commit refs/present\nmark :1\ncommitter novice <> 0 +0000\ndata 0\n")
            orders.write(b'M 040000 %s ""\n' % old.tree.encode() if old.tree else b"")
            preamble, fresh = orders.tell(), {}
            for name, details in survey.files.items():
                stamp = f"{details.st_mtime_ns} {details.st_ctime_ns} {details.st_size}"
                entry = old.entries.get(name)
                if entry and entry[1] == DATABASES:
                    stamp += databases.activity(self.visit.project / name)
                if entry and entry[0] == stamp:
                    new.entries[name] = entry
                else:
                    fresh[name] = stamp if now - details.st_ctime_ns > _TOO_FRESH_NS else ""
            for name in old.entries.keys() - survey.files.keys():
                orders.write(b"D %s\n" % _quoted(old.entries[name][1] + name))
            for name, stamp in fresh.items():
                try:
                    new.entries[name] = self._add(
                        orders, name, survey.files[name].st_mode, stamp, old.entries.get(name)
                    )
                except (FileNotFoundError, PermissionError, IsADirectoryError, sqlite3.Error):
                    new.entries.update({name: ["", *old.entries[name][1:]]} if name in old.entries else {})
                    del survey.files[name]
                    survey.left_out.append(name)
            if orders.tell() > preamble or not old.tree:
                new.tree = self._commit(orders, new)
        if new != old:
            files.write_atomically(self.folder / "stat.cache", json.dumps(vars(new)).encode())
        return new

    def _add(self, orders: IO[bytes], name: str, mode: int, stamp: str, old: list[Any] | None) -> list[Any]:
        path = self.visit.project / name
        content = os.readlink(os.fsencode(path)) if stat.S_ISLNK(mode) else path.read_bytes()  # noqa: PTH115
        place = DATABASES if content.startswith(databases.HEADER) else FILES
        if place == DATABASES:
            stamp, content = stamp if old and old[1] == DATABASES else "", databases.read(path, self.folder)
        entry = [stamp, place, mode, hashlib.sha256(content).hexdigest()[:32]]
        if not old or old[1:] != entry[1:]:
            orders.write(b"D %s\n" % _quoted(old[1] + name) if old else b"")
            orders.write(b"M %s inline %s\ndata %d\n" % (_git_mode(mode).encode(), _quoted(place + name), len(content)))
            orders.write(content)
        return entry

    def _commit(self, orders: IO[bytes], cache: Cache) -> str:
        modes = {name: stat.S_IMODE(entry[2]) for name, entry in cache.entries.items() if not stat.S_ISLNK(entry[2])}
        unusual = json.dumps({name: mode for name, mode in modes.items() if mode not in (0o644, 0o755)}, sort_keys=True)
        orders.write(
            b'M 100644 inline %s\ndata %d\n%s\n\nls :1 ""\ndone\n' % (MODES.encode(), len(unusual), unusual.encode())
        )
        self.bytes_added += orders.tell()
        orders.seek(0)
        return self.git.text("fast-import", "--quiet", "--force", "--done", stdin=orders).split()[2]

    def points(self) -> list[Point]:
        """Newest first."""
        labels = _read_json(self.folder / "labels.cache")
        refs = self.git.text("for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/points").splitlines()
        found = [Point(name, tree, str(labels.get(name, ""))) for name, tree in map(str.split, refs)]
        return sorted(found, key=lambda point: int(point.name), reverse=True)

    def mark(self, tree: str, before: str) -> None:
        """Make `tree` a save point. If it is the latest one already, only its label moves on."""
        points = self.points()
        labels = {point.name: point.before for point in points}
        if points and points[0].tree == tree:
            name = points[0].name
        else:
            name = str(max(int(self.visit.world.now.timestamp() * 1e6), int(points[0].name) + 1 if points else 0))
            self.git.run("update-ref", f"refs/points/{name}", tree)
        if labels.get(name) != before:
            files.write_atomically(self.folder / "labels.cache", json.dumps({**labels, name: before}).encode())

    def modes(self, tree: str) -> dict[str, int]:
        return dict(json.loads(self.git.run("cat-file", "blob", f"{tree}:{MODES}")))

    def differences(self, present: str, tree: str) -> list[Difference]:
        listed = self.git.fields("diff-tree", "-r", "-z", "--no-renames", present, tree)
        found: dict[str, Difference] = {}
        for details, place in zip(listed[::2], listed[1::2]):
            _, mode, _, blob, change = details.split()
            path = place.partition("/")[2]
            # A path can move between files/ and databases/; what the save point holds is what matters.
            if path and (change != "D" or path not in found):
                found[path] = Difference(
                    path, place.startswith(DATABASES), mode, "" if change == "D" else blob, change != "A"
                )
        if MODES in listed:
            now, then = self.modes(present), self.modes(tree)
            for path in {name for name, _ in now.items() ^ then.items()} - found.keys():
                found[path] = Difference(path, False, "100644", f"{tree}:{FILES}{path}", True)
        return sorted(found.values())
