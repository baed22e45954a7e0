import re
import sys

import pytest

from tests.safety.situations import CASES, build, groups, show

GROUPS = {f"{path.stem}: {group['name']}": group for path in sorted(CASES.glob("*.yaml")) for group in groups(path)}


def can_be_read_here(group, call):
    return sys.version_info >= (3, 10) or not re.search("(?i)powershell", f"{group.get('tool')} {call}")


@pytest.mark.parametrize("group", GROUPS.values(), ids=GROUPS)
def test_harmful_calls_are_denied_and_harmless_ones_get_silence(group, tmp_path):
    host = build(tmp_path, group)
    wrong = [
        (label, call)
        for label, decision in (("deny", "deny"), ("pass", None))
        for call in group.get(label, ())
        if can_be_read_here(group, call) and show(host, group, call).get("permissionDecision") != decision
    ]
    assert wrong == []
    assert " gate:" not in host.failures()
