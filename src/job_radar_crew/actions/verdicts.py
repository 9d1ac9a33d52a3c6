"""A verdict from the terminal or the dashboard."""

from job_radar_crew.models import Job, Verdict
from job_radar_crew.pipeline.letter_files import knowledge_digest
from job_radar_crew.pipeline.letters import bring_up_to_date
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs
from job_radar_crew.tracker.verdicts import mark


def give_verdict(radar: Radar, key: str, verdict: Verdict, note: str = "") -> Job:
    job = jobs.get(radar.db, key)
    if job.status in ("letter", "needs_you") and verdict != "not_interested":
        # The version to freeze may be a letter.md that was edited since the last run.
        bring_up_to_date(radar, job, knowledge_digest(radar))
    return mark(radar, key, verdict, note)
