"""Applications, the replies to them, reasons for "not interested", and what each decision replaced."""

import json
from collections.abc import Iterable
from datetime import date, datetime
from typing import Annotated, Any, Literal
from zlib import crc32

from pydantic import Field

from job_radar_crew.models import Job, Letter, MailKind, Value, Verdict
from job_radar_crew.store.db import Database, FromJson, Parameters, Row

Method = Literal["written", "phone", "in_person"]
Result = Literal["open", "interview", "rejected", "offer", "withdrawn"]
RUNNING: tuple[Result, ...] = ("open", "interview")
DISLIKES = "SELECT dislikes.*, key AS job_key, title, company FROM dislikes JOIN jobs ON jobs.id = dislikes.job_id"
DECISIONS = "SELECT json_set(before, '$.id', id) FROM decisions d"


class Details(Value):
    """What the user says about an effort, in the form or in applications.csv."""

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
    note: str = ""  # such as the reason for a rejection

    @property
    def details(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in Details.model_fields}

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.company, self.title)))

    @property
    def line_ref(self) -> str:
        return f"line-{crc32(repr(self.details).encode()):08x}"


class Effort(Details):
    """An application, a call or a visit. It has no id while it stands only in applications.csv."""

    id: int | None = None
    job_id: int | None = None
    job_key: str | None = None
    line: Annotated[Details | None, FromJson] = None  # the line of applications.csv that it stands for
    interviewed: bool = False  # stays true after a rejection
    last_contact: date | None = None  # the last reply or follow-up
    followed_up: date | None = None
    remind: bool = True

    @property
    def ref(self) -> str:
        """What a form or a command calls it. A job that nobody has marked goes by its key."""
        return str(self.id) if self.id else self.line.line_ref if self.line else f"job-{self.job_key}"


class SentLetter(Value):
    letter: Letter
    letterhead: dict[str, str | list[str]]  # fields of the profile


class Reply(Value):
    """A mail that seems to answer an application."""

    id: int | None = None
    mail_id: str
    kind: MailKind
    received: date
    sender: str = ""
    subject: str
    excerpt: str = ""  # only of a mail whose text names an application
    candidates: Annotated[list[Effort], FromJson] = Field(default_factory=list)
    sure: bool = False  # there is one candidate, and nothing in the mail speaks against it
    matched_with: str = ""  # the state of the applications when the candidates were found
    settled: bool = False


class Dislike(Value):
    job_id: int
    job_key: str
    title: str
    company: str
    reason: str
    noted_at: datetime


class Decision(Value):
    """One verdict, entry or undo by the user. It holds what was changed as it stood before, to take it back."""

    id: int | None = None
    job_id: int | None = None
    job_key: str | None = None
    application_id: int | None = None
    reply_id: int | None = None
    verdict: Verdict | None = None
    effort: Effort | None = None
    sent_letter: SentLetter | None = None
    dislike: Dislike | None = None
    about: str = ""  # its name in the notice
    on_record: bool = False  # the verdict went to an entry or a line that was there already
    takes_back: int | None = None  # the verdict's decision


def efforts(db: Database, condition: str = "1", parameters: Parameters = ()) -> list[Effort]:
    sql = f"""SELECT a.*, jobs.key AS job_key FROM applications a LEFT JOIN jobs ON jobs.id = a.job_id
              WHERE {condition} ORDER BY a.sent DESC, a.id DESC"""
    return db.models(Effort, sql, parameters)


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
    line = effort.line.model_dump_json() if effort.line else None
    columns = effort.model_dump(exclude={"job_key"}) | {"line": line, "has_clues": False}
    if effort.id is not None and by_id(db, effort.id):
        db.update("applications", effort.id, **columns)
        return effort
    return effort.model_copy(update={"id": db.insert("applications", **columns)})


def delete(db: Database, application_id: int | None) -> None:
    db.execute("DELETE FROM applications WHERE id = ?", [application_id])


def without_clues(db: Database) -> list[Effort]:
    """Those that are not yet in the index of clues, which are the ways to name an employer."""
    return efforts(db, "a.id IN (SELECT id FROM applications WHERE NOT has_clues)")


def set_clues(db: Database, effort: Effort, clues: Iterable[str]) -> None:
    db.execute("DELETE FROM application_clues WHERE application_id = ?", [effort.id])
    sql = "INSERT INTO application_clues SELECT value, ? FROM json_each(?)"
    db.execute(sql, [effort.id, json.dumps(list(clues))])
    db.execute("UPDATE applications SET has_clues = 1 WHERE id = ?", [effort.id])


