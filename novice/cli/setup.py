"""`novice setup`: plan, apply, verify and recover for Claude, and the whole flow at a real terminal."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import click

from novice.cli.base import Group, current_visit, json_option, require_terminal, show
from novice.core.messages import Message, UserError
from novice.evidence import approvals
from novice.services import login, router
from novice.services.journey import Journey, Journeys, Report
from novice.services.manifest import Manifest, find_reviewed, reviewed, service_key
from novice.services.stages import Stage


class Setup(Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        is_a_name = args[0] not in self.commands and not args[0].startswith("-")
        return super().resolve_command(ctx, ["guide", *args] if is_a_name else args)


@click.group(cls=Setup)
def setup() -> None:
    pass


def _known(name: str) -> Manifest | None:
    stored = current_visit().store.read(Journeys).services.get(service_key(name))
    return find_reviewed(name) or (stored.draft if stored else None)


def _journey(name: str, has_terminal: bool = False) -> Journey:
    if not (manifest := _known(name)):
        raise UserError("services.unknown", names=[manifest.name for manifest in reviewed()])
    return Journey(manifest, current_visit(), has_terminal)


def _is_denied(command: str) -> bool:
    from novice.core.events import ToolCall
    from novice.safety.verdict import judge

    return bool(judge(ToolCall(session_id="setup", tool_name="Bash", tool_input={"command": command}), current_visit()))


def _resolve(name: str, draft: Path | None) -> tuple[Manifest | None, list[Message]]:
    if not draft or find_reviewed(name):
        return _known(name), []
    from novice.services import unreviewed  # it needs the shell engine, which is slow to import

    try:
        return unreviewed.admit(draft, name, current_visit(), _is_denied), []
    except unreviewed.RefusedError as refusal:
        return None, refusal.reasons


def _words(journey: Journey, report: Report) -> str:
    visit, manifest = journey.visit, journey.manifest
    file = manifest.credentials.file_on(visit.world.platform)
    lines = [visit.say("services.condition", service=manifest, report=report, file=file)]
    if report.invitation:
        lines.append(visit.say("services.invitation", service=manifest, invitation=report.invitation))
    if report.problem:
        lines.append(journey.describe_recovery(report.problem))
    lines += [step.describe(manifest, visit.world.platform, visit.language) for step in report.steps[:1]]
    return "\n".join(filter(None, lines))


def _facts(journey: Journey, report: Report) -> dict[str, Any]:
    manifest = journey.manifest
    return {
        "service": manifest.service,
        "tier": manifest.tier,
        "stage": report.stage.value,
        "condition": report.condition and report.condition.value,
        "version": report.version,
        "steps": [step.model_dump() for step in report.steps],
        "login": report.invitation and report.invitation._asdict(),
        "problem": report.problem,
        "docs": manifest.docs,
    }


def _cli_obstacle(report: Report) -> str:
    """A login in the user's own terminal is still the CLI's route."""
    by_hand = report.steps[0].by_hand if report.steps else ""
    return (
        "cli-failed" if report.stage is Stage.RECOVER else f"cli-{by_hand}" if by_hand not in ("", "terminal") else ""
    )


def _finish(journey: Journey, report: Report, as_json: bool) -> int:
    text = f"{_words(journey, report)}\n{journey.visit.say('services.next', stage=report.stage.value)}"
    show(as_json, {**_facts(journey, report), "message": text}, text)
    return 1 if report.problem else 0


def _identifiers(context: click.Context, parameter: click.Parameter, value: Any) -> Any:
    if not all(re.fullmatch(r"[\w.:-]{0,100}", word) for word in ([value] if isinstance(value, str) else value)):
        raise click.BadParameter("A-Z, 0-9, _ . : -")
    return value


@setup.command()
@click.argument("name")
@click.option("--manifest", "draft", type=click.Path(path_type=Path))
@click.option("--capability", default="bootstrap", type=click.Choice([*router.routes().open, *router.routes().pinned]))
@click.option("--no-cli", is_flag=True)
@click.option("--mcp", "server", default="", callback=_identifiers)
@click.option("--tool", "tools", multiple=True, callback=_identifiers)
@click.option("--chrome", is_flag=True)
@json_option
def plan(
    name: str,
    draft: Path | None,
    capability: str,
    no_cli: bool,
    server: str,
    tools: list[str],
    chrome: bool,
    as_json: bool,
) -> None:
    visit = current_visit()
    manifest, refusals = _resolve(name, draft)
    service = manifest.service if manifest else service_key(name)
    facts: dict[str, Any] = {
        "service": service,
        "tier": manifest.tier if manifest else 2,
        "stage": "by_hand",
        "steps": [],
    }
    lines, obstacle = (
        [reason.render(visit.language) for reason in refusals],
        "cli-declined" if no_cli else "cli-unknown",
    )
    if manifest and not no_cli and capability in router.routes().open:
        journey = Journey(manifest, visit)
        report = journey.plan()
        facts, lines, obstacle = _facts(journey, report), [_words(journey, report)], _cli_obstacle(report)
    else:
        approvals.withdraw(visit, f"setup-{service}")
    wish = router.Situation(service, capability, obstacle, tools=tools, chrome_connected=chrome)
    route, passed_over = router.route(visit, wish, server)
    reasons = [
        {"route": left, "reason": why, "message": visit.say("services.passed-over", why=why)}
        for left, why in passed_over
    ]
    lines += dict.fromkeys(reason["message"] for reason in reasons)
    lines.append(visit.say("services.next", stage=facts["stage"] if route == "cli" else route))
    text = "\n".join(lines)
    show(as_json, {**facts, "route": route, "passed_over": reasons, "message": text}, text)


@setup.command()
@click.argument("name")
@json_option
def apply(name: str, as_json: bool) -> int:
    journey = _journey(name)
    return _finish(journey, journey.apply(), as_json)


@setup.command()
@click.argument("name")
@click.option("--wait", default=90, type=click.IntRange(0, login.SECONDS), metavar="SECONDS")
@json_option
def verify(name: str, wait: int, as_json: bool) -> int:
    journey = _journey(name)
    report = journey.verify(wait)
    _finish(journey, report, as_json)
    return 0 if report.stage is Stage.READY else 1


@setup.command()
@click.argument("name")
@json_option
def recover(name: str, as_json: bool) -> None:
    journey = _journey(name)
    text = journey.describe_recovery()
    show(as_json, {"done": [step.step for step in journey.progress.done], "message": text}, text)


@setup.command(hidden=True)
@click.argument("name")
def guide(name: str) -> int:
    from rich.console import Console

    require_terminal(f"/novice:setup-service {service_key(name)}")
    journey, console = _journey(name, has_terminal=True), Console(markup=False, highlight=False, soft_wrap=True)
    visit = journey.visit
    with console.status(visit.say("services.working", step="inspect")):
        report = journey.plan()
    while True:
        console.print(_words(journey, report))
        if report.stage is Stage.VERIFY:
            with console.status(visit.say("services.working", step="login")):
                report = journey.verify(login.SECONDS)
        elif report.stage is Stage.APPROVE and click.confirm(visit.say("services.confirm")):
            step = report.steps[0]
            approvals.grant(visit, journey.milestone, step.subject(journey.manifest))
            with console.status(visit.say("services.working", step=step.step)) as spinner:
                if step.step == "login":  # it may need the screen
                    spinner.stop()
                report = journey.apply()
        else:
            return 0 if report.stage is Stage.READY else 1
