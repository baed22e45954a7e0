"""SubagentStop: record the note reviewer's verdicts."""

from novice.core import notices
from novice.core.answer import Answer
from novice.core.events import SubagentStop
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.notebook import hooks as notebook


def answer(event: SubagentStop, visit: Visit) -> Answer:
    verdicts = visit.gather(event, notebook.take_review)
    notices.postpone(verdicts, visit)
    return verdicts


HOOK = Hook(SubagentStop, answer)
