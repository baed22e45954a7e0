import unicodedata
from datetime import date, timedelta

import pytest

from novice.notebook import index
from tests.notebook.desk import Desk, superseding
from tests.support.files import make_home
from tests.support.host import Host

NOTES = {
    "login": ("Login with Supabase", "Users sign in by email. Authentication is hosted."),
    "hosting": ("Where the site lives", "We decided that deploying goes through Vercel, and login follows."),
    "database": ("What we decided about tables", "Orders and products are stored in Postgres."),
    "ko-entry": ("로그인 방식", "로그인은 이메일로 한다. 인증을 Clerk에서 처리하기로 결정했다."),
    "ko-pay": ("결제", "결제는 토스로 받는다. 상품의 값을 서버에서 계산한다."),
    "ko-key": ("비밀 보관", "API키는 환경변수에 둔다. 앱을 배포할 때 넣는다."),
    "ko-speed": ("화면 속도", "이미지를 줄이면 속도가 빨라진다. 쿠키를 쓰고 키보드도 된다."),
}
FIRST = {
    "what did we decide about login?": "login",
    "LOGINS": "login",
    "how do we deploy": "hosting",
    "order": "database",
    "auth": "login",
    "what is Supabase's job": "login",
    "로그인": "ko-entry",
    "로그인을 어떻게 하기로 했지?": "ko-entry",
    "로그인에 대해 뭐라고 결정했더라": "ko-entry",
    "인증이란": "ko-entry",
    unicodedata.normalize("NFD", "결제를"): "ko-pay",
    "상품": "ko-pay",
    "상품들에서는": "ko-pay",
    "배포하려면": "ko-key",
    "환경 변수": "ko-key",
    "속도": "ko-speed",
    "clerk": "ko-entry",
    "Ｃｌｅｒｋ": "ko-entry",
}
ONLY = {
    "키": ["ko-key"],
    "키가 뭐야": ["ko-key"],
    "키를": ["ko-key"],
    "앱에서": ["ko-key"],
    "앱의": ["ko-key"],
    "값": ["ko-pay"],
    "값이": ["ko-pay"],
    "Postgres에서": ["database"],
    "Vercel로 뭘 결정했지": ["hosting"],
    "what did we decide about kubernetes?": [],
    "환불은 어떻게 하기로 결정했지": [],
    '"*( NEAR -: ^': [],
    "": [],
}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    home = tmp_path_factory.mktemp("library").resolve()
    desk = Desk.fresh(Host(home, make_home(home), home / "data"))
    for name, (title, body) in NOTES.items():
        desk.add(name, title=title, body=body)
    return desk


@pytest.mark.parametrize("question", FIRST)
def test_the_best_note_comes_first(library, question):
    assert library.found(question)[:1] == [FIRST[question]]


@pytest.mark.parametrize("question", ONLY)
def test_particles_and_question_words_find_nothing_else(library, question):
    assert library.found(question) == ONLY[question]


def test_a15_ties_go_by_slug_whatever_the_order_of_arrival(desk):
    for name, folder in (("c", "auth"), ("a", "web"), ("b", "git")):
        desk.add(name, folder)
    assert desk.found("products") == ["a", "b", "c"]
    assert len(desk.query("search", "products", "--limit", 2)) == 2


def test_a8_superseded_and_expired_notes_are_hidden(desk):
    today = date.today()
    desk.add("old"), desk.add("new", relations=superseding("old"))
    desk.add("ended", valid_to=str(today - timedelta(days=2)))
    desk.add("month", valid_to=f"{today.year + 1}-01")
    assert desk.found("products") == ["month", "new"]
    for day, expected in ((date(today.year + 1, 1, 31), ["month", "new"]), (date(today.year + 1, 2, 1), ["new"])):
        assert desk.changed(later=day - today).found("products") == expected


def test_skipping_a_word_that_most_notes_have_loses_no_result(desk, monkeypatch):
    for name in "abcd":
        desk.add(name, title="Rare" if name == "c" else "Usual")
    before = desk.found("rare products")
    monkeypatch.setattr(index, "CHEAP_TO_RANK", 0)
    assert desk.found("rare products") == before == ["c", "a", "b", "d"]


def test_a_result_says_what_it_rests_on(desk):
    desk.add_concept(claims=[desk.card("--counter", "Not on Sundays")["slug"]], constraint="Free", body="word " * 900)
    shown = desk.notes("search", "crumb").out
    for part in (
        "not yet reviewed",
        "the smallest order",
        "Free",
        "plan.md (copy kept)",
        "quote found",
        "Sundays",
        "…",
    ):
        assert part in shown
    assert "verified" not in shown
