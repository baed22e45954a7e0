"""Which notes were admitted on this machine, who wrote them, and who has reviewed them.

It lives in novice's own folder, not in the project, so a cloned repository cannot bring its own trust.
"""

from __future__ import annotations

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from novice.core import files

Entry = dict[str, Any]
Happening = Literal["begun", "admitted", "abandoned", "failed", "set-aside", "reviewed"]


class Ledger:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.admitted: dict[str, Entry] = {}
        self.reviewers: dict[str, str] = {}
        self.failures: Counter[str] = Counter()
        """By staged path, since that path last passed or was set aside."""
        self.unfinished: Entry | None = None
        for line in files.last_lines(path, 0):
            with suppress(ValueError, KeyError, TypeError):  # a line cut short by a kill or a full disk
                self._apply(json.loads(line))

    def add(self, happening: Happening, *entries: Entry) -> None:
        whole = [{**entry, "happening": happening, "version": 1} for entry in entries]
        if whole:
            files.append_line(self.path, "\n".join(map(json.dumps, whole)))
        for entry in whole:
            self._apply(entry)

    def _apply(self, entry: Entry) -> None:
        happening = entry["happening"]
        self.unfinished = entry if happening == "begun" else None
        if happening == "admitted":
            self.admitted[entry["hash"]] = entry
        elif happening == "reviewed":
            self.reviewers[entry["hash"]] = entry["reviewer"]
        elif happening == "failed":
            self.failures[entry["staged"]] += 1
        elif happening == "set-aside":
            self.admitted.pop(entry.get("hash", ""), None)
            self.reviewers.pop(entry.get("hash", ""), None)
        if happening in ("admitted", "set-aside"):
            self.failures.pop(entry.get("staged", ""), None)
