"""Made-up keys, built at run time so that the repository holds nothing shaped like one."""

import random
import re
import string

import yaml

from novice.core.plugin import ROOT

PATTERNS = yaml.safe_load((ROOT / "config/secrets.yaml").read_bytes())
ALPHABETS = {
    "a": string.ascii_letters + string.digits,
    "h": "0123456789abcdef",
    "d": string.digits,
    "u": string.ascii_uppercase + string.digits,
    "l": string.ascii_letters,
}


def expand(example, seed=""):
    """Fills each <kind length> with random characters; the same seed gives the same text."""
    chance = random.Random((example + seed).encode(errors="replace"))
    return re.sub(
        r"<([ahdul])(\d+)>", lambda slot: "".join(chance.choices(ALPHABETS[slot[1]], k=int(slot[2]))), example
    )


def made_up(provider, seed=""):
    """A key in the shape of the provider's first entry in config/secrets.yaml."""
    return expand({entry["provider"]: entry["example"] for entry in reversed(PATTERNS)}[provider], seed)
