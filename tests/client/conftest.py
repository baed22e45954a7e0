import pytest

from tests.runtime.machine import copy_plugin
from tests.support import client as real
from tests.support.files import commit_all
from tests.support.stand_ins import StandIns


@pytest.fixture
def marketplace(tmp_path):
    """The plugin as a git repository of its own."""
    folder = copy_plugin(tmp_path / "novice.git")
    commit_all(folder)
    return folder


@pytest.fixture
def claude(installed, marketplace, tmp_path):
    """The real client, with novice installed from a git URL. Its packages were fetched before the network went."""
    if not real.CLAUDE.exists():
        pytest.skip("needs the real client: run `make clients`")
    with real.client(installed.home, installed.project, tmp_path / "model") as client:
        client.env["PATH"] = installed.env["PATH"]
        # The client takes only network URLs, so git is told that this one lives here.
        client.execute(
            "git", "config", "--global", f"url.{marketplace.as_uri()}.insteadOf", "https://git.example.com/novice.git"
        )
        client.run("plugin", "marketplace", "add", "https://git.example.com/novice.git")
        client.run("plugin", "install", "novice@novice")
        yield client


@pytest.fixture
def stand_ins(claude, tmp_path):
    tools = StandIns(tmp_path / "tools/bin")
    claude.env["PATH"] = f"{tools.folder}:{claude.env['PATH']}"
    return tools
