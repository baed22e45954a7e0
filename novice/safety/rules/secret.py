"""A real secret leaving its place: into a commit, a gist, a tracked file or the browser."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from novice.core.disposable import is_disposable_folder
from novice.safety.repository import Repository
from novice.safety.rule import rule
from novice.safety.scene import Finding, Scene, Step
from novice.safety.worktree import Worktree
from novice.secrets import keyfiles, scanner
from novice.shell import paths
from novice.shell.arguments import Arguments
from novice.shell.command import Action, Change

_BROWSER_VARIABLE = re.compile(
    r"\b((?:NEXT_PUBLIC|NUXT_PUBLIC|EXPO_PUBLIC|PUBLIC|VITE|REACT_APP|VUE_APP|GATSBY)_\w+)\W*=[^=]*$"
)
_SERVED_FOLDERS = ("public", "static", "dist", "build", "out")
_CHUNK = 4 * 2**20
_OVERLAP = 2**15


def _secrets_in_file(path: Path) -> Iterator[scanner.Secret]:
    """In pieces, so that a file of any size is read in little memory."""
    if path.is_symlink() or not path.is_file():
        return
    with path.open("rb") as file:
        tail = b""
        while (chunk := file.read(_CHUNK)) and (tail or b"\0" not in chunk[:8000]):  # git's own test for binary
            yield from scanner.scan((tail + chunk).decode(errors="replace"))
            tail = chunk[-_OVERLAP:]


def _from_disk(worktree: Worktree, files: Iterable[str]) -> Iterator[tuple[str, scanner.Secret]]:
    root = worktree.repository.root
    for file in sorted(files):
        path = paths.join(root, file)
        if path in worktree.disk.written:
            yield from ((file, secret) for secret in scanner.scan(worktree.disk.written[path]))
        elif not is_disposable_folder(file.rpartition("/")[0]) or file.split("/")[0] in _SERVED_FOLDERS:
            yield from ((file, secret) for secret in _secrets_in_file(Path(worktree.disk.original(path) or path)))


def _from_index(repository: Repository, files: set[str]) -> Iterator[tuple[str, scanner.Secret]]:
    entries = [entry.split("\t", 1) for entry in repository.git.fields("ls-files", "-z", "--stage")] if files else []
    blobs = {file: details.split()[1] for details, file in entries if file in files}
    for file, content in zip(blobs, repository.git.blobs(list(blobs.values()))):
        if content and b"\0" not in content[:8000]:
            yield from ((file, secret) for secret in scanner.scan(content.decode(errors="replace")))


@rule(
    "secret-commit",
    denies=["git add -f .env.local && git commit -m x", "cp .env.local keys.txt && git add . && git commit -m x"],
    passes=["git add -A && git commit -m x", "cp .env.local k && echo k >> .gitignore && git add . && git commit -m x"],
)
def commit(step: Step) -> Finding | None:
    git = step.git
    if not (git and git.verb == "commit" and not git.arguments.has("--dry-run") and (worktree := step.worktree())):
        return None
    repository = worktree.repository
    from_index, from_disk = worktree.committed_by(git)
    for found in (_from_disk(worktree, from_disk), _from_index(repository, from_index)):
        for file, secret in found:
            # One that the last commit holds already is not recorded by this one.
            last = next(repository.git.blobs([f"HEAD:{file}"])) if repository.exists and "\n" not in file else None
            if not last or secret.value.encode() not in last:
                return {"file": file, "provider": secret.kind.provider, "is_key_file": keyfiles.is_key_file(file)}
    return None


@rule(
    "secret-publish",
    denies=["gh gist create .env.local", "cat .env.local | gh gist create -", "gh issue create -F .env.local"],
    passes=["gh gist create README.md", "gh secret set -f .env.local"],
)
def publish(step: Step) -> Finding | None:
    command = step.command
    if command.program != "gh":
        return None
    arguments = Arguments(command.argv[1:], ("-d", "--desc", "-f", "--filename", "-F", "--body-file", "-a", "--add"))
    if arguments.words[:1] not in (["gist"], ["issue"], ["pr"], ["release"]):
        return None
    uploads = arguments.words[2:] if arguments.words[0] in ("gist", "release") else []
    files = [*uploads, *arguments.values("-F", "--body-file", "-a", "--add")]
    contents = (step.scene.disk.read(paths.physical(file, command.cwd)) or "" for file in files)
    secret = next(filter(None, map(scanner.first, [command.stdin or "", *command.argv, *contents])), None)
    return {"provider": secret.kind.provider} if secret else None


def _newly_written(step: Step) -> Iterator[tuple[Change, scanner.Secret]]:
    for change in step.command.changes:
        if change.action in (Action.OVERWRITE, Action.APPEND):
            yield from ((change, secret) for secret in scanner.scan(change.text))


@rule(
    "secret-browser",
    denies=[("Write", {"file_path": "web/.env.local", "content": "VITE_OPENAI_KEY=<OpenAI>\n"})],
    passes=[("Write", {"file_path": "web/.env.local", "content": "VITE_PORT=1\nOPENAI_KEY=<OpenAI>\n"})],
)
def browser(step: Step) -> Finding | None:
    for change, secret in _newly_written(step):
        line = change.text[max(0, secret.start - 300) : secret.start].rpartition("\n")[2]
        variable = _BROWSER_VARIABLE.search(line)
        if variable and line + secret.value not in (step.scene.disk.read(change.path) or ""):
            return {"variable": variable[1], "provider": secret.kind.provider}
    return None


def _would_be_shared(scene: Scene, path: str) -> bool:
    repository = scene.repository(paths.parent(path))
    if not repository:
        return False
    file = paths.relative(path, repository.root) or ""
    if keyfiles.is_env_file(file) and not scene.disk.repository_root(path):
        return False  # with no repository yet, the first commit is where this is checked
    is_served = file.split("/")[0] in _SERVED_FOLDERS and not keyfiles.is_env_file(file)
    return is_served or not repository.ignored_among([file], scene.disk)


@rule(
    "secret-file",
    denies=[
        ("Write", {"file_path": "src/ai.js", "content": "key = '<OpenAI>'"}),
        ("Write", {"file_path": ".env", "content": "K=<Groq>"}),
    ],
    passes=[
        ("Write", {"file_path": "web/.env.local", "content": "K=<Groq>"}),
        ("Write", {"file_path": "a.js", "content": "sk-your-key"}),
    ],
)
def tracked_file(step: Step) -> Finding | None:
    scene = step.scene
    for change, secret in _newly_written(step) if step.command.is_file_tool else ():
        if secret.value not in (scene.disk.read(change.path) or ""):
            if not _would_be_shared(scene, change.path):
                return None
            name = scene.places.name(change.path)
            return {"file": name, "provider": secret.kind.provider, "is_key_file": keyfiles.is_key_file(name)}
    return None
