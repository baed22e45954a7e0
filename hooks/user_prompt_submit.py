"""UserPromptSubmit: keep a pasted key from the model, obey a typed command, and remind the model."""

from novice.core import health, sessions
from novice.core.answer import Answer
from novice.core.events import Prompt
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.learning import briefing
from novice.safety import branches, gate, leaks
from novice.savepoints import taking


def answer(event: Prompt, visit: Visit) -> Answer:
    screened = visit.attempt(leaks.screen_prompt, event, otherwise="safety.prompt-unchecked")
    if screened.refusal:
        return screened
    return screened + visit.gather(
        event,
        sessions.begin,
        branches.on_command,
        briefing.on_prompt,
        gate.on_status,
        health.on_command,
        taking.on_prompt,
        sessions.report_damage,
    )


HOOK = Hook(Prompt, answer)
