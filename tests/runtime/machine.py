"""A computer with only the programs that a test gives it."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest

from novice.core.plugin import ROOT
from tests.support.host import ProcessHost

PYTHON = Path(sys.executable).resolve()
needs_proc = pytest.mark.skipif(not Path("/proc/self/cmdline").exists(), reason="finds the worker through /proc")


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def script(path, body):
    path.unlink(missing_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def copy_plugin(folder):
    for name in (".claude-plugin", "config", "hooks", "novice", "skills"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    return folder


def python_without(prefix, *modules):
    """A script that runs this Python, with no packages and without some of its standard library."""
    if sysconfig.get_config_var("PYTHONFRAMEWORK"):
        pytest.skip("a copy of a macOS framework's Python still uses the framework's library")
    library = Path(sysconfig.get_path("stdlib"))
    (prefix / "bin").mkdir(parents=True)
    (prefix / "lib" / library.name).mkdir(parents=True)
    for shared in library.parent.glob("lib*"):
        (prefix / "lib" / shared.name).symlink_to(shared)
    for entry in library.iterdir():
        if entry.name not in ("site-packages", *modules):
            (prefix / "lib" / library.name / entry.name).symlink_to(entry)
    return f'exec {shlex.quote(str(shutil.copy(PYTHON, prefix / "bin/python3")))} "$@"'


def workers(host):
    """The process ids of the workers for this host's own data folder."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if b"\0worker\0" + os.fsencode(host.data) + b"/" in (process / "cmdline").read_bytes():
                found.append(int(process.name))
        except OSError:
            continue
    return found


def address_file(host):
    return wait_for(lambda: next((host.data / "runtime").glob("*.worker"), None))


def on_small_disk(host, folder, options, full=False):
    """The same session, but each hook finds a new memory disk at `folder` that only it can see."""
    folder.mkdir(parents=True, exist_ok=True)
    mount = [shutil.which("unshare") or "false", "-m", "/bin/sh", "-c"]
    setup = f'PATH="{os.environ["PATH"]}" mount -t tmpfs -o {options} tmpfs "$0" || exit 9\n'
    if subprocess.run([*mount, setup, folder], capture_output=True).returncode:
        pytest.skip("mounting is not allowed here")
    setup += f'{shutil.which("head")} -c 1000000 /dev/zero >"$0/filler"\n' if full else ""

    class Cramped(ProcessHost):
        def call(self, command, stdin):
            done = subprocess.run(
                [*mount, setup + command, folder], input=stdin, env=self.environment(), capture_output=True
            )
            assert done.returncode == 0, done.stderr
            return done.stdout

    return Cramped(host.home, host.project, host.data, env={**host.env, "NOVICE_WORKER": "0"})
