"""What was delivered where, so that a retry finds the earlier copy."""

import json
from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Annotated, Any

from job_radar_crew.models import Job, Salary
from job_radar_crew.store import jobs
from job_radar_crew.store.db import Database, FromJson

EDITIONS_KEPT = 400
OPEN_LETTER = "status = 'letter' AND verdict IS NULL"


@dataclass(frozen=True)
class Doc:
    """The Google Doc of a job's letter."""

    job_id: int
    file_id: str
    link: str | None
    wording: str


class MatchedJob(Job):
    """A job with all that its row in the overview needs."""

    revision: int
    salary: Annotated[Salary | None, FromJson]
    risks: Annotated[list[str] | None, FromJson]
    doc_link: str | None


def letter_link(db: Database, job: Job) -> str | None:
    """The address of the letter's Google Doc, while there is one."""
    return db.value("SELECT link FROM docs WHERE job_id = ?", [job.id])


def docs(db: Database) -> dict[int, Doc]:
    return {row["job_id"]: Doc(**row) for row in db.rows("SELECT * FROM docs")}


def save_doc(db: Database, doc: Doc) -> None:
    db.execute("INSERT OR REPLACE INTO docs VALUES (:job_id, :file_id, :link, :wording)", asdict(doc))


def open_letters(db: Database) -> list[Job]:
    """Ready letters on which the user has not decided yet, and drafts whose Doc must stop looking ready."""
    has_doc = "status = 'needs_you' AND verdict IS NULL AND id IN (SELECT job_id FROM docs)"
    return jobs.select(db, f"{OPEN_LETTER} OR {has_doc}")


def unannounced(db: Database) -> list[Job]:
    """The ready letters that no push has named."""
    condition = f"{OPEN_LETTER} AND id NOT IN (SELECT job_id FROM announced)"
    return jobs.select(db, condition, tail="ORDER BY letter_on DESC, score DESC, id")


def note_announced(db: Database, letters: list[Job]) -> None:
    ids = json.dumps([job.id for job in letters])
    db.execute("INSERT OR IGNORE INTO announced SELECT value FROM json_each(?)", [ids])


def waiting(db: Database) -> int:
    """How many jobs are still to be judged."""
    return int(db.value("SELECT count(*) FROM jobs WHERE status = 'new' AND joined_to IS NULL AND verdict IS NULL"))


def spending(db: Database, after_run: int, before_run: int) -> tuple[float, int]:
    """The known cost, and the tokens, of the runs in between."""
    sql = """SELECT total(cost_usd) AS usd, total(prompt_tokens + completion_tokens) AS tokens
             FROM calls WHERE run_id > ? AND run_id < ?"""
    (row,) = db.rows(sql, [after_run, before_run])
    return row["usd"], int(row["tokens"])


def matched(db: Database, latest: int = -1, keys: Collection[str] = ()) -> list[MatchedJob]:
    """The scored jobs, oldest change first. With `latest`: only that many, and those with a verdict or in `keys`."""
    sql = """SELECT jobs.*, link AS doc_link,
                 (SELECT json_extract(result, '$.salary') FROM steps WHERE job_id = id AND name = 'ad') AS salary,
                 (SELECT json_extract(result, '$.risks') FROM steps WHERE job_id = id AND name = 'match') AS risks
             FROM jobs LEFT JOIN docs ON job_id = id
             WHERE +score IS NOT NULL AND id IN (
                 SELECT * FROM (SELECT id FROM jobs WHERE score >= 0 AND joined_to IS NULL
                                ORDER BY coalesce(matched_on, first_seen) DESC, id DESC LIMIT ?)
                 UNION SELECT id FROM jobs WHERE verdict IS NOT NULL
                 UNION SELECT id FROM jobs WHERE joined_to IS NOT NULL
                 UNION SELECT id FROM jobs WHERE key IN (SELECT value FROM json_each(?)))
             ORDER BY +revision"""
    return db.models(MatchedJob, sql, [latest, json.dumps(list(keys))])


def matched_revision(db: Database) -> int:
    """Grows whenever a matched job changes. 0 while there is none."""
    return db.value("SELECT revision FROM jobs WHERE score IS NOT NULL ORDER BY revision DESC LIMIT 1") or 0


def edition(db: Database, stamp: str) -> dict[str, Any]:
    """What the overview with this stamp said when it was written."""
    return json.loads(db.value("SELECT edition FROM editions WHERE stamp = ?", [stamp]) or "{}")


def save_edition(db: Database, stamp: str, content: dict[str, Any]) -> None:
    with db.transaction():
        db.execute("INSERT OR REPLACE INTO editions VALUES (?, ?)", [stamp, json.dumps(content)])
        db.execute("DELETE FROM editions WHERE rowid <= (SELECT max(rowid) FROM editions) - ?", [EDITIONS_KEPT])
