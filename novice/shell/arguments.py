"""Splits a command's arguments into flags and words, as most programs do."""

from __future__ import annotations

from collections.abc import Container, Sequence


class Arguments:
    """`takes_value` names the flags that consume a value. With `stop`, the first word ends the flags."""

    def __init__(self, arguments: Sequence[str], takes_value: Container[str] = (), stop: bool = False) -> None:
        self.flags: list[tuple[str, str]] = []
        self.words: list[str] = []
        self.before_dashes: int | None = None
        """How many words came before `--`."""
        self._after_flag: set[int] = set()
        remaining = iter(arguments)
        for argument in remaining:
            if argument == "--":
                self.before_dashes = len(self.words)
                break
            if argument.startswith("-") and argument != "-":
                self._add_flags(argument, takes_value)
                if self.flags[-1][0] in takes_value and not self.flags[-1][1] and "=" not in argument:
                    self.flags[-1] = (self.flags[-1][0], next(remaining, ""))
                elif not self.flags[-1][1]:
                    self._after_flag.add(len(self.words))
                continue
            self.words.append(argument)
            if stop:
                break
        self.words += remaining

    def _add_flags(self, argument: str, takes_value: Container[str]) -> None:
        name, _, value = argument.partition("=")
        if len(name) != 2:  # a long flag, which some programs spell with one dash
            self.flags.append((name, value))
            if name.startswith("--") or name in takes_value:
                return
        for index, letter in enumerate(name[1:20], 2):
            if f"-{letter}" in takes_value:
                self.flags.append((f"-{letter}", argument[index:].removeprefix("=") or argument[index:]))  # `cut -d=`
                return
            self.flags.append((f"-{letter}", ""))

    def has(self, *names: str) -> bool:
        return any(name in names and value.lower() != "false" for name, value in self.flags)

    def values(self, *names: str) -> list[str]:
        return [value for name, value in self.flags if name in names]

    def value(self, *names: str) -> str | None:
        return next(reversed(self.values(*names)), None)

    def after(self, verb: Sequence[str]) -> list[str] | None:
        """The words after a subcommand, or None. A word after an unfamiliar flag may be its value."""
        wanted = list(verb)
        for index, word in enumerate(self.words):
            if not wanted:
                return self.words[index:]
            if word == wanted[0]:
                wanted.pop(0)
            elif index not in self._after_flag:
                return None
        return None if wanted else []
