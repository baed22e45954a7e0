"""A network namespace whose only network is loopback, for real programs that would otherwise phone home."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

TOOLS = Path.home() / ".cache/novice-test-tools"
"""Where `make clients` puts those programs."""


class Island:
    def __init__(self, pid):
        self.enter = ["nsenter", "--target", str(pid), "--net"]

    @contextmanager
    def serving(self, *argv):
        """Run a server that prints one line when it is ready, and yield that line."""
        with subprocess.Popen([*self.enter, *argv], stdout=subprocess.PIPE, text=True) as server:
            try:
                yield server.stdout.readline().strip()
            finally:
                server.kill()


@contextmanager
def island():
    try:
        keeper = subprocess.Popen(
            ["unshare", "--net", "sh", "-c", "ip link set lo up && echo ready && exec cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
    except FileNotFoundError:
        pytest.skip("needs Linux network namespaces")
    with keeper:
        if keeper.stdout.readline() != b"ready\n":
            pytest.skip("not allowed to make a network namespace")
        yield Island(keeper.pid)
