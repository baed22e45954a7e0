"""What keeps the time spent on one command line in proportion to its length.

Too much that was written out is refused. Too much that comes from files or variables is only
treated as unknown, since an ordinary command can name a huge file or folder.
"""

from __future__ import annotations

from dataclasses import dataclass

from novice.shell.command import UNKNOWN, LimitError

LONGEST = 2**20
DEEPEST = 100
MOST_STEPS = 20_000
LONGEST_LIST = 2**15
"""Longer text is not split into words or lines."""


@dataclass
class Budget:
    steps: float = 0
    characters_left: int = 4 * LONGEST

    def spend(self, steps: float = 1) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise LimitError("many")

    def afford(self, text: str) -> str:
        """`text` while there is room for it, and UNKNOWN after that."""
        if len(text) > max(self.characters_left, 200):
            return UNKNOWN
        self.characters_left -= len(text)
        return text


def listable(text: str) -> str:
    return text if len(text) <= LONGEST_LIST else UNKNOWN
