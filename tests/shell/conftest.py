import pytest

from novice.shell import engine
from tests.support.files import write


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("shell").resolve()
    scripts = '{"scripts": {"prego": "before", "go": "run it", "loop": "again && npm run loop"}}'
    write(
        root, {"src/a.js": "a\n", "src/b.js": "b\n", "src/.hidden": "", ".env": "A=1\nB=2\n", "package.json": scripts}
    )
    return root


@pytest.fixture(scope="session")
def follow(folder):
    return lambda script, dialect="bash": engine.follow(script, str(folder), {"HOME": "/home/ann"}, dialect)


@pytest.fixture(scope="session")
def changes(follow, folder):
    """What a script does to files, as `remove src` with paths from the folder and ? for the unknown."""

    def describe(change):
        path = change.path.removeprefix(f"{folder}/").replace("\0", "?")
        return f"{change.action.value}{' all' if change.deep else ''} {path}"

    return lambda *script: [describe(change) for command in follow(*script).commands for change in command.changes]
