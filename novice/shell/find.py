"""Reads a `find` command: where it looks, whether it takes everything there, and what it then does."""

from __future__ import annotations

import re
from itertools import takewhile

from novice.shell.command import UNKNOWN, Command

EVERYTHING = "**"
"""As a file's name, it stands for all that is in the folder, however deep."""
_NARROWING = re.compile(
    r"-i?(?:name|path|wholename|regex|lname)|-[acmB](?:time|min)|-[ac]?newer\w*"
    r"|-(?:size|empty|perm|xtype|inum|links|samefile|user|group|nouser)"
)
_RUNS = ("-exec", "-execdir", "-ok", "-okdir")
_ACTIONS = (*_RUNS, "-delete", "-print", "-print0")


class Search:
    def __init__(self, command: Command) -> None:
        words = [word for word in command.argv[1:] if word not in ("-H", "-L", "-P", "-E", "-x")]
        roots = list(takewhile(lambda word: not word.startswith(("-", "(", "!")), words))
        self.runs: list[list[str]] = []
        tests: list[str] = []
        remaining = iter(words[len(roots) :])
        for word in remaining:
            tests.append(word)
            if word in _RUNS:
                self.runs.append(list(takewhile(lambda part: part not in (";", "+"), remaining)))
        self.deletes = "-delete" in tests
        found = self._what_is_found(tests)
        self.results = [f"{root.rstrip('/')}/{found}" for root in roots or ["."]]

    def _what_is_found(self, tests: list[str]) -> str:
        pairs = set(zip(tests, tests[1:]))
        only_empty_folders = ("-type", "d") in pairs and self.deletes
        if _is_narrowed(tests) or ("-type", "l") in pairs or only_empty_folders:
            return UNKNOWN
        return "*" if ("-maxdepth", "1") in pairs and (self.deletes or ("-type", "f") in pairs) else EVERYTHING


def _is_narrowed(tests: list[str]) -> bool:
    """Whether every action has a test before it, in its own `-o` branch, that picks files out."""
    narrowed, negated_groups = False, [False]
    has_action = any(word in _ACTIONS for word in tests)
    for before, word, value in zip(["", *tests], [*tests, "" if has_action else "-print"], [*tests[1:], "", ""]):
        is_negated = negated_groups[-1] or before in ("!", "-not")
        if word in _ACTIONS and not narrowed:
            return False
        if word == "(":
            negated_groups.append(is_negated)
        elif word == ")" and len(negated_groups) > 1:
            negated_groups.pop()
        elif word in ("-o", "-or") and len(negated_groups) == 1:
            narrowed = False
        elif _NARROWING.fullmatch(word) and not is_negated:
            narrowed |= value not in ("*", "*.*", "./*")
    return True
