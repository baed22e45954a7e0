"""PreToolUse: the gate. Nothing else that shares this hook can change its answer."""

from novice.core.answer import Answer
from novice.core.events import ToolCall
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.safety import gate


def answer(event: ToolCall, visit: Visit) -> Answer:
    return gate.guard(event, visit)


HOOK = Hook(ToolCall, answer, if_malformed=gate.malformed)
