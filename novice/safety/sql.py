"""Whether SQL drops or empties a table, a schema or a database."""

from __future__ import annotations

import re
from collections.abc import Iterator

_WORTH_READING = re.compile("drop|truncate|delete", re.I)
_EVERY_ROW = re.compile(r"(?:true|1|(\d+) = \1|id is not null|id (?:>|>=|!=|<>) 0)(?: returning .*)?")
_NAME = r"(?:if (?:not )?exists )?(?:only )?([^\s;,]+(?: \. [^\s;,]+)*)"
_DESTROYS = re.compile(rf"(?:drop (?:table|schema|database|owned by)|truncate(?: table)?) {_NAME}")
_DELETES = re.compile(rf"(?:^|^with .* \) |^with .*\( )delete from {_NAME}(.*)")


def _statements(sql: str) -> Iterator[list[str]]:
    """Each statement's words in lower case, with comments gone and every string as `'`."""
    from sqlparse import lexer, tokens  # slow to import, and seldom needed

    words: list[str] = []
    for kind, value in lexer.tokenize(re.sub(r"(?m)^\s*\\.*$", ";", sql)):  # type: ignore[no-untyped-call]
        if value == ";":
            yield words
            words = []
        elif kind is tokens.Literal and words[:1] == ["do"]:  # a block that runs at once
            yield from _statements(re.sub(r"(?i)\b(?:begin|then|loop|else)\b", ";", value.strip("$")))
        elif kind in tokens.String.Single or kind is tokens.Literal:
            words.append("'")
        elif kind not in tokens.Comment:
            words += value.lower().split()
    yield words


def destroyed(sql: str) -> str | None:
    """The name of the first thing that would be lost."""
    lost: list[str] = []
    created: set[str] = set()
    committed = 0
    in_transaction = False
    for words in _statements(sql) if _WORTH_READING.search(sql) else ():
        statement = " ".join(words[:400])
        if words[:1] in (["begin"], ["start"], ["commit"], ["end"]):
            committed, in_transaction = len(lost), words[0] in ("begin", "start")
        elif words[:1] == ["rollback"] and in_transaction and "to" not in words:
            del lost[committed:]
        elif made := re.match(rf"create (?:temp |temporary )?table (?!if ){_NAME}", statement):
            created.add(made[1])
        elif (name := _emptied(statement)) and name not in created:
            lost.append(name)
    return lost[0].replace(" ", "") if lost else None


def _emptied(statement: str) -> str | None:
    if found := _DESTROYS.match(statement):
        return found[1]
    if not (found := _DELETES.search(statement)):
        return None
    before, where, condition = f"{found[2]} ".partition(" where ")
    is_narrowed = not _EVERY_ROW.fullmatch(condition.strip()) if where else " limit " in before
    return None if is_narrowed else found[1]
