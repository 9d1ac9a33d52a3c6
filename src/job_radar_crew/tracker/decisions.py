"""Every decision first notes what it replaces, so that a mistaken tap can be taken back."""

from job_radar_crew.errors import UsageError
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import Decision, Effort
from job_radar_crew.store.db import Database


def snapshot(db: Database, job: Job | None, effort: Effort | None) -> Decision:
    stored = effort if effort and effort.id else None
    before = Decision(effort=stored, sent_letter=applications.sent_letter(db, stored))
    if job:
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
            raise UsageError("There is nothing to take back: it was undone already, or a later change rests on it.")
        applications.delete(db, before.application_id)
        if before.effort:
            applications.save(db, before.effort)
            if before.sent_letter:
                applications.freeze(db, before.effort, before.sent_letter)
        if before.job_key:
            job = jobs.update(db, jobs.get(db, before.job_key), verdict=before.verdict)
            applications.remove_dislike(db, job.id)
            if before.dislike:
                applications.add_dislike(db, job.id, before.dislike.reason, before.dislike.noted_at)
        applications.settle_reply(db, before.reply_id, settled=False)
        applications.remove_decision(db, before.id)
