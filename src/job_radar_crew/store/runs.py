"""Runs."""

import json
from datetime import datetime

from job_radar_crew.models import Job, Problem
from job_radar_crew.store.db import Database


def start(db: Database, now: datetime, process: str, scope: str, recorded: bool, errand: bool = False) -> int:
    """An `errand` reads no mail, and only does what the user has asked for."""
    return db.insert(
        "runs", day=now.date(), started_at=now, process=process, scope=scope, recorded=recorded, errand=errand
    )


def note_progress(db: Database, run_id: int, progress: str) -> None:
    db.update("runs", run_id, progress=progress)


def note_briefing(db: Database, run_id: int, briefing: str) -> None:
    db.update("runs", run_id, briefing=briefing)


def end(db: Database, run_id: int, now: datetime, problems: list[Problem]) -> None:
    listed = json.dumps([problem.model_dump() for problem in problems])
    db.update("runs", run_id, ended_at=now, progress="", problems=listed)


def recorded(db: Database, job: Job) -> bool:
    """Whether the last answer about this job came from the stand-in."""
    sql = """SELECT recorded FROM call_jobs JOIN calls ON calls.id = call_id JOIN runs ON runs.id = run_id
             WHERE job_id = ? ORDER BY call_id DESC LIMIT 1"""
    return bool(db.value(sql, [job.id]))


def last_was_recorded(db: Database) -> bool:
    return bool(db.value("SELECT recorded FROM runs WHERE id = (SELECT run_id FROM calls ORDER BY id DESC LIMIT 1)"))
