"""Where git runs another command, or another command does git's work."""

from __future__ import annotations

import shlex
from typing import TYPE_CHECKING

from novice.shell import paths
from novice.shell.arguments import Arguments
from novice.shell.command import UNTRACKED
from novice.shell.git_call import GLOBAL_OPTIONS
from novice.shell.scope import Outcome

if TYPE_CHECKING:
    from novice.shell.wrappers import Call


def alias(call: Call) -> Outcome | None:
    """One that the command itself defines with `-c`."""
    options = Arguments(call.command.argv[1:], GLOBAL_OPTIONS, stop=True)
    settings = dict(setting.partition("=")[::2] for setting in options.values("-c"))
    verb, *rest = options.words or [""]
    if not (meaning := settings.get(f"alias.{verb}")):
        return None
    scope = call.inside()
    for folder in options.values("-C"):
        scope.cwd = paths.absolute(folder, scope.cwd)
    if not meaning.startswith("!"):
        return call.follow(f"git {meaning} {shlex.join(rest)}", scope)
    scope.cwd = call.engine.disk.repository_root(scope.cwd) or scope.cwd
    return call.follow(f"{meaning[1:]} {shlex.join(rest)}", scope)


def submodules(call: Call) -> Outcome | None:
    if tuple(call.words[:2]) != ("submodule", "foreach"):
        return None
    words, root = Arguments(call.words[2:], stop=True).words, call.engine.disk.repository_root(call.command.cwd) or ""
    for folder in call.engine.disk.submodules(root):
        call.follow(words[0] if len(words) == 1 else shlex.join(words), call.inside(cwd=paths.join(root, folder)))
    return Outcome()


def remove_untracked(call: Call) -> Outcome | None:
    """`git ls-files --others | xargs rm` loses what `git clean` does."""
    if UNTRACKED not in call.command.argv:
        return None
    call.run(["git", "clean", "-fd"], call.inside())
    return call.engine.run(["rm", *(word for word in call.words if UNTRACKED not in word)], call.scope)
