"""UserPromptSubmit: obey a typed command, and remind the model."""

from novice.core import health, sessions
from novice.core.answer import Answer
from novice.core.events import Prompt
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.learning import briefing


def answer(event: Prompt, visit: Visit) -> Answer:
    return visit.gather(event, sessions.begin, briefing.on_prompt, health.on_command, sessions.report_damage)


HOOK = Hook(Prompt, answer)
