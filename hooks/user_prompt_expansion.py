"""UserPromptExpansion: obey a slash command. Only the user can cause this event, so approval and undo are here."""

from novice.core import health
from novice.core.answer import Answer
from novice.core.events import Expansion
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.evidence import approvals
from novice.learning import briefing
from novice.notebook import hooks as notebook
from novice.safety import branches, gate
from novice.savepoints import undo


def answer(event: Expansion, visit: Visit) -> Answer:
    # What may refuse comes before the briefing, which would otherwise be recorded as heard.
    return visit.gather(
        event,
        undo.on_command,
        branches.on_command,
        approvals.on_command,
        notebook.on_approval,
        briefing.on_prompt,
        gate.on_status,
        health.on_command,
    )


HOOK = Hook(Expansion, answer)
