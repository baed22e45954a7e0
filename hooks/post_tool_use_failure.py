"""PostToolUseFailure: warn of a key that the model has seen, and say what the error means."""

from novice.core import notices
from novice.core.answer import Answer
from novice.core.events import ToolFailure
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.learning import errors
from novice.safety import leaks


def answer(event: ToolFailure, visit: Visit) -> Answer:
    warning = visit.attempt(leaks.warn_of_failure, event, otherwise="safety.output-unchecked")
    return warning + visit.gather(event, notices.show, errors.on_failure)


HOOK = Hook(ToolFailure, answer)
