"""A yes-or-no regular expression test in linear time, by the Rust engine that pydantic carries."""

from __future__ import annotations

from collections.abc import Callable

from pydantic_core import SchemaValidator, core_schema


def matcher(pattern: str) -> Callable[[str], bool]:
    """Far faster than `re` on long text, but it has no look-around and cannot say where."""
    validator = SchemaValidator(core_schema.str_schema(pattern=pattern, regex_engine="rust-regex"))
    return lambda text: validator.isinstance_python(text if text.isascii() else text.encode(errors="replace").decode())
