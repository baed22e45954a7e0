"""Whether SQL drops or empties a table, a schema or a database."""

from __future__ import annotations

import re
from collections.abc import Iterator

_WORTH_READING = re.compile("drop|truncate|delete")
# One left open runs to the end, so that no text is read twice. A lexer from a library takes
# seconds on a dump, and quadratic time on those.
_NOT_CODE = re.compile(
    r"""(?P<comment>--[^\n]*|/\*.*?(?:\*/|\Z)) | (?P<client_command>\\[^\n]*)
      | \be'[^'\\]*(?:\\.[^'\\]*)*'? | '[^']*'? | (?P<name>"[^"\n]*"|`[^`\n]*`)
      | (?P<runs_at_once>\bdo\s+)?(?P<tag>\$\w{0,30}\$)(?P<body>.*?)(?:(?P=tag)|\Z)""",
    re.S | re.X,
)
_BUILT_AND_RUN = re.compile(r"\bexecute\s+(?:format\s*\(\s*)?'(drop table|drop schema|truncate)\b")
_EVERY_ROW = re.compile(r"(?:true|1|(\d+) ?= ?\1|id is not null|id ?(?:>|>=|!=|<>) ?0)(?: returning .*)?")
_NAME = r"(?:if (?:not )?exists )?(?:only )?([^\s,()]+)"
# What may follow the name tells a statement from a question that starts with the same words.
_DESTROYS = re.compile(
    rf"(?:drop (?:table|schema|database|owned by)|truncate(?: table)?) {_NAME}"
    r"(?:$| ?[,(*]| (?:cascade|restrict|restart|continue|with|purge)\b)"
)
_DELETES = re.compile(
    rf"(?:^|^with .*[()] ?)delete from {_NAME}(?: (?:as )?\w+)??($| ?\).*| (?:where|using|returning|order|limit)\b.*)"
)


def _code_only(found: re.Match[str]) -> str:
    if found["runs_at_once"]:
        body = found["body"][:10_000]
        built = "".join(f"{verb} tables;" for verb in _BUILT_AND_RUN.findall(body))
        return re.sub(r"\b(?:begin|then|loop|else|end)\b", ";", f";{_NOT_CODE.sub(_code_only, body)};") + built
    if found["name"]:
        return re.sub(r"[\s;]", "_", found["name"])
    if found["comment"]:
        return " "
    return ";" if found["client_command"] else "'"


def _statements(sql: str) -> Iterator[list[str]]:
    """Each statement's first words, with comments gone and every string as `'`."""
    for statement in _NOT_CODE.sub(_code_only, sql).split(";"):
        if words := statement.strip()[:2000].split():
            yield words


def destroyed(sql: str) -> str | None:
    """The name of the first thing that would be lost."""
    sql = sql.lower()
    lost: list[str] = []
    created: set[str] = set()
    committed, in_transaction = 0, False
    for words in _statements(sql) if _WORTH_READING.search(sql) else ():
        statement = " ".join(words)
        if words[0] in ("begin", "start", "commit", "end"):
            committed, in_transaction = len(lost), words[0] in ("begin", "start")
        elif words[0] == "rollback" and in_transaction and "to" not in words:
            del lost[committed:]
        elif made := re.match(rf"create (?:temp |temporary )?table (?!if ){_NAME}", statement):
            created.add(made[1])
        elif (name := _emptied(statement)) and name not in created:
            lost.append(name)
    return lost[0][:60] if lost else None


def _emptied(statement: str) -> str | None:
    if found := _DESTROYS.match(statement):
        return found[1]
    if not (found := _DELETES.match(statement)):
        return None
    before, *condition = re.split(r"\bwhere\b", found[2], maxsplit=1)
    is_narrowed = not _EVERY_ROW.fullmatch(condition[0].strip()) if condition else " limit " in before
    return None if is_narrowed else found[1]
