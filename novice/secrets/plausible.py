"""Tells a real secret from a placeholder, a public key or a local password of the same shape."""

from __future__ import annotations

import base64
import ipaddress
import json
import re
from collections.abc import Callable

_WORDS = ("your", "example", "placeholder", "dummy", "sample", "fake", "redacted", "changeme", "replace", "xxxxx")
_PLACEHOLDER = re.compile(
    "|".join(
        [*_WORDS, *map(str.upper, _WORDS), "Your[A-Z]", "Example", "(?i:abcdefg|a1b2c3d4)", "12345678", "00000000"]
    )
)
_STAND_IN_PASSWORD = re.compile(r"(?i:pass|pwd|secret|token|비밀)|^[$%]|[\[{<]|\*\*|\.\.\.|^[A-Z_-]+$|^[a-z_-]{0,12}$")
_TEXTBOOK_PASSWORD = re.compile(
    r"hunter2|s3cr[e3]t\w*|p[@4]ss\w*|(?:abc|admin|test|root|user|demo|qwerty)?123\d*", re.I
)
_PUBLIC_NAME = re.compile("PUBLIC|PUBLISHABLE|ANON|VITE_|REACT_APP_|SITE_?KEY|FIREBASE")
_FIREBASE_CONFIG = re.compile("authDomain|messagingSenderId|storageBucket|mobilesdk|[fF]irebase|GOOGLE_APP_ID")
_NEARBY = 600


def is_placeholder(value: str) -> bool:
    sample = value[:200]
    return bool(_PLACEHOLDER.search(sample)) or len(set(sample[-32:])) < min(7, len(sample) // 2)


def is_real_password(value: str) -> bool:
    is_stand_in = is_placeholder(value) or _STAND_IN_PASSWORD.search(value) or _TEXTBOOK_PASSWORD.fullmatch(value)
    return len(value) >= 6 and not is_stand_in


def is_local_host(host: str) -> bool:
    """This computer, a socket on it, or a container beside it (whose name has no dot)."""
    host = host.lower().strip("[]")
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "." not in host or host.startswith("/") or host.endswith((".localhost", ".local", ".docker.internal"))
    return address.is_loopback or address.is_unspecified


def _line_before(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - 120) : found.start()].rpartition("\n")[2]


def not_web_config(found: re.Match[str]) -> bool:
    """Firebase and Maps keys are public by design; the same shape is a secret for Gemini."""
    before = _line_before(found).lower()
    if "gemini" in before or "genai" in before or "generative" in before:
        return True
    nearby = found.string[max(0, found.start() - _NEARBY) : found.end() + _NEARBY]
    is_config_field = re.search(r"""(?:apikey|current_key)["']?\s*:|<string>""", before)
    return not (re.search("firebase|maps", before) or (is_config_field and _FIREBASE_CONFIG.search(nearby)))


def service_role(found: re.Match[str]) -> bool:
    try:
        claims = json.loads(base64.urlsafe_b64decode(found[0].split(".")[1] + "==="))
    except ValueError:
        return False
    # Every local Supabase has the same published demo key.
    return bool(claims.get("role") == "service_role" and claims.get("iss") != "supabase-demo")


def hosted_password(found: re.Match[str]) -> bool:
    address = found[0].partition("://")[2]
    host = re.split("[:/?;]", address)[0] if found[0].endswith(f"password={found[1]}") else address.rpartition("@")[2]
    is_port_and_query = re.match(r"\d+[?#]", found[1])
    return is_real_password(found[1]) and not is_port_and_query and not is_local_host(host)


def hosted_server(found: re.Match[str]) -> bool:
    host = re.split(r"[,;:\\]", found[0].partition("=")[2].removeprefix("tcp:"))[0]
    return is_real_password(found[1]) and host != "." and not is_local_host(host)


def random_and_private(found: re.Match[str]) -> bool:
    name = re.split(r"[^A-Z0-9_]", _line_before(found))[-1] + found[0].partition("=")[0]
    is_public_value = found[1].startswith(("pk_", "sb_publishable_", "eyJ"))
    return not (_PUBLIC_NAME.search(name) or is_public_value) and sum(map(str.isdigit, found[1])) >= 2


CHECKS: dict[str, Callable[[re.Match[str]], bool]] = {
    check.__name__: check
    for check in (not_web_config, service_role, hosted_password, hosted_server, random_and_private)
}
