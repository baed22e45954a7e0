import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from novice.secrets import keyfiles, scanner
from tests.support.keys import PATTERNS, expand, made_up


def web_token(**claims):
    parts = (
        base64.urlsafe_b64encode(json.dumps(part).encode()).decode().rstrip("=") for part in ({"alg": "HS256"}, claims)
    )
    return ".".join([*parts, expand("<a43>")])


@pytest.mark.parametrize("entry", PATTERNS, ids=lambda entry: entry["provider"])
@pytest.mark.parametrize("around", ["{}", 'key = "{}";', "키는{} 입니다", "a\\n{}\r\n"])
def test_each_kind_is_found_and_hidden(entry, around):
    text = around.format(expand(entry["example"]))
    [secret] = scanner.scan(text, guesses=True)
    assert secret.kind.provider == entry["provider"]
    assert bool(scanner.first(text)) is entry.get("certain", True)
    assert secret.value not in scanner.hide(text) + repr(secret)


@pytest.mark.parametrize(
    "text",
    [
        "sk-ant-api03-" + "x" * 90,
        "sk-proj-your-key-<a40>",
        "pk_live_<a99>",
        "sb_publishable_<a22>_<a8>",
        "commit <h40>, sha256:<h64>, <h8>-<h4>-<h4>-<h4>-<h12>",
        "<a30>hf_<l34><a30>",
        "postgres://app:<a24>@localhost/shop",
        "postgres://app:<a24>@db:5432/shop",
        "postgres://app:${PASSWORD}@db.example.com/shop",
        "jdbc:postgresql://localhost/shop?password=<a24>",
        "https://example.com:8080?by=ann@mail.example.com",
        "{apiKey: 'AIzaSy<a33>', authDomain: 'shop.example.com'}",
        "NEXT_PUBLIC_TOKEN=<h32>",
        web_token(role="anon"),
        web_token(role="service_role", iss="supabase-demo"),
    ],
    ids=lambda text: text[:12],
)
def test_placeholders_public_keys_and_local_passwords_are_left(text):
    assert scanner.hide(expand(text)) == expand(text)


@pytest.mark.parametrize("offset", [-200, -20, 0, 20])
def test_a_key_across_two_blocks_is_found_once(offset):
    text = " " * (2**18 + offset) + made_up("OpenAI") + " " * 2**18
    assert [secret.value for secret in scanner.scan(text)] == [made_up("OpenAI")]


def test_a_dump_of_keys_is_hidden_to_the_last():
    assert "ghp_" not in scanner.hide("\n".join(made_up("GitHub", str(number)) for number in range(700)))


def test_hiding_keeps_line_numbers_and_the_rest():
    text = f"first\n{made_up('private-key')}\nlast"
    lines = scanner.hide(text).split("\n")
    assert (lines[0], lines[-1], len(lines)) == ("first", "last", text.count("\n") + 1)


def test_hiding_keeps_the_shape_of_json():
    assert scanner.hide_within({"a": [made_up("npm"), 1, None]}) == {"a": ["[hidden by novice: npm]", 1, None]}


PIECES = st.sampled_from([expand(entry["example"]) for entry in PATTERNS])
NOISE = st.lists(st.text() | st.just("\ud800") | st.builds(lambda key, size: key[:size], PIECES, st.integers(0, 80)))


@given(NOISE.map("".join), NOISE.map("".join))
def test_a_key_is_hidden_whatever_surrounds_it(before, after):
    key = made_up("Groq", "not in the noise")
    assert key not in scanner.hide(f"{before} {key} {after}")


@pytest.mark.parametrize(
    ("name", "is_env", "holds_keys"),
    [
        ("web/.env.local", True, True),
        (".dev.vars", True, True),
        (".env.example", False, False),
        ("env.js", False, False),
        ("server.pem", False, True),
    ],
)
def test_key_files_are_known_by_name(name, is_env, holds_keys):
    assert (keyfiles.is_env_file(name), keyfiles.is_key_file(name)) == (is_env, holds_keys)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_env_file_is_read_as_windows_may_write_it(encoding):
    assert keyfiles.variables(keyfiles.decode('export A="가"\r\nB=\r\n'.encode(encoding))) == {"A": "가", "B": ""}
