"""Jobs and the results of their steps."""

import json
from datetime import date
from typing import Literal, get_args

from job_radar_crew.errors import UsageError
from job_radar_crew.models import Job, Status, Steps, Value
from job_radar_crew.store.db import Database, Parameters


def select(db: Database, condition: str = "1", parameters: Parameters = (), tail: str = "ORDER BY id") -> list[Job]:
    """For the store's own modules. Jobs that were joined to another are left out."""
    sql = f"SELECT * FROM jobs WHERE joined_to IS NULL AND ({condition}) {tail}"
    return [Job.model_validate(row) for row in db.rows(sql, parameters)]


def get(db: Database, key: str) -> Job:
    """The job under this key, or the one that it was joined to."""
    row = db.row("SELECT * FROM jobs WHERE key = ?", [key.strip().lower()])
    while row and row["joined_to"]:
        row = db.row("SELECT * FROM jobs WHERE id = ?", [row["joined_to"]])
    if row is None:
        raise UsageError(f"There is no job {key!r}. `job-radar list` shows the keys.")
    return Job.model_validate(row)


def with_status(db: Database, *statuses: Status) -> list[Job]:
    return select(db, "status IN (SELECT value FROM json_each(?))", [json.dumps(statuses)])


def revision(db: Database) -> int:
    return int(db.value("SELECT coalesce(max(revision), 0) FROM jobs"))


def changed_since(db: Database, earlier_revision: int) -> list[Job]:
    return select(db, "revision > ?", [earlier_revision], "ORDER BY revision")


def counts(db: Database) -> dict[str, int]:
    rows = db.rows("SELECT status, count(*) AS n FROM jobs WHERE joined_to IS NULL GROUP BY status")
    return dict.fromkeys(get_args(Status), 0) | {row["status"]: row["n"] for row in rows}


def used_on(db: Database, column: Literal["prefiltered_on", "matched_on", "letter_on"], day: date) -> int:
    """How much of a daily cap is taken."""
    return int(db.value(f"SELECT count(*) FROM jobs WHERE {column} = ?", [day]))


def update(db: Database, job: Job, **columns: object) -> Job:
    """Writes only these columns, so a run never overwrites what the user set meanwhile."""
    db.update("jobs", job.id, **columns)
    return job.model_copy(update=columns)


def steps(db: Database, job: Job) -> Steps:
    rows = db.rows("SELECT name, result FROM steps WHERE job_id = ?", [job.id])
    return Steps.model_validate({row["name"]: json.loads(row["result"]) for row in rows})


def save_step(db: Database, job: Job, name: str, result: Value) -> None:
    """`name` is a field of `Steps`."""
    db.execute("INSERT OR REPLACE INTO steps VALUES (?, ?, ?)", [job.id, name, result.model_dump_json()])


def drop_steps(db: Database, job: Job, *names: str) -> None:
    """Makes these steps due again."""
    sql = "DELETE FROM steps WHERE job_id = ? AND name IN (SELECT value FROM json_each(?))"
    db.execute(sql, [job.id, json.dumps(names)])
