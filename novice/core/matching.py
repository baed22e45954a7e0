"""A quick test, in linear time, of whether a regular expression may match. It uses pydantic's Rust engine."""

from __future__ import annotations

import re
from collections.abc import Callable

from pydantic_core import SchemaValidator, core_schema


def prefilter(pattern: str) -> Callable[[str], bool]:
    """Far faster than `re` on long text. It has no look-around, cannot say where, and may say yes wrongly."""
    # Word boundaries and upper bounds would push the engine off its fast path.
    loose = re.sub(r"(?<=\d),\d+\}", ",}", re.sub(r"(?<!\\)\\b", "", pattern))
    validator = SchemaValidator(core_schema.str_schema(pattern=loose, regex_engine="rust-regex"))
    return lambda text: validator.isinstance_python(text if text.isascii() else text.encode(errors="replace").decode())
