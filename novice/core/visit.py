"""One hook event or command-line call: where it happens, its state, its language and its error boundary."""

from __future__ import annotations

import dataclasses
import re
import shlex
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from novice.core import log, messages
from novice.core.answer import SILENCE, Answer
from novice.core.events import Event
from novice.core.plugin import ROOT
from novice.core.settings import LanguageState, Options, choose_language
from novice.core.store import Section, Store, project_folder
from novice.core.surroundings import Surroundings

E = TypeVar("E", bound=Event)
T = TypeVar("T")
Part = Callable[[E, "Visit"], Answer]
TERMINAL = "terminal"
ANSWERS_KEPT = 8


class Whereabouts(Section):
    """Claude's own commands get neither the project nor the options, so hooks leave them here."""

    place = ("session", "whereabouts")
    project: str = ""


class KnownProject(Section):
    place = ("project", "about")
    path: str = ""
    options: Options = Options()
    last_session: str = ""


class Answered(Section):
    """The latest answers that changed the session, for an event whose worker died before replying."""

    place = ("session", "answered")
    answers: dict[str, dict[str, str]] = {}


class Visit:
    def __init__(self, world: Surroundings, project: Path, session: str, delivery: str = "") -> None:
        self.world = world
        self.project = project
        self.session = session
        self.store = Store(world.data, project, session)
        self.delivery = delivery
        self.may_be_repeat = False
        self._worked_out: dict[Callable[..., Any], Any] = {}
        self.chores: list[Callable[[], object]] = []
        """Head starts that a worker takes after replying. Nothing may depend on them."""

    @classmethod
    def of_event(cls, world: Surroundings, event: Event | None, delivery: str) -> Visit:
        project = world.env.get("CLAUDE_PROJECT_DIR") or (event and event.cwd) or world.cwd
        return cls(world, Path(project).resolve(), event.session_id if event else TERMINAL, delivery)

    @classmethod
    def of_command_line(cls, world: Surroundings) -> Visit:
        session = world.env.get("CLAUDE_CODE_SESSION_ID") or TERMINAL
        named = world.env.get("CLAUDE_PROJECT_DIR") or (
            Store(world.data, world.cwd, session).read(Whereabouts).project if session != TERMINAL else ""
        )
        here = world.cwd.resolve()
        known = (folder for folder in (here, *here.parents) if project_folder(world.data, folder).exists())
        visit = cls(world, Path(named).resolve() if named else next(known, here), session)
        if not any(name.startswith("CLAUDE_PLUGIN_OPTION_") for name in world.env):
            visit.options = visit.store.read(KnownProject).options
        return visit

    @cached_property
    def options(self) -> Options:
        return Options.of(self.world.env)

    @cached_property
    def language(self) -> messages.Language:
        try:
            state = self.store.read(LanguageState)
        except OSError:  # a denial must still be put into words
            state = LanguageState()
        return choose_language(state, self.options, self.world, self.project)

    def reconsider_language(self) -> None:
        self.__dict__.pop("language", None)

    def say(self, key: str, /, **values: Any) -> str:
        return messages.render(key, self.language, **values)

    def runnable(self, *arguments: str) -> str:
        """A novice command for Claude to run, spelled as the skills spell it and are allowed to."""
        quoted = (re.sub(r'["$`\\]', r"\\\g<0>", path.as_posix()) for path in (ROOT / "hooks/run", self.world.data))
        return 'sh "{}" --data "{}" {}'.format(*quoted, shlex.join(arguments))

    def once(self, work: Callable[[E, Visit], T], event: E) -> T:
        """The result of `work`, shared by all the features that ask for it during this visit."""
        if work not in self._worked_out:
            self._worked_out[work] = work(event, self)
        return cast(T, self._worked_out[work])

    def result_of(self, work: Callable[[E, Visit], T]) -> T | None:
        """What `once` gave for `work`, if it ran and did not fail."""
        return self._worked_out.get(work)

    def confirm(self, text: str) -> Answer:
        """Answer a command on screen, and let the model know that nothing is left to do."""
        return Answer(shown=text, context=self.say("core.command-handled"))

    def attempt(self, part: Part[E], event: E, otherwise: str = "") -> Answer:
        """Run one feature's part as one transaction. If it fails, say `otherwise`, or nothing."""
        name = f"{part.__module__}.{part.__name__}"
        key = f"{self.delivery} {name}"
        try:
            with self.store.transaction():
                if self.may_be_repeat and key in (given := self.store.read(Answered).answers):
                    return Answer(**given[key])
                answer = part(event, self)
                if event.command and self.store.cannot_keep_changes():
                    return Answer(shown=self.say("core.newer"))
                if self.store.changes("session"):
                    self._remember(key, answer)
        except messages.UserError as error:
            return Answer(refusal=error.message.render(self.language))
        except Exception as error:
            log.record(self.world, name, error)
            if event.command:  # silence would let the user think that it had worked
                otherwise = "core.not-saved"
            return Answer(shown=self.say(otherwise)) if otherwise else SILENCE
        return answer

    def gather(self, event: E, *parts: Part[E]) -> Answer:
        """Merge the parts' answers. A refusal stands alone, and the parts after it do not run."""
        merged = SILENCE
        for part in parts:
            answer = self.attempt(part, event)
            if answer.refusal:
                return answer
            merged += answer
        return merged

    def _remember(self, key: str, answer: Answer) -> None:
        answered = self.store.edit(Answered)
        said = {name: value for name, value in dataclasses.asdict(answer).items() if value}
        answered.answers = dict([*answered.answers.items(), (key, said)][-ANSWERS_KEPT:])
