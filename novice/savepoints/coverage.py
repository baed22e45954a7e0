"""Whether /novice:undo could really bring back what a command destroys."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from novice.core.disposable import is_disposable, is_disposable_folder
from novice.core.events import ToolCall
from novice.core.visit import Visit
from novice.savepoints import taking
from novice.savepoints.survey import Survey, TooLargeError
from novice.savepoints.vault import Vault
from novice.shell import paths
from novice.shell.command import UNKNOWN, Action, Command, Loss, known
from novice.shell.git_call import GitCall


def _files_at(path: str) -> Iterator[str]:
    if Path(path).is_symlink() or Path(path).is_file():
        yield path
        return
    for top, folders, names in os.walk(path):
        folders[:] = [name for name in folders if not is_disposable_folder(name)]
        yield from (paths.absolute(name, top) for name in names)


def _losses(command: Command, project: str, survey: Survey | None) -> Iterator[Loss]:
    git = GitCall.of(command)
    for change in (c for c in command.changes if c.action not in (Action.MAKE_FOLDER, Action.APPEND)):
        folder = change.path.partition(UNKNOWN)[0].rstrip("/")
        inside = paths.relative(folder, project) if folder else None
        if inside and is_disposable_folder(inside if change.deep or not known(change.path) else paths.parent(inside)):
            yield Loss.REMAKEABLE
        elif git and survey and inside is not None:  # git touches no ignored file unless told to
            takes_ignored = git.arguments.has("-x", "-X") and git.verb == "clean"
            has_gaps = survey.left_out or paths.relative(project, folder)
            yield Loss.FOR_GOOD if takes_ignored or has_gaps or not Path(project, ".git").exists() else Loss.SAVED
        elif not folder or (inside is None and not known(change.path)):
            yield Loss.FOR_GOOD
        else:
            for path in _files_at(folder):
                name = paths.relative(path, project) or ""
                is_saved = survey and name in survey.files
                yield Loss.SAVED if is_saved else Loss.REMAKEABLE if name and is_disposable(name) else Loss.FOR_GOOD


def _worst(call: ToolCall, visit: Visit, survey: Survey | None) -> Loss:
    worst, project = Loss.NOTHING, paths.of(visit.project)
    for loss in (loss for command in taking.destroying(call, visit) for loss in _losses(command, project, survey)):
        worst = max(worst, loss)
        if worst is Loss.FOR_GOOD:
            break
    return worst


def loss_after_saving(call: ToolCall, visit: Visit) -> Loss:
    return _worst(call, visit, visit.result_of(taking.save_for_call))


def loss_if_run(call: ToolCall, visit: Visit) -> Loss:
    """The same answer without taking a save point."""
    if taking.obstacle(visit) or not taking.destroying(call, visit):
        return _worst(call, visit, None)
    try:
        with Vault(visit).locked() as vault:
            return _worst(call, visit, vault.survey())
    except TooLargeError:
        return _worst(call, visit, None)
