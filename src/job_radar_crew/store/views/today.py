"""The jobs that wait for the user, and those that were set aside lately."""

from datetime import date, timedelta
from typing import NamedTuple

from job_radar_crew.models import Job, Status
from job_radar_crew.store import jobs
from job_radar_crew.store.db import Database

RECENT = timedelta(2)
STILL_OPEN = timedelta(14)  # an older ad must not keep today's from being seen


class Pile(NamedTuple):
    jobs: list[Job]
    total: int


def undecided(db: Database, status: Status, limit: int) -> Pile:
    """Newest day first and best score within it, so that an old pile never hides today's job."""
    condition = "status = ? AND verdict IS NULL"
    total = db.value(f"SELECT count(*) FROM jobs WHERE joined_to IS NULL AND {condition}", [status])
    return Pile(jobs.select(db, condition, [status, limit], "ORDER BY first_seen DESC, score DESC LIMIT ?"), total)


def worth_a_look(db: Database, today: date, limit: int) -> Pile:
    """The most promising of the recent jobs without an ad. What the user asked for leads, however old."""
    condition = "status = 'needs_ad' AND verdict IS NULL AND (wanted OR first_seen >= ?)"
    order = "ORDER BY wanted DESC, coalesce(promise, 2) DESC, first_seen DESC, closeness DESC, id LIMIT ?"
    return Pile(jobs.select(db, condition, [today - STILL_OPEN, limit], order), undecided(db, "needs_ad", 0).total)


def set_aside(db: Database, limit: int) -> list[Job]:
    """What was dropped on the last day that anything was judged, and on the two days before."""
    days = [db.value(f"SELECT max({column}) FROM jobs") for column in ("prefiltered_on", "matched_on")]
    days.append(db.value("SELECT max(first_seen) FROM jobs WHERE joined_to IS NULL"))
    if not any(days):
        return []
    # The unary plus keeps SQLite from walking every dropped job by the index on status.
    condition = """+status IN ('filtered', 'skipped', 'expired') AND +verdict IS NULL AND id IN (
                       SELECT id FROM jobs WHERE first_seen >= :since AND joined_to IS NULL
                       UNION SELECT id FROM jobs WHERE prefiltered_on >= :since
                       UNION SELECT id FROM jobs WHERE matched_on >= :since)"""
    parameters = {"since": date.fromisoformat(max(filter(None, days))) - RECENT, "limit": limit}
    return jobs.select(db, condition, parameters, "ORDER BY first_seen DESC, score DESC, id LIMIT :limit")


def at_employer(db: Database, job: Job) -> list[Job]:
    """The latest other jobs of its employer, one of which it may be."""
    name = max(job.company.split(), key=len, default="").replace('"', '""')
    condition = "id IN (SELECT rowid FROM job_search WHERE job_search MATCH ? ORDER BY rowid DESC LIMIT 12) AND id != ?"
    return jobs.select(db, condition, [f'company: "{name}"', job.id], "ORDER BY id DESC") if len(name) > 2 else []
