"""What the experiment and the evaluation read: a trial's calls, and the user's jobs and prompts to try them on."""

import json
from datetime import datetime, timedelta
from typing import Annotated

from job_radar_crew.models import Job, Value
from job_radar_crew.store import jobs
from job_radar_crew.store.db import Database, FromJson


class CallRecord(Value):
    """A model call with its texts and its jobs."""

    task: str
    agent: str
    started_at: datetime
    seconds: float | None  # None while in flight
    prompt_tokens: int | None  # None without an answer
    completion_tokens: int | None
    error: str | None
    rejected: str | None
    messages: Annotated[list[dict[str, object]], FromJson]
    answer: str | None
    job_ids: Annotated[list[int], FromJson]

    @property
    def tokens(self) -> int:
        return (self.prompt_tokens or 0) + (self.completion_tokens or 0)

    def ended_at(self, cut_off: datetime) -> datetime:
        return cut_off if self.seconds is None else self.started_at + timedelta(seconds=self.seconds)


def all_calls(db: Database) -> list[CallRecord]:
    """For a scratch database, which holds one run."""
    sql = """SELECT *, prompt AS messages,
                    (SELECT json_group_array(job_id) FROM call_jobs WHERE call_id = calls.id) AS job_ids
             FROM calls JOIN call_texts ON call_texts.call_id = calls.id ORDER BY id"""
    return db.models(CallRecord, sql)


def newest_jobs(db: Database, with_ad: bool, limit: int) -> list[Job]:
    has_ad = "EXISTS (SELECT 1 FROM steps WHERE job_id = jobs.id AND name = 'ad')"
    return jobs.select(db, f"{has_ad} = ?", [with_ad, limit], "ORDER BY id DESC LIMIT ?")


def newest_with_verdict(db: Database, limit: int) -> list[Job]:
    return jobs.select(db, "verdict IS NOT NULL", [limit], "ORDER BY id DESC LIMIT ?")


def last_other_prompts(db: Database, version: str) -> tuple[datetime, dict[str, str]] | None:
    """When a version other than this one was last used, and its files."""
    sql = """SELECT started_at, files FROM calls JOIN prompt_versions ON hash = prompt_hash
             WHERE hash != ? ORDER BY calls.id DESC LIMIT 1"""
    row = db.row(sql, [version])
    return (datetime.fromisoformat(row["started_at"]), json.loads(row["files"])) if row else None
