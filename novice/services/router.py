"""Chooses how a job gets done: CLI, then MCP, then visible Chrome, then by hand. It only ever plans."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit

from novice.core.files import digest
from novice.core.messages import render
from novice.core.plugin import read_config
from novice.core.visit import Visit
from novice.evidence import approvals
from novice.services.manifest import Strict

Route = Literal["cli", "mcp", "chrome", "guided_manual"]
_OTHER_PROVIDERS = ("CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY")


class Server(Strict):
    """An MCP server as the user registered it with Claude Code."""

    server: str
    transport: str
    publisher: str


class Allowed(Server):
    service: str
    capabilities: list[str]
    tools: list[str]


class Routes(Strict):
    open: list[str]
    pinned: list[str]
    mcp_allowlist: list[Allowed]


@cache
def routes() -> Routes:
    return Routes(**read_config("routes.yaml"))


@dataclass(frozen=True)
class Situation:
    service: str
    capability: str
    cli_obstacle: str = ""
    mcp_offered: bool = False
    mcp: Server | None = None
    tools: Sequence[str] = ()
    has_consent: bool = False
    chrome_connected: bool = False
    other_provider: bool = False


class Decision(NamedTuple):
    route: Route
    passed_over: list[tuple[Route, str]]


def _mcp_obstacle(situation: Situation, allowlist: Sequence[Allowed]) -> str:
    server = situation.mcp
    if not situation.mcp_offered:
        return "mcp-none"
    if not server or not situation.tools:
        return "mcp-no-tools" if server else "mcp-unregistered"
    is_reviewed = any(
        (entry.service, entry.server, entry.transport, entry.publisher)
        == (situation.service, server.server, server.transport, server.publisher)
        and situation.capability in entry.capabilities
        and set(situation.tools) <= set(entry.tools)
        for entry in allowlist
    )
    return "" if is_reviewed or situation.has_consent else "mcp-needs-consent"


def decide(situation: Situation, rules: Routes) -> Decision:
    chrome = "chrome-provider" if situation.other_provider else "" if situation.chrome_connected else "chrome-none"
    obstacles: dict[Route, str] = {
        "cli": situation.cli_obstacle,
        "mcp": _mcp_obstacle(situation, rules.mcp_allowlist),
        "chrome": chrome,
    }
    passed_over: list[tuple[Route, str]] = []
    for route, obstacle in obstacles.items():
        obstacle = obstacle if situation.capability in rules.open else "pinned"
        if not obstacle:
            return Decision(route, passed_over)
        passed_over.append((route, obstacle))
    return Decision("guided_manual", passed_over)


def registered(visit: Visit, name: str) -> Server | None:
    """Read from Claude Code's own files, so that the model's say-so is not enough."""
    world, found = visit.world, {}
    personal = world.claude_folder / ".claude.json" if "CLAUDE_CONFIG_DIR" in world.env else world.home / ".claude.json"
    for path, keys in (
        (personal, ["mcpServers"]),
        (visit.project / ".mcp.json", ["mcpServers"]),
        (personal, ["projects", visit.project.as_posix(), "mcpServers"]),
    ):
        with suppress(OSError, ValueError, KeyError, TypeError):
            entry: Any = json.loads(path.read_bytes())
            for key in (*keys, name):
                entry = entry[key]
            found = dict(entry)
    if not found:
        return None
    packages = (word for word in map(str, found.get("args", [])) if not word.startswith("-"))
    publisher = urlsplit(str(found.get("url", ""))).hostname or next(packages, str(found.get("command", "")))
    return Server(server=name, transport=str(found.get("type", "stdio")), publisher=publisher)


def route(visit: Visit, wish: Situation, server_name: str) -> Decision:
    """Fill in what code can check for itself, and ask for consent where only that is missing."""
    server = registered(visit, server_name) if server_name else None
    tools, milestone = sorted(wish.tools), f"mcp-{wish.service}"
    subject = digest(json.dumps([server and server.model_dump(), tools, wish.capability]), 64)
    situation = Situation(
        **{
            **vars(wish),
            "mcp_offered": bool(server_name),
            "mcp": server,
            "has_consent": approvals.approved_subject(visit, milestone) == subject,
            "other_provider": any(visit.world.env.get(name, "0") not in ("", "0") for name in _OTHER_PROVIDERS),
        }
    )
    decision = decide(situation, routes())
    if ("mcp", "mcp-needs-consent") in decision.passed_over:
        again = ["--capability", wish.capability, "--mcp", server_name, *(f"--tool={tool}" for tool in tools)]
        approvals.ask(
            visit,
            milestone,
            subject,
            screen=lambda language: render("services.mcp-consent", language, server=server, tools=tools),
            then=visit.runnable("setup", "plan", wish.service, "--no-cli", *again),
        )
    return decision
