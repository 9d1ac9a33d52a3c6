"""Finished letters: their earlier versions, what the user asked for and what they answered."""

from datetime import datetime
from typing import Literal

from job_radar_crew.models import Job, Letter, Value
from job_radar_crew.store import jobs
from job_radar_crew.store.db import Database

RequestKind = Literal["rewrite", "correct", "review"]
Cause = Literal["written", "edited", "rewritten", "answered", "banned", "restored", "undone"]


class Change(Value):
    """A letter as it read before a change, and what changed it."""

    before: Letter
    at: datetime
    cause: Cause
    note: str = ""  # the instruction, or the number of the restored version


class Request(Value):
    """What the user has asked the writer or the skeptic to do with a finished letter."""

    kind: RequestKind
    instruction: str = ""
    failure: str = ""  # why the last try failed. No run tries again unasked


class Answer(Value):
    """The user's answer to a question about a letter, with what it takes to undo it."""

    id: int = 0
    job_key: str
    quote: str  # the sentence or need that was asked about
    reply: Literal["yes", "no", "text", "skip"]
    text: str = ""
    added: list[str]  # to facts.md
    withdrawn: dict[str, list[str]]  # from its "facts" and its "bans"
    about_employer: list[str]  # added to the job's research
    letters: dict[str, tuple[int, Letter]]  # by job: the number of the version before the answer, and its text


def present(db: Database, job: Job) -> Letter | None:
    """The job's letter as it reads now. Quicker than reading all of its steps."""
    return db.document(Letter, "SELECT result FROM steps WHERE job_id = ? AND name = 'letter'", [job.id])


def recent_letters(db: Database, job: Job, limit: int) -> list[Letter]:
    """The latest ready letters of other jobs."""
    sql = """SELECT result FROM jobs JOIN steps ON job_id = jobs.id AND name = 'letter'
             WHERE status = 'letter' AND jobs.id != ? ORDER BY letter_on DESC, jobs.id DESC LIMIT ?"""
    return db.documents(Letter, sql, [job.id, limit])


def checked_against_other(db: Database, knowledge: str) -> list[Job]:
    """The jobs with an unsent letter that was last checked against other knowledge than this digest."""
    condition = """status IN ('letter', 'needs_you') AND verdict IS NULL AND ? IS NOT
                   (SELECT json_extract(value, '$.knowledge') FROM state WHERE name = 'letter:' || jobs.key)"""
    return jobs.select(db, condition, [knowledge])


def changes(db: Database, job: Job) -> list[Change]:
    return db.documents(Change, "SELECT change FROM letter_changes WHERE job_id = ? ORDER BY number", [job.id])


def version_count(db: Database, job: Job) -> int:
    return int(db.value("SELECT count(*) + 1 FROM letter_changes WHERE job_id = ?", [job.id]))


def add_change(db: Database, job: Job, change: Change) -> None:
    db.insert("letter_changes", job_id=job.id, number=version_count(db, job), change=change.model_dump_json())


def request_of(db: Database, job: Job) -> Request | None:
    return db.document(Request, "SELECT request FROM letter_requests WHERE job_id = ?", [job.id])


def set_request(db: Database, job: Job, request: Request | None) -> None:
    if request:
        db.execute("INSERT OR REPLACE INTO letter_requests VALUES (?, ?)", [job.id, request.model_dump_json()])
    else:
        db.execute("DELETE FROM letter_requests WHERE job_id = ?", [job.id])


def with_open_request(db: Database) -> list[Job]:
    return jobs.select(db, "id IN (SELECT job_id FROM letter_requests WHERE json_extract(request, '$.failure') = '')")


def add_answer(db: Database, job: Job, answer: Answer) -> None:
    db.insert("answers", job_id=job.id, answer=answer.model_dump_json())


def answers(db: Database, job: Job | None = None) -> list[Answer]:
    """The oldest first. Without a job, those for all."""
    sql = "SELECT json_set(answer, '$.id', id) FROM answers WHERE ?1 IS NULL OR job_id = ?1 ORDER BY id"
    return db.documents(Answer, sql, [job and job.id])


def remove_answer(db: Database, answer: Answer) -> None:
    db.execute("DELETE FROM answers WHERE id = ?", [answer.id])
