import os
import stat

import pytest


@pytest.fixture
def contents():
    """Every file under a folder: its bytes and permissions, or its link's target."""

    def read(root):
        found = {}
        for top, folders, names in os.walk(root):
            for path in (root.joinpath(top, name) for name in (*names, *folders)):
                if path.is_symlink():
                    found[str(path.relative_to(root))] = os.readlink(path)  # noqa: PTH115
                elif path.is_file():
                    found[str(path.relative_to(root))] = (path.read_bytes(), stat.S_IMODE(path.stat().st_mode))
        return found

    return read


@pytest.fixture
def save(host):
    """Take a save point, as a prompt and the turn's first command do."""

    def take(session=host):
        session.say("carry on")
        assert not session.bash("node script.js").refusal

    return take


@pytest.fixture
def undo(host):
    def go_back(arguments="1", session=host):
        session.say("/novice:undo")
        reply = session.say(f"/novice:undo {arguments}")
        assert not session.failures()
        return reply

    return go_back
