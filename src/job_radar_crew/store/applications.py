"""Applications, the replies to them, reasons for "not interested", and what each decision replaced."""

import json
from datetime import date, datetime
from typing import Literal

from job_radar_crew.models import Job, Letter, MailKind, Value, Verdict
from job_radar_crew.store.db import Database, Parameters, Row

Method = Literal["written", "phone", "in_person"]
Result = Literal["open", "interview", "rejected", "offer", "withdrawn"]


class Effort(Value):
    """An application, a call or a visit. It has no id while it stands only in applications.csv."""

    id: int | None = None
    job_id: int | None = None
    job_key: str | None = None
    company: str = ""
    title: str = ""
    sent: date | None = None
    method: Method = "written"
    address: str = ""
    contact: str = ""
    phone: str = ""
    workload: str = ""
    assigned: bool = False  # by the unemployment office
    result: Result = "open"
    interviewed: bool = False  # stays true after a rejection
    note: str = ""  # such as the reason for a rejection
    last_contact: date | None = None  # the last reply or follow-up
    remind: bool = True


class SentLetter(Value):
    letter: Letter
    letterhead: dict[str, str | list[str]]  # fields of the profile


class Reply(Value):
    id: int | None = None
    mail_id: str
    kind: MailKind
    received: date
    subject: str
    excerpt: str
    candidates: list[Effort]
    settled: bool = False


class Dislike(Value):
    job_id: int
    job_key: str
    title: str
    company: str
    reason: str
    noted_at: datetime


class Decision(Value):
    """What a decision touched, as it stood before."""

    id: int | None = None
    job_id: int | None = None
    job_key: str | None = None
    application_id: int | None = None
    reply_id: int | None = None
    verdict: Verdict | None = None
    effort: Effort | None = None
    sent_letter: SentLetter | None = None
    dislike: Dislike | None = None


def efforts(db: Database, condition: str = "1", parameters: Parameters = ()) -> list[Effort]:
    sql = f"""SELECT a.*, jobs.key AS job_key FROM applications a LEFT JOIN jobs ON jobs.id = a.job_id
              WHERE {condition} ORDER BY a.sent DESC, a.id DESC"""
    return [Effort.model_validate(row) for row in db.rows(sql, parameters)]


def by_id(db: Database, application_id: int | None) -> Effort | None:
    return next(iter(efforts(db, "a.id = ?", [application_id])), None)


def of_job(db: Database, job: Job) -> Effort | None:
    """Also one that was recorded for a job since joined to this one."""
    condition = "a.job_id IN (SELECT id FROM jobs WHERE id = :id OR joined_to = :id)"
    return next(iter(efforts(db, condition, {"id": job.id})), None)


def sent_in(db: Database, month: date) -> list[Effort]:
    return efforts(db, "a.sent LIKE ?", [f"{month:%Y-%m}-%"])


def silent_since(db: Database, earliest: date, latest: date) -> list[Effort]:
    """Open applications last heard of between these days. A call or a visit was answered on the spot."""
    condition = """a.result = 'open' AND a.method = 'written' AND a.remind
                   AND max(coalesce(a.sent, ''), coalesce(a.last_contact, '')) BETWEEN ? AND ?"""
    return efforts(db, condition, [earliest, latest])


def save(db: Database, effort: Effort) -> Effort:
    columns = effort.model_dump(exclude={"job_key"})
    if effort.id is not None and by_id(db, effort.id):
        db.update("applications", effort.id, **columns)
        return effort
    return effort.model_copy(update={"id": db.insert("applications", **columns)})


def delete(db: Database, application_id: int | None) -> None:
    db.execute("DELETE FROM applications WHERE id = ?", [application_id])


def freeze(db: Database, effort: Effort, sent: SentLetter) -> None:
    db.execute("INSERT OR IGNORE INTO sent_letters VALUES (?, ?)", [effort.id, sent.model_dump_json()])


def sent_letter(db: Database, effort: Effort | None) -> SentLetter | None:
    stored = effort and db.value("SELECT sent_letter FROM sent_letters WHERE application_id = ?", [effort.id])
    return SentLetter.model_validate_json(stored) if stored else None


def undecided_jobs(db: Database, since: date) -> list[Row]:
    """Recent jobs that the user may have applied for without saying so."""
    sql = """SELECT id, key, company, title, status FROM jobs
             WHERE joined_to IS NULL AND first_seen >= ? AND company != ''
             AND coalesce(verdict, 'not_interested') = 'not_interested'"""
    return db.rows(sql, [since])


def has_reply(db: Database, mail_id: str) -> bool:
    return bool(db.value("SELECT 1 FROM replies WHERE mail_id = ?", [mail_id]))


def add_reply(db: Database, reply: Reply) -> None:
    db.insert("replies", **reply.model_dump() | {"candidates": json.dumps(reply.model_dump(mode="json")["candidates"])})


def open_replies(db: Database) -> list[Reply]:
    """Invitations first, since they want an answer."""
    rows = db.rows("SELECT * FROM replies WHERE NOT settled ORDER BY kind != 'interview', received, id")
    return [Reply.model_validate(row | {"candidates": json.loads(row["candidates"])}) for row in rows]


def settle_reply(db: Database, reply_id: int | None, settled: bool = True) -> None:
    db.execute("UPDATE replies SET settled = ? WHERE id = ?", [settled, reply_id])


def _dislikes(db: Database, tail: str, parameters: Parameters) -> list[Dislike]:
    sql = f"""SELECT dislikes.*, key AS job_key, title, company
              FROM dislikes JOIN jobs ON jobs.id = dislikes.job_id {tail}"""
    return [Dislike.model_validate(row) for row in db.rows(sql, parameters)]


def dislikes(db: Database, since: date, limit: int) -> list[Dislike]:
    return _dislikes(db, "WHERE noted_at >= ? ORDER BY noted_at DESC, jobs.id DESC LIMIT ?", [since, limit])


def dislike_of(db: Database, job: Job) -> Dislike | None:
    return next(iter(_dislikes(db, "WHERE jobs.id = ?", [job.id])), None)


def add_dislike(db: Database, job_id: int, reason: str, now: datetime) -> None:
    db.execute("INSERT OR REPLACE INTO dislikes VALUES (?, ?, ?)", [job_id, reason, now])


def remove_dislike(db: Database, job_id: int) -> None:
    db.execute("DELETE FROM dislikes WHERE job_id = ?", [job_id])


def add_decision(db: Database, decision: Decision) -> int:
    touched = {"job_id": decision.job_id, "application_id": decision.application_id}
    return db.insert("decisions", **touched, before=decision.model_dump_json())


def decision(db: Database, decision_id: int | None) -> Decision | None:
    """None once it was taken back, or when a later decision about the same thing rests on it."""
    sql = """SELECT before FROM decisions d WHERE id = ? AND NOT EXISTS (SELECT 1 FROM decisions later
             WHERE later.id > d.id AND (later.job_id = d.job_id OR later.application_id = d.application_id))"""
    stored = db.value(sql, [decision_id])
    return Decision.model_validate_json(stored).model_copy(update={"id": decision_id}) if stored else None


def last_decision_id(db: Database, job: Job) -> int | None:
    found: int | None = db.value("SELECT max(id) FROM decisions WHERE job_id = ?", [job.id])
    return found


def remove_decision(db: Database, decision_id: int | None) -> None:
    db.execute("DELETE FROM decisions WHERE id = ?", [decision_id])
