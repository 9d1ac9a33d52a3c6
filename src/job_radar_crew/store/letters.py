"""Finished letters, across jobs."""

from job_radar_crew.models import Job, Letter
from job_radar_crew.store import jobs
from job_radar_crew.store.db import Database


def recent_letters(db: Database, job: Job, limit: int) -> list[Letter]:
    """The latest ready letters of other jobs."""
    sql = """SELECT result FROM jobs JOIN steps ON job_id = jobs.id AND name = 'letter'
             WHERE status = 'letter' AND jobs.id != ? ORDER BY letter_on DESC, jobs.id DESC LIMIT ?"""
    return [Letter.model_validate_json(row["result"]) for row in db.rows(sql, [job.id, limit])]


def checked_against_other(db: Database, knowledge: str) -> list[Job]:
    """The jobs with an unsent letter that was last checked against other knowledge than this digest."""
    condition = """status IN ('letter', 'needs_you') AND verdict IS NULL AND ? IS NOT
                   (SELECT json_extract(value, '$.knowledge') FROM state WHERE name = 'letter:' || jobs.key)"""
    return jobs.select(db, condition, [knowledge])
