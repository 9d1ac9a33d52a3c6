"""Replies become suggestions. Nothing changes until the user confirms one."""

import textwrap
from datetime import date

from job_radar_crew.language.text import clean
from job_radar_crew.models import Mail, MailKind
from job_radar_crew.radar import Radar
from job_radar_crew.sources.mail.replies import body_of
from job_radar_crew.sources.mail.senders import read_sender
from job_radar_crew.store import applications, jobs, state
from job_radar_crew.store.applications import RUNNING, Decision, Effort, Reply, Result
from job_radar_crew.store.mails import Held
from job_radar_crew.tracker.candidates import is_expected, match_again, match_text
from job_radar_crew.tracker.history import all_efforts, effort_of, find, state_of_efforts
from job_radar_crew.tracker.matching import MailText
from job_radar_crew.tracker.verdicts import (
    application_for,
    of_this_job,
    on_record_for,
    refusal,
    remember,
    save_effort,
    tied_to,
    with_result,
)

# What each kind of reply makes of an application. A confirmation leaves its result alone.
OUTCOMES: dict[MailKind, Result | None] = {"interview": "interview", "rejection": "rejected", "confirmation": None}
EXCERPT_CHARACTERS = 700
HEADER_CHARACTERS = 200

READ_WITH = "replies_read_with"


def note_reply(radar: Radar, mail: Mail, kind: MailKind) -> None:
    """Of a mail that names no application, only sender and subject are kept, and of a mere receipt nothing.

    A mail that reads as `other` but is expected becomes a `reply`. It may be private, so its text is not kept either.
    """
    known = applications.reply_in(radar.db, mail.id)
    if kind == "alert" or (known and (known.settled or known.excerpt)):
        return
    if kind == "other" and not is_expected(radar, mail):
        return
    received, body = mail.day(radar.today), body_of(mail)
    found = match_text(radar, MailText(mail.subject, body, mail.sender), received)
    if not found.efforts and (known or kind == "confirmation"):
        return
    reply = known or Reply(
        mail_id=mail.id,
        kind="reply" if kind == "other" else kind,
        received=received,
        sender=clean(mail.sender)[:HEADER_CHARACTERS],
        subject=clean(mail.subject)[:HEADER_CHARACTERS],
    )
    if found.efforts:
        kept = "" if kind == "other" else clean(body[: 4 * EXCERPT_CHARACTERS])
        excerpt = textwrap.shorten(kept, EXCERPT_CHARACTERS, placeholder=" …")
        reply.excerpt, reply.matched_with = excerpt or "…", state_of_efforts(radar)
        reply.candidates, reply.sure = found
        # A second round is news, a second rejection is not.
        is_old_news = kind in ("confirmation", "rejection") and found.efforts[0].result == "rejected"
        reply.settled = found.sure and is_old_news and not known
    applications.save_reply(radar.db, reply)


def waiting(radar: Radar) -> list[Reply]:
    """The replies to confirm, each matched with the applications as they stand now."""
    replies, state = applications.open_replies(radar.db), state_of_efforts(radar)
    if all(reply.matched_with == state for reply in replies):
        return replies
    with radar.db.transaction():
        replies, state = applications.open_replies(radar.db), state_of_efforts(radar)
        for reply in (reply for reply in replies if reply.matched_with != state):
            reply.candidates, reply.sure = match_again(radar, reply)
            reply.matched_with = state
            applications.save_reply(radar.db, reply)
    return replies


def open_reply(radar: Radar, reply_id: int) -> Reply:
    for reply in waiting(radar):
        if reply.id == reply_id:
            return reply
    raise refusal(radar, "reply_settled")


def correct(radar: Radar, reply_id: int, kind: MailKind) -> None:
    """Says what kind of reply it is. No application changes until it is confirmed."""
    with radar.db.transaction():
        applications.save_reply(radar.db, open_reply(radar, reply_id).model_copy(update={"kind": kind}))


def confirm(radar: Radar, reply_id: int, ref: str = "", kind: MailKind | None = None) -> int:
    """`ref` names the application, and `kind` overrules the reader. Returns the number that `undo` takes."""
    with radar.db.transaction():
        reply = open_reply(radar, reply_id)
        reply.kind = kind or reply.kind
        return settle(radar, reply, _as_it_stands(radar, chosen(radar, reply, ref), reply))


def settle(radar: Radar, reply: Reply, effort: Effort) -> int:
    """Records the reply with this effort, which may be new."""
    if reply.kind not in OUTCOMES:
        raise refusal(radar, "choose_kind")
    result = OUTCOMES[reply.kind] or effort.result
    is_overtaken = effort.result not in RUNNING and reply.received < (effort.last_contact or date.min)
    if result == "interview" and (effort.result == "offer" or is_overtaken):
        result, effort = effort.result, effort.model_copy(update={"interviewed": True})
    heard = max(reply.received, effort.last_contact or date.min)
    return save_effort(radar, with_result(effort, result, heard).model_copy(update={"last_contact": heard}), reply.id)


def dismiss(radar: Radar, reply_id: int) -> int:
    with radar.db.transaction():
        reply = open_reply(radar, reply_id)
        applications.settle_reply(radar.db, reply.id)
        return remember(radar.db, Decision(about=reply.subject), reply_id=reply_id)


def chosen(radar: Radar, reply: Reply, ref: str) -> Effort:
    """One of the candidates, or any other effort or job. Without a `ref`, the candidate that is sure."""
    offered = (one for one in reply.candidates if ref in (one.ref, f"job-{one.job_key}") or (not ref and reply.sure))
    if effort := next(offered, None) or find(radar, ref):
        return effort
    if ref.startswith("job-"):
        job = jobs.get(radar.db, ref.removeprefix("job-"))
        return tied_to(job, on_record_for(radar, job, all_efforts(radar), is_answer=True) or Effort())
    raise refusal(radar, "choose_application")


def _as_it_stands(radar: Radar, candidate: Effort, reply: Reply) -> Effort:
    on_record = find(radar, candidate.ref)
    if not candidate.job_key:
        return on_record or candidate
    job = jobs.get(radar.db, candidate.job_key)
    if effort := effort_of(radar, job) or on_record:
        return of_this_job(radar, effort, job)
    # Only a confirmation tells the day of the application. For the others, the letter's day is the best guess.
    sent = reply.received if reply.kind == "confirmation" else job.letter_on or job.first_seen
    return application_for(radar, job, min(sent, reply.received))


def to_read_again(radar: Radar) -> list[Held]:
    """No text is kept of a reply that names no application. So a run reads it again once those have changed."""
    unmatched = [reply for reply in applications.open_replies(radar.db) if not reply.excerpt]
    if not unmatched or state.get(radar.db, READ_WITH) == state_of_efforts(radar):
        return []
    return [
        Held(mail_id=reply.mail_id, sender=read_sender(reply.sender).address, subject="", received=reply.received)
        for reply in unmatched
    ]


def note_read_again(radar: Radar) -> None:
    state.put(radar.db, READ_WITH, state_of_efforts(radar))
