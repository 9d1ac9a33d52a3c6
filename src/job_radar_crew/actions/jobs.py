"""Overrules the radar on one job. These only make work due; a run does it."""

from job_radar_crew.actions.edits import WRITTEN, with_edits
from job_radar_crew.errors import UsageError
from job_radar_crew.language.tables import say
from job_radar_crew.letters.holding import release
from job_radar_crew.models import Job, Letter
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs


def bring_back(radar: Radar, key: str) -> Job:
    """Has a dropped job matched after all, or matched again."""
    job = jobs.get(radar.db, key)
    if letter := jobs.steps(radar.db, job).letter:
        return job if job.status in WRITTEN else _released(radar, job, letter)
    with radar.db.transaction():
        if job.status == "skipped":
            jobs.drop_steps(radar.db, job, "match", "select")
        return _reopen(radar, job, "brought_back")


def write_anyway(radar: Radar, key: str) -> Job:
    """A letter despite the rules and the caps. It passes the same checks as any other."""
    job = jobs.get(radar.db, key)
    if letter := jobs.steps(radar.db, job).letter:
        if job.status not in WRITTEN:
            return _released(radar, job, letter)
        path = radar.folder.job(job.key) / "letter.md"
        raise UsageError(f"Job {job.key} has a letter already, which is never overwritten: {path}")
    return _reopen(radar, job, "write_anyway", write_anyway=True)


def _released(radar: Radar, job: Job, letter: Letter) -> Job:
    return with_edits(radar, release(radar, job, letter, write_anyway=True))


def _reopen(radar: Radar, job: Job, phrase: str, **columns: object) -> Job:
    reason = say(radar.profile.language, f"reasons.{phrase}")
    afresh = {"wanted": True, "tries": 0, "ad_tries": 0, "due_since": radar.today}
    return jobs.update(radar.db, job, status="new", reason=reason, **afresh, **columns)
