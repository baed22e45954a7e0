"""Stop: count the explanations in the turn's last message, and show a step that waits for approval."""

from novice.core import notices
from novice.core.answer import Answer
from novice.core.events import Stop
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.evidence import approvals
from novice.learning import counting


def answer(event: Stop, visit: Visit) -> Answer:
    return visit.gather(event, counting.on_stop, notices.show, approvals.show_waiting)


HOOK = Hook(Stop, answer)
