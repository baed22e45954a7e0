import unicodedata

import pytest
from pydantic import BaseModel, ValidationError

from novice.core import documents
from novice.core.messages import LANGUAGES, UserError

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


def refusal(work, *arguments):
    with pytest.raises(UserError) as caught:
        work(*arguments)
    message = caught.value.message
    assert all(message.render(language) for language in LANGUAGES)
    return message.key.removeprefix("documents."), message.values.get("line")


@pytest.mark.parametrize(
    "value",
    ["2026-06-11", "2026-06", "No", "on", "1.10", "0755", "12:30", "=", "<<", "9" * 9000],
    ids=lambda value: value[:10],
)
def test_a17_a_value_stays_the_text_that_was_written(value):
    assert documents.load_yaml(f"a: {value}") == {"a": value}


def test_a17_json_and_nulls_are_read():
    assert documents.load_yaml('{"a": null, "b": ["\\ud0a4"], "c": ~, "d": }') == {
        "a": None,
        "b": ["키"],
        "c": None,
        "d": None,
    }


REFUSED = {
    "bomb": (BOMB, "yaml-fancy", 1),
    "alias": ("a: 1\nb: *a", "yaml-fancy", 2),
    "an anchor that would drop a word": ("a: &more words", "yaml-fancy", 1),
    "code": ("a: 1\nb: !!python/object/apply:os.getcwd []", "yaml-fancy", 2),
    "any tag": ("a: !important words", "yaml-fancy", 1),
    "deep brackets": ("[" * 21 + "]" * 21, "yaml-fancy", 1),
    "deep lists": ("- " * 100_000, "yaml-fancy", 1),
    "a field twice": ("a: 1\nb:\n  c: 1\n  'c': 2", "yaml-duplicate", 4),
    "a list as a name": ("[a]: 1", "yaml-duplicate", 1),
    "colon": ("a: 1\nb: c: d", "yaml-broken", 2),
    "no space after the colon": ("a: 1\nb:c\nd: 2", "yaml-broken", 2),
    "open quote": ("a: 1\nb: 'c\nd: 2\n", "yaml-broken", 2),
    "open bracket": ("a: 1\nb: [c\nd: 2\n", "yaml-broken", 2),
    "tab": ("a:\n\t- b", "yaml-broken", 2),
    "control character": ("가: 나\n다: 라\nb: \x07", "yaml-broken", 3),
    "two documents": ("a: 1\n---\nb: 2", "yaml-broken", 2),
}


@pytest.mark.parametrize("case", REFUSED)
def test_yaml_cannot_run_expand_or_nest_and_a_refusal_names_the_line(case):
    text, cause, line = REFUSED[case]
    assert refusal(documents.load_yaml, text) == (cause, line)
    assert refusal(documents.load_yaml, text, 11) == (cause, line + 10)


def test_endless_brackets_are_refused_without_a_crash():
    assert refusal(documents.load_yaml, "[" * 400_000)[1] == 1


def test_a_bom_line_endings_and_decomposed_hangul_make_no_difference(tmp_path):
    (tmp_path / "a").write_bytes(unicodedata.normalize("NFD", "\ufeff키\r\n값\r끝\n").encode())
    assert documents.read_text(tmp_path / "a", 100) == "키\n값\n끝\n"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (None, ("missing", None)),
        (b"x" * 20_001, ("too-large", None)),
        (b"a\n" * 9000 + "장바구니".encode("cp949"), ("not-utf8", 9001)),
        ("a".encode("utf-16"), ("not-utf8", 1)),
    ],
    ids=["missing", "large", "legacy Korean", "UTF-16"],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, content, expected):
    if content:
        (tmp_path / "a").write_bytes(content)
    assert refusal(documents.read_text, tmp_path / "a", 20_000) == expected


def test_a_problem_names_the_field_and_never_its_value():
    class Model(BaseModel):
        ports: list[int]

    with pytest.raises(ValidationError) as caught:
        Model(ports=["private"])
    (problem,) = documents.problems(caught.value)
    assert problem.startswith("ports.0: ") and "private" not in problem
