"""The files whose job is to hold secrets."""

from __future__ import annotations

import codecs
import io
import re

_LONGEST_ENV_FILE = 2**15
_ENV_FILE = re.compile(r"\.env(?:[.-].*|rc)?|.+\.env|\.dev\.vars(?:\..*)?", re.I)
_TEMPLATE = re.compile(r"[._-](?:example|sample|template|dist|defaults?)\b|^(?:example|sample)\.|\.[jt]s$", re.I)
_KEY_FILE = re.compile(
    r".*\.(?:pem|key|p12|p8|pfx|jks|keystore|ppk|tfstate|tfvars)|id_(?:rsa|dsa|ecdsa|ed25519)|\.(?:npmrc|netrc|pypirc|pgpass)"
    r"|(?:credentials|secrets?|client_secret.*|service[-_]?account.*|.*-adminsdk-.*)\.(?:json|toml|ya?ml)|credentials",
    re.I,
)


def is_env_file(path: str) -> bool:
    name = path.rpartition("/")[2]
    return bool(_ENV_FILE.fullmatch(name)) and not _TEMPLATE.search(name)


def is_key_file(path: str) -> bool:
    return is_env_file(path) or bool(_KEY_FILE.fullmatch(path.rpartition("/")[2]))


def decode(content: bytes) -> str:
    """Windows PowerShell's `>` writes UTF-16."""
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content.decode("utf-16" if is_wide else "utf-8-sig", "replace")


def variables(text: str) -> dict[str, str]:
    """What an env file sets."""
    from dotenv.parser import parse_stream  # slow to import, and seldom needed

    bindings = parse_stream(io.StringIO(text[:_LONGEST_ENV_FILE].removeprefix("\ufeff")))
    return {binding.key: binding.value or "" for binding in bindings if binding.key}
