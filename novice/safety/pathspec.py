"""Which of a repository's files a git command's path arguments pick out."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Iterable, Sequence

from novice.shell import paths
from novice.shell.command import known
from novice.shell.disk import MAGIC

_SPEC = re.compile(r"(?::\((?P<long>[^)]*)\)|:(?P<short>[/!^]*):?)?(?P<path>.*)", re.S)


class Pathspec:
    def __init__(self, words: Sequence[str], folder: str, root: str) -> None:
        self.included: list[str] = []
        self.excluded: list[str] = []
        for word in words:
            spec = _SPEC.fullmatch(word)
            assert spec
            magic = (spec["long"] or "") + (spec["short"] or "")
            base = root if re.search("top|/", magic) else folder
            inside = paths.relative(paths.absolute(spec["path"] or ".", base), root)
            is_exclusion = re.search(r"exclude|[!^]", magic)
            (self.excluded if is_exclusion else self.included).append("\0" if inside is None else inside)
        self.included = self.included or [""]

    def pick(self, files: Iterable[str]) -> set[str]:
        included, excluded = _matcher(self.included), _matcher(self.excluded)
        return {file for file in files if included.match(file) and not excluded.match(file)}


def _matcher(specs: list[str]) -> re.Pattern[str]:
    def expression(spec: str) -> str:
        literal = rf"{re.escape(spec)}(?:/|\Z)" if spec else ""
        return f"{literal}|{fnmatch.translate(spec)}" if MAGIC.search(spec) else literal

    return re.compile("|".join([*(expression(spec) for spec in specs if known(spec)), "(?!)"]))
