import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from novice.learning import prose

PREFIXES = ["", "", "", " ", "  ", "   ", "    ", "\t", "> ", ">", "- ", "-", "1. ", "12. ", "  - ", "> - ", "# "]
BODIES = ["word", "word", "", "", "```", "```", "````", "```js", "~~~", "`word`", "```word```"]
LINES = st.lists(st.tuples(st.sampled_from(PREFIXES), st.sampled_from(BODIES)).map("".join), min_size=1, max_size=14)


def numbered(lines):
    return [line.replace("word", f"word{'s' * number}") + "\n" for number, line in enumerate(lines)]


def read_in_batches(batches):
    found, outline = [], []
    for batch in batches:
        lines, outline, ends_in_code = prose.read(batch, outline)
        found += [line for line in lines if "word" in line]
    return found, ends_in_code


@settings(max_examples=400)
@given(LINES, st.sets(st.integers(0, 14)))
def test_where_a_message_is_cut_changes_nothing(lines, cuts):
    lines, edges = numbered(lines), [0, *sorted(cuts), 14]
    batches = ["".join(lines[start:end]) for start, end in zip(edges, edges[1:])]
    assert read_in_batches(batches) == read_in_batches(lines) == read_in_batches(["".join(lines)])


@settings(max_examples=200)
@given(LINES)
def test_prose_is_what_a_markdown_parser_leaves_outside_code(lines):
    lines = numbered(lines)
    tokens = MarkdownIt("commonmark").disable("lheading").parse("".join(lines))
    code = {n for token in tokens if token.type in ("fence", "code_block") for n in range(*token.map)}
    outside = [line[:-1] for n, line in enumerate(lines) if n not in code and "word" in line]
    assert read_in_batches(lines)[0] == outside


def test_the_outline_holds_no_words():
    outline = prose.read("- 4821. My password\n  ```secret\n  hunter2\n", []).outline
    assert set("".join(outline)) <= set(" -1.`x")


@pytest.mark.parametrize(
    ("opening", "repeated"),
    [("```js\n", "if (a) {\n  b()\n}\n"), ("Steps:\n", "- one\n  - two\n"), ("", "1. Run:\n   ```\n   ls\n   ```\n")],
)
def test_the_outline_of_a_long_block_stays_short(opening, repeated):
    outline = prose.read(opening, []).outline
    for _ in range(100):
        outline = prose.read(repeated, outline).outline
    assert len(outline) < 50


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("a **bold** and _slanted_ word", "a bold and slanted word"),
        ("open `localhost` or run `git commit`", "open localhost or run □"),
        ("keep snake_case_names", "keep snake_case_names"),
        ("see https://example.com/api and src/api/menu.js", "see □ and □"),
        ("ｗｉｄｅ（text）", "wide(text)"),
    ],
)
def test_a_line_is_read_without_its_markup(written, read):
    assert prose.plain(written, lambda name: name == "localhost") == read
