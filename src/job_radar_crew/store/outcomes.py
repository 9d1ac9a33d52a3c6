"""The jobs whose outcome a change of the profile, or a new application, may turn."""

import json
from datetime import date

from job_radar_crew.models import Job
from job_radar_crew.store import jobs
from job_radar_crew.store.db import Database

HAS_LETTER = "EXISTS (SELECT 1 FROM steps WHERE job_id = jobs.id AND name IN ('write', 'letter'))"
DROPPED_BY_MODEL = """EXISTS (SELECT 1 FROM steps WHERE job_id = jobs.id AND name = 'prefilter'
                              AND NOT json_extract(result, '$.keep') AND NOT wanted AND score IS NULL)"""
UNDECIDED = "verdict IS NULL AND NOT write_anyway AND status != 'expired'"


def under_the_rules(db: Database, min_score: int, since: date) -> list[Job]:
    """The jobs without a letter that the rules may now decide otherwise, and recent ones for their reason's sake."""
    hopeless = f"status = 'filtered' AND {DROPPED_BY_MODEL} OR status = 'skipped' AND score < ? AND first_seen < ?"
    condition = f"{UNDECIDED} AND status NOT IN ('letter', 'needs_you') AND NOT ({hopeless})"
    return jobs.select(db, condition, [min_score, since])


def with_unsent_letter(db: Database, since: date) -> list[Job]:
    condition = """verdict IS NULL AND status IN ('letter', 'needs_you', 'hint', 'skipped', 'filtered') AND id IN (
                       SELECT id FROM jobs WHERE letter_on >= ?1
                       UNION SELECT id FROM jobs WHERE status IN ('letter', 'needs_you', 'hint') AND letter_on IS NULL)
                   AND EXISTS (SELECT 1 FROM steps WHERE job_id = jobs.id AND name = 'letter')"""
    return jobs.select(db, condition, [since])


def without_ad(db: Database, seen_since: date, keys: list[str]) -> list[Job]:
    """Those that were advertised lately, that the user asked for, or that have one of these keys."""
    condition = """status = 'needs_ad' AND (wanted OR key IN (SELECT value FROM json_each(?)) OR id IN (
                       SELECT coalesce(joined_to, job_id) FROM postings CROSS JOIN jobs ON jobs.id = job_id
                       WHERE last_seen >= ?))"""
    return jobs.select(db, condition, [json.dumps(keys), seen_since])


def note_judged_for(db: Database, wishes: str) -> None:
    """Marks what the models have judged so far with the wishes that held until now."""
    judged = f"(score IS NOT NULL OR status = 'filtered' AND {DROPPED_BY_MODEL})"
    db.execute(f"UPDATE jobs SET judged_for = ? WHERE judged_for IS NULL AND {UNDECIDED} AND {judged}", [wishes])


def judged_for_other_wishes(db: Database, seen_since: date) -> list[tuple[Job, str]]:
    """Each with the name of those wishes. The mark is removed."""
    condition = f"""judged_for IS NOT NULL AND {UNDECIDED} AND NOT {HAS_LETTER} AND id IN (
                        SELECT coalesce(joined_to, job_id) FROM postings CROSS JOIN jobs ON jobs.id = job_id
                        WHERE last_seen >= ?)"""
    found = []
    any_marked = db.value("SELECT 1 FROM jobs WHERE judged_for IS NOT NULL LIMIT 1")
    for job in jobs.select(db, condition, [seen_since]) if any_marked else []:
        found.append((job, db.value("SELECT judged_for FROM jobs WHERE id = ?", [job.id])))
        db.update("jobs", job.id, judged_for=None)
    return found
