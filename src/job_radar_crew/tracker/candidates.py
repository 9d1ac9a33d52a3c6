"""Finds the few applications and jobs that a reply may be about, however many there are."""

from collections import defaultdict
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from job_radar_crew.errors import UsageError
from job_radar_crew.knowledge.applications import Listed
from job_radar_crew.language.employers import same_employer
from job_radar_crew.models import Mail
from job_radar_crew.radar import Radar
from job_radar_crew.sources.mail.replies import answers_application, body_of, sounds_private
from job_radar_crew.sources.mail.senders import read_sender
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import RUNNING, Effort, Reply
from job_radar_crew.tracker.history import efforts_of
from job_radar_crew.tracker.matching import (
    Candidate,
    Choices,
    MailText,
    Naming,
    Standing,
    at_named_employer,
    choices,
    clues_to,
    is_address_of,
)
from job_radar_crew.tracker.pairing import MARKED_LATE, SAME_WITHIN, merged
from job_radar_crew.tracker.verdicts import on_record_for, tied_to

JOBS_RECALLED = timedelta(120)
PER_CLUE = 40  # the latest applications at one employer


def match_text(radar: Radar, mail: MailText, received: date) -> Choices:
    """For a mail that has just been read."""
    clues = mail.clues()
    sent = _on_record(radar, clues, received + timedelta(MARKED_LATE))
    tracked = {one.effort.job_id for one in sent}
    known = [
        _unmarked(**job)
        for job in applications.undecided_jobs(radar.db, received - JOBS_RECALLED)
        if job["id"] not in tracked and not clues.isdisjoint(clues_to(job["company"]))
    ]
    return choices(mail, _each_once(radar, mail, at_named_employer(mail, sent + known)))


def match_again(radar: Radar, reply: Reply) -> Choices:
    """By what was kept of the mail. An application that is entered late often bears the day of its entry."""
    mail = MailText(reply.subject, reply.excerpt, reply.sender)
    employers = {effort.company for effort in reply.candidates if reply.excerpt}
    clues = mail.clues().union(*map(clues_to, employers))
    sent = _on_record(radar, clues, reply.received + timedelta(SAME_WITHIN))
    earlier = {effort.id for effort in reply.candidates} - {None}
    there = [
        one
        for one in sent
        if one.effort.id in earlier or any(same_employer(one.effort.company, name) for name in employers)
    ]
    there = (there + _still_unmarked(radar, reply) if reply.excerpt else []) or at_named_employer(mail, sent)
    if there:
        return choices(mail, _each_once(radar, mail, there))
    return Choices(choices(mail, [one for one in sent if mail.is_sent_by(one.effort.company)]).efforts, sure=False)


def _on_record(radar: Radar, clues: set[str], latest: date) -> list[Candidate]:
    db = radar.db
    if new := applications.without_clues(db):
        with db.transaction():
            for effort in new:
                # An entry and its line are found together, also when one of them names the employer otherwise.
                applications.set_clues(db, effort, clues_to(effort.company) | clues_to((effort.line or effort).company))
    lines, by_clue = efforts_of(radar.knowledge.listed), _lines_by_clue(radar.knowledge.listed)
    found = sorted({at for clue in clues for at in by_clue.get(clue, [])[:PER_CLUE]})
    efforts = merged(applications.with_clues(db, clues, PER_CLUE), [lines[at] for at in found])
    return [
        Candidate(effort, Standing.OPEN if effort.result in RUNNING else Standing.CLOSED)
        for effort in efforts
        if not effort.sent or effort.sent <= latest
    ]


@lru_cache(maxsize=1)
def _lines_by_clue(listed: Listed) -> dict[str, list[int]]:
    """Positions, the latest first."""
    found = defaultdict(list)
    for at, line in sorted(enumerate(efforts_of(listed)), key=lambda pair: pair[1].sent or date.min, reverse=True):
        for clue in clues_to(line.company):
            found[clue].append(at)
    return dict(found)


def _unmarked(id: int, key: str, company: str, title: str, status: str) -> Candidate:
    """A job that has no application on record."""
    standing = Standing.WRITTEN if status in ("letter", "needs_you") else Standing.SEEN
    return Candidate(Effort(job_id=id, job_key=key, company=company, title=title), standing)


def _still_unmarked(radar: Radar, reply: Reply) -> list[Candidate]:
    found = []
    for key in {effort.job_key for effort in reply.candidates if effort.job_key}:
        with suppress(UsageError):  # it was deleted
            job = jobs.get(radar.db, key)
            if not applications.of_job(radar.db, job):
                found.append(_unmarked(job.id, job.key, job.company, job.title, job.status))
    return sorted(found, key=lambda one: one.effort.job_id or 0)


def _each_once(radar: Radar, mail: MailText, there: list[Candidate]) -> list[Candidate]:
    """A job whose application is on record, though with no role or a reworded one, is that application."""
    sent = [one for one in there if one.standing >= Standing.CLOSED]
    unmarked = [one for one in there if one.standing < Standing.CLOSED]
    kept = []
    for one in sorted(unmarked, key=lambda one: -mail.title_fit(one.effort)):
        job = jobs.get(radar.db, one.effort.job_key or "")
        twin = on_record_for(radar, job, [each.effort for each in sent], is_answer=True)
        if twin is None:
            kept.append(one)
        elif fit := mail.title_fit(one.effort):
            at = [each.effort for each in sent].index(twin)
            sent[at] = Candidate(tied_to(job, twin), sent[at].standing, fit)
    return sent + kept


def is_expected(radar: Radar, mail: Mail) -> bool:
    """Whether an open application gives reason to expect the mail. Then it is shown, whatever its wording.

    It comes from such an employer, names it together with the role, or answers the user's own application.
    """
    sender = read_sender(mail.sender)
    if mail.to_list or sender.address in radar.own_addresses:
        return False
    text = MailText(mail.subject, body_of(mail), mail.sender)
    efforts = [one.effort for one in _on_record(radar, text.clues(), date.max) if one.standing is Standing.OPEN]
    if any(is_address_of(effort.company, sender) for effort in efforts):
        return True
    is_named = any(text.naming(effort)[0] >= Naming.SHORT and text.title_fit(effort) >= 1 for effort in efforts)
    # Friends name employer and role too.
    return (is_named and not sounds_private(mail)) or answers_application(mail)
