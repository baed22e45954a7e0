"""Starts one of novice's entry points from the plugin's folder: a hook, the worker or the command line."""

from __future__ import annotations

import contextlib
import gc
import os
import sys
from pathlib import Path


def dispatch(role: str, arguments: list[str]) -> None:
    if role == "cli":
        from novice.cli.main import main

        main(arguments)
    elif role == "hook":
        from novice.core.runner import run_in_own_process

        run_in_own_process(*arguments)
    elif role == "worker":
        sys.dont_write_bytecode = True  # that would bring a removed data folder back
        from novice.worker import serve

        serve(Path(*arguments))
    elif role == "check":
        import novice.cli.main  # noqa: F401
        from novice.worker import warm_up

        warm_up()


def forget_environment(environment: Path) -> None:
    """A package has gone missing: have the launcher build again."""
    with contextlib.suppress(OSError):
        (environment / "done").unlink()
        for stamp in environment.parent.glob("*.ready"):
            stamp.unlink()


def start(role: str, *arguments: str) -> None:
    gc.set_threshold(20_000)  # importing makes many objects and little garbage
    environment = Path(sys.prefix)
    is_private = environment.parent.name == "runtime"
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    if is_private:
        sys.pycache_prefix = str(environment / "bytecode")  # the plugin's folder may be read-only
    try:
        dispatch(role, list(arguments))
    except ImportError as error:
        if is_private and not (error.name or "").startswith("novice"):
            forget_environment(environment)
        raise
    if role == "hook":
        sys.stdout.flush()
        os._exit(0)  # tearing down the libraries takes longer than most hooks do


if __name__ == "__main__":
    start(*sys.argv[1:])
