"""A git command with its global options taken off."""

from __future__ import annotations

from dataclasses import dataclass

from novice.shell import paths
from novice.shell.arguments import Arguments
from novice.shell.command import Command

GLOBAL_OPTIONS = ("-C", "-c", "--git-dir", "--work-tree", "--namespace")
_TAKES_VALUE = {
    "commit": ("-m", "--message", "-F", "--file", "-C", "-c", "--author", "--date", "--fixup", "--trailer", "-t"),
    "stash": ("-m", "--message"),
    "checkout": ("-b", "-B", "--orphan"),
    "switch": ("-c", "-C", "--create", "--force-create", "--orphan"),
    "restore": ("-s", "--source"),
    "clean": ("-e", "--exclude"),
    "push": ("-o", "--push-option", "--repo", "--receive-pack"),
    "init": ("-b", "--initial-branch", "--template"),
    "clone": ("-b", "--branch", "--depth", "-o", "--origin", "--filter", "-c", "--config", "-j"),
    "worktree": ("-b", "-B"),
}


@dataclass(frozen=True)
class GitCall:
    folder: str
    verb: str
    arguments: Arguments

    @classmethod
    def of(cls, command: Command) -> GitCall | None:
        if command.program != "git":
            return None
        options, folder = Arguments(command.argv[1:], GLOBAL_OPTIONS, stop=True), command.cwd
        for word in (*options.values("-C"), *options.values("--work-tree")):
            folder = paths.absolute(word, folder)
        verb, *rest = options.words or [""]
        verb = "add" if verb == "stage" else verb
        arguments = Arguments(rest, _TAKES_VALUE.get(verb, ()))
        return None if arguments.has("--help", "-h") else cls(paths.physical(folder, "/"), verb, arguments)
