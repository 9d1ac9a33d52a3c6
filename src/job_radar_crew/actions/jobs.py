"""Overrules the radar on one job. These only make work due; a run does it."""

from job_radar_crew.actions.edits import WRITTEN, with_edits
from job_radar_crew.errors import UsageError
from job_radar_crew.language.tables import said, say
from job_radar_crew.letters.holding import release
from job_radar_crew.models import Job, Letter
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs


def present_job(radar: Radar, key: str) -> Job:
    """For what cannot be done to a deleted job."""
    job = jobs.get(radar.db, key)
    if job.deleted:
        raise UsageError(said("jobs.is_deleted", key=job.key))
    return job


def bring_back(radar: Radar, key: str) -> Job:
    """Has a dropped job matched after all, or matched again."""
    job = present_job(radar, key)
    if letter := jobs.steps(radar.db, job).letter:
        return job if job.status in WRITTEN else _released(radar, job, letter)
    with radar.db.transaction():
        if job.status == "skipped":
            jobs.drop_steps(radar.db, job, "match", "select")
        return reopen(radar, job, "reasons.brought_back")


def ask_for_score(radar: Radar, key: str) -> Job:
    """Past the prefilter and the cap on matches. A job that has a score gets a new one, by today's CV and wishes."""
    with radar.db.transaction():
        job = present_job(radar, key)
        if jobs.steps(radar.db, job).write:
            raise UsageError(said("jobs.has_letter", key=job.key))
        jobs.drop_steps(radar.db, job, "match", "select")
        return reopen(radar, job, "jobs.to_score", score=None)


def write_anyway(radar: Radar, key: str) -> Job:
    """A letter despite the rules and the caps. It passes the same checks as any other."""
    job = present_job(radar, key)
    if letter := jobs.steps(radar.db, job).letter:
        if job.status not in WRITTEN:
            return _released(radar, job, letter)
        path = radar.folder.job(job.key) / "letter.md"
        raise UsageError(said("errors.has_letter", key=job.key, path=path))
    return reopen(radar, job, "reasons.write_anyway", write_anyway=True)


def delete_job(radar: Radar, key: str, undo: bool = False) -> Job:
    """Hides the job from every list and run. Nothing is erased, and an application stays in the proof."""
    return jobs.set_deleted(radar.db, jobs.get(radar.db, key), not undo)


def reopen(radar: Radar, job: Job, phrase: str, **columns: object) -> Job:
    afresh = {"wanted": True, "tries": 0, "ad_tries": 0, "due_since": radar.today}
    return jobs.update(radar.db, job, status="new", reason=say(radar.profile.language, phrase), **afresh, **columns)


def _released(radar: Radar, job: Job, letter: Letter) -> Job:
    return with_edits(radar, release(radar, job, letter, write_anyway=True))
