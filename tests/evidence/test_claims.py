import unicodedata
from datetime import datetime, timezone

import pytest
from pydantic import ValidationError

from novice.core.files import digest
from novice.evidence import claims

SOURCE = "Install it with npm.\nIt’s “free” for\n  small teams. 무료로 쓸 수 있습니다."
NOW = datetime(2027, 1, 2, tzinfo=timezone.utc)
DRAFT = {"claim": "It is free!", "topic": "Price", "quote": "Install it with npm", "page_hint": "line 1", "counter": []}


def card(check=None, **changes):
    draft = claims.Draft(**{name: value for name, value in {**DRAFT, **changes}.items() if value is not ...})
    return claims.make(draft, "docs.example.com", SOURCE.encode(), SOURCE, NOW, check)


def test_c2_c5_c8_a_card_names_its_source_topic_document_and_sentence():
    made = card()
    assert made.slug == f"docs-example-com__price__{digest(SOURCE, 8)}__it-is-free"
    assert (made.source_slug, made.source_sha256, made.extracted_at) == ("docs.example.com", digest(SOURCE, 64), NOW)
    assert card(topic="../a__b", claim="?").slug.split("__")[1::2] == ["a-b", "x"]


GRADED = {
    "C3 quoted": ({}, "medium", False),
    "C3 A9 reproduced": ({"strength": "강", "check": "run"}, "strong", False),
    "C3 A9 C9 strong without a check": ({"strength": "Strong"}, "medium", True),
    "A9 never raised": ({"strength": "중", "check": "run"}, "medium", False),
    "A9 C9 said to be weak": ({"strength": "약", "check": "run"}, "weak", True),
    "C4 C9 no quote": ({"quote": None, "strength": "strong", "check": "run"}, "weak", True),
    "C4 a quote that is not there": ({"quote": "Install it with pip"}, "weak", True),
    "C6 A10 no page hint": ({"page_hint": None, "strength": "strong", "check": "run"}, "weak", True),
}


@pytest.mark.parametrize("case", GRADED)
def test_code_only_lowers_a_grade(case):
    changes, strength, needs_review = GRADED[case]
    assert (card(**changes).strength, card(**changes).needs_review) == (strength, needs_review)


REFUSED = {
    "C1 two claims": {"claim": ["a", "b"]},
    "C1 two lines": {"claim": "a\nb"},
    "C1 no claim": {"claim": " "},
    "C3 another grade": {"strength": "certain"},
    "C7 silent on contrary evidence": {"counter": ...},
    "the writer says that the quote was found": {"quote_found": True},
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_malformed_draft_is_refused(case):
    with pytest.raises(ValidationError):
        card(**REFUSED[case])


@pytest.mark.parametrize(
    ("quote", "found"),
    [
        ('It\'s "free" for small teams', True),
        (unicodedata.normalize("NFD", "무료로 쓸 수 있습니다"), True),
        ("install IT with npm", False),
        ("npm", False),
        (" " * 20, False),
    ],
)
def test_a_quote_may_differ_only_in_spacing_and_typography(quote, found):
    assert claims.is_quoted(quote, SOURCE) == found
