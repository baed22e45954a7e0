"""What a simple command does to files."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from novice.shell import find, paths
from novice.shell.arguments import Arguments
from novice.shell.command import LISTED, UNKNOWN, Action, Change, Command, known
from novice.shell.disk import Disk
from novice.shell.git_call import GitCall

_REWRITES_FILES = ("checkout", "restore", "reset", "clean", "stash", "rm", "switch", "pull", "merge", "rebase", "apply")


@dataclass(frozen=True)
class _Call:
    command: Command
    disk: Disk
    listed: frozenset[str]

    def arguments(self, *takes_value: str) -> Arguments:
        return Arguments(self.command.argv[1:], takes_value)

    def path(self, word: str, follow_last: bool = True) -> str:
        return paths.physical(word, self.command.cwd, follow_last)

    def overwrite(self, words: Sequence[str], text: str = UNKNOWN) -> Iterator[Change]:
        return (Change(Action.OVERWRITE, self.path(word), text=text) for word in words if word not in ("", "-"))


def _remove(call: _Call, words: Sequence[str], deep: bool) -> Iterator[Change]:
    removed: dict[str, set[str]] = {}
    for word in filter(None, words):
        path = call.path(word, follow_last=False)
        if paths.name(path) in ("*", "*.*", find.EVERYTHING):
            yield Change(Action.EMPTY, paths.parent(path), deep or paths.name(path) == find.EVERYTHING)
            continue
        yield Change(Action.REMOVE, path, deep)
        if word in call.listed:
            removed.setdefault(paths.parent(path), set()).add(paths.name(path))
    for folder, names in removed.items():
        # What is left counts only if this command could have removed it.
        left = (name for name in call.disk.entries(folder) if name not in names and not name.startswith("."))
        if not any(deep or not call.disk.is_folder(paths.join(folder, name)) for name in left):
            yield Change(Action.EMPTY, folder, deep)


def _rm(call: _Call) -> Iterator[Change]:
    arguments = call.arguments()
    return _remove(call, arguments.words, arguments.has("-r", "-R", "--recursive"))


def _rimraf(call: _Call) -> Iterator[Change]:
    words = call.arguments().words
    return _remove(call, [] if call.arguments().has("--dry-run") else words, deep=True)


def _find(call: _Call) -> Iterator[Change]:
    search = find.Search(call.command)
    return _remove(call, search.results if search.deletes else [], deep=False)


def _copy(call: _Call) -> Iterator[Change]:
    arguments = call.arguments("-t", "--target-directory", "-m", "-S")
    folder = arguments.value("-t", "--target-directory")
    *sources, target = [*arguments.words, folder] if folder else arguments.words or [""]
    action = Action.MOVE if call.command.program == "mv" else Action.COPY
    is_folder = not arguments.has("-T") and (call.disk.is_folder(call.path(target)) or len(sources) > 1)
    for word in sources:
        source = call.path(word, follow_last=action is Action.COPY)
        goes_inside = is_folder and not word.endswith("/.")
        path = paths.join(call.path(target), paths.name(source)) if goes_inside else call.path(target)
        keeps_existing = arguments.has("-n", "--no-clobber", "-i", "-b", "--backup")
        if not ((keeps_existing or arguments.value("--update") == "none") and call.disk.exists(path)):
            yield Change(action, path, source=source)


def _rsync(call: _Call) -> Iterator[Change]:
    arguments = call.arguments("-e", "--rsh", "--exclude", "--include", "--filter", "-f", "--exclude-from")
    *sources, target = arguments.words or [""]
    if arguments.has("-n", "--dry-run") or re.match(r"[^/]{2,}:", target):
        return
    deletes = any(flag.startswith("--del") for flag, _ in arguments.flags) and not arguments.has("-b", "--backup")
    for word in sources:
        source, path = call.path(word), call.path(target)
        if not word.endswith(("/", ".")):
            path = paths.join(path, paths.name(source))
        kept = {*call.disk.entries(source), *(pattern.strip("/") for pattern in arguments.values("--exclude"))}
        if deletes and not set(call.disk.entries(path) or [UNKNOWN]) <= kept:
            yield Change(Action.EMPTY, path, deep=True)
        yield Change(Action.COPY, path, source=source)


def _tee(call: _Call) -> Iterator[Change]:
    arguments = call.arguments()
    action = Action.APPEND if arguments.has("-a", "--append") else Action.OVERWRITE
    text = UNKNOWN if call.command.stdin is None else call.command.stdin
    return (Change(action, call.path(word), text=text) for word in arguments.words)


def _dd(call: _Call) -> Iterator[Change]:
    home = call.command.variables.get("HOME", UNKNOWN)
    outputs = [word[3:] for word in call.command.argv if word.startswith("of=")]
    return call.overwrite([home + word[1:] if word.startswith("~/") else word for word in outputs])


def _in_place(call: _Call) -> Iterator[Change]:
    arguments = call.arguments("-e", "-f", "--expression")
    files = [word for word in arguments.words if word][0 if arguments.has("-e", "-f", "--expression") else 1 :]
    return call.overwrite(files if arguments.has("-i", "--in-place") else [])


def _truncate(call: _Call) -> Iterator[Change]:
    arguments = call.arguments("-s", "--size", "-r")
    return call.overwrite(arguments.words, "" if arguments.value("-s", "--size") == "0" else UNKNOWN)


def _download(call: _Call) -> Iterator[Change]:
    flags = ("-o", "--output") if call.command.program == "curl" else ("-O", "--output-document")
    values = call.arguments(*flags, "-H", "-d", "-X", "-u", "-w", "-A").values(*flags)
    return call.overwrite([word for word in values if word != "/dev/null"])


def _touch(call: _Call) -> Iterator[Change]:
    return (Change(Action.APPEND, call.path(word), text="") for word in call.arguments("-t", "-d", "-r").words)


def _mkdir(call: _Call) -> Iterator[Change]:
    return (Change(Action.MAKE_FOLDER, call.path(word)) for word in call.arguments("-m").words)


def _unpack(call: _Call) -> Iterator[Change]:
    arguments = call.arguments("-C", "-d", "-f")
    extracts = arguments.has("-x", "--extract") or any(word.startswith("x") for word in arguments.words[:1])
    if extracts or (call.command.program == "unzip" and not arguments.has("-l")):
        yield Change(Action.OVERWRITE, paths.join(call.path(arguments.value("-C", "-d") or "."), UNKNOWN))


def _git(call: _Call) -> Iterator[Change]:
    if not (git := GitCall.of(call.command)):
        return
    words = git.arguments.words
    if git.verb == "clone" and words:
        name = words[1] if words[1:] else re.split("[/:]", words[0].rstrip("/"))[-1].removesuffix(".git")
        yield Change(Action.MAKE_FOLDER, paths.physical(f"{name}/.git", git.folder))
    elif git.verb == "init":
        yield Change(Action.MAKE_FOLDER, paths.physical(f"{next(iter(words), '.')}/.git", git.folder))
    elif git.verb in _REWRITES_FILES and words[:1] not in (["list"], ["show"]) and known(git.folder):
        yield Change(Action.OVERWRITE, paths.join(git.folder, UNKNOWN))


_EFFECTS: dict[str, Callable[[_Call], Iterator[Change]]] = {
    **dict.fromkeys(("rm", "unlink"), _rm),
    **dict.fromkeys(("rimraf", "del-cli"), _rimraf),
    **dict.fromkeys(("cp", "mv", "install"), _copy),
    **dict.fromkeys(("sed", "perl"), _in_place),
    **dict.fromkeys(("curl", "wget"), _download),
    **dict.fromkeys(("tar", "unzip"), _unpack),
    "shred": lambda call: call.overwrite(call.arguments("-n", "-s").words, ""),
    "find": _find,
    "rsync": _rsync,
    "tee": _tee,
    "dd": _dd,
    "truncate": _truncate,
    "touch": _touch,
    "mkdir": _mkdir,
    "git": _git,
}
PREDICTABLE = frozenset(_EFFECTS) - {"tar", "unzip", "git"}


def of(command: Command, disk: Disk, words: Sequence[str]) -> list[Change]:
    effect = _EFFECTS.get(command.program)
    if not effect or command.argv[1:] in (("--help",), ("--version",)):
        return []
    listed = frozenset(word.replace(LISTED, "") for word in words if LISTED in word)
    return list(effect(_Call(command, disk, listed)))
