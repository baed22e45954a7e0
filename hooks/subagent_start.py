"""SubagentStart: give the note reviewer its list."""

from novice.core.answer import Answer
from novice.core.events import SubagentStart
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.notebook import hooks as notebook


def answer(event: SubagentStart, visit: Visit) -> Answer:
    return visit.gather(event, notebook.brief_reviewer)


HOOK = Hook(SubagentStart, answer)
