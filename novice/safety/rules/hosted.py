"""Deleting a hosted project, repository, bucket or stack with a provider's CLI. The verbs are data."""

from __future__ import annotations

import re
from functools import cache
from typing import Optional

from pydantic import BaseModel, ConfigDict

from novice.core.plugin import read_config
from novice.safety import addresses, sql
from novice.safety.rule import rule
from novice.safety.rules.database import script
from novice.safety.scene import Finding, Step
from novice.shell import paths
from novice.shell.arguments import Arguments

_HARMLESS = ("--help", "-help", "--dry-run", "--dryrun", "--local", "--generate-cli-skeleton")


class Verb(BaseModel):
    """See config/destructive.yaml."""

    model_config = ConfigDict(extra="forbid")
    run: list[str]
    what: str
    flags: list[str] = []
    unless: list[str] = []
    target: Optional[str] = None
    method: Optional[str] = None
    sql: bool = False


class Provider(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: str
    programs: list[str]
    takes_value: list[str] = []
    verbs: list[Verb]


@cache
def _providers() -> dict[str, Provider]:
    providers = [Provider(**entry) for entry in read_config("destructive.yaml")]
    return {program: provider for provider in providers for program in provider.programs}


def _applies(verb: Verb, arguments: Arguments, step: Step) -> bool:
    targets = next((rest for spelling in verb.run if (rest := arguments.after(spelling.split())) is not None), None)
    if targets is None or targets[:1] == ["help"] or arguments.has(*verb.unless):
        return False
    if verb.flags and not arguments.has(*verb.flags):
        return False
    if verb.method and (arguments.value("-X", "--method") or "").upper() != verb.method:
        return False
    if any(address and addresses.is_local(address) for address in arguments.values("--db-url", "--endpoint-url")):
        return False
    if verb.sql:
        inline = [*targets, *arguments.values("--command", "-c")]
        return bool(sql.destroyed(script(step, inline, arguments.values("--file", "-f"))))
    if verb.target:
        live = [word for word in targets if not addresses.is_explicitly_not_live([word])]
        return any(re.fullmatch(verb.target, word) for word in live)
    return True


def _names(step: Step, provider: Provider) -> list[str]:
    """Everything that says which resource is meant."""
    command = step.command
    names = [*command.argv[1:], *(command.variables.get(name, "") for name in ("TF_WORKSPACE", "AWS_PROFILE"))]
    if "terraform" in provider.programs:  # its target is the folder and the selected workspace
        selected = [c.argv[-1] for c in step.earlier if c.argv[1:3] == ("workspace", "select")]
        stored = step.scene.disk.read(paths.join(command.cwd, ".terraform/environment")) or ""
        names += [paths.name(command.cwd), (selected or [stored])[-1].strip()]
    return names


@rule(
    "remote-resource",
    denies=[
        "gh repo delete me/shop --yes",
        "npx supabase db reset --linked",
        "aws s3 rb s3://shop",
        "terraform destroy",
    ],
    passes=[
        "supabase db reset",
        "fly apps destroy shop-staging",
        "aws s3 rm s3://shop/a.png",
        "terraform plan -destroy",
    ],
)
def resource(step: Step) -> Finding | None:
    if not (provider := _providers().get(step.command.program)):
        return None
    arguments = Arguments(step.command.argv[1:], provider.takes_value)
    if arguments.has(*_HARMLESS) or "-h" in step.command.argv:
        return None
    verb = next((verb for verb in provider.verbs if _applies(verb, arguments, step)), None)
    is_each_checked = verb and verb.target and len(arguments.words) > 2 and not arguments.flags[1:]
    if not verb or (addresses.is_explicitly_not_live(_names(step, provider)) and not is_each_checked):
        return None
    return {"provider": provider.name, "what": verb.what}


@rule(
    "remote-volumes",
    denies=["docker volume prune -af", "docker system prune --volumes", "docker volume rm $(docker volume ls -q)"],
    passes=["docker system prune -f", "docker volume rm shop_data", "docker volume prune --filter label=shop"],
)
def volumes(step: Step) -> Finding | None:
    if step.command.program not in ("docker", "podman"):
        return None
    arguments = Arguments(step.command.argv[1:], ("--filter",))
    verb = arguments.words[:2]
    listings = (
        [c.argv for c in step.earlier[-3:] if c.argv[1:3] == ("volume", "ls")] if verb == ["volume", "rm"] else []
    )
    is_piped_straight = bool(listings) and step.earlier[-1].argv == listings[-1]
    removes_all = (
        is_piped_straight and "\0" in arguments.words and not Arguments(listings[-1][1:]).has("-f", "--filter")
    )
    prunes = verb == ["volume", "prune"] or (verb == ["system", "prune"] and arguments.has("--volumes"))
    return {} if (prunes or removes_all) and not arguments.has("--filter", "--help") else None
