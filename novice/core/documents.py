"""Reading YAML that a user or a model wrote: it cannot run, expand or nest without bound."""

from __future__ import annotations

import io
import unicodedata
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from novice.core.messages import UserError

DEEPEST = 20
_NULL = "tag:yaml.org,2002:null"


class _Loader(yaml.CSafeLoader):
    """Every value but null stays text for a model to convert: YAML would guess at `No`, `1.10`, `12:30` and dates."""

    yaml_implicit_resolvers = {
        first: [resolver for resolver in resolvers if resolver[0] == _NULL]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in seen:
                raise _refusal("yaml-duplicate", key.start_mark)
            seen.add(key.value)
        return super().construct_mapping(node, deep)


def _refusal(cause: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(note=cause, problem_mark=mark)


def read_text(path: Path, largest: int) -> str:
    if not path.is_file():
        raise UserError("documents.missing", file=path.name)
    if path.stat().st_size > largest:
        raise UserError("documents.too-large", file=path.name, kilobytes=largest // 1000)
    try:
        return decode(path.read_bytes(), path.name)
    except PermissionError:
        raise UserError("documents.unreadable", file=path.name) from None


def decode(raw: bytes, name: str) -> str:
    """A BOM, Windows line endings and decomposed Hangul make no difference."""
    try:
        return unicodedata.normalize("NFC", io.TextIOWrapper(io.BytesIO(raw), "utf-8-sig").read())
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise UserError("documents.not-utf8", file=name, line=line) from None


def load_yaml(text: str, first_line: int = 1) -> Any:
    try:
        depth = 0
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if getattr(event, "anchor", None) or getattr(event, "tag", None) or depth > DEEPEST:
                raise _refusal("yaml-fancy", event.start_mark)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        # A missing colon, quote or bracket is noticed only on a later line.
        is_unfinished = any(words in (error.context or "") for words in ("simple key", "quoted scalar", "flow"))
        mark = error.context_mark if is_unfinished else error.problem_mark
        line = first_line + (mark.line if mark else 0)
        raise UserError(f"documents.{error.note or 'yaml-broken'}", line=line, cause=error.problem) from None
    except yaml.reader.ReaderError as error:
        line = first_line + text.encode()[: error.position].count(b"\n")
        raise UserError("documents.yaml-broken", line=line, cause=error.reason) from None


def problems(error: ValidationError) -> list[str]:
    """Each wrong field with its reason, and never its value, which could be a key."""
    return [f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}".lstrip(": ") for problem in error.errors()]
