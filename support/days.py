"""Makes jobs and reads back what a day did with them."""

from datetime import timedelta

from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.models import Ad, Posting
from job_radar_crew.pipeline.day import run_day
from job_radar_crew.store import jobs

SAMPLE_OUTCOME = {"letter": 2, "hint": 2, "skipped": 2, "filtered": 12}
FIRMS = [
    *("Ahorn", "Birke", "Dattel", "Eiche", "Fichte", "Ginkgo", "Hasel", "Jasmin", "Kiefer"),
    *("Linde", "Mispel", "Nuss", "Olive", "Pappel", "Quitte", "Robinie", "Tanne", "Ulme"),
]


def play(radar, **options):
    return run_day(radar, **{"offline": True} | options)


def outcome(radar):
    return {status: count for status, count in jobs.counts(radar.db).items() if count}


def job_at(radar, company):
    (job,) = jobs.select(radar.db, "company LIKE ?", [f"{company}%"])
    return job


def letter_of(radar, company):
    return (radar.folder.job(job_at(radar, company).key) / "letter.md").read_text()


def configure(radar, **settings):
    radar.settings = radar.settings.model_copy(update=settings)


def next_day(radar, days=1):
    moment = radar.now() + timedelta(days)
    radar.now = lambda: moment


def empty_inbox(radar):
    for mail in radar.folder.inbox.iterdir():
        mail.unlink()


def ad_text(firm):
    """Different enough from firm to firm that none is taken for a copy of another."""
    return "\n".join(f"At {firm} you will help the {firm} team with the {firm} plans, part {n}." for n in range(12))


def add_jobs(radar, count, with_ads=True):
    """One job at each of the first `count` firms, in place of the sample's mails."""
    empty_inbox(radar)
    postings = [
        Posting(
            title="Head of Data",
            company=f"{firm} AG",
            location="Bern",
            url=f"https://jobs.example.com/view/{number}",
            source="test",
            ad=Ad(state="live", text=ad_text(firm)) if with_ads else None,
        )
        for number, firm in enumerate(FIRMS[:count], 100)
    ]
    return store_postings(radar, postings)
