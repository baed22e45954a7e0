"""`novice demo`: a scripted conversation played through the real hooks, in a throwaway home."""

from __future__ import annotations

import json
import tempfile
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import click
from rich.console import Console

from novice.cli.base import Command, current_visit
from novice.core import runner
from novice.core.messages import Language, render
from novice.core.plugin import read_config
from novice.core.surroundings import Surroundings
from novice.learning.glossary import built_in

Line = tuple[str, str]
STYLES = {"scene": "bold underline", "you": "bold cyan", "claude": "", "novice": "green", "tool": "yellow"}


@dataclass
class Stage:
    """Plays Claude Code's part. Commands are only shown to the hooks; none is run."""

    world: Surroundings
    language: Language
    turn: str = ""

    def fire(self, hook: str, **fields: Any) -> dict[str, Any]:
        event = {"session_id": "demo", "prompt_id": self.turn, "cwd": str(self.world.cwd), **fields}
        reply = runner.run(hook, json.dumps(event).encode(), self.world, uuid.uuid4().hex)
        said = json.loads(reply.text.strip() or "{}")
        return {**said, **said.get("hookSpecificOutput", {})}

    def notices(self, said: dict[str, Any]) -> Iterator[Line]:
        for key in ("systemMessage", "reason", "permissionDecisionReason"):
            if key in said:
                yield "novice", said[key].strip()

    def scene(self, title: str) -> Iterator[Line]:
        yield "scene", title

    def start(self, source: str) -> Iterator[Line]:
        yield from self.notices(self.fire("session_start", source=source))

    def you(self, prompt: str) -> Iterator[Line]:
        self.turn = uuid.uuid4().hex
        yield "you", prompt
        yield from self.notices(self.fire("user_prompt_submit", prompt=prompt))
        if prompt.startswith("/"):
            name, _, arguments = prompt[1:].partition(" ")
            name = name if ":" in name else f"novice:{name}"
            yield from self.notices(self.fire("user_prompt_expansion", command_name=name, command_args=arguments))

    def claude(self, text: str) -> Iterator[Line]:
        text = text.format_map({name: t.explanation(self.language) for name, t in built_in().terms.items()})
        yield (
            "claude",
            self.fire("message_display", message_id=uuid.uuid4().hex, delta=text).get("displayContent", text),
        )
        yield from self.notices(self.fire("stop", last_assistant_message=text))


def play(stage: Stage) -> Iterator[Line]:
    for step in read_config("demo.yaml"):
        ((action, value),) = step.items()
        yield from getattr(stage, action)(value[stage.language] if isinstance(value, dict) else value)


@click.command(cls=Command)
def demo() -> None:
    visit, console = current_visit(), Console(highlight=False, markup=False, emoji=False)
    with tempfile.TemporaryDirectory(prefix="novice-demo-") as folder:
        home = Path(folder).resolve()
        project = home / "code/shop"
        project.mkdir(parents=True)
        env = {"PATH": visit.world.env.get("PATH", ""), "HOME": str(home), "USERPROFILE": str(home)}
        env |= {"CLAUDE_PROJECT_DIR": str(project), "CLAUDE_PLUGIN_OPTION_LANGUAGE": visit.language}
        stage = Stage(replace(visit.world, env=env, cwd=project, data=home / "data"), visit.language)
        for speaker, text in play(stage):
            label = render("demo.speaker", visit.language, who=speaker)
            console.print(f"\n{text}" if speaker == "scene" else f"{label} {text}", style=STYLES[speaker])
