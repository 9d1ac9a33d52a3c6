"""The shortcuts that keep a run quick after years of use change nothing that matters."""

from job_radar_crew.pipeline import admission
from job_radar_crew.pipeline.ads import MOST_AD_TRIES
from job_radar_crew.store import jobs
from job_radar_crew.store.applications import Effort
from job_radar_crew.tracker.verdicts import save_effort
from support.days import FIRMS, ad_text, add_jobs, job_at, next_day, play


def allow_letters(radar, count):
    radar.profile.rules = radar.profile.rules.model_copy(update={"letters_per_day": count})


def test_far_down_the_waitlist_the_rules_still_come_before_a_letter(sample, monkeypatch):
    monkeypatch.setattr(admission, "NEXT_IN_LINE", 1)
    allow_letters(sample, 0)
    add_jobs(sample, 4)
    play(sample)
    save_effort(sample, Effort(company=f"{FIRMS[1]} AG", sent=sample.today))
    allow_letters(sample, 2)
    next_day(sample)
    play(sample)
    assert [job_at(sample, firm).status for firm in FIRMS[:4]] == ["letter", "hint", "letter", "waitlist"]


def test_a_page_saved_later_revives_a_job_that_was_given_up(sample):
    allow_letters(sample, 0)
    (job,) = add_jobs(sample, 1, with_ads=False)
    play(sample)
    jobs.update(sample.db, job, ad_tries=MOST_AD_TRIES)
    play(sample)
    assert job_at(sample, FIRMS[0]).status == "needs_ad"
    (sample.folder.pages / f"{job.key}.txt").write_text(ad_text(FIRMS[0]))
    play(sample)
    assert job_at(sample, FIRMS[0]).status == "waitlist"
