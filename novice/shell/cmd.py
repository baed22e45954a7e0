"""Follows a line for Windows' cmd, respelling its file commands as their POSIX twins."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from novice.shell import find
from novice.shell.command import UNKNOWN
from novice.shell.expansion import matches
from novice.shell.scope import Outcome, Scope

if TYPE_CHECKING:
    from novice.shell.engine import Engine

_TOKEN = re.compile(r'&&|\|\||[&|\n]|(?:"[^"]*"?|[^\s"&|])+')
_TWINS = {"rd": "rm", "rmdir": "rm", "del": "rm", "erase": "rm", "cd": "cd", "chdir": "cd", "md": "mkdir"}
_TWINS |= {"mkdir": "mkdir", "copy": "cp", "move": "mv"}


def windows_variable(scope: Scope, name: str) -> str | None:
    """Names ignore case there, and a few are always set."""
    upper = {key.upper(): value for key, value in scope.variables.items()}
    home = upper.get("HOME", UNKNOWN)
    always = {"CD": scope.cwd, "USERPROFILE": home, "HOMEPATH": home, "SYSTEMDRIVE": "C:", "HOMEDRIVE": "C:"}
    always |= dict.fromkeys(("SYSTEMROOT", "WINDIR"), "C:/Windows") | {"PROGRAMFILES": "C:/Program Files"}
    always |= dict.fromkeys(("TEMP", "TMP", "APPDATA", "LOCALAPPDATA", "USERNAME", "PROGRAMDATA"), UNKNOWN)
    return upper.get(name.upper(), always.get(name.upper()))


def windows_paths(engine: Engine, word: str, scope: Scope) -> list[str]:
    path = word.replace("\\", "/")
    return ("*" in path and matches(path, scope.cwd, engine.disk)) or [path]


def _run(engine: Engine, words: list[str], scope: Scope) -> Outcome:
    name = words[0].lower().lstrip("@") if words else ""
    if name not in _TWINS:
        return engine.run(words, scope)
    switches = {
        switch
        for word in words[1:]
        if re.fullmatch(r"(?:/[a-z-](?::\w+)?)+", word.lower())
        for switch in word.lower().split("/")
    }
    operands = [word for word in words[1:] if not re.fullmatch(r"(?:/[a-z-](?::\w+)?)+|\d?>.*", word.lower())]
    if name in ("del", "erase") and "s" in switches:  # every matching file, in every subfolder
        operands = [re.sub(r"\*(?:\.\*)?$", find.EVERYTHING, word) for word in operands]
    found = [
        path
        for word in operands
        for path in (windows_paths(engine, word, scope) if "**" not in word else [word.replace("\\", "/")])
    ]
    return engine.run([_TWINS[name], *["-r"] * ("s" in switches), "--", *found], scope)


def follow(engine: Engine, script: str, scope: Scope) -> Outcome:
    script = re.sub(r"%(\w+)%", lambda found: windows_variable(scope, found[1]) or UNKNOWN, script)
    links: list[tuple[str, list[str]]] = [("", [])]
    for token in _TOKEN.findall(script):
        if token in ("&&", "||", "&", "|", "\n"):
            links.append((token, []))
        else:
            links[-1][1].append(token.replace('"', ""))
    return engine.chain(links, lambda words, inner: _run(engine, words, inner), scope)
