"""One line for a job, for the commands that answer with one."""

from job_radar_crew.cli.terminal import plain
from job_radar_crew.language.tables import say
from job_radar_crew.models import Job


def job_line(job: Job) -> str:
    names = (job.title or say("en", "jobs.untitled"), job.company, job.location)
    return plain(f"{job.key} {', '.join(filter(None, names))}")
