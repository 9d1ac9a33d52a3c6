"""One line for a job, for the commands that answer with one."""

from job_radar_crew.cli.terminal import plain
from job_radar_crew.models import Job


def job_line(job: Job) -> str:
    return plain(f"{job.key} {', '.join(filter(None, (job.title, job.company, job.location)))}")
