"""Keeps a login running after novice's own command has returned. Run as a script, detached.

It reads its orders as JSON, prints one JSON line with the address and code, and keeps nothing else
of the output. It touches its marker while it waits, and ends if the marker goes or time runs out.
"""

from __future__ import annotations

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

TICK = 0.1
QUIET_TICKS = 3
POLL_SECONDS = 3
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Watch:
    def __init__(self, orders: dict[str, Any]) -> None:
        self.orders = orders
        self.marker = Path(orders["marker"])
        self.deadline: float = time.monotonic() + orders["seconds"]
        self.output = b""
        self.has_reported = False

    def is_wanted(self) -> bool:
        with suppress(OSError):
            os.utime(self.marker)
            return time.monotonic() < self.deadline
        return False

    def find(self, name: str) -> str:
        text = _COLOUR.sub("", self.output.decode(errors="replace")).replace("\\u0026", "&")
        found = re.search(self.orders[name], text) if self.orders[name] else None
        return found[found.re.groups] if found else ""

    def report(self) -> None:
        if not self.has_reported:
            self.has_reported = True
            with suppress(OSError):
                os.write(1, json.dumps({"url": self.find("url"), "code": self.find("code")}).encode() + b"\n")

    def run(self, argv: list[str]) -> None:
        self.output = b""
        process = subprocess.Popen(
            argv, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True
        )
        reader = threading.Thread(target=self._read, args=(process,), daemon=True)
        reader.start()
        ticks_with_url = 0
        while process.poll() is None and self.is_wanted():
            time.sleep(TICK)
            ticks_with_url += not self.has_reported and bool(self.find("url"))
            if ticks_with_url > QUIET_TICKS:  # the code may come just after the address
                self.report()
        if process.poll() is None:
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)
        reader.join(1)

    def _read(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        while chunk := os.read(process.stdout.fileno(), 4096):
            self.output = (self.output + chunk)[:100_000]

    def follow(self) -> None:
        self.run(self.orders["argv"])
        self.report()
        ticket = self.find("ticket")
        while ticket and self.is_wanted():
            self.run([ticket if word == "TICKET" else word for word in self.orders["finish"]])
            if not self.find("again_while"):
                break
            time.sleep(POLL_SECONDS)


if __name__ == "__main__":
    watch = Watch(json.load(sys.stdin))
    try:
        watch.follow()
    finally:
        watch.marker.unlink(missing_ok=True)
