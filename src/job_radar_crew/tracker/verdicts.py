"""Verdicts on jobs and the applications behind them. The two always change together.

Every decision first notes what it replaces, so that a mistaken tap can be taken back.
"""

from datetime import date
from typing import get_args

from job_radar_crew.errors import UsageError
from job_radar_crew.language.ad_terms import workload_of
from job_radar_crew.language.tables import say
from job_radar_crew.language.text import clean
from job_radar_crew.models import Job, MailKind, Verdict
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import RUNNING, Decision, Effort, Result, SentLetter
from job_radar_crew.store.db import Database
from job_radar_crew.tracker.history import all_efforts, effort_of
from job_radar_crew.tracker.pairing import completed, joined_notes, may_be_for, twin_of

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
REASON_CHARACTERS = 200  # a model reads these


def mark(radar: Radar, key: str, verdict: Verdict, note: str = "") -> Job:
    """`note` is the reason for "not interested", or what the employer said."""
    if verdict not in get_args(Verdict):
        raise UsageError(f"{verdict!r} is no verdict. Use one of {', '.join(get_args(Verdict))}.")
    db, note = radar.db, clean(note)
    with db.transaction():
        job = jobs.get(db, key)
        reply_id = _reply_that_says(radar, job, verdict)
        if job.verdict == verdict and not note and reply_id is None:
            return job
        effort = effort_of(radar, job)
        is_found = effort is None and verdict != "not_interested"
        if is_found:
            effort = on_record_for(radar, job, all_efforts(radar), is_answer=verdict != "applied")
        before = _snapshot(db, job, effort)
        before.on_record = is_found and effort is not None
        applications.remove_dislike(db, job.id)
        applications.settle_reply(db, reply_id)
        if verdict == "not_interested":
            if note:
                applications.add_dislike(db, job.id, _shortened(note), radar.now())
            if effort:
                effort = _withdraw(radar, job, effort)
        else:
            effort = of_this_job(radar, effort, job) if effort else _anew(radar, job)
            # "Applied" tells nothing new about an application that is on record with its answer.
            result = effort.result if is_found and verdict == "applied" else RESULTS[verdict]
            effort = _store(radar, with_result(effort, result, radar.today, note), job)
            verdict = VERDICTS[result]
        remember(db, before, effort, reply_id)
        return jobs.update(db, job, verdict=verdict)


def take_back(radar: Radar, key: str) -> int:
    """Gives the job the verdict that it had before. Edits since then stay. Returns the number that `undo` takes."""
    db = radar.db
    with db.transaction():
        job = jobs.get(db, key)
        given = behind_verdict(db, job)
        if given is None:
            raise refusal(radar, "no_verdict")
        effort, was = applications.of_job(db, job), given.effort
        twin = on_record_for(radar, job, all_efforts(radar), is_answer=False) if was and not effort else None
        before = _snapshot(db, job, effort or twin).model_copy(update={"takes_back": given.id})
        if was and twin:  # the verdict deleted it, and it has been entered again since
            effort = _store(radar, of_this_job(radar, completed(twin, was), job), job)
            given.verdict = VERDICTS[effort.result]
        elif effort is None:
            _restore_effort(db, given)
        elif was or effort.line:  # it was on record before the verdict, or is in applications.csv
            was = was or Effort(result=effort.line.result if effort.line else "open")
            restored = was.model_dump(include={"result", "interviewed", "job_id"})
            restored["last_contact"] = max(filter(None, (was.last_contact, effort.followed_up)), default=None)
            applications.save(db, effort.model_copy(update=restored))
            if not was.job_id:
                applications.thaw(db, effort)
        else:
            applications.delete(db, effort.id)
        _restore_verdict(db, given)
        return remember(db, before, effort or was, given.reply_id)


def save_effort(radar: Radar, effort: Effort, reply_id: int | None = None) -> int:
    """Enters or changes an application, a call or a visit. Returns the number that `undo` takes."""
    db = radar.db
    with db.transaction():
        job = jobs.get(db, effort.job_key) if effort.job_key else None
        before = _snapshot(db, job, effort)
        effort = _store(radar, effort, job)
        if job:
            jobs.update(db, job, verdict=VERDICTS[effort.result])
            if effort.result != "withdrawn":
                applications.remove_dislike(db, job.id)
        applications.settle_reply(db, reply_id)
        return remember(db, before, effort, reply_id)


def delete_effort(radar: Radar, effort: Effort) -> int:
    """For one that was never sent. Returns the number that `undo` takes."""
    db = radar.db
    if effort.line:
        raise refusal(radar, "delete_in_file")
    with db.transaction():
        job = jobs.get(db, effort.job_key) if effort.job_key else None
        before = _snapshot(db, job, effort)
        applications.delete(db, effort.id)
        if job:
            jobs.update(db, job, verdict=None)
        return remember(db, before)


