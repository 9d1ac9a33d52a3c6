"""A run's part: a CV for each ready letter, and no unsent one older than the user's files."""

from datetime import timedelta

from job_radar_crew.language.tables import say
from job_radar_crew.letters import files
from job_radar_crew.models import Problem
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, state
from job_radar_crew.tailoring import dossier, keeping


def make_cvs(radar: Radar) -> list[Problem]:
    """A cause that keeps a CV from being made is told once, and then stays on the job's page."""
    language, since = radar.profile.language, radar.today - timedelta(seconds=files.AT_REST_AFTER)
    with_cv = (jobs.get(radar.db, key) for key in state.undecided_jobs_under(radar.db, keeping.PREFIX, since))
    due = {job.key: job for job in (*files.in_use(radar, "letter"), *with_cv) if not job.verdict}
    causes = {}
    for job in due.values():
        before = keeping.stored(radar, job)
        try:
            cause = keeping.current(radar, job, before).failure
            if "dossier" in before.written:
                dossier.remove_outdated(radar, job)
        except OSError as error:  # a full disk would fail every other CV in the same words
            return [Problem(message=say(language, "cv.not_made", cause=error))]
        if cause not in ("", before.failure):
            causes[cause] = Problem(message=say(language, "cv.not_made", cause=cause), failure=False)
    return list(causes.values())
