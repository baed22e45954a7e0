"""SessionStart: note the project, and brief the model."""

from novice.core import sessions
from novice.core.answer import Answer
from novice.core.events import SessionStart
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.learning import briefing
from novice.notebook import hooks as notebook


def answer(event: SessionStart, visit: Visit) -> Answer:
    return visit.gather(event, sessions.begin, notebook.refresh_glossary, briefing.on_start, sessions.report_damage)


HOOK = Hook(SessionStart, answer)
