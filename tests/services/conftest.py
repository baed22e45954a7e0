import shutil

import pytest

from tests.services.steps import stop_logins
from tests.support.stand_ins import StandIns


@pytest.fixture(scope="session")
def basics(tmp_path_factory):
    """All that the stand-ins need, so that no real CLI or package manager is on PATH."""
    folder = tmp_path_factory.mktemp("basics")
    for name in ("cat", "cp", "dirname", "git", "sleep", "touch"):
        (folder / name).symlink_to(shutil.which(name))
    return folder


@pytest.fixture
def tools(host, basics):
    made = StandIns(host.home / "tools/bin")
    host.env["PATH"] = f"{made.folder}:{basics}"
    yield made
    stop_logins(host)
