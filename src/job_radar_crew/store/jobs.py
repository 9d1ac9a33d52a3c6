"""Jobs and the results of their steps."""

import json
from collections.abc import Collection
from datetime import date
from typing import Literal, get_args

from job_radar_crew.errors import UsageError
from job_radar_crew.language.tables import said
from job_radar_crew.models import Ad, Job, Status, Steps, Value
from job_radar_crew.store import state
from job_radar_crew.store.db import Database, Parameters, Row

Cap = Literal["prefiltered_on", "matched_on", "letter_on"]

LISTED = ("key", "title", "company", "url", "promise", "score", "status", "reason", "verdict")
NAMES = ("title", "company", "location")


def select(db: Database, condition: str = "1", parameters: Parameters = (), tail: str = "ORDER BY id") -> list[Job]:
    """All jobs, or those that meet an SQL condition. Jobs that were deleted or joined to another are left out."""
    return db.models(Job, f"SELECT * FROM jobs WHERE joined_to IS NULL AND ({condition}) {tail}", parameters)


def get(db: Database, key: str) -> Job:
    """The job under this key, or the one that it was joined to."""
    job = db.model(Job, "SELECT * FROM jobs WHERE key = ?", [key.strip().lower()])
    while job and job.joined_to and not job.deleted:
        job = db.model(Job, "SELECT * FROM jobs WHERE id = ?", [job.joined_to])
    if job is None:
        raise UsageError(said("errors.no_job", key=repr(key)))
    return job


def with_status(db: Database, *statuses: Status) -> list[Job]:
    return select(db, "status IN (SELECT value FROM json_each(?))", [json.dumps(statuses)])


def keys_with_status(db: Database, *statuses: Status) -> list[str]:
    sql = "SELECT key FROM jobs WHERE joined_to IS NULL AND status IN (SELECT value FROM json_each(?)) ORDER BY id"
    return db.column(sql, [json.dumps(statuses)])


def listing(db: Database, status: Status, limit: int | None) -> list[Row]:
    """Plain rows, because validating years of jobs would take longer than printing them."""
    order = "promise DESC, first_seen DESC" if status == "needs_ad" else "first_seen DESC, score DESC"
    sql = f"SELECT {', '.join(LISTED)} FROM jobs WHERE status = ? AND joined_to IS NULL ORDER BY {order}, id LIMIT ?"
    return db.rows(sql, [status, limit or -1])


def open_on(db: Database, day: date, most_tries: int, most_ad_tries: int, hints_since: date) -> list[Job]:
    """The jobs that a run may move, and those matched on this day, which its briefing covers."""
    movable = """status IN ('new', 'waitlist', 'error', 'needs_ad', 'hint') AND (verdict IS NULL OR write_anyway)
                 AND CASE status WHEN 'error' THEN tries < ? WHEN 'needs_ad' THEN ad_tries < ?
                                 WHEN 'hint' THEN first_seen >= ? ELSE 1 END"""
    found = select(db, movable, [most_tries, most_ad_tries, hints_since], tail="")
    found += select(db, "matched_on = ? AND verdict IS NULL AND status != 'error'", [day], tail="")
    return sorted({job.id: job for job in found}.values(), key=lambda job: job.id)


def revision(db: Database) -> int:
    """Grows with each job that is added or visibly changed."""
    return int(db.value("SELECT coalesce(max(revision), 0) FROM jobs"))


def changed_since(db: Database, earlier_revision: int) -> list[Job]:
    return select(db, "revision > ?", [earlier_revision], "ORDER BY revision")


def counts(db: Database) -> dict[str, int]:
    rows = db.rows("SELECT status, count(*) AS n FROM jobs WHERE joined_to IS NULL GROUP BY status")
    return dict.fromkeys(get_args(Status), 0) | {row["status"]: row["n"] for row in rows}


def used_on(db: Database, column: Cap, day: date) -> int:
    """How much of a daily cap is taken."""
    return int(db.value(f"SELECT count(*) FROM jobs WHERE {column} = ?", [day]) + _given_up(db, column, day))


def give_up_place(db: Database, job: Job, column: Cap, day: date) -> Job:
    """Makes the job queue under this cap again. A place that it used today still counts as used."""
    if getattr(job, column) == day:
        state.put(db, f"spent:{column}", {str(day): _given_up(db, column, day) + 1})
    return update(db, job, **{column: None})


def _given_up(db: Database, column: Cap, day: date) -> int:
    return int(state.get(db, f"spent:{column}", {}).get(str(day), 0))


def update(db: Database, job: Job, **columns: object) -> Job:
    """Writes only these columns, so a run never overwrites what the user set meanwhile."""
    if not columns.keys().isdisjoint(NAMES) and (row := db.row("SELECT * FROM jobs WHERE id = ?", [job.id])):
        columns |= {name: row[name] for name in row["corrected"].split() if name in columns}
    db.update("jobs", job.id, **columns)
    return job.model_copy(update=columns)


def correct(db: Database, job: Job, **columns: object) -> Job:
    """Stores the user's corrections, which `update` then leaves alone."""
    corrected = " ".join(sorted({*job.corrected.split(), *columns}))
    db.update("jobs", job.id, corrected=corrected, **columns)
    return get(db, job.key)


def set_deleted(db: Database, job: Job, deleted: bool) -> Job:
    """A deleted job is joined to itself: no list shows it, and its postings still catch the alerts that repeat it."""
    return update(db, job, joined_to=job.id if deleted else None)


def deleted(db: Database, limit: int = -1) -> list[Job]:
    """The deleted jobs, the last one first."""
    sql = "SELECT * FROM jobs WHERE joined_to > 0 AND joined_to = id ORDER BY +revision DESC LIMIT ?"
    return db.models(Job, sql, [limit])


def give_reason(db: Database, status: Status, reason: str) -> None:
    db.execute("UPDATE jobs SET reason = ?1 WHERE status = ?2 AND reason != ?1", [reason, status])


def steps(db: Database, job: Job, only: Collection[str] = ()) -> Steps:
    rows = db.rows("SELECT name, result FROM steps WHERE job_id = ?", [job.id])
    wanted = (row for row in rows if not only or row["name"] in only)
    with db.decoding():
        return Steps.model_validate({row["name"]: json.loads(row["result"]) for row in wanted})


def is_overtaken(db: Database, job: Job, ad: Ad | None) -> bool:
    """Whether the user has deleted the job, or given it another ad than this one."""
    sql = """SELECT joined_to = id AS deleted,
                    (SELECT json_extract(result, '$.text') FROM steps WHERE job_id = id AND name = 'ad') AS ad
             FROM jobs WHERE id = ?"""
    row = db.row(sql, [job.id])
    return bool(row and (row["deleted"] or (ad and row["ad"] not in (None, ad.text))))


def save_step(db: Database, job: Job, name: str, result: Value) -> None:
    """`name` is a field of `Steps`."""
    db.execute("INSERT OR REPLACE INTO steps VALUES (?, ?, ?)", [job.id, name, result.model_dump_json()])


def drop_steps(db: Database, job: Job, *names: str) -> None:
    """Makes these steps due again."""
    sql = "DELETE FROM steps WHERE job_id = ? AND name IN (SELECT value FROM json_each(?))"
    db.execute(sql, [job.id, json.dumps(names)])
