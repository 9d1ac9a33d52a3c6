"""A verdict from the terminal or the dashboard."""

from job_radar_crew.models import Job, Verdict
from job_radar_crew.pipeline.letters import adopt_edits
from job_radar_crew.radar import Radar
from job_radar_crew.tracker.verdicts import mark


def give_verdict(radar: Radar, key: str, verdict: Verdict, note: str = "") -> Job:
    # The version to freeze may be a letter.md that was edited since the last run.
    adopt_edits(radar)
    return mark(radar, key, verdict, note)
