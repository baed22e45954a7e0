"""Takes one service through the stages of `stages.py`, saving its place so that it can resume."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Optional

from pydantic import BaseModel

from novice.core import files, notices
from novice.core.messages import UserError
from novice.core.store import Section
from novice.core.visit import Visit
from novice.evidence import approvals, receipts
from novice.evidence.milestones import Milestone, NotPassedError
from novice.services import login, preflight, steps
from novice.services.manifest import Condition, Manifest
from novice.services.programs import Programs
from novice.services.stages import Move, Stage, advance
from novice.services.steps import Step

INSTALL_SECONDS = 9 * 60
_FAILURE_CAUSES = {
    "permission": ("eacces", "permission denied", "eperm"),
    "network": ("enotfound", "eai_again", "etimedout", "econnrefused", "could not resolve", "network"),
    "disk": ("enospc", "no space left"),
}


class Progress(BaseModel):
    stage: Stage = Stage.RESOLVE
    running: Optional[Step] = None
    done: list[Step] = []
    draft: Optional[Manifest] = None
    """The unreviewed manifest in use."""
    probes_approved: str = ""


class Journeys(Section):
    place = ("project", "services")
    services: dict[str, Progress] = {}


@dataclass
class Report:
    stage: Stage
    condition: Condition | None = None
    version: str = ""
    steps: list[Step] = field(default_factory=list)
    invitation: login.Invitation | None = None
    problem: str = ""
    is_plaintext: bool = False


class Journey:
    def __init__(self, manifest: Manifest, visit: Visit, has_terminal: bool = False) -> None:
        self.manifest = manifest
        self.visit = visit
        self.has_terminal = has_terminal
        self.programs = Programs(visit.world)
        self.milestone = f"setup-{manifest.service}"
        self.progress = self._stored()

    def plan(self) -> Report:
        """Look, and leave the next step waiting for approval. Nothing on the computer changes."""
        with self._alone():
            return self._wait_for_approval(self._resume() or self._look())

    def apply(self) -> Report:
        """Run the one approved step, verify it, and plan the next."""
        if not approvals.approved_subject(self.visit, self.milestone):
            if self.progress.stage is Stage.READY:
                return Report(Stage.READY, Condition.LOGGED_IN)
            raise NotPassedError(self.milestone, approvals.COMMAND)
        with self._alone():
            # The computer may have changed since the plan, so the approval is held against a fresh one.
            report = self._resume() or self._look()
            if report.stage is not Stage.APPROVE:
                return self._wait_for_approval(report)
            step = report.steps[0]
            if approvals.approved_subject(self.visit, self.milestone) != step.subject(self.manifest):
                self._wait_for_approval(report)
            approval = approvals.use_up(self.visit, self.milestone, step.subject(self.manifest))
            self.progress.running = step
            self._move(Move.APPROVED, approval)
            return self._wait_for_approval(self._run(step))

    def verify(self, patience: float) -> Report:
        """Wait for a login in the browser to end, then see whether it worked."""
        deadline = time.monotonic() + patience
        while login.is_waiting(self.manifest, self.programs) and time.monotonic() < deadline:
            time.sleep(0.2)
        return self.plan()

    def describe_recovery(self, problem: str = "") -> str:
        return self.visit.say(
            "services.recover",
            service=self.manifest,
            problem=problem,
            done=self.progress.done,
            program=self.programs.find(self.manifest.binary),
            file=self.manifest.credentials.file_on(self.visit.world.platform),
            uninstall=next((step.undo for step in self._touched() if step.step in ("install", "upgrade")), None),
        )

    def _touched(self) -> list[Step]:
        return [*self.progress.done, *filter(None, [self.progress.running])]

    def _stored(self) -> Progress:
        return self.visit.store.read(Journeys).services.get(self.manifest.service, Progress())

    @contextmanager
    def _alone(self) -> Iterator[None]:
        lock = files.lock(self.visit.store.folder / f"{self.milestone}.lock", timeout=1)
        try:
            lock.acquire()
        except TimeoutError:
            raise UserError("services.busy", service=self.manifest) from None
        try:
            with self.visit.store.transaction():
                self.visit.store.edit(Journeys)  # reads afresh
                self.progress = self._stored()
            yield
        finally:
            lock.release()

    def _move(self, move: Move, approval: Milestone | None = None, **output: Any) -> Stage:
        before, self.progress.stage = self.progress.stage, advance(self.progress.stage, move, approval)
        self.progress.draft = self.manifest if self.manifest.tier == 2 else None
        with self.visit.store.transaction():
            self.visit.store.edit(Journeys).services[self.manifest.service] = self.progress
        if move is not Move.BEGIN:
            step = self.progress.running
            receipts.leave(
                self.visit,
                "setup",
                phase=before.value,
                input=f"{self.manifest.service} {step.step if step else ''}".strip(),
                decision=move.value,
                output=output or None,
                gate=self.milestone,
                next_action=self.progress.stage.value,
            )
        return self.progress.stage

    def _resume(self) -> Report | None:
        """Finish with a step that an earlier run began. The lock is ours, so that run is over."""
        if self.progress.stage is Stage.APPLY:
            self._move(Move.RAN, interrupted=True)
        if self.progress.stage is not Stage.VERIFY or not self.progress.running:
            return None
        report = self._verify(self.progress.running)
        if report.stage is not Stage.RECOVER:
            return report
        fresh = self._look()
        fresh.problem = fresh.problem or report.problem
        return fresh

    def _look(self, found: preflight.Found | None = None) -> Report:
        self._move(Move.BEGIN)
        if self.manifest.tier == 2 and self.progress.probes_approved != self._probes():
            return Report(self._move(Move.UNTRUSTED), steps=[steps.inspection(self.manifest, self.programs)])
        self._move(Move.TRUSTED)
        condition, version = found or preflight.examine(self.manifest, self.programs)
        if condition is Condition.LOGGED_IN:
            is_plaintext = preflight.fell_back_to_plaintext(self.manifest, self.programs)
            return Report(self._move(Move.LOGGED_IN), condition, version, is_plaintext=is_plaintext)
        if condition in (Condition.OFFLINE, Condition.UNCLEAR):
            return Report(self._move(Move.FAILED, condition=condition), condition, version, problem=condition.value)
        self._move(Move.WORK_LEFT, condition=condition)
        remaining = steps.remaining(self.manifest, condition, self.programs, self.has_terminal)
        return Report(
            self._move(Move.NOT_RUNNABLE if remaining[0].by_hand else Move.RUNNABLE), condition, version, remaining
        )

    def _probes(self) -> str:
        return files.digest(self.manifest.model_dump_json(), 64)

    def _run(self, step: Step) -> Report:
        problem = ""
        if step.step == "inspect":
            self.progress.probes_approved = self._probes()
        elif step.step != "login":
            problem = self._install(step)
        elif self.manifest.login.mode == "terminal":
            self.programs.run_at_terminal(step.argv, login.SECONDS)
        elif (invitation := login.start(self.manifest, self.programs)).url:
            self._move(Move.RAN)
            notices.leave(self.visit, "services.invitation", service=self.manifest, invitation=invitation)
            return Report(self._move(Move.NOT_YET), Condition.LOGGED_OUT, invitation=invitation)
        self._move(Move.RAN, problem=problem)
        return self._verify(step, problem)

    def _install(self, step: Step) -> str:
        """The kind of failure, if it failed. Only the check afterwards decides whether it did."""
        for argv in step.also:
            self.programs.run(argv, preflight.SECONDS)
        result = self.programs.run(step.argv, INSTALL_SECONDS)
        if result.exit in (0, None):
            return "" if result.exit == 0 else "timeout"
        output = result.output.lower()
        return next((cause for cause, signs in _FAILURE_CAUSES.items() if any(s in output for s in signs)), "install")

    def _verify(self, step: Step, problem: str = "install") -> Report:
        if step.step == "login" and login.is_waiting(self.manifest, self.programs):
            return Report(self._move(Move.NOT_YET), Condition.LOGGED_OUT)
        is_trusted = self.manifest.tier == 1 or self.progress.probes_approved == self._probes()
        found = preflight.examine(self.manifest, self.programs) if is_trusted else preflight.Found(Condition.UNCLEAR)
        if step.step == "login" and found.condition is not Condition.LOGGED_IN:
            problem = "offline" if found.condition is Condition.OFFLINE else "login"
        elif step.step != "inspect" and found.condition in (Condition.MISSING, Condition.TOO_OLD):
            problem = problem or ("not-on-path" if found.condition is Condition.MISSING else "shadowed")
        else:
            self.progress.done = [*(done for done in self.progress.done if done.step != step.step), step]
            self._move(Move.CONFIRMED, condition=found.condition)
            self.progress.running = None
            return self._look(found)
        return Report(self._move(Move.FAILED, problem=problem), *found, problem=problem)

    def _wait_for_approval(self, report: Report) -> Report:
        if report.stage is not Stage.APPROVE:
            approvals.withdraw(self.visit, self.milestone)
            return report
        step, manifest, platform = report.steps[0], self.manifest, self.visit.world.platform
        approvals.ask(
            self.visit,
            self.milestone,
            step.subject(manifest),
            screen=lambda language: step.describe(manifest, platform, language),
            then=self.visit.runnable("setup", "apply", manifest.service),
        )
        return report
