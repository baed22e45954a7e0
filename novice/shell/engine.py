"""The part of following a command line that every shell shares: running, branching and looping."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal, TypeVar

from novice.core.events import ToolEvent
from novice.core.visit import Visit
from novice.shell import bash, builtins, cmd, effects, paths, powershell, printing, wrappers
from novice.shell.command import LISTED, UNKNOWN, Change, Command, LimitError, Place, Reading
from novice.shell.disk import Disk
from novice.shell.scope import SUCCESS, Outcome, Scope

T = TypeVar("T")
Dialect = Literal["bash", "powershell", "cmd"]
LONGEST = 2**20
DEEPEST = 100
MOST_STEPS = 20_000
MOST_ROUNDS = 300
SAMPLE_LOOPS_AFTER = 3000

sys.setrecursionlimit(max(sys.getrecursionlimit(), DEEPEST * 30))  # each level takes a dozen frames


class Engine:
    def __init__(self) -> None:
        self.commands: list[Command] = []
        self.disk = Disk()
        self.is_whole = True
        self._depth = self._steps = self._read = 0

    def follow(self, dialect: Dialect, script: str, scope: Scope) -> Outcome:
        self._read += len(script)
        if len(script) > LONGEST or len(script.encode(errors="replace")) > LONGEST or self._read > 20 * LONGEST:
            raise LimitError("long")
        follower = {"bash": bash.follow, "powershell": powershell.follow, "cmd": cmd.follow}[dialect]
        return follower(self, script, scope)

    @contextmanager
    def deeper(self, nests: bool = True) -> Iterator[None]:
        self._step()
        self._depth += nests
        if self._depth > DEEPEST:
            raise LimitError("deep")
        yield
        self._depth -= nests

    def _step(self) -> None:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise LimitError("many")

    def run(self, words: Sequence[str], scope: Scope, assignments: Mapping[str, str] | None = None) -> Outcome:
        """One simple command, whose words may still carry LISTED."""
        self._step()
        if not words:
            for name, value in (assignments or {}).items():
                scope.assign(name, value)
            return SUCCESS
        command = Command(
            argv=tuple(word.replace(LISTED, "") for word in words),
            cwd=scope.cwd,
            variables={**scope.variables, **assignments} if assignments else scope.variables,
            stdin=scope.stdin and scope.stdin.replace(LISTED, ""),
            via=scope.via,
            unset=tuple(scope.unset),
            place=scope.place,
        )
        if (unwrapped := wrappers.unwrap(self, command, words, scope)) is not None:
            return unwrapped
        if builtin := builtins.BUILTINS.get(command.program):
            self.commands.append(command)
            return builtin(self, command, scope)
        output = printing.output(self, command, words, scope.stdin)
        self.record(command, effects.of(command, self.disk, words))
        self.disk.is_uncertain |= command.program not in (*effects.PREDICTABLE, *printing.PRINTERS)
        return Outcome(None, output)

    def record(self, command: Command, changes: Sequence[Change]) -> None:
        if changes and command.place is Place.HERE:
            command = replace(command, changes=tuple(changes))
            self.disk.apply(changes)
        self.commands.append(command)

    def redirect(self, changes: Sequence[Change], scope: Scope) -> None:
        """Output sent to files is recorded as a command with no words."""
        discarded = ("/dev/null", "/dev/stdout", "/dev/stderr", "/dev/tty")
        if kept := [change for change in changes if change.path not in discarded]:
            self.record(Command((), scope.cwd, via=scope.via, place=scope.place), kept)

    def chain(self, links: Sequence[tuple[str, T]], run: Callable[[T, Scope], Outcome], scope: Scope) -> Outcome:
        """`a && b || c`, as pairs of the operator before and the thing to run."""
        succeeded: bool | None = True
        outputs: list[str] = []
        for operator, link in links:
            if scope.leaving or succeeded is {"&&": False, "||": True}.get(operator, ...):
                continue
            if succeeded is None and operator == "||":
                fallback = run(link, scope.fork())
                succeeded = True if fallback.succeeded else None
                outputs.append(UNKNOWN if fallback.output else "")
                continue
            is_certain = succeeded is not None or operator != "&&"
            succeeded, output = run(link, scope)
            outputs.append(output)
            if not is_certain:
                scope.leaving, succeeded = "", False if succeeded is False else None
        return Outcome(succeeded, "".join(outputs))

    def branch(self, possible: Sequence[T], run: Callable[[T, Scope], Outcome], scope: Scope) -> Outcome:
        if len(possible) == 1:
            return run(possible[0], scope)
        forks = [scope.fork() for _ in possible]
        outputs = {run(body, fork).output for body, fork in zip(possible, forks)}
        scope.merge(forks)
        return Outcome(None, outputs.pop() if len(outputs) == 1 else UNKNOWN)

    def loop(self, variable: str, values: Sequence[str], body: Callable[[], Outcome], scope: Scope) -> Outcome:
        outputs = []
        for round_number, value in enumerate(values):
            is_sample = round_number >= MOST_ROUNDS or (round_number and self._steps > SAMPLE_LOOPS_AFTER)
            self._step()
            scope.assign(variable, UNKNOWN if is_sample else value)
            outputs.append(body().output)
            is_over = is_sample or scope.leaving not in ("", "continue")
            scope.leaving = "" if scope.leaving in ("break", "continue") else scope.leaving
            if is_over:
                break
        return Outcome(None, "".join(outputs))


def follow(script: str, cwd: str, env: Mapping[str, str], dialect: Dialect = "bash") -> Reading:
    engine = Engine()
    try:
        engine.follow(dialect, script, Scope(paths.absolute(cwd, "/"), dict(env)))
    except RecursionError:
        raise LimitError("deep") from None
    return Reading(tuple(engine.commands), engine.is_whole)


def follow_call(call: ToolEvent, visit: Visit) -> Reading:
    """A shell tool's command. Through `Visit.once`, the gate, the explanation and save points share it."""
    script, world = call.tool_input.get("command"), visit.world
    dialect: Dialect = "powershell" if call.tool_name == "PowerShell" else "bash"
    env = {"HOME": world.home.as_posix(), **world.env}
    return follow(script if isinstance(script, str) else "", call.cwd or str(world.cwd), env, dialect)
