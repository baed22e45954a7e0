"""`/novice:undo`: lists the save points that would bring something back, and restores one."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from novice.core.answer import SILENCE, Answer
from novice.core.events import Expansion
from novice.core.messages import UserError
from novice.core.store import Section
from novice.core.visit import Visit
from novice.savepoints import taking
from novice.savepoints.restoring import Outcome, restore
from novice.savepoints.survey import Survey, TooLargeError
from novice.savepoints.vault import Difference, Point, Vault
from novice.shell.summary import one_line

SHOWN = 8
COMMAND = "/novice:undo"


class Shown(Section):
    place = ("session", "undo")
    project: str = ""
    points: list[str] = []


class Offer(NamedTuple):
    point: Point
    files: list[str]
    databases: list[str]


def _present(vault: Vault) -> tuple[Survey, str]:
    try:
        survey = vault.survey()
    except TooLargeError:
        raise UserError("undo.unavailable", why="too-large") from None
    return survey, vault.capture(survey).tree


def _vault(visit: Visit) -> Vault:
    why = taking.obstacle(visit)
    vault = Vault(visit)
    if why and not (why in ("off", "too-large") and vault.folder.exists()):  # what was saved earlier is still there
        raise UserError("undo.unavailable", why=why)
    return vault


def offers(visit: Visit, most: int = SHOWN) -> list[Offer]:
    found: dict[tuple[Difference, ...], Offer] = {}
    with _vault(visit).locked() as vault:
        _, present = _present(vault)
        for point in (point for point in vault.points() if point.tree != present):
            back = tuple(difference for difference in vault.differences(present, point.tree) if difference.blob)
            live = [d.path for d in back if d.is_database and d.is_present]
            if back:
                found.setdefault(back, Offer(point, [d.path for d in back if d.path not in live], live))
            if len(found) == most:
                break
    shown = visit.store.edit(Shown)
    shown.project, shown.points = str(visit.project), [offer.point.name for offer in found.values()]
    return list(found.values())


def _is_named(path: str, name: str) -> bool:
    path, name = (unicodedata.normalize("NFKC", text).casefold() for text in (path, name))
    name = name.strip("\"'`@").replace("\\", "/").removeprefix("./").rstrip("/")
    return path == name or path.startswith(f"{name}/") or path.endswith(f"/{name}")


def bring_back(visit: Visit, number: int, name: str = "") -> Outcome:
    shown = visit.store.read(Shown)
    if shown.project != str(visit.project) or not 1 <= number <= len(shown.points):
        raise UserError("undo.no-such-number")
    with _vault(visit).locked() as vault:
        point = next((point for point in vault.points() if point.name == shown.points[number - 1]), None)
        if not point:
            raise UserError("undo.no-such-number")
        survey, present = _present(vault)
        differences = vault.differences(present, point.tree)
        if name:
            matching = [d for d in differences if d.blob and _is_named(d.path, name)]
            differences = [d for d in matching if d.path == name] or matching
            if not differences:
                raise UserError("undo.no-such-file")
        if any(difference.blob for difference in differences):
            vault.mark(present, COMMAND)
        return restore(vault, point, differences, survey, named=len(differences) == 1 and bool(name))


def describe_offers(visit: Visit, found: list[Offer], command: str = COMMAND) -> str:
    tidy = [
        Offer(o.point, list(map(one_line, o.files[:3])) + o.files[3:], list(map(one_line, o.databases))) for o in found
    ]
    return visit.say("undo.list", offers=tidy, today=visit.world.now.date(), before_undo=COMMAND, command=command)


def describe_outcome(
    visit: Visit, outcome: Outcome, number: int, key: str = "undo.done", command: str = COMMAND
) -> str:
    names = {group: list(map(one_line, listed[:30])) + listed[30:] for group, listed in vars(outcome).items()}
    return visit.say(key, number=number, command=command, **names)


def on_command(event: Expansion, visit: Visit) -> Answer:
    if not (event.command and event.command.verb == "undo"):
        return SILENCE
    asked = re.fullmatch(r"(?:#?(\d{1,4})(?:번|\.)?(?: (.+))?)?", event.command.argument)
    if not asked:
        raise UserError("undo.usage")
    if not asked[1] or not visit.store.read(Shown).points:  # a number means nothing until the list was seen
        return visit.confirm(describe_offers(visit, offers(visit)))
    outcome = bring_back(visit, int(asked[1]), asked[2] or "")
    return Answer(
        shown=describe_outcome(visit, outcome, int(asked[1])),
        context=describe_outcome(visit, outcome, int(asked[1]), "undo.done-for-the-model"),
    )
