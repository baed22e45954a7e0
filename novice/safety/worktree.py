"""A repository's uncommitted work part-way through a command line.

It starts from `git status` and replays the earlier commands, so that a stash or a commit counts as
having saved what it takes, and `git add` as having staged it.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

from novice.safety.pathspec import Pathspec
from novice.safety.repository import Repository, Status
from novice.shell import paths
from novice.shell.command import Action, Command, Place, known
from novice.shell.disk import Disk
from novice.shell.git_call import GitCall


@dataclass
class Worktree:
    repository: Repository
    status: Status
    disk: Disk = field(default_factory=Disk)
    added: set[str] = field(default_factory=set)
    """Staged by this line, so that their content is on disk and not yet in the index."""
    generated: set[str] = field(default_factory=set)
    """Made by this line, and so no loss."""
    stashed: list[Status] = field(default_factory=list)
    _replayed: int = 0

    def catch_up(self, commands: Sequence[Command]) -> Worktree:
        for command in commands[self._replayed :]:
            git = GitCall.of(command) if command.place is Place.HERE else None
            self._note_files(command)
            if git and self.disk.repository_root(git.folder) == self.repository.root:
                replay = getattr(self, f"_{git.verb}", None) if git.verb in _REPLAYED else None
                if replay and not git.arguments.has("--dry-run"):
                    replay(git)
        self._replayed = max(self._replayed, len(commands))
        return self

    def spec(self, git: GitCall, words: Sequence[str] | None = None) -> Pathspec:
        return Pathspec(git.arguments.words if words is None else words, git.folder, self.repository.root)

    def committed_by(self, git: GitCall) -> tuple[set[str], set[str]]:
        """The files that a commit would take from the index, and those that it would take from disk."""
        arguments, status = git.arguments, self.status
        from_disk = status.modified if arguments.has("-a", "--all") else set()
        if arguments.words:
            from_disk = self.spec(git).pick(status.changed)
        staged = status.staged if not arguments.words or arguments.has("-i", "--include") else set()
        from_disk = from_disk | (staged & self.added)
        return staged - from_disk, from_disk

    def _note_files(self, command: Command) -> None:
        status, root = self.status, self.repository.root
        for change in command.changes:
            file = paths.relative(change.path, root) if known(change.path) else None
            if file and change.action not in (Action.REMOVE, Action.EMPTY, Action.MAKE_FOLDER):
                if not self.disk.exists(change.path):
                    status.untracked.add(file)
                    self.generated.update([file] if change.action is not Action.MOVE else [])
                elif file not in status.untracked | status.ignored and not self.disk.is_folder(change.path):
                    self.generated.update([file] if file not in status.changed else [])
                    status.modified.add(file)
        self.disk.apply(command.changes)
        if self.disk.removed and command.changes:
            for group in (status.modified, status.untracked, status.ignored):
                group -= {file for file in group if not self.disk.exists(paths.join(root, file.rstrip("/")))}

    def _add(self, git: GitCall) -> None:
        arguments, status, spec = git.arguments, self.status, self.spec(git)
        if arguments.has("-n", "-N", "--intent-to-add") or not (arguments.words or arguments.has("-A", "--all", "-u")):
            return
        fresh = set() if arguments.has("-u", "--update") else spec.pick(status.untracked | status.ignored)
        if arguments.has("-f", "--force"):
            fresh |= {file for file in spec.included if Path(self.repository.root, file).is_file()} - status.changed
        elif fresh and self.disk.written:
            fresh -= self.repository.ignored_among(sorted(fresh), self.disk)
        else:
            fresh -= status.ignored
        taken = fresh | spec.pick(status.modified)
        status.new |= fresh
        status.staged |= taken
        self.added |= taken
        for group in (status.modified, status.untracked, status.ignored):
            group -= taken

    def _commit(self, git: GitCall) -> None:
        from_index, from_disk = self.committed_by(git)
        self.status.modified -= from_disk - self.added if not git.arguments.has("-a", "--all") else from_disk
        self.status.staged -= from_index | from_disk
        self.status.new -= from_index | from_disk

    def _stash(self, git: GitCall) -> None:
        arguments, status = git.arguments, self.status
        action = arguments.words[0] if arguments.words and arguments.before_dashes != 0 else "push"
        if action in ("push", "save"):
            spec = self.spec(git, arguments.words[arguments.before_dashes != 0 :] if action == "push" else [])
            taken = deepcopy(status)
            groups = {
                "modified": not arguments.has("-S", "--staged"),
                "staged": True,
                "untracked": arguments.has("-u", "--include-untracked", "-a", "--all"),
                "ignored": arguments.has("-a", "--all"),
            }
            for name, is_taken in groups.items():
                setattr(taken, name, spec.pick(getattr(status, name)) if is_taken else set())
                getattr(status, name).difference_update(getattr(taken, name))
            self.stashed += [taken] if taken.changed or taken.untracked or taken.ignored else []
        elif action == "pop" and self.stashed:  # `apply` leaves the stash, so its files stay safe
            back = self.stashed.pop()
            status.modified |= back.changed
            status.untracked |= back.untracked
            status.ignored |= back.ignored

    def _unstage(self, spec: Pathspec) -> None:
        status = self.status
        files = spec.pick(status.staged)
        status.untracked |= files & status.new
        status.modified = (status.modified | files) - (files & status.new)
        status.staged -= files
        status.new -= files

    def _reset(self, git: GitCall) -> None:
        if git.arguments.has("--hard"):
            self.status.staged, self.status.modified = set(), set()
        elif not git.arguments.has("--soft"):
            words = git.arguments.words
            is_revision = bool(words) and not self.disk.exists(paths.absolute(words[0], git.folder))
            self._unstage(self.spec(git, words[is_revision:]))

    def _restore(self, git: GitCall) -> None:
        if git.arguments.has("-S", "--staged"):
            self._unstage(self.spec(git))
        if git.arguments.has("-W", "--worktree") or not git.arguments.has("-S", "--staged"):
            self._checkout(git)

    def _checkout(self, git: GitCall) -> None:
        if git.arguments.words:
            self.status.modified -= self.spec(git).pick(self.status.modified)

    def _rm(self, git: GitCall) -> None:
        files = self.spec(git).pick(self.status.changed)
        self.status.staged -= files
        self.status.modified -= files
        self.status.untracked |= files if git.arguments.has("--cached") else set()


_REPLAYED = ("add", "commit", "stash", "reset", "restore", "checkout", "rm")
