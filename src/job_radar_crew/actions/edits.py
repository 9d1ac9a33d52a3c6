"""Brings one job in step with its letter.md, for whoever is about to read or send the letter."""

from contextlib import suppress

from job_radar_crew.errors import UsageError
from job_radar_crew.letters.files import knowledge_digest, layout_digest
from job_radar_crew.letters.finishing import bring_up_to_date, render
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar


def with_edits(radar: Radar, job: Job) -> Job:
    """Checks a letter.md that was edited since the last run, and makes the documents that show it."""
    if job.status in ("letter", "needs_you"):
        job = bring_up_to_date(radar, job, knowledge_digest(radar))
    if job.status == "letter":
        with suppress(UsageError):  # a broken template, which every run reports
            render(radar, job, layout_digest(radar))
    return job