def forget_dislike(radar: Radar, job: Job) -> int:
    """The verdict stays. Returns the number that `undo` takes."""
    with radar.db.transaction():
        before = _snapshot(radar.db, job, None)
        applications.remove_dislike(radar.db, job.id)
        return remember(radar.db, before)


def on_record_for(radar: Radar, job: Job, efforts: list[Effort], is_answer: bool) -> Effort | None:
    """The entry or line that is this job's application already. An answer may come long after it."""
    free = [effort for effort in efforts if not effort.job_id]
    tapped = Effort(job_id=job.id, company=job.company, title=job.title, sent=radar.today)
    running = [one for one in free if one.method == "written" and one.result in RUNNING]
    fitting = [one for one in running if may_be_for(one, job.company, job.title)]
    since_seen = (one for one in fitting if is_answer or (one.sent and one.sent >= job.first_seen))
    return twin_of(tapped, free) or next(since_seen, None)


def of_this_job(radar: Radar, effort: Effort, job: Job) -> Effort:
    """What the user wrote stays, and the job fills the gaps."""
    if effort.job_id:
        return effort
    return tied_to(job, completed(effort, application_for(radar, job, radar.today)))


def tied_to(job: Job, effort: Effort) -> Effort:
    return effort.model_copy(update={"job_id": job.id, "job_key": job.key})


def application_for(radar: Radar, job: Job, sent: date) -> Effort:
    """A new application, filled in from what is known about the job."""
    steps = jobs.steps(radar.db, job)
    contact = job.contact_given(steps.research.contact if steps.research else None)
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
        effort = effort.model_copy(update={"result": result, "last_contact": max(heard, effort.last_contact or heard)})
    return effort.model_copy(update={"note": joined_notes(effort.note, note)})


def _shortened(reason: str) -> str:
    return reason if len(reason) <= REASON_CHARACTERS else f"{reason[: REASON_CHARACTERS - 1]}…"


def _anew(radar: Radar, job: Job) -> Effort:
    """With the note of an application that was taken back."""
    earlier = next((before.effort for before in applications.decisions_on(radar.db, job) if before.effort), None)
    return with_result(application_for(radar, job, radar.today), "open", radar.today, earlier.note if earlier else "")


def _store(radar: Radar, effort: Effort, job: Job | None) -> Effort:
    """An application that is new to the job freezes the job's letter as it now reads."""
    is_new = job is not None and applications.of_job(radar.db, job) is None
    interviewed = effort.result in ("interview", "offer") or (effort.interviewed and effort.result != "open")
    stored = applications.save(radar.db, effort.model_copy(update={"interviewed": interviewed}))
    if job and is_new and (letter := jobs.steps(radar.db, job).letter):
        letterhead = radar.profile.model_dump(include=LETTERHEAD)
        applications.freeze(radar.db, stored, SentLetter(letter=letter, letterhead=letterhead))
    return stored


def _reply_that_says(radar: Radar, job: Job, verdict: Verdict) -> int | None:
    """Whoever reads the mail and marks the job has confirmed that reply."""
    alike = (reply for reply in applications.open_replies(radar.db) if reply.kind == TOLD_BY.get(verdict))
    return next((reply.id for reply in alike if any(one.job_key == job.key for one in reply.candidates)), None)


def _withdraw(radar: Radar, job: Job, effort: Effort) -> Effort:
    last = next(iter(applications.decisions_on(radar.db, job)), None)
    is_bare_tap = last and not (last.effort or last.reply_id or effort.line or effort.note)
    if is_bare_tap and effort.sent == radar.today and effort.result == "open":
        # A change of mind on the same day corrects a wrong tap. The office must see only what was sent.
        applications.delete(radar.db, effort.id)
    elif effort.result != "rejected":
        applications.save(radar.db, with_result(effort, "withdrawn", radar.today))
    return effort


def refusal(radar: Radar, phrase: str, **values: object) -> UsageError:
    return UsageError(say(radar.profile.language, f"tracker.{phrase}", **values))


def _snapshot(db: Database, job: Job | None, effort: Effort | None) -> Decision:
    """What a decision is about to change, for `remember` and `undo`."""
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
        _restore_effort(db, before)
        _restore_verdict(db, before)
        applications.remove_decision(db, before.id)


def _restore_effort(db: Database, before: Decision) -> None:
    if before.effort:
        applications.save(db, before.effort)
        if before.sent_letter:
            applications.freeze(db, before.effort, before.sent_letter)


def _restore_verdict(db: Database, before: Decision) -> None:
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
