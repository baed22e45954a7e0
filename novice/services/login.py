"""Starts a login that has no terminal, and gets its address and code to the user at once."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from novice.services.manifest import Manifest
from novice.services.programs import Programs

SECONDS = 15 * 60
ADDRESS_SECONDS = 40
HEARTBEAT_SECONDS = 10


class Invitation(NamedTuple):
    url: str = ""
    code: str = ""


def _markers(manifest: Manifest, programs: Programs) -> list[Path]:
    return list(programs.folder.parent.glob(f"login-{manifest.service}.*"))


def is_waiting(manifest: Manifest, programs: Programs) -> bool:
    with suppress(FileNotFoundError):
        return any(time.time() - path.stat().st_mtime < HEARTBEAT_SECONDS for path in _markers(manifest, programs))
    return False


def cancel(manifest: Manifest, programs: Programs) -> None:
    for marker in _markers(manifest, programs):
        marker.unlink(missing_ok=True)


def start(manifest: Manifest, programs: Programs) -> Invitation:
    cancel(manifest, programs)
    marker = programs.folder.with_name(f"login-{manifest.service}.{os.urandom(4).hex()}")
    marker.touch()
    login = manifest.login
    orders = {**login.model_dump(), "marker": str(marker), "seconds": SECONDS, "argv": programs.resolved(login.argv)}
    orders["finish"] = login.finish and programs.resolved(login.finish)
    watcher = subprocess.Popen(
        [sys.executable, "-I", Path(__file__).with_name("login_watch.py")],
        cwd=programs.folder,
        env=programs.env,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert watcher.stdin and watcher.stdout
    with watcher.stdin:
        watcher.stdin.write(json.dumps(orders).encode())
    giving_up = threading.Timer(ADDRESS_SECONDS, cancel, (manifest, programs))
    giving_up.start()
    try:
        with watcher.stdout:
            return Invitation(**json.loads(watcher.stdout.readline() or b"{}"))
    finally:
        giving_up.cancel()
