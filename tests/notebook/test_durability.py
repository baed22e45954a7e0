"""Races, kills and damaged caches, none of which loses a note or lets one in."""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from tests.notebook.desk import checks, text

WRITING = os.O_WRONLY | os.O_RDWR


def is_killed_at(step, desk, work):
    """Run `work` in a process that is killed just before its `step`th change to a file."""

    def doomed():
        steps = count()

        def watch(event, details):
            changes = event in ("os.rename", "os.link", "os.remove") or (event == "open" and details[2] & WRITING)
            if changes and str(desk.host.home) in str(details[0]) and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)

        sys.addaudithook(watch)
        work()

    process = multiprocessing.get_context("fork").Process(target=doomed)
    process.start()
    process.join()
    assert process.exitcode in (0, -signal.SIGKILL)
    return process.exitcode != 0


def after_each_kill(desk, prepare, work):
    for step in count():
        fresh = desk.elsewhere(f"step-{step}")
        prepare(fresh)
        if not is_killed_at(step, fresh, lambda: work(fresh)):  # noqa: B023
            assert step > 4
            return
        yield fresh


def places(desk):
    """Where the note is, whole."""
    copies = [path for path in desk.root.rglob("cart*.md") if path.read_text().endswith("chosen.\n")]
    return sorted(path.relative_to(desk.root).parts[0] for path in copies)


def admit(desk):
    return desk.notes("admit", "notebook/staging/web/cart.md")


def test_a_killed_admission_is_either_done_or_not_begun(desk):
    outcomes = set()
    for killed in after_each_kill(desk, lambda d: d.stage("cart"), admit):
        assert places(killed) and killed.query("validate")["pass"]
        outcomes.add((*places(killed), *killed.found("cart")))
        admit(killed)
        assert places(killed) == ["wiki"] and ("admit", "pass") in killed.receipts()
        assert killed.query("search", "cart")[0]["sources"][0]["copy"] and not killed.is_reviewed()
    assert outcomes == {("staging",), ("wiki", "cart")}


def test_a_killed_second_failure_still_ends_in_quarantine_with_its_reasons(desk):
    for killed in after_each_kill(desk, lambda d: d.admit(d.stage("cart", confidence=0)), admit):
        assert places(killed) in (["staging"], ["quarantine"])
        admit(killed)
        (held,) = killed.query("quarantine")
        assert places(killed) == ["quarantine"] and held["reasons"]
        assert killed.admit(killed.query("quarantine", "release", "cart")["path"])["retries_left"] == 1


def test_a_killed_release_can_be_repeated(desk):
    def release(desk):
        desk.notes("quarantine", "release", "cart")

    for killed in after_each_kill(desk, lambda d: (d.set_aside("cart"), d.set_aside("cart")), release):
        assert len(places(killed)) == 2
        release(killed)
        assert places(killed) == ["quarantine", "staging"]
        killed.add("cart")


def test_a_killed_failing_review_never_leaves_the_note_reviewed(desk):
    for killed in after_each_kill(desk, lambda d: d.add("cart"), lambda d: d.review("FAIL invented")):
        assert places(killed) in (["wiki"], ["quarantine"])
        assert not any(found["reviewed"] for found in killed.query("search", "cart"))
        assert places(killed) == ["quarantine"] or not killed.is_reviewed()


def test_o2_a6_parallel_admissions_give_each_slug_one_winner(desk):
    paths = [desk.stage("cart", folder) for folder in ("web", "git", "auth")] + [desk.stage("other")]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda path: desk.host.query("notes", "admit", path), paths))
    assert sorted(checks(result["failures"]) for result in results) == [[], [], ["slug-unique"], ["slug-unique"]]
    assert places(desk) == ["staging", "staging", "wiki"] and desk.query("validate")["pass"]
    assert sorted(desk.found("cart")) == ["cart", "other"]


DAMAGE = {
    "deleted": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "not a database": lambda path: path.write_bytes(b"\xffnonsense" * 1000),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_every_cache_rebuilds_itself(desk, damage):
    desk.add_concept()
    desk.review()
    before = desk.query("search", "crumb")
    for cache in list(desk.private.glob("*.cache")):
        DAMAGE[damage](cache)
    assert "crumb: the smallest order" in desk.host.start().context
    assert desk.query("search", "crumb") == before and desk.is_reviewed()


def test_damage_to_any_page_of_the_index_is_repaired(desk):
    desk.add("cart")
    (index,) = desk.private.glob("notebook-index*")
    sound = index.read_bytes()
    for start in range(0, len(sound), 4096):
        index.write_bytes(sound[:start] + b"\xff" * 4096 + sound[start + 4096 :])
        assert desk.found("products") == ["cart"], start


@pytest.mark.parametrize("name", ["notebook.jsonl", "manifest.jsonl"])
def test_a_record_cut_short_costs_only_its_last_line(desk, name):
    desk.add("first")
    (path,) = desk.host.home.rglob(name)
    path.write_bytes(path.read_bytes() + b'[1]\n{"happening": "admi')
    desk.add("second", sources=["README.md"])
    assert [bool(found["sources"][0]["copy"]) for found in desk.query("search", "cart")] == [True, True]


def test_a_draft_rewritten_after_a_kill_is_kept(desk):
    for killed in after_each_kill(desk, lambda d: d.stage("cart"), admit):
        draft = killed.stage("cart", title="Second thoughts")
        killed.notes("validate")
        assert draft.read_text() == text("cart", title="Second thoughts")
