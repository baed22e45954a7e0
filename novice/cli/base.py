"""What the commands share: help in the user's language, `--json`, and the visit."""

from __future__ import annotations

import json
import os
import sys
from functools import cache
from typing import Any

import click

from novice.core.messages import UserError
from novice.core.surroundings import Surroundings
from novice.core.visit import TERMINAL, Visit

json_option = click.option("--json", "as_json", is_flag=True, help="JSON")


@cache
def current_visit() -> Visit:
    return Visit.of_command_line(Surroundings.of_this_process())


def _help(path: str) -> str:
    return current_visit().say(f"help.{path}")


class Command(click.Command):
    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(_help(ctx.command_path))


class Group(Command, click.Group):
    command_class = Command

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name, command in self.commands.items() if not command.hidden]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(_help("commands")):
            formatter.write_dl([(name, _help(f"{ctx.command_path} {name}")) for name in self.list_commands(ctx)])


def show(as_json: bool, data: Any, text: str) -> None:
    click.echo(json.dumps(data, ensure_ascii=False, default=str) if as_json else text)


def is_terminal() -> bool:
    """Only a person at a keyboard may approve or undo; Claude's commands have no terminal."""
    try:
        os.get_terminal_size(sys.stdout.fileno())  # on Windows even NUL passes `isatty`
    except OSError:
        return False
    return sys.stdin.isatty() and current_visit().session == TERMINAL


def require_terminal(instead: str) -> None:
    if not is_terminal():
        raise UserError("core.needs-terminal", instead=instead)
