"""The notebook's part in hooks: who writes, who reviews, and what the user approves."""

from __future__ import annotations

from novice.core import project_terms
from novice.core.answer import SILENCE, Answer
from novice.core.events import Event, Expansion, SubagentStart, SubagentStop, ToolCall
from novice.core.visit import Visit
from novice.evidence import approvals
from novice.notebook import recall, review, validation
from novice.notebook.book import opened
from novice.notebook.folders import Folders

NOTES_PER_REVIEW = 10


def note_writer(call: ToolCall, visit: Visit) -> Answer:
    """The command line cannot tell which subagent runs it, but this event can."""
    touched = f"{call.tool_input.get('command', '')} {call.tool_input.get('file_path', '')}".replace("\\", "/")
    if call.agent_id and (" notes " in touched or "notebook/staging" in touched):
        writers = visit.store.edit(review.Writers)
        writers.agents = sorted({*writers.agents, review.identity(visit, call.agent_id)})
    return SILENCE


def brief_reviewer(event: SubagentStart, visit: Visit) -> Answer:
    """Code gives the reviewer its list, so that the writer cannot choose what it sees."""
    if event.agent_type != review.AGENT or not Folders(visit).exists:
        return SILENCE
    with opened(visit) as book:
        notes = [recall.describe(book, entry) for entry in book.unreviewed()[:NOTES_PER_REVIEW]]
    return Answer(
        context=visit.say(
            "notebook.to-review", notes=notes, project=visit.project.as_posix(), length=review.CODE_LENGTH
        )
    )


def take_review(event: SubagentStop, visit: Visit) -> Answer:
    if event.agent_type != review.AGENT or not event.agent_id or not Folders(visit).exists:
        return SILENCE
    with opened(visit) as book:
        outcome = review.take_verdicts(book, event.last_assistant_message or "", review.identity(visit, event.agent_id))
    return Answer(shown=visit.say("notebook.reviewed", **outcome._asdict()))


def on_approval(event: Expansion, visit: Visit) -> Answer:
    if not (event.command and event.command.verb == "approve"):
        return SILENCE
    for name in (validation.ADOPT, review.BY_USER):
        if approved := approvals.approved_subject(visit, name):
            with opened(visit) as book:
                approvals.use_up(visit, name, approved)
                entries = validation.adoptable(book) if name == validation.ADOPT else book.unreviewed()
                if validation.subject(entries) != approved:
                    return Answer(shown=visit.say("notebook.changed-since"))
                (validation.adopt if name == validation.ADOPT else review.vouch)(book, entries)
            return Answer(shown=visit.say("notebook.vouched", count=len(entries)))
    return SILENCE


def refresh_glossary(event: Event | None, visit: Visit) -> Answer:
    """Notes may have been edited or removed since the last notebook command."""
    cache = project_terms.path(visit.store.project_folder)
    if Folders(visit).exists and (visit.store.project_folder / "notebook.jsonl").exists():
        with opened(visit):
            pass
    else:
        cache.unlink(missing_ok=True)
    return SILENCE
