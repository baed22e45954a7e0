"""The set-up's state machine. APPLY has one way in, and that move takes the user's approval."""

from __future__ import annotations

from enum import Enum

from novice.evidence.milestones import Milestone


class Stage(str, Enum):
    RESOLVE = "resolve"
    PREFLIGHT = "preflight"
    PLAN = "plan"
    APPROVE = "approve"
    APPLY = "apply"
    VERIFY = "verify"
    RECOVER = "recover"
    READY = "ready"
    BY_HAND = "by_hand"


class Move(Enum):
    BEGIN = "begin again"
    TRUSTED = "reviewed, or its probes approved"
    UNTRUSTED = "its probes need approval"
    LOGGED_IN = "nothing left to do"
    WORK_LEFT = "something left to do"
    RUNNABLE = "novice can run the next step"
    NOT_RUNNABLE = "the user must do the next step"
    APPROVED = "the approval is used up"
    RAN = "the step ran, or was cut short"
    NOT_YET = "the browser login is still open"
    CONFIRMED = "the step worked"
    FAILED = "it failed, or cannot be told"


TRANSITIONS: dict[tuple[Stage, Move], Stage] = {
    **{(stage, Move.BEGIN): Stage.RESOLVE for stage in Stage if stage is not Stage.APPLY},
    (Stage.RESOLVE, Move.TRUSTED): Stage.PREFLIGHT,
    (Stage.RESOLVE, Move.UNTRUSTED): Stage.APPROVE,
    (Stage.PREFLIGHT, Move.LOGGED_IN): Stage.READY,
    (Stage.PREFLIGHT, Move.WORK_LEFT): Stage.PLAN,
    (Stage.PREFLIGHT, Move.FAILED): Stage.RECOVER,
    (Stage.PLAN, Move.RUNNABLE): Stage.APPROVE,
    (Stage.PLAN, Move.NOT_RUNNABLE): Stage.BY_HAND,
    (Stage.APPROVE, Move.APPROVED): Stage.APPLY,
    (Stage.APPLY, Move.RAN): Stage.VERIFY,
    (Stage.VERIFY, Move.NOT_YET): Stage.VERIFY,
    (Stage.VERIFY, Move.CONFIRMED): Stage.RESOLVE,
    (Stage.VERIFY, Move.FAILED): Stage.RECOVER,
}


class IllegalMoveError(Exception):
    pass


def advance(stage: Stage, move: Move, approval: Milestone | None = None) -> Stage:
    following = TRANSITIONS.get((stage, move))
    is_approved = approval and approval.passed and approval.approved_by == "manual"
    if following is None or (following is Stage.APPLY and not is_approved):
        raise IllegalMoveError(f"{stage.name} {move.name}")
    return following
