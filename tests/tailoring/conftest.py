import pytest

from job_radar_crew.letters.evidence import applicant_lines
from job_radar_crew.letters.finishing import finish
from job_radar_crew.models import Match, Requirement
from job_radar_crew.store import jobs
from support.letters import composed, paragraphs, stored_job

NEEDS = {"Reports to the board": "executive board", "Knows Azure": "Platforms:", "Trades power": None}


@pytest.fixture
def job(radar):
    """With a match and a ready letter."""
    job, lines = stored_job(radar), applicant_lines(radar.knowledge)
    needs = [
        Requirement(text=need, ad_line="A2", evidence={at: line for at, line in lines.items() if said and said in line})
        for need, said in NEEDS.items()
    ]
    jobs.save_step(radar.db, job, "match", Match(score=8, criteria={}, requirements=needs, risks=[], reason="Fits."))
    job = finish(radar, job, composed(radar, job, paragraphs(radar)), [])
    assert job.status == "letter"
    return job