def with_clues(db: Database, clues: Iterable[str], limit: int) -> list[Effort]:
    """For each of these clues, the latest `limit` entries that have it."""
    condition = """a.id IN (SELECT latest.value FROM json_each(?) given, json_each((SELECT json_group_array(id) FROM (
                   SELECT application_id AS id FROM application_clues WHERE clue = given.value
                   ORDER BY application_id DESC LIMIT ?))) latest)"""
    return efforts(db, condition, [json.dumps(list(clues)), limit])


def freeze(db: Database, effort: Effort, sent: SentLetter) -> None:
    """Keeps the letter as it was sent, unless one is kept already. `thaw` drops it."""
    db.execute("INSERT OR IGNORE INTO sent_letters VALUES (?, ?)", [effort.id, sent.model_dump_json()])


def thaw(db: Database, effort: Effort) -> None:
    db.execute("DELETE FROM sent_letters WHERE application_id = ?", [effort.id])


def sent_letter(db: Database, effort: Effort | None) -> SentLetter | None:
    sql = "SELECT sent_letter FROM sent_letters WHERE application_id = ?"
    return db.document(SentLetter, sql, [effort.id]) if effort else None


def undecided_jobs(db: Database, since: date) -> list[Row]:
    """Recent jobs that the user may have applied for without saying so."""
    sql = """SELECT id, key, company, title, status FROM jobs
             WHERE joined_to IS NULL AND first_seen >= ? AND company != ''
             AND coalesce(verdict, 'not_interested') = 'not_interested'"""
    return db.rows(sql, [since])


def reply_in(db: Database, mail_id: str) -> Reply | None:
    return db.model(Reply, "SELECT * FROM replies WHERE mail_id = ?", [mail_id])


def save_reply(db: Database, reply: Reply) -> None:
    columns = reply.model_dump() | {"candidates": json.dumps(reply.model_dump(mode="json")["candidates"])}
    if reply.id:
        db.update("replies", reply.id, **columns)
    else:
        db.insert("replies", **columns)


def open_replies(db: Database) -> list[Reply]:
    """Invitations first, and what may be one, since they want an answer."""
    sql = "SELECT * FROM replies WHERE NOT settled ORDER BY kind != 'interview', kind != 'reply', received, id"
    return db.models(Reply, sql)


def settle_reply(db: Database, reply_id: int | None, settled: bool = True) -> None:
    db.execute("UPDATE replies SET settled = ? WHERE id = ?", [settled, reply_id])


def dislikes(db: Database, since: date, limit: int) -> list[Dislike]:
    sql = f"{DISLIKES} WHERE noted_at >= ? ORDER BY noted_at DESC, jobs.id DESC LIMIT ?"
    return db.models(Dislike, sql, [since, limit])


def dislike_of(db: Database, job: Job) -> Dislike | None:
    return db.model(Dislike, f"{DISLIKES} WHERE jobs.id = ?", [job.id])


def add_dislike(db: Database, job_id: int, reason: str, now: datetime) -> None:
    db.execute("INSERT OR REPLACE INTO dislikes VALUES (?, ?, ?)", [job_id, reason, now])


def remove_dislike(db: Database, job_id: int) -> None:
    db.execute("DELETE FROM dislikes WHERE job_id = ?", [job_id])


def add_decision(db: Database, decision: Decision) -> int:
    touched = {"job_id": decision.job_id, "application_id": decision.application_id}
    return db.insert("decisions", **touched, before=decision.model_dump_json())


def decision(db: Database, decision_id: int | None) -> Decision | None:
    """None once it was taken back, or when a later decision about the same thing rests on it."""
    sql = f"""{DECISIONS} WHERE id = ? AND NOT EXISTS (SELECT 1 FROM decisions later
             WHERE later.id > d.id AND (later.job_id = d.job_id OR later.application_id = d.application_id))"""
    return db.document(Decision, sql, [decision_id])


def last_decision_id(db: Database, job: Job) -> int | None:
    return db.value("SELECT max(id) FROM decisions WHERE job_id = ?", [job.id])


def last_decision_on_reply(db: Database, reply_id: int) -> int | None:
    return db.value("SELECT max(id) FROM decisions WHERE json_extract(before, '$.reply_id') = ?", [reply_id])


def decisions_on(db: Database, job: Job) -> list[Decision]:
    """The latest first."""
    return db.documents(Decision, f"{DECISIONS} WHERE job_id = ? ORDER BY id DESC", [job.id])


def remove_decision(db: Database, decision_id: int | None) -> None:
    db.execute("DELETE FROM decisions WHERE id = ?", [decision_id])
