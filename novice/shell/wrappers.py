"""Commands whose job is to run another command."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict

from novice.core.plugin import read_config
from novice.secrets import keyfiles
from novice.shell import effects, find, git_wrappers, one_liners, packages, paths
from novice.shell.arguments import Arguments
from novice.shell.command import LISTED, UNKNOWN, Command, Place, known
from novice.shell.limits import listable
from novice.shell.scope import SUCCESS, Outcome, Scope

if TYPE_CHECKING:
    from novice.shell.engine import Dialect, Engine

_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.S)


class Prefix(BaseModel):
    """See config/wrappers.yaml."""

    model_config = ConfigDict(extra="forbid")
    run: list[str]
    takes_value: list[str] = []
    skip: int = 0
    script: list[str] = []
    folder: list[str] = []
    env_file: list[str] = []
    set_variable: list[str] = []
    unless: list[str] = []
    joins: bool = False
    hides_variables: bool = False
    place: Place = Place.HERE


@cache
def _prefixes() -> dict[str, list[tuple[list[str], Prefix]]]:
    by_program: dict[str, list[tuple[list[str], Prefix]]] = {}
    for prefix in (Prefix(**entry) for entry in read_config("wrappers.yaml")):
        for program, *verb in map(str.split, prefix.run):
            by_program.setdefault(program, []).append((verb, prefix))
    return by_program


@dataclass(frozen=True)
class Call:
    engine: Engine
    command: Command
    words: Sequence[str]
    """Its arguments, which may still carry LISTED."""
    scope: Scope

    def inside(self, name: str = "", **changes: Any) -> Scope:
        """The scope of a program that this one starts."""
        inner = self.scope.fork(via=(*self.scope.via, name or self.command.program), options=frozenset(), **changes)
        inner.variables, inner.unset = dict(self.command.variables), list(self.scope.unset)
        return inner

    def run(self, words: Sequence[str], scope: Scope) -> Outcome:
        with self.engine.deeper():
            return self.engine.run(words, scope)

    def follow(self, script: str, scope: Scope, dialect: Dialect = "bash") -> Outcome:
        # Unknown text would derail the parser, so it goes back in as a variable.
        scope.assign("__unknown", UNKNOWN)
        stand_in = "%__unknown%" if dialect == "cmd" else "${__unknown}"
        with self.engine.deeper():
            return self.engine.follow(dialect, script.replace(LISTED, "").replace(UNKNOWN, stand_in), scope)


def _prefixed(call: Call, verb: list[str], prefix: Prefix) -> Outcome | None:
    takes_value = {*prefix.takes_value, *prefix.script, *prefix.folder, *prefix.env_file, *prefix.set_variable}
    words, flags = list(call.words), Arguments([])

    def after_options(words: list[str]) -> list[str]:
        arguments = Arguments(words, takes_value, stop=True)
        flags.flags += arguments.flags
        return arguments.words

    words = after_options(words)
    for expected in verb:
        if words[:1] != [expected]:
            return None
        words = after_options(words[1:])
    for _ in range(prefix.skip):
        words = after_options(words[1:])
    scope = _prefixed_scope(call, " ".join([call.command.program, *verb]), prefix, flags)
    while words and (assignment := _ASSIGNMENT.fullmatch(words[0])):
        scope.assign(assignment[1], assignment[2])
        words.pop(0)
    if script := flags.value(*prefix.script) or (prefix.joins and " ".join(words)):
        return call.follow(script, scope)
    if verb and words[1:2] == ["--"]:  # `npm exec prisma -- migrate`
        del words[1]
    return call.run(words, scope) if words and not flags.has(*prefix.unless) else None


def _prefixed_scope(call: Call, name: str, prefix: Prefix, flags: Arguments) -> Scope:
    scope = call.inside(name, place=call.scope.place if prefix.place is Place.HERE else prefix.place)
    if prefix.place is not Place.HERE or prefix.hides_variables:
        scope.variables, scope.is_opaque = {"HOME": scope.variables.get("HOME", UNKNOWN)}, True
    if prefix.hides_variables:  # they win over the project's .env, and only the environment's name is known
        scope.assign("DATABASE_URL", f"{UNKNOWN}/{flags.value('-e', '--environment', '-c', '--config')}")
    if folder := flags.value(*prefix.folder):
        scope.cwd = paths.absolute(folder, scope.cwd)
    default_files = [".env"] if name.startswith("dotenv") else []
    for file in flags.values(*prefix.env_file) or default_files:
        content = call.engine.disk.read(paths.absolute(file, scope.cwd)) or ""
        scope.variables = {**keyfiles.variables(content), **scope.variables}
    for setting in flags.values(*prefix.set_variable):
        variable, _, value = setting.partition("=")
        scope.assign(variable, value)
    return scope


def _shell(call: Call) -> Outcome | None:
    arguments = Arguments(call.words, ("-o", "-O", "--rcfile"), stop=True)
    scope = call.inside(functions={})
    scope.options = frozenset(flag[1] for flag, _ in arguments.flags if len(flag) == 2)
    if arguments.has("-n"):
        return None
    if arguments.has("-c") and arguments.words:
        scope.arrays["@"] = arguments.words[1:] or [UNKNOWN]
        return call.follow(arguments.words[0], scope)
    script = call.command.stdin or ""
    if (not arguments.words or arguments.has("-s")) and script.strip(UNKNOWN + "\n"):
        scope.stdin = None
        return call.follow(script, scope)
    return None


def _eval(call: Call) -> Outcome | None:
    script = " ".join(call.words)
    call.scope.is_opaque |= not known(script)
    return call.follow(script, call.scope) if script.strip(UNKNOWN) else None


def _trap(call: Call) -> Outcome | None:
    if len(call.words) < 2 or call.words[0].startswith("-"):
        return None
    # It sees the directory and the variables as they are at the end.
    call.engine.at_exit.append(lambda: call.follow(call.words[0], call.scope.fork(leaving="")))
    return SUCCESS


def _printf(call: Call) -> Outcome | None:
    if call.words[:1] == ["-v"] and call.words[1:]:
        call.scope.assign(call.words[1], UNKNOWN)
    return None


def _windows_shell(call: Call) -> Outcome | None:
    is_cmd = call.command.program == "cmd"
    switch = re.compile("/{1,2}[ck]" if is_cmd else "-c|-comm?a?n?d?", re.I)
    for index, word in enumerate(call.words):
        if switch.fullmatch(word):
            rest = call.words[index + 1 :]
            script = " ".join(f'"{part}"' if " " in part and len(rest) > 1 else part for part in rest)
            return call.follow(script, call.inside(), "cmd" if is_cmd else "powershell")
    return None


def _xargs(call: Call) -> Outcome:
    arguments = Arguments(call.words, ("-I", "-J", "-n", "-P", "-L", "-d", "-s", "-E", "-a"), stop=True)
    marker, template = arguments.value("-I", "-J"), arguments.words or ["echo"]
    given = UNKNOWN if call.scope.stdin is None or arguments.has("-a", "-p") else listable(call.scope.stdin)
    items = given.splitlines()
    if not (marker or arguments.has("-0", "-d")):
        items = [item.replace('"', "").replace("'", "") for item in given.split()]
    scope = call.inside(stdin=None)
    if not marker:
        return call.run([*template, *items], scope)
    return call.engine.loop(
        "item", items, lambda: call.run([w.replace(marker, scope.variables["item"]) for w in template], scope), scope
    )


def _find(call: Call) -> Outcome | None:
    search = find.Search(call.command)
    if not search.runs:
        return None
    call.engine.record(call.command, effects.of(call.command, call.engine.disk))
    for template in search.runs:
        for result in search.results:
            call.run([word.replace("{}", result) for word in template], call.inside())
    return Outcome()


def _each_script(call: Call) -> Outcome:
    for script in Arguments(call.words, ("-n", "--names", "-c", "--prefix-colors", "-p", "-s", "-m")).words:
        call.follow(re.sub("^(p?npm|yarn|bun):", r"\1 run ", script), call.inside())
    return Outcome()


def _interpreter(call: Call) -> Outcome | None:
    steps = one_liners.steps(call.command, call.engine.budget)
    if not steps:
        return None
    call.engine.record(replace(call.command, stdin=None), ())
    for step in steps:
        if isinstance(step, str):
            call.follow(step, call.inside())
        else:
            call.run(step, call.inside())
    return Outcome()


_SPECIAL: dict[str, Callable[[Call], Outcome | None]] = {
    **dict.fromkeys(("bash", "sh", "zsh", "dash", "ksh"), _shell),
    **dict.fromkeys(("cmd", "powershell", "pwsh"), _windows_shell),
    **dict.fromkeys(("python", "py", "node", "deno", "tsx"), _interpreter),
    **dict.fromkeys(("npm", "pnpm", "yarn"), packages.run_script),
    **dict.fromkeys(("run-s", "run-p", "npm-run-all"), packages.run_scripts),
    "bun": lambda call: _interpreter(call) or packages.run_script(call),
    "eval": _eval,
    "trap": _trap,
    "printf": _printf,
    "xargs": _xargs,
    "find": _find,
    "concurrently": _each_script,
    "git": lambda call: git_wrappers.alias(call) or git_wrappers.submodules(call),
    "rm": git_wrappers.remove_untracked,
}


def unwrap(engine: Engine, command: Command, words: Sequence[str], scope: Scope) -> Outcome | None:
    """Follow what `command` runs. None if it is no wrapper, or what it runs cannot be seen."""
    call = Call(engine, command, words[1:], scope)
    for verb, prefix in _prefixes().get(command.program, ()):
        if (outcome := _prefixed(call, verb, prefix)) is not None:
            return outcome
    special = _SPECIAL.get(re.sub(r"(?<=^python)[\d.]+$", "", command.program))
    return special(call) if special else None
