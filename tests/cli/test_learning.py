import json
import subprocess

from novice.learning.glossary import built_in
from tests.learning.steps import explain


def run_elsewhere(host, folder, *arguments, **env):
    """With none of the variables that a hook gets."""
    plain = {name: value for name, value in host.environment().items() if not name.startswith("CLAUDE_")}
    command = [*host.command_line(), *arguments, "--json"]
    return json.loads(subprocess.run(command, cwd=folder, env={**plain, **env}, capture_output=True).stdout)


def test_status_reports_the_session(host):
    host.say("novice mute branch")
    explain(host, "commit", 3)
    expected = {"level": 1, "enabled": True, "language": "en", "counts": {"commit": 3}}
    assert host.query("status").items() >= {**expected, "faded": ["commit"], "muted": ["branch"]}.items()


def test_a_terminal_finds_the_plugins_state_options_and_latest_session(host):
    host = host.with_options(default_level="2")
    host.start()
    explain(host, "commit")
    found = run_elsewhere(host, host.project / "src", "status")
    assert (found["level"], found["counts"]) == (2, {"commit": 1})


def test_claudes_own_command_finds_its_sessions_project_from_any_folder(host):
    host.say("novice 3")
    assert run_elsewhere(host, host.home, "status", CLAUDE_CODE_SESSION_ID=host.session)["level"] == 3


def test_a_term_is_found_by_an_alias_and_explained_in_the_users_language(host):
    found = host.with_options(language="ko").query("term", "env", "vars")
    assert (found["term"], found["explanation"]) == ("environment variable", built_in().find("env var").ko)


def test_an_unknown_term_fails_with_the_nearest(host):
    done = host.run("term", "comit")
    assert (done.returncode, done.stdout) == (1, "")
    assert '"commit"?' in done.stderr


def test_no_term_is_wrong_usage(host):
    assert host.run("term").returncode == 64


def test_terms_lists_the_glossary(host):
    assert [entry["term"] for entry in host.query("terms")] == list(built_in().terms)


def test_progress_groups_terms_by_category(host):
    explain(host, "commit")
    assert host.query("progress")["git"]["learning"] == ["commit"]
