"""Brings letters up to date for whoever is about to read or send one."""

from contextlib import suppress

from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.letters import files, finishing
from job_radar_crew.letters.holding import rule_on_letters
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar

WRITTEN = ("letter", "needs_you")


def with_edits(radar: Radar, job: Job) -> Job:
    """Applies what the user changed in letter.md, the CV or facts.md, and makes the documents that show it."""
    return as_it_stands(radar, finishing.follow_knowledge(radar, job) if job.status in WRITTEN else job)


def as_it_stands(radar: Radar, job: Job) -> Job:
    """Only adopts letter.md: for a letter that was just sent, whatever a check would make of it today."""
    if job.status in WRITTEN:
        job = finishing.follow_file(radar, job)
    if job.status == "letter":
        with suppress(UsageError):  # a broken template, which every run reports
            finishing.render(radar, job, files.layout_digest(radar))
    return job


def recheck_letters(radar: Radar) -> None:
    """Before jobs are listed, so that none is called ready against a new ban or application."""
    if radar.folder.database.exists():
        with suppress(UsageError, InputError):  # unreadable knowledge, which every run reports
            rule_on_letters(radar)
            finishing.all_follow_knowledge(radar)
