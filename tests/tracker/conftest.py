import pytest

from job_radar_crew.models import Letter, Sentence
from job_radar_crew.store import jobs
from support.dashboard import signed_in


@pytest.fixture
def radar(radar):
    (radar.folder.knowledge / "applications.csv").unlink()
    return radar


@pytest.fixture
def make_job(radar):
    def make(company="Nordlicht AG", title="Data Engineer", letter=None):
        key = f"{len(jobs.select(radar.db)):06x}"
        status = "letter" if letter else "skipped"
        radar.db.insert("jobs", key=key, title=title, company=company, first_seen=radar.today, status=status)
        job = jobs.get(radar.db, key)
        if letter:
            frame = {"recipient": [company], "subject": title, "salutation": "Hello,", "closing": "Regards"}
            written = Letter(market="en-GB", dated=radar.today, paragraphs=[[Sentence(text=letter)]], **frame)
            jobs.save_step(radar.db, job, "letter", written)
        return job

    return make


@pytest.fixture
def client(radar):
    return signed_in(radar)
