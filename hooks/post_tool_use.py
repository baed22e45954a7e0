"""PostToolUse: hide keys in a tool's output from the model."""

from novice.core.answer import Answer
from novice.core.events import ToolResult
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.safety import leaks


def answer(event: ToolResult, visit: Visit) -> Answer:
    hidden = visit.attempt(leaks.hide_output, event, otherwise="safety.output-unchecked")
    return hidden if hidden.output is None else hidden + visit.gather(event, leaks.explain_mask)


HOOK = Hook(ToolResult, answer, if_malformed=lambda visit: Answer(shown=visit.say("safety.output-unchecked")))
