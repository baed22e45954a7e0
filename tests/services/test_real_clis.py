"""The real programs, through the engine, where the only network is loopback."""

import json
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.services.steps import KEYRING, approve, everything_stored
from tests.support.host import FOR_INSTALLS, Host
from tests.support.island import TOOLS, island
from tests.support.keys import expand

REAL = {
    "gh": TOOLS / "conda/bin/gh",
    "vercel": TOOLS / "node_modules/.bin/vercel",
    "supabase": TOOLS / "node_modules/.bin/supabase",
    "node": shutil.which("node"),
    "npm": shutil.which("npm"),
}
PINNED = {"gh": "2.102.0", "vercel": "60.1.3", "supabase": "3.5.0"}
VARIABLES = {"gh": "GH_TOKEN", "vercel": "VERCEL_TOKEN", "supabase": "SUPABASE_ACCESS_TOKEN"}
SHAPES = {"gh": "gho_<a36>", "vercel": "<a24>", "supabase": "sbp_<h40>"}


@dataclass
class Islander(Host):
    enter: tuple = ()
    mock: str = ""

    def environment(self):
        return {
            name: value for name, value in super().environment().items() if not FOR_INSTALLS.fullmatch(name)
        } | self.env

    def command_line(self):
        return [shutil.which(self.enter[0]), *self.enter[1:], *super().command_line()]


@pytest.fixture
def islander(host, tools):
    (host.home / "token").write_text("none yet")
    with island() as place:
        with place.serving(sys.executable, Path(__file__).with_name("mock_services.py"), host.home) as mock:
            yield Islander(host.home, host.project, host.data, env=host.env, enter=place.enter, mock=mock)


def use_real(tools, name, flags=""):
    for needed in {name, "node"} if name != "gh" else {name}:
        if not (REAL[needed] and Path(REAL[needed]).exists()):
            pytest.skip(f"needs the real {needed}: run `make clients`")
        tools.add(needed, f'exec "{REAL[needed]}" "$@" {flags if needed == name else ""}')


def point_at_mock(host, tools, name):
    if name == "gh":
        host.env.update(GH_HOST="github.localhost", HTTP_PROXY=host.mock)
    elif name == "vercel":
        use_real(tools, name, f"--api {host.mock}")
    else:
        profile = {"name": "mock", "api_url": host.mock, "dashboard_url": host.mock, "project_host": "localhost"}
        (host.home / "profile.yaml").write_text(json.dumps(profile))
        host.env["SUPABASE_PROFILE"] = str(host.home / "profile.yaml")


@pytest.mark.parametrize("condition", ["logged_out", "rejected", "offline", "logged_in"])
@pytest.mark.parametrize("name", PINNED)
def test_the_real_cli_is_understood(islander, tools, name, condition):
    use_real(tools, name)
    token = expand(SHAPES[name])
    islander.env["CLAUDECODE"] = "1"
    if condition in ("rejected", "logged_in"):
        point_at_mock(islander, tools, name)
    if condition != "logged_out":
        islander.env[VARIABLES[name]] = token
    if condition == "logged_in":
        (islander.home / "token").write_text(token)
    plan = islander.query("setup", "plan", name)
    assert (plan["condition"], plan["version"]) == (condition, PINNED[name])
    assert token not in json.dumps(plan) + everything_stored(islander)


def test_ghs_device_login_runs_to_the_end(islander, tools):
    use_real(tools, "gh")
    point_at_mock(islander, tools, "gh")
    tools.add("dbus-send", KEYRING)  # a keyring that seems to be there, and then fails
    (islander.home / "token").write_text(token := expand(SHAPES["gh"]))
    islander.query("setup", "plan", "github")
    approve(islander)
    started = islander.query("setup", "apply", "github")
    assert started["login"] == {"url": "http://github.localhost/login/device", "code": "WDJB-MJHT"}
    (islander.home / "granted").touch()
    ended = islander.query("setup", "verify", "github")
    assert ended["stage"] == "ready" and "plain file" in ended["message"]
    assert token in (islander.home / ".config/gh/hosts.yml").read_text()
    assert token not in json.dumps([started, ended]) + everything_stored(islander)


def test_the_real_npm_installs_into_a_scratch_prefix(islander, tools):
    use_real(tools, "npm")
    prefix = islander.home / "prefix"
    islander.env.update(npm_config_prefix=str(prefix), npm_config_registry=islander.mock)
    islander.env["PATH"] += f":{prefix}/bin"
    islander.query("setup", "plan", "vercel")
    assert str(prefix) in approve(islander)
    after = islander.query("setup", "apply", "vercel")
    assert (after["version"], after["steps"][0]["step"]) == ("99.0.0", "login")
    assert (prefix / "lib/node_modules/vercel/package.json").exists()
