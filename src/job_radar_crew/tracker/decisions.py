"""Every decision first notes what it replaces, so that a mistaken tap can be taken back."""

from job_radar_crew.errors import UsageError
from job_radar_crew.language.tables import say
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import Decision, Effort
from job_radar_crew.store.db import Database


def refusal(radar: Radar, phrase: str, **values: object) -> UsageError:
    return UsageError(say(radar.profile.language, f"tracker.{phrase}", **values))


def snapshot(db: Database, job: Job | None, effort: Effort | None) -> Decision:
    stored = applications.by_id(db, effort.id) if effort else None
    before = Decision(effort=stored, sent_letter=applications.sent_letter(db, stored))
    before.about = effort.name if effort else ""
    if job:
        before.about = ", ".join(filter(None, (job.company, job.title)))
        before.job_id, before.job_key, before.verdict = job.id, job.key, job.verdict
        before.dislike = applications.dislike_of(db, job)
    return before


def remember(db: Database, before: Decision, effort: Effort | None = None, reply_id: int | None = None) -> int:
    """`effort` is the application as the decision left it. Returns the number that `undo` takes."""
    touched = before.effort or effort
    links = {"application_id": touched.id if touched else None, "reply_id": reply_id}
    return applications.add_decision(db, before.model_copy(update=links))


def undo(radar: Radar, decision_id: int | None) -> None:
    db = radar.db
    with db.transaction():
        before = applications.decision(db, decision_id)
        if before is None:
            raise refusal(radar, "nothing_to_undo")
        applications.delete(db, before.application_id)
        restore_effort(db, before)
        restore_verdict(db, before)
        applications.remove_decision(db, before.id)


def restore_effort(db: Database, before: Decision) -> None:
    if before.effort:
        applications.save(db, before.effort)
        if before.sent_letter:
            applications.freeze(db, before.effort, before.sent_letter)


def restore_verdict(db: Database, before: Decision) -> None:
    """With its reason, and the reply that it settled."""
    if before.job_key:
        job = jobs.update(db, jobs.get(db, before.job_key), verdict=before.verdict)
        applications.remove_dislike(db, job.id)
        if before.dislike:
            applications.add_dislike(db, job.id, before.dislike.reason, before.dislike.noted_at)
    # Undoing a "take back" settles the reply again.
    applications.settle_reply(db, before.reply_id, settled=before.takes_back is not None)


def behind_verdict(db: Database, job: Job) -> Decision | None:
    """The decision that gave the job its verdict, whatever was edited or taken back since."""
    taken_back = None
    for before in applications.decisions_on(db, job):
        if taken_back and before.id and before.id >= taken_back:
            continue
        taken_back = before.takes_back
        if not taken_back and before.verdict != job.verdict:
            return before
    return None
