"""UserPromptExpansion: obey a slash command. Only the user can cause this event."""

from novice.core import health
from novice.core.answer import Answer
from novice.core.events import Expansion
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.learning import briefing
from novice.safety import branches, gate


def answer(event: Expansion, visit: Visit) -> Answer:
    return visit.gather(event, branches.on_command, briefing.on_prompt, gate.on_status, health.on_command)


HOOK = Hook(Expansion, answer)
