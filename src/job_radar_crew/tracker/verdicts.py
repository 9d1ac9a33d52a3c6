"""Verdicts on jobs and the applications behind them. The two always change together."""

from datetime import date
from typing import get_args

from job_radar_crew.errors import UsageError
from job_radar_crew.language.ad_terms import workload_of
from job_radar_crew.language.employers import same_employer
from job_radar_crew.language.roles import provably_other_role
from job_radar_crew.language.text import clean
from job_radar_crew.models import Job, MailKind, Verdict
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import Effort, Result, SentLetter
from job_radar_crew.tracker.decisions import remember, snapshot
from job_radar_crew.tracker.history import all_efforts

RESULTS: dict[Verdict, Result] = {
    "applied": "open",
    "not_interested": "withdrawn",
    "interview": "interview",
    "rejected": "rejected",
    "offer": "offer",
}
VERDICTS = {result: verdict for verdict, result in RESULTS.items()}
TOLD_BY: dict[Verdict, MailKind] = {"interview": "interview", "rejected": "rejection"}
LETTERHEAD = {"name", "address", "email", "phone", "website"}
NOTE_CHARACTERS = 200


def mark(radar: Radar, key: str, verdict: Verdict, note: str = "") -> Job:
    """`note` is the reason for "not interested", or what the employer said."""
    if verdict not in get_args(Verdict):
        raise UsageError(f"{verdict!r} is no verdict. Use one of {', '.join(get_args(Verdict))}.")
    db, note = radar.db, short_note(note)
    with db.transaction():
        job = jobs.get(db, key)
        reply_id = _reply_that_says(radar, job, verdict)
        if job.verdict == verdict and not note and reply_id is None:
            return job
        effort = applications.of_job(db, job)
        if effort is None and verdict in ("interview", "rejected", "offer"):
            effort = _entered_without_job(radar, job)
        before = snapshot(db, job, effort)
        applications.remove_dislike(db, job.id)
        applications.settle_reply(db, reply_id)
        if verdict == "not_interested":
            if note:
                applications.add_dislike(db, job.id, note, radar.now())
            if effort:
                _withdraw(radar, effort)
        else:
            effort = effort or application_for(radar, job, radar.today)
            effort = with_result(effort, RESULTS[verdict], radar.today, note)
            effort = _store(radar, effort.model_copy(update={"job_id": effort.job_id or job.id}), job)
        remember(db, before, effort, reply_id)
        return jobs.update(db, job, verdict=verdict)


def save_effort(radar: Radar, effort: Effort, reply_id: int | None = None) -> int:
    """Enters or changes an application, a call or a visit. Returns the number that `undo` takes."""
    db = radar.db
    with db.transaction():
        job = jobs.get(db, effort.job_key) if effort.job_key else None
        before = snapshot(db, job, applications.by_id(db, effort.id))
        effort = _store(radar, effort, job)
        if job:
            jobs.update(db, job, verdict=VERDICTS[effort.result])
            if effort.result != "withdrawn":
                applications.remove_dislike(db, job.id)
        return remember(db, before, effort, reply_id)


def delete_effort(radar: Radar, effort: Effort) -> int:
    """For one that was never sent. Returns the number that `undo` takes."""
    db = radar.db
    with db.transaction():
        job = jobs.get(db, effort.job_key) if effort.job_key else None
        before = snapshot(db, job, effort)
        applications.delete(db, effort.id)
        if job:
            jobs.update(db, job, verdict=None)
        return remember(db, before)


def application_for(radar: Radar, job: Job, sent: date) -> Effort:
    """A new application, filled in from what is known about the job."""
    steps = jobs.steps(radar.db, job)
    contact = steps.research.contact if steps.research else None
    return Effort(
        job_id=job.id,
        job_key=job.key,
        company=job.company or (steps.ad and steps.ad.agency) or "",
        title=job.title,
        sent=sent,
        address=job.location or (steps.ad and steps.ad.location) or "",
        contact=contact.name if contact else "",
        workload=workload_of(steps.ad, radar.profile.language),
    )


def with_result(effort: Effort, result: Result, heard: date, note: str = "") -> Effort:
    if result != effort.result:
        effort = effort.model_copy(update={"result": result, "last_contact": heard, "note": ""})
    return effort.model_copy(update={"note": note or effort.note})


def short_note(note: str) -> str:
    note = clean(note)
    return note if len(note) <= NOTE_CHARACTERS else f"{note[: NOTE_CHARACTERS - 1]}…"


def _store(radar: Radar, effort: Effort, job: Job | None) -> Effort:
    """A new application freezes the job's letter as it now reads."""
    interviewed = effort.result in ("interview", "offer") or (effort.interviewed and effort.result != "open")
    stored = applications.save(radar.db, effort.model_copy(update={"interviewed": interviewed}))
    if job and effort.id is None and (letter := jobs.steps(radar.db, job).letter):
        letterhead = radar.profile.model_dump(include=LETTERHEAD)
        applications.freeze(radar.db, stored, SentLetter(letter=letter, letterhead=letterhead))
    return stored


def _entered_without_job(radar: Radar, job: Job) -> Effort | None:
    """An answer to an application that is on record already must not count as a new effort."""
    running = (one for one in all_efforts(radar) if not one.job_id and one.result in ("open", "interview"))
    there = (one for one in running if one.method == "written" and same_employer(one.company, job.company))
    return next((one for one in there if not provably_other_role(one.title, job.title)), None)


def _reply_that_says(radar: Radar, job: Job, verdict: Verdict) -> int | None:
    """Whoever reads the mail and marks the job has confirmed that reply."""
    alike = (reply for reply in applications.open_replies(radar.db) if reply.kind == TOLD_BY.get(verdict))
    return next((reply.id for reply in alike if any(one.job_id == job.id for one in reply.candidates)), None)


def _withdraw(radar: Radar, effort: Effort) -> None:
    if effort.sent == radar.today and effort.result == "open":
        # A change of mind on the same day corrects a wrong tap. The office must see only what was sent.
        applications.delete(radar.db, effort.id)
    elif effort.result != "rejected":
        applications.save(radar.db, with_result(effort, "withdrawn", radar.today))
