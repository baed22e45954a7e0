"""What a note must be to get in."""

import json
import unicodedata
from datetime import timedelta

import pytest

from novice.notebook import note
from tests.notebook.desk import BODY, checks, superseding, text

REQUIRED = "slug title kind domain lang created updated last_confirmed valid_from valid_to confidence maturity"
KINDS = "concept summary model-card map curriculum stub decision runbook retrospective"
DOMAINS = "git terminal web database deploy auth security services testing project _ops"


def related(kind, target="old", **more):
    return {"relations": [{"type": kind, "target": target, **more}]}


REFUSED = {
    **{f"F1 F8 no {name}": ({name: ...}, ["required"]) for name in REQUIRED.split()},
    "F1 empty title": ({"title": " "}, ["field"]),
    "F1 title of two lines": ({"title": "a\nb"}, ["field"]),
    "F1 title with a hidden character": ({"title": "a\u202eb"}, ["field"]),
    "F2 another slug": ({"slug": "other"}, ["slug-filename"]),
    "F2 A6 a slug that is a path": ({"slug": "../cart"}, ["slug", "slug-filename"]),
    "F4 A1 unlisted domain": ({"domain": "poetry"}, ["domain", "domain-folder"]),
    "F5 A2 another folder": ({"domain": "git"}, ["domain-folder"]),
    **{f"F6 {value}": ({"confidence": value}, ["confidence"]) for value in (0, -1, 1.01, "nan", True, "80%", None)},
    **{
        f"F7 A18 {value}": ({"created": value}, ["date"])
        for value in ("2020", "2020-13", "2021-02-29", "2020-1-5", "2020/01/05", "2020-01-05T10:00", "２０２０-01")
    },
    "F7 A18 ends before it starts": ({"valid_to": "2020-11-30"}, ["date-order"]),
    "F9 maturity": ({"maturity": "ripe"}, ["maturity"]),
    "F10 kind": ({"kind": "poem"}, ["kind"]),
    "F11 A10 no sources": ({"sources": []}, ["sources-required"]),
    "F11 no sources field": ({"sources": ...}, ["sources-required"]),
    "F12 missing file": ({"sources": ["plan.md", "gone.md"]}, ["source-missing"]),
    "F12 folder": ({"sources": ["src"]}, ["source-missing"]),
    "F12 the draft itself": ({"sources": ["notebook/staging/web/cart.md"]}, ["source-missing"]),
    "A4 plain http": ({"sources": ["http://example.com/a"]}, ["source-url"]),
    "A4 address with a login": ({"sources": ["https://me@example.com/a"]}, ["source-url"]),
    "A4 not text": ({"sources": [{"path": "plan.md"}]}, ["field", "sources-required"]),
    "F13 relation type": (related("likes"), ["relations"]),
    "F13 relation as a word": ({"relations": "old"}, ["relations"]),
    "F14 supersedes": (related("supersedes"), ["relation-evidence"]),
    "F14 contradicts": (related("contradicts", evidence=" "), ["relation-evidence"]),
    "F15 summarizes": (related("summarizes"), ["relation-kind"]),
    "F16 compares": (related("compares"), ["relation-kind"]),
    "A5 supersedes nothing": ({"relations": superseding("none")}, ["relation-target"]),
    "A5 supersedes itself": ({"relations": superseding("cart")}, ["relation-target"]),
    "A5 contradicts nothing": (related("contradicts", "none", evidence="x"), ["relation-target"]),
    "A18 language": ({"lang": "fr"}, ["lang"]),
    "R5 rejected without a reason": ({"rejected": ["Firebase"]}, ["rejected"]),
    "R5 scope": ({"scope_risk": "huge"}, ["scope_risk"]),
    "long definition": ({"definition": "x" * 161}, ["too-long"]),
    "unknown card": ({"claims": ["a__b__c__d"]}, ["claim"]),
    "P4 all at once": (
        {"slug": "other", "kind": "poem", "confidence": 0, "created": "x", "sources": ["gone"], **related("compares")},
        ["kind", "date", "confidence", "slug-filename", "relation-kind", "source-missing"],
    ),
}
ACCEPTED = {
    **{f"F10 {kind}": ({"kind": kind, "definition": "x"}, []) for kind in KINDS.split()},
    **{f"F4 A1 {domain}": ({"folder": domain}, []) for domain in DOMAINS.split()},
    **{f"F9 {word}": ({"maturity": word}, []) for word in ("확립", "신흥", "논쟁", "Emerging", "contested")},
    **{f"F6 {value}": ({"confidence": value}, []) for value in (1, 0.001, "0.8")},
    "F7 F8 ends in its first month": ({"valid_from": "2020-12-31", "valid_to": "2020-12"}, []),
    "F11 A3 stub": ({"kind": "stub", "sources": []}, []),
    "F11 A3 map": ({"kind": "map", "sources": None}, []),
    "F11 A3 _ops": ({"folder": "_ops", "sources": ...}, []),
    "F12 places in a file": ({"sources": ["plan.md#L2", "src\\app.js:1-2", "./plan.md"]}, []),
    "F12 one source without a list": ({"sources": "plan.md"}, []),
    **{
        f"F13 {kind}": (related(kind), [])
        for kind in ("uses", "depends_on", "part_of", "example_of", "evolved_into", "references")
    },
    "F14 with evidence": (related("contradicts", "[[Old]]", evidence="It failed."), []),
    "F15 on a summary": ({"kind": "summary", **related("summarizes")}, []),
    "F16 on a map": ({"kind": "map", **related("compares")}, []),
    "A4 only addresses": ({"sources": ["https://example.com/a"]}, ["url-only"]),
    "A5 missing target": (related("uses", "none"), ["relation-target"]),
    "A5 an author is no note": (related("authored_by", "Claude"), []),
    "A18 few words": ({"body": "Yes."}, ["words"]),
    "concept without a definition": ({"kind": "concept"}, ["no-definition"]),
    "concept with a long name": ({"kind": "concept", "title": "x " * 30, "definition": "x"}, ["no-definition"]),
    "a field that does nothing": ({"supersedes": "old", "tags": ["a"]}, ["unknown-fields"]),
    "emoji": ({"title": "👩‍💻\u00a0at work"}, []),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_broken_rule_is_named(desk, case):
    changes, expected = REFUSED[case]
    desk.add("old")
    assert checks(desk.admit(desk.stage("cart", **changes))["failures"]) == expected


@pytest.mark.parametrize("case", ACCEPTED)
def test_a_sound_note_enters(desk, case):
    changes, warnings = ACCEPTED[case]
    desk.add("old")
    result = desk.admit(desk.stage("cart", **changes))
    assert (result["failures"], checks(result["warnings"])) == ([], warnings)
    assert desk.query("validate")["pass"]


@pytest.mark.parametrize(
    ("first", "second"), [("cart", "cart"), ("cart", "CART"), ("장바구니", unicodedata.normalize("NFD", "장바구니"))]
)
def test_f3_a6_a_slug_is_unique_across_domains_and_spellings(desk, first, second):
    desk.add(first, "git")
    assert checks(desk.admit(desk.stage(second))["failures"]) == ["slug-unique"]


def test_f3_index_pages_and_other_files_are_not_notes(desk):
    for name in ("_index.md", "_index-web.md", "cart.txt", ".obsidian/cart.md"):
        desk.put(f"wiki/git/{name}", "anything")
    desk.add("cart")
    assert desk.query("validate") == {"pass": True, "notes": 1, "failures": [], "warnings": []}


def test_p3_a18_the_verdict_ignores_the_clock_and_the_session(desk):
    path = desk.stage("cart", valid_to="2021-01", confidence=2, body="x")
    later = desk.changed(later=timedelta(days=-9000), session="another")
    assert desk.admit(path, "--dry-run") == later.admit(path, "--dry-run")


SAVED_AS = {
    "BOM and CRLF": lambda t: "\ufeff" + t.replace("\n", "\r\n"),
    "CR": lambda t: t.replace("\n", "\r"),
    "unquoted dates": lambda t: t.replace("'", ""),
    "quoted number": lambda t: t.replace("0.8", '"0.8"'),
    "decomposed Hangul": lambda t: unicodedata.normalize("NFD", t),
    "blank lines and trailing spaces": lambda t: "\n" + t.replace("\n", " \n") + "\n\n",
    "JSON": lambda t: f"---\n{json.dumps(note.parse(t).fields, indent=2, sort_keys=True)}\n---\n{BODY}",
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a17_a_note_saved_another_way_is_the_same_note(desk, way):
    path = desk.add("cart", title="장바구니")
    desk.review()
    path.write_bytes(SAVED_AS[way](text("cart", title="장바구니")).encode())
    assert desk.is_reviewed() and desk.found("장바구니") == ["cart"]
    assert desk.notes("confirm", "cart").code == 0 and desk.is_reviewed()


@pytest.mark.parametrize("title", ["No", "1.10", "12:30", "0755", "2020-12-01", "0x" + "f" * 400])
def test_a17_a_title_is_the_text_that_was_written(desk, title):
    desk.admit(desk.put("staging/web/cart.md", text("cart").replace("Basket", title)))
    assert desk.query("search", "cart")[0]["title"] == title


BROKEN = {
    "no frontmatter": (BODY, "Line 1:"),
    "unclosed": (text("cart").replace("---\n\n", ""), "Line 1:"),
    "a colon": (text("cart").replace("Basket", "Carts: why"), "Line 3 cannot be read"),
    "after blank lines": ("\n\n" + text("cart").replace("Basket", "Carts: why"), "Line 5 cannot be read"),
    "twice": (text("cart").replace("kind:", "title:"), "Line 4 sets a field"),
    "a tag": (text("cart").replace("Basket", "!!python/object/apply:os.getcwd []"), "Line 3 uses"),
    "an alias": (text("cart").replace("Basket", "&a [*a]"), "Line 3 uses"),
    "deep": (text("cart").replace("Basket", "[" * 30), "Line 3 uses"),
    "legacy Korean": (text("cart", title="장바구니").encode("cp949"), "Line 3 of cart.md is not UTF-8"),
    "huge": (text("cart", body="x" * note.LARGEST), "larger than"),
}


@pytest.mark.parametrize("case", BROKEN)
def test_a_broken_file_gets_its_line_and_cause_and_harms_nothing_in_the_wiki(desk, case):
    content, words = BROKEN[case]
    (failure,) = desk.admit(desk.put("staging/web/cart.md", content))["failures"]
    assert failure["check"] == "frontmatter" and words in failure["message"]
    desk.put("wiki/web/cart.md", content)
    desk.add("other")
    assert checks(desk.query("validate")["failures"]) == ["frontmatter", "not-admitted"]
