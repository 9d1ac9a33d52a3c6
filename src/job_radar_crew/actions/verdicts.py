"""A verdict from the terminal or the dashboard."""

from job_radar_crew.actions.edits import as_it_stands
from job_radar_crew.letters.holding import rule_on_letters
from job_radar_crew.models import Job, Verdict
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs
from job_radar_crew.tracker.verdicts import mark


def give_verdict(radar: Radar, key: str, verdict: Verdict, note: str = "") -> Job:
    if verdict != "not_interested":
        # The version to freeze may be a letter.md that was edited since the last run.
        as_it_stands(radar, jobs.get(radar.db, key))
    job = mark(radar, key, verdict, note)
    rule_on_letters(radar)
    return job
