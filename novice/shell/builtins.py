"""The commands that change the shell itself, or whose success we can work out."""

from __future__ import annotations

import fnmatch
import operator
import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from novice.secrets import keyfiles
from novice.shell import paths
from novice.shell.arguments import Arguments
from novice.shell.command import UNKNOWN, Command, Place, known
from novice.shell.disk import Disk
from novice.shell.scope import FAILURE, SUCCESS, Outcome, Scope

if TYPE_CHECKING:
    from novice.shell.engine import Engine

_NUMBER = re.compile("[0-9]{1,18}")
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {"-eq": operator.eq, "-ne": operator.ne, "-gt": operator.gt}


def _cd(engine: Engine, command: Command, scope: Scope) -> Outcome:
    word = next(iter(Arguments(command.argv[1:]).words), scope.lookup("HOME") or UNKNOWN)
    if command.program == "popd":
        word, scope.directories = (*scope.directories, UNKNOWN)[0], scope.directories[1:]
    elif word == "-":
        word = scope.lookup("OLDPWD") or UNKNOWN
    target = paths.absolute(word, scope.cwd)
    # A drive's root is taken on trust, since it can only be seen from Windows.
    is_there = engine.disk.is_folder(target) or bool(re.match("[A-Z]:/", target))
    may_be_there = not known(target) or scope.place is not Place.HERE or _may_have_been_made(engine, target)
    if not (is_there or may_be_there):
        return FAILURE
    if command.program == "pushd":
        scope.directories = (scope.cwd, *scope.directories)
    scope.assign("OLDPWD", scope.cwd)
    scope.cwd = target
    return SUCCESS if is_there else Outcome(None, "")


def _may_have_been_made(engine: Engine, folder: str) -> bool:
    """Scaffolders and archivers make folders: `npx create-next-app shop; cd shop`."""
    missing = [paths.name(path) for path in paths.ancestors(folder) if not engine.disk.exists(path)]
    is_inside_new_folder = any(path in engine.disk.made for path in paths.ancestors(folder))
    return engine.disk.is_uncertain and (
        is_inside_new_folder
        or any(
            earlier.program in ("tar", "unzip", "expand-archive")
            or "build" in earlier.argv
            or any(name in word for name in missing for word in earlier.argv[1:])
            for earlier in engine.commands[-50:-1]
        )
    )


def _combined(sides: set[bool | None], decisive: bool) -> bool | None:
    """One true side decides an "or", and one false side an "and", even if the other is not known."""
    if decisive in sides:
        return decisive
    return None if None in sides else not decisive


def _holds(words: Sequence[str], cwd: str, disk: Disk) -> bool | None:
    if not all(map(known, words)):
        return None
    for connective, decisive in (("||", True), ("-o", True), ("&&", False), ("-a", False)):
        if connective in words[1:-1]:
            cut = words.index(connective, 1)
            sides = {_holds(words[:cut], cwd, disk), _holds(words[cut + 1 :], cwd, disk)}
            return _combined(sides, decisive)
    if words[:1] == ("!",):
        inner = _holds(words[1:], cwd, disk)
        return None if inner is None else not inner
    if len(words) == 3 and words[1] in ("=", "==", "!="):
        return fnmatch.fnmatchcase(words[0][:500], words[2][:500]) is (words[1] != "!=")
    if len(words) == 3 and words[1] in _COMPARISONS and all(map(_NUMBER.fullmatch, words[::2])):
        return _COMPARISONS[words[1]](int(words[0]), int(words[2]))
    if len(words) == 2 and words[0] in ("-n", "-z"):
        return bool(words[1]) is (words[0] == "-n")
    if len(words) == 2 and words[0] in ("-e", "-d", "-f"):
        path = paths.absolute(words[1], cwd)
        if not words[1] or not disk.exists(path):
            return None if words[1] and (disk.is_uncertain or not known(path)) else False
        return words[0] == "-e" or disk.is_folder(path) is (words[0] == "-d")
    return bool(words and words[0]) if len(words) < 2 else None


def _test(engine: Engine, command: Command, scope: Scope) -> Outcome:
    words = command.argv[1:-1] if command.program == "[" else command.argv[1:]
    holds = _holds(words, scope.cwd, engine.disk) if len(words) < 50 else None
    if holds and ("=" in words or "==" in words):
        scope.pick()
    return Outcome(holds, "")


def _let(engine: Engine, command: Command, scope: Scope) -> Outcome:
    for word in command.argv[1:]:
        scope.assign(re.split(r"\W", word)[0], UNKNOWN)
    return Outcome(None, "")


def _set(engine: Engine, command: Command, scope: Scope) -> Outcome:
    if command.argv[1:2] == ("--",):
        scope.arrays["@"] = list(command.argv[1:])
        return SUCCESS
    for word in command.argv[1:]:
        letters = set({"errexit": "-e", "nounset": "-u"}.get(word, word if word[:1] in "-+" else ""))
        scope.options = scope.options - letters if "+" in letters else scope.options | letters
    return SUCCESS


def _source(engine: Engine, command: Command, scope: Scope) -> Outcome:
    path = paths.absolute(next(iter(command.argv[1:]), UNKNOWN), scope.cwd)
    if keyfiles.is_env_file(path):
        if (content := engine.disk.read(path)) is None:
            return FAILURE
        loaded = {name: UNKNOWN if "$" in value else value for name, value in keyfiles.variables(content).items()}
        scope.variables = {**scope.variables, **loaded}
    else:
        scope.is_opaque |= paths.name(path) != "activate"
    return Outcome(None, "")


def _read(engine: Engine, command: Command, scope: Scope) -> Outcome:
    for name in Arguments(command.argv[1:], ("-p", "-d", "-n", "-t")).words or ["REPLY"]:
        scope.assign(name, UNKNOWN)
    return Outcome(None, "")


def _leave(engine: Engine, command: Command, scope: Scope) -> Outcome:
    scope.leaving = command.program
    return Outcome(command.argv[1:] in ((), ("0",)), "")


def _shift(engine: Engine, command: Command, scope: Scope) -> Outcome:
    scope.arrays["@"] = scope.arguments[1:]
    return SUCCESS


BUILTINS: dict[str, Callable[[Engine, Command, Scope], Outcome]] = {
    **dict.fromkeys(("cd", "pushd", "popd"), _cd),
    **dict.fromkeys(("test", "["), _test),
    **dict.fromkeys(("source", "."), _source),
    **dict.fromkeys(("exit", "return", "break", "continue"), _leave),
    **dict.fromkeys(("true", ":"), lambda *_: SUCCESS),
    **dict.fromkeys(("read", "mapfile", "readarray", "getopts"), _read),
    "false": lambda *_: FAILURE,
    "let": _let,
    "set": _set,
    "shift": _shift,
}
