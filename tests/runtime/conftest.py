import shlex
import shutil

import pytest

from tests.runtime.machine import PYTHON, script
from tests.support.host import ProcessHost


@pytest.fixture
def programs(tmp_path):
    """All that is on a bare machine's PATH: no Python and no uv."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for name in ("sh", "tr", "dirname", "uname", "ln", "sleep", "git"):
        (folder / name).symlink_to(shutil.which(name))
    return folder


@pytest.fixture
def bare(host, programs):
    yield ProcessHost(host.home, host.project, host.data, env={"PATH": str(programs), "NOVICE_WORKER": "0"})
    shutil.rmtree(host.data / "runtime", ignore_errors=True)


@pytest.fixture
def builds(programs, built_runtime, tmp_path):
    """Gives the bare machine a Python, and a stand-in for uv that links to packages built already.

    Returns a function that counts the installs.
    """
    log, (built,) = tmp_path / "installs", built_runtime.glob("env-*")
    (packages,) = built.glob("lib/*/site-packages")
    log.touch()
    (programs / "python3").symlink_to(PYTHON)
    script(
        programs / "uv",
        f"""echo >>{shlex.quote(str(log))}
        sleep "${{INSTALL_SECONDS:-0}}"
        ln -s {shlex.quote(str(built / "bytecode"))} bytecode
        echo {shlex.quote(str(packages))} >{packages.relative_to(built)}/built.pth""",
    )
    return lambda: len(log.read_text())
