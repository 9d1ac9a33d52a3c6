"""The questions for a job's interview."""
# ruff: noqa: RUF012 (Pydantic copies mutable defaults)

from typing import Literal

from job_radar_crew.models import Job, Value
from job_radar_crew.store import jobs
from job_radar_crew.store.db import Database


class Likely(Value):
    question: str
    origin: Literal["ad", "letter"]
    line: str  # of the ad or the letter, which prompts the question
    evidence: list[str]  # the applicant's own lines; none means that they have no example yet


class ToAsk(Value):
    question: str
    line: str  # of the research or the ad


class Preparation(Value):
    likely: list[Likely] = []
    to_ask: list[ToAsk] = []
    basis: str = ""  # a digest of the CV, the facts, the ad and the letter that it was made from
    recorded: bool = False
    pending: bool = False  # the model is to make it
    failure: str = ""  # why the last try came to nothing. No run tries again unasked


def of_job(db: Database, job: Job) -> Preparation:
    sql = """SELECT preparation FROM preparations JOIN jobs ON jobs.id = job_id
             WHERE job_id = ?1 OR joined_to = ?1 ORDER BY job_id != ?1"""
    return db.document(Preparation, sql, [job.id]) or Preparation()


def save(db: Database, job: Job, preparation: Preparation) -> None:
    db.execute("INSERT OR REPLACE INTO preparations VALUES (?, ?)", [job.id, preparation.model_dump_json()])


def pending(db: Database) -> list[Job]:
    """For a job that was since joined to another, that other one."""
    sql = "SELECT key FROM preparations JOIN jobs ON jobs.id = job_id WHERE json_extract(preparation, '$.pending')"
    asked = (jobs.get(db, key) for key in db.column(sql))
    return [job for job in asked if not job.deleted and of_job(db, job).pending]
