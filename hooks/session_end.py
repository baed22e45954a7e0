"""SessionEnd: forget a session that was cleared."""

from novice.core import sessions
from novice.core.answer import Answer
from novice.core.events import SessionEnd
from novice.core.runner import Hook
from novice.core.visit import Visit


def answer(event: SessionEnd, visit: Visit) -> Answer:
    return visit.gather(event, sessions.end)


HOOK = Hook(SessionEnd, answer)
