"""The notebook's part in hooks: who writes, who reviews, and what the user approves."""

from __future__ import annotations

from novice.core.answer import SILENCE, Answer
from novice.core.events import Event, Expansion, SubagentStart, SubagentStop, ToolCall
from novice.core.messages import UserError
from novice.core.visit import Visit
from novice.evidence import approvals
from novice.notebook import recall, review, terms, vouching
from novice.notebook.book import LEDGER, opened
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
        waiting = book.unreviewed()
        notes = [recall.describe(book, entry) for entry in waiting[:NOTES_PER_REVIEW]]
    more = len(waiting) - len(notes)
    project = visit.project.as_posix()
    return Answer(
        context=visit.say("notebook.to-review", notes=notes, more=more, project=project, length=review.CODE_LENGTH)
    )


def take_review(event: SubagentStop, visit: Visit) -> Answer:
    if event.agent_type != review.AGENT or not event.agent_id or not Folders(visit).exists:
        return SILENCE
    with opened(visit) as book:
        outcome = review.take_verdicts(book, event.last_assistant_message or "", review.identity(visit, event.agent_id))
        waiting = [entry.key for entry in book.unreviewed() if entry.key not in outcome.own_work]
    return Answer(shown=visit.say("notebook.reviewed", waiting=waiting, **outcome._asdict()))


def on_approval(event: Expansion, visit: Visit) -> Answer:
    if not (event.command and event.command.verb == "approve"):
        return SILENCE
    for name in (vouching.ADOPT, vouching.REVIEW):
        if subject := approvals.approved_subject(visit, name):
            approvals.use_up(visit, name, subject)
            try:
                return Answer(shown=visit.say("notebook.vouched", count=vouching.accept(visit, name, subject)))
            except UserError as error:
                reason = error.message.render(visit.language)
                return Answer(shown=reason, context=visit.say("notebook.not-vouched", reason=reason))
    return SILENCE


def refresh_glossary(event: Event | None, visit: Visit) -> Answer:
    """Notes may have been edited or removed since the last notebook command."""
    folders = Folders(visit)
    if not (folders.exists and (visit.store.project_folder / LEDGER).exists()):
        terms.withdraw(folders)
    elif terms.is_stale(folders):
        try:
            with opened(visit):  # closing it publishes the terms
                pass
        except UserError:  # a notebook that cannot be opened defines nothing, and must not stop a session
            terms.withdraw(folders)
    return SILENCE
