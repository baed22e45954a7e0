"""PreToolUse: the gate, then a save point and a line in plain words. Neither can change the gate's answer."""

from novice.core.answer import Answer
from novice.core.events import ToolCall
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.learning import plain_words
from novice.notebook import hooks as notebook
from novice.safety import gate
from novice.savepoints import coverage, taking


def describe(event: ToolCall, visit: Visit) -> Answer:
    return plain_words.describe(event, visit, coverage.loss_after_saving)


def answer(event: ToolCall, visit: Visit) -> Answer:
    verdict = gate.guard(event, visit)
    if verdict.refusal:
        return verdict
    return verdict + visit.gather(event, taking.before_tool, notebook.note_writer, describe)


HOOK = Hook(ToolCall, answer, if_malformed=gate.malformed)
