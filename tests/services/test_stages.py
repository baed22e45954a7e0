from datetime import datetime
from itertools import product

import pytest

from novice.evidence.milestones import Milestone
from novice.services.stages import TRANSITIONS, IllegalMoveError, Move, Stage, advance


def approval(passed=True, by="manual"):
    return Milestone.model_validate({"pass": passed, "stats": {}, "approved_by": by, "at": datetime.now().astimezone()})


def test_apply_has_one_way_in_and_leads_only_to_verify():
    assert [way for way, stage in TRANSITIONS.items() if stage is Stage.APPLY] == [(Stage.APPROVE, Move.APPROVED)]
    assert {stage for (before, _), stage in TRANSITIONS.items() if before is Stage.APPLY} == {Stage.VERIFY}


@pytest.mark.parametrize("given", [None, approval(passed=False), approval(by="orchestrator")])
def test_only_the_users_approval_opens_apply(given):
    with pytest.raises(IllegalMoveError):
        advance(Stage.APPROVE, Move.APPROVED, given)
    assert advance(Stage.APPROVE, Move.APPROVED, approval()) is Stage.APPLY


def test_a_move_outside_the_table_raises():
    for stage, move in set(product(Stage, Move)) - set(TRANSITIONS):
        with pytest.raises(IllegalMoveError):
            advance(stage, move, approval())


@pytest.mark.parametrize("start", Stage)
def test_no_stage_is_a_dead_end(start):
    reached = {start}
    for _ in Stage:
        reached |= {stage for (before, _), stage in TRANSITIONS.items() if before in reached}
    assert reached == set(Stage)
