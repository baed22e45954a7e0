"""PostToolUseFailure: warn of a key that the model has seen."""

from novice.core.answer import Answer
from novice.core.events import ToolFailure
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.safety import leaks


def answer(event: ToolFailure, visit: Visit) -> Answer:
    return visit.attempt(leaks.warn_of_failure, event, otherwise="safety.output-unchecked")


HOOK = Hook(ToolFailure, answer)
