"""Runs, their model calls, what they cost and what came of them."""

import json
from datetime import date, datetime
from typing import Annotated

from job_radar_crew.models import Job, Problem, Value
from job_radar_crew.store import calls, jobs
from job_radar_crew.store.db import Database, FromJson, Parameters, Row


class Run(Value):
    id: int
    day: date
    started_at: datetime
    ended_at: datetime | None
    process: str
    scope: str
    progress: str
    briefing: str
    problems: Annotated[list[Problem], FromJson]
    recorded: bool
    errand: bool = False
    calls: int
    prompt_tokens: int
    completion_tokens: int
    cost_usd: float | None

    @property
    def seconds(self) -> float | None:
        return (self.ended_at - self.started_at).total_seconds() if self.ended_at else None

    @property
    def failed(self) -> bool:
        return any(problem.failure for problem in self.problems)


class Call(Value):
    id: int
    run_id: int | None
    started_at: datetime
    task: str
    agent: str
    model: str
    prompt_hash: str
    prompt_tokens: int | None
    completion_tokens: int | None
    cost_usd: float | None
    seconds: float | None
    error: str | None
    rejected: str | None
    recorded: bool | None
    job_count: int
    job_title: str | None  # of one of its jobs


def _runs(db: Database, tail: str, parameters: Parameters = ()) -> list[Run]:
    rows = db.rows(f"SELECT * FROM runs {tail}", parameters)
    with db.decoding():
        return [Run.model_validate(row | calls.totals(db, row["id"])) for row in rows]


def newest(db: Database, limit: int, before: int | None = None) -> list[Run]:
    return _runs(db, "WHERE ?1 IS NULL OR id < ?1 ORDER BY id DESC LIMIT ?2", [before, limit])


def latest(db: Database) -> Run | None:
    return next(iter(newest(db, 1)), None)


def latest_day(db: Database) -> Run | None:
    """The last run that read the mail. An errand since then has mended none of its problems."""
    return next(iter(_runs(db, "WHERE NOT errand ORDER BY id DESC LIMIT 1")), None)


def latest_briefed(db: Database) -> Run | None:
    """The last run with a briefing. One with nothing new writes none, and must not wipe the morning's.

    None once a job that it speaks for is decided or set aside: the model's prose cannot be mended without a call.
    """
    briefed = next(iter(_runs(db, "WHERE briefing != '' ORDER BY id DESC LIMIT 1")), None)
    if briefed is None:
        return None
    sql = "SELECT id FROM calls WHERE run_id = ? AND task = 'select'"
    covered = f"SELECT job_id FROM call_jobs WHERE call_id IN ({sql})"
    verdict = "SELECT json_extract(result, '$.verdict') FROM steps WHERE job_id = jobs.id AND name = 'select'"
    gone = "verdict IS NOT NULL OR joined_to IS NOT NULL OR status IN ('filtered', 'skipped', 'expired')"
    outdated = f"SELECT 1 FROM jobs WHERE id IN ({covered}) AND ({gone}) AND ({verdict}) != 'skipped'"
    return None if db.value(outdated, [briefed.id]) else briefed


def run(db: Database, run_id: int) -> Run | None:
    return next(iter(_runs(db, "WHERE id = ?", [run_id])), None)


def _calls(db: Database, condition: str, parameters: Parameters) -> list[Call]:
    sql = f"""SELECT calls.*, runs.recorded,
                     (SELECT count(*) FROM call_jobs WHERE call_id = calls.id) AS job_count,
                     (SELECT title FROM call_jobs JOIN jobs ON jobs.id = job_id WHERE call_id = calls.id) AS job_title
              FROM calls LEFT JOIN runs ON runs.id = run_id WHERE {condition} ORDER BY calls.id"""
    return db.models(Call, sql, parameters)


def calls_of_run(db: Database, run_id: int) -> list[Call]:
    return _calls(db, "run_id = ?", [run_id])


def calls_about(db: Database, job: Job) -> list[Call]:
    return _calls(db, "calls.id IN (SELECT call_id FROM call_jobs WHERE job_id = ?)", [job.id])


def call(db: Database, call_id: int) -> Call | None:
    return next(iter(_calls(db, "calls.id = ?", [call_id])), None)


def jobs_of_call(db: Database, call_id: int) -> list[Job]:
    return jobs.select(db, "id IN (SELECT job_id FROM call_jobs WHERE call_id = ?)", [call_id])


def exchange(db: Database, call_id: int) -> Row | None:
    """The messages and the answer; None once they are too old to be kept."""
    row = db.row("SELECT prompt, answer FROM call_texts WHERE call_id = ?", [call_id])
    return row and {"messages": json.loads(row["prompt"]), "answer": row["answer"]}


def daily_use(db: Database, since: date) -> dict[date, Row]:
    """`cost_usd` sums the known costs; `unpriced` counts answered calls without one."""
    sql = """SELECT day, sum(cost_usd) AS cost_usd, total(prompt_tokens + completion_tokens) AS tokens,
                    count(*) FILTER (WHERE cost_usd IS NULL AND prompt_tokens IS NOT NULL) AS unpriced
             FROM calls WHERE day >= ? GROUP BY day"""
    return {date.fromisoformat(row["day"]): row for row in db.rows(sql, [since])}


def funnel(db: Database) -> dict[str, int]:
    """How many jobs reached each stage since the first day. Applications made elsewhere are not counted."""
    by_status = db.rows(
        "SELECT status, count(*) AS jobs, count(score) AS scored FROM jobs WHERE joined_to IS NULL GROUP BY status"
    )
    applied = db.rows(
        "SELECT count(*) AS applied, total(interviewed) AS interviews FROM applications WHERE job_id IS NOT NULL"
    )[0]
    return {
        "postings": db.value("SELECT count(*) FROM postings"),
        "jobs": sum(row["jobs"] for row in by_status),
        "scored": sum(row["scored"] for row in by_status),
        "letters": sum(row["jobs"] for row in by_status if row["status"] in ("letter", "needs_you")),
        "applied": applied["applied"],
        "interviews": int(applied["interviews"]),
    }
