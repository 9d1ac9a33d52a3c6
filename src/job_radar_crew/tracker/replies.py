"""Replies become suggestions. Nothing changes until the user confirms one."""

import textwrap
from datetime import date, timedelta

from job_radar_crew.errors import UsageError
from job_radar_crew.language.text import clean
from job_radar_crew.models import Mail, MailKind
from job_radar_crew.radar import Radar
from job_radar_crew.sources.mail.replies import body_of
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import Decision, Effort, Reply, Result
from job_radar_crew.tracker.decisions import remember
from job_radar_crew.tracker.history import all_efforts, same_application
from job_radar_crew.tracker.matching import Candidate, MailText, Standing, best_matches
from job_radar_crew.tracker.verdicts import application_for, save_effort, with_result

# What each kind of reply makes of an application. A confirmation leaves its result alone.
OUTCOMES: dict[MailKind, Result | None] = {"confirmation": None, "rejection": "rejected", "interview": "interview"}
MARKED_LATE = timedelta(7)  # people apply first and tap "applied" days later
JOBS_RECALLED = timedelta(120)
EXCERPT_CHARACTERS = 700


def note_reply(radar: Radar, mail: Mail, kind: MailKind) -> None:
    if kind not in OUTCOMES or applications.has_reply(radar.db, mail.id):
        return
    received = min(mail.received.astimezone().date(), radar.today) if mail.received else radar.today
    body = body_of(mail)
    text = MailText(f"{mail.subject}\n{body}", mail.sender)
    found = best_matches(text, _candidates(radar, text, received))
    if not found:
        return
    reply = Reply(
        mail_id=mail.id,
        kind=kind,
        received=received,
        subject=clean(mail.subject)[:EXCERPT_CHARACTERS],
        excerpt=textwrap.shorten(clean(body[: 4 * EXCERPT_CHARACTERS]), EXCERPT_CHARACTERS, placeholder=" …"),
        candidates=found,
        # A second round is news, a second rejection is not.
        settled=kind != "interview" and all(effort.result == "rejected" for effort in found),
    )
    applications.add_reply(radar.db, reply)


def confirm(radar: Radar, reply_id: int, choice: int = 0) -> int:
    """`choice` counts the reply's candidates from 0. Returns the number that `undo` takes."""
    with radar.db.transaction():
        reply = _open_reply(radar, reply_id)
        if not 0 <= choice < len(reply.candidates):
            raise UsageError("Choose one of the applications that this reply may be about.")
        effort = _as_it_stands(radar, reply.candidates[choice], reply)
        effort = with_result(effort, OUTCOMES[reply.kind] or effort.result, reply.received)
        effort.last_contact = max(reply.received, effort.last_contact or date.min)
        applications.settle_reply(radar.db, reply_id)
        return save_effort(radar, effort, reply_id)


def dismiss(radar: Radar, reply_id: int) -> int:
    with radar.db.transaction():
        applications.settle_reply(radar.db, _open_reply(radar, reply_id).id)
        return remember(radar.db, Decision(), reply_id=reply_id)


def _candidates(radar: Radar, text: MailText, received: date) -> list[Candidate]:
    sent = [effort for effort in all_efforts(radar) if not effort.sent or effort.sent <= received + MARKED_LATE]
    tracked = {effort.job_id for effort in sent}
    undecided = applications.undecided_jobs(radar.db, received - JOBS_RECALLED)
    named = set(filter(text.may_name, {job["company"] for job in undecided}))
    known = [
        Candidate(
            Effort(job_id=job["id"], job_key=job["key"], company=job["company"], title=job["title"]),
            Standing.WRITTEN if job["status"] in ("letter", "needs_you") else Standing.SEEN,
        )
        for job in undecided
        if job["company"] in named and job["id"] not in tracked
    ]
    running = ("open", "interview")
    return [Candidate(one, Standing.OPEN if one.result in running else Standing.CLOSED) for one in sent] + known


def _open_reply(radar: Radar, reply_id: int) -> Reply:
    for reply in applications.open_replies(radar.db):
        if reply.id == reply_id:
            return reply
    raise UsageError("This reply has been dealt with already.")


def _as_it_stands(radar: Radar, candidate: Effort, reply: Reply) -> Effort:
    """The user may have entered or changed the application since the mail came."""
    if candidate.job_key:
        job = jobs.get(radar.db, candidate.job_key)
        # Only a confirmation tells the day of the application. For the others, the letter's day is the best guess.
        sent = reply.received if reply.kind == "confirmation" else job.letter_on or job.first_seen
        return applications.of_job(radar.db, job) or application_for(radar, job, min(sent, reply.received))
    if candidate.id:
        return applications.by_id(radar.db, candidate.id) or candidate.model_copy(update={"id": None})
    return next((effort for effort in all_efforts(radar) if same_application(candidate, effort)), candidate)
