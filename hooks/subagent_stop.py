"""SubagentStop: record the note reviewer's verdicts."""

from novice.core.answer import Answer
from novice.core.events import SubagentStop
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.notebook import hooks as notebook


def answer(event: SubagentStop, visit: Visit) -> Answer:
    return visit.gather(event, notebook.take_review)


HOOK = Hook(SubagentStop, answer)
