"""The gate as a hook: its answer, its receipts, and what it does about bugs of its own."""

from __future__ import annotations

from contextlib import suppress

from novice.core import files, health, log
from novice.core.answer import SILENCE, Answer
from novice.core.events import Event, ToolCall
from novice.core.visit import Visit
from novice.evidence import receipts
from novice.safety.verdict import Denial, judge, unreadable

CHANNEL = "denials"
VISIBLE_REASON = 170


def guard(call: ToolCall, visit: Visit) -> Answer:
    try:
        denial = judge(call, visit)
        answer = _deny(denial, visit) if denial else SILENCE
    except Exception as error:
        log.record(visit.world, "gate", error)
        if _stands_down_after_bug(visit):
            return Answer(shown=visit.say("gate.standing-down"))
        return Answer(refusal=visit.say("gate.bug", cause=type(error).__name__))
    with suppress(OSError):
        health.gate_bugs(visit).unlink()
    return answer


def malformed(visit: Visit) -> Answer:
    return _deny(unreadable("malformed"), visit)


def _deny(denial: Denial, visit: Visit) -> Answer:
    try:
        receipts.leave(visit, CHANNEL, phase="gate", input=denial.subject, decision="deny", gate=denial.rule)
    except Exception as error:  # the answer stands whatever happens to its receipt
        log.record(visit.world, "receipt", error)
    reason = denial.reason(visit)
    return Answer(refusal=reason, shown=_cut_off(reason), context=visit.say("gate.for-the-model"))


def _cut_off(reason: str) -> str:
    """The sentences that the client would not show whole, which include the safe way."""
    if len(reason) <= VISIBLE_REASON:
        return ""
    return reason[reason.rfind(". ", 0, VISIBLE_REASON) + 1 :].strip()


def _stands_down_after_bug(visit: Visit) -> bool:
    try:
        files.append_line(health.gate_bugs(visit), visit.delivery or "-", rotate_at=10_000)
        return health.gate_has_stood_down(visit)
    except OSError:  # a count that cannot rise would lock the user out for good
        return True


def on_status(event: Event, visit: Visit) -> Answer:
    if not (event.command and event.command.verb == "status"):
        return SILENCE
    is_on = not health.gate_has_stood_down(visit)
    latest = next(iter(receipts.latest(visit, CHANNEL, 1)), None)
    return Answer(shown=visit.say("safety.status", is_on=is_on, latest=latest))
