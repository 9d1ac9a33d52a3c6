"""The month's proof of job-search efforts."""

from datetime import timedelta

from job_radar_crew.outputs.efforts import Proof, parse_month, proof_for
from job_radar_crew.radar import Radar
from job_radar_crew.tracker.history import efforts_in


def month_proof(radar: Radar, month: str | None = None) -> Proof:
    """For YYYY-MM, or for this month."""
    first_day = parse_month(month, radar.today)
    return proof_for(first_day, efforts_in(radar, first_day), radar.profile, radar.folder)


def proof_to_hand_in(radar: Radar, month: str | None) -> Proof:
    """Refuses while a fault in applications.csv hides some applications."""
    radar.knowledge.listed.require_whole()
    return month_proof(radar, month)


def due_proof(radar: Radar) -> Proof:
    """Last month's until the day on which it is handed in, unless it is empty."""
    current = month_proof(radar)
    if radar.today.day > (current.form.due_day or 0):
        return current
    last = month_proof(radar, f"{current.month - timedelta(1):%Y-%m}")
    return last if last.efforts else current
