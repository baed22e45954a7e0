"""MessageDisplay: count explanations as they appear, and add footnotes."""

from novice.core.answer import Answer
from novice.core.events import Display
from novice.core.runner import Hook
from novice.core.visit import Visit
from novice.learning import counting


def answer(event: Display, visit: Visit) -> Answer:
    return visit.gather(event, counting.on_display)


HOOK = Hook(Display, answer)
