import json
import os
import shutil
import subprocess
import sys

import pytest

from novice.core.plugin import ROOT

OWN_MOUNTS = ["unshare", "--mount", "--map-root-user"]


def test_kills_damage_and_a_full_disk_lose_nothing_and_let_nothing_through(built_runtime, python_folder):
    if not shutil.which("unshare") or subprocess.run([*OWN_MOUNTS, "true"], capture_output=True).returncode:
        pytest.skip("not allowed to make a mount namespace")
    done = subprocess.run(
        [*OWN_MOUNTS, sys.executable, "-m", "tests.stress", "--events", "600", "--runtime", built_runtime],
        cwd=ROOT,
        env={**os.environ, "PATH": f"{python_folder}:{os.environ['PATH']}"},
        capture_output=True,
        text=True,
    )
    assert done.stdout, done.stderr
    report = json.loads(done.stdout)
    assert report["faults"] == []
    assert report["kills"]
    assert max(report["worker MB"]) < 100
