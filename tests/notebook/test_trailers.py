import pytest

from tests.support.files import commit_all, git

GOOD = "Constraint: Free plan\nRejected: Firebase | no SQL\nConfidence: high\nScope-risk: narrow\nNot-tested: Safari\n"
MESSAGES = {
    "none": ("Add login\n", []),
    "all": (f"Add login\n\nWhy.\n\n{GOOD}Co-Authored-By: A <a@example.com>\n", []),
    "BOM and CRLF": (f"\ufeffAdd login\n\n{GOOD}\n\n".replace("\n", "\r\n"), []),
    "folded": ("Add login\n\nRejected: Firebase\n  | no SQL\n", []),
    "as git's editor has it": (f"Add\n\n{GOOD}\n# On main\n# {'-' * 24} >8 {'-' * 24}\ndiff\n Confidence: x\n", []),
    "a subject is no trailer": ("Confidence: raise it\n", []),
    "confidence as a number": ("Add login\n\nConfidence: 0.8\n", [3]),
    "every wrong value": ("Add\n\nScope-risk: huge\nRejected: Firebase\nRejected: | why\nConstraint:\n", [3, 4, 5, 6]),
    "no empty line": ("Add login\nConfidence: high\n", [2]),
    "not the last paragraph": ("Add login\n\nConfidence: high\n\nCo-Authored-By: A <a@example.com>\n", [3]),
    "under prose": ("Add login\n\nIt was needed.\nConfidence: high\n", [4]),
    "misspelt": ("Add login\n\nNot tested: Safari\n", [3]),
    "indented": ("Add login\n\n    Confidence: high\n", [3]),
    "a wide colon": ("Add login\n\nConfidence： high\n", [3]),
}


@pytest.mark.parametrize("case", MESSAGES)
def test_r5_a_commit_message_is_read_as_git_reads_it(desk, case):
    message, lines = MESSAGES[case]
    for subject in ("-", desk.put("message.txt", message)):
        done = desk.notes("trailers", "check", subject, "--json", stdin=message.encode())
        assert [failure.partition(":")[0] for failure in done.json["failures"]] == [f"Line {n}" for n in lines]
        assert done.code == bool(lines)


def test_r5_a14_a_decision_renders_its_trailers_and_nothing_is_committed(desk):
    commit_all(desk.host.project)
    desk.add("login", constraint="Free plan", rejected="Firebase | no SQL", scope_risk="narrow", not_tested="Safari")
    assert desk.notes("trailers", "render", "login").out == GOOD
    assert git(desk.host.project, "rev-list", "--count", "HEAD") == b"1\n"


@pytest.mark.parametrize(("confidence", "word"), [(0.8, "high"), (0.79, "medium"), (0.5, "medium"), (0.49, "low")])
def test_a14_confidence_becomes_a_word(desk, confidence, word):
    desk.add("login", confidence=confidence)
    assert desk.query("trailers", "render", "login") == {"trailers": [f"Confidence: {word}"]}


def test_only_a_decision_has_trailers(desk):
    desk.add_concept()
    assert "kind decision" in desk.notes("trailers", "render", "crumb").err
