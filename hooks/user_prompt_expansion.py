"""UserPromptExpansion: obey a slash command. Only the user can cause this event."""

from novice.core import health
from novice.core.answer import Answer
from novice.core.events import Expansion
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.learning import briefing


def answer(event: Expansion, visit: Visit) -> Answer:
    return visit.gather(event, briefing.on_prompt, health.on_command)


HOOK = Hook(Expansion, answer)
