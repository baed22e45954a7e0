"""PostToolUse: hide keys in a tool's output from the model, and pass on what the user must see."""

from novice.core import notices
from novice.core.answer import Answer
from novice.core.events import ToolResult
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.learning import errors
from novice.safety import leaks


def answer(event: ToolResult, visit: Visit) -> Answer:
    hidden = visit.attempt(leaks.hide_output, event, otherwise="safety.output-unchecked")
    if hidden.output is not None:
        hidden += visit.attempt(leaks.explain_mask, event)
    return hidden + visit.gather(event, notices.show, errors.on_result)


HOOK = Hook(ToolResult, answer, if_malformed=lambda visit: Answer(shown=visit.say("safety.output-unchecked")))
