"""`novice undo`: the same as the slash command, at a real terminal."""

from __future__ import annotations

from pathlib import Path

import click

from novice.cli.base import Command, current_visit, json_option, require_terminal, show
from novice.savepoints import undo as savepoints


@click.command(cls=Command)
@click.argument("number", type=int, required=False)
@click.argument("file", default="")
@click.option("--all", "everything", is_flag=True)
@json_option
def undo(number: int | None, file: str, everything: bool, as_json: bool) -> int:
    visit = current_visit()
    if number is None:
        with visit.store.transaction():
            found = savepoints.offers(visit, 1000 if everything else savepoints.SHOWN)
        listed = [
            {
                "number": n,
                "at": o.point.at.isoformat(),
                "before": o.point.before,
                "files": o.files,
                "databases": o.databases,
            }
            for n, o in enumerate(found, 1)
        ]
        show(as_json, listed, savepoints.describe_offers(visit, found, "novice undo", "" if everything else "--all"))
        return 0
    require_terminal("/novice:undo")
    typed = Path(file).parent.resolve() / Path(file).name
    name = typed.relative_to(visit.project).as_posix() if file and typed.is_relative_to(visit.project) else file
    outcome = savepoints.bring_back(visit, number, name)
    show(as_json, vars(outcome), savepoints.describe_outcome(visit, outcome, number, command="novice undo"))
    return 1 if outcome.failed else 0
