import time

import pytest

from job_radar_crew.actions.jobs import bring_back, write_anyway
from job_radar_crew.intake.linking import store_postings
from job_radar_crew.models import Posting
from job_radar_crew.store import jobs
from job_radar_crew.tracker.verdicts import mark
from support.days import FIRMS, add_jobs, configure, empty_inbox, job_at, next_day, outcome, play
from support.model import answer


def limit(radar, **numbers):
    radar.profile.rules = radar.profile.rules.model_copy(update=numbers)


@pytest.mark.parametrize("scope", ["job", "day"])
def test_caps_hold_across_two_runs_and_the_rest_come_the_next_day(sample, model, scope):
    configure(sample, scope=scope)
    limit(sample, matches_per_day=4, letters_per_day=2)
    add_jobs(sample, 6)
    play(sample)
    assert outcome(sample) == {"letter": 2, "waitlist": 2, "new": 2}
    assert play(sample).calls == 0

    next_day(sample)
    play(sample)
    assert outcome(sample) == {"letter": 4, "waitlist": 2}


def test_the_best_score_gets_the_letter_although_its_match_comes_last(sample, model):
    def slow_and_good(request):
        for _ in range(200):
            if sample.db.value("SELECT count(score) FROM jobs") < 3:
                time.sleep(0.05)
        return answer(request, score=10)

    limit(sample, letters_per_day=1)
    add_jobs(sample, 4)
    model.on("match", slow_and_good, company=FIRMS[3])
    play(sample)
    assert [job.company for job in jobs.with_status(sample.db, "letter")] == [f"{FIRMS[3]} AG"]


def test_the_prefilters_grade_orders_the_matches_however_alike_the_titles_are(sample, model):
    limit(sample, matches_per_day=1, letters_per_day=0)
    added = add_jobs(sample, 8)
    jobs.update(sample.db, added[-1], closeness=0)
    model.change("prefilter", FIRMS[7], promise=3)
    play(sample)
    assert [request.jobs[0]["key"] for request in model.asked("match")] == [added[-1].key]


def test_the_prefilter_sees_what_the_card_says(sample, model):
    empty_inbox(sample)
    card = {"teaser": "Sie leiten acht Köche", "pay": "50.000 €", "pay_estimated": True, "workload": "Vollzeit"}
    store_postings(sample, [Posting(title="Küchenchefin", company="Ahorn AG", **card)])
    play(sample)
    (shown,) = model.asked("prefilter")[0].jobs
    assert (shown["teaser"], shown["estimated_pay"], shown["workload"]) == (card["teaser"], card["pay"], "Vollzeit")
    assert (job_at(sample, "Ahorn").status, job_at(sample, "Ahorn").promise) == ("needs_ad", 2)


def test_a_job_that_never_gets_its_turn_lapses_with_a_reason_and_can_be_brought_back(sample):
    limit(sample, matches_per_day=0, letters_per_day=0)
    (job,) = add_jobs(sample, 1)
    for days, status in ((0, "new"), (21, "new"), (1, "expired")):
        next_day(sample, days)
        play(sample)
        assert outcome(sample) == {status: 1}
    assert "Lapsed after waiting 22 days" in job_at(sample, FIRMS[0]).reason
    bring_back(sample, job.key)
    play(sample)
    assert outcome(sample) == {"waitlist": 1}


def test_the_matcher_closes_an_ad_by_citing_its_line_and_the_user_can_overrule_that(sample, model):
    (job,) = add_jobs(sample, 1)
    model.change("match", state="closed: A2")
    play(sample)
    assert (outcome(sample), "part 1" in job_at(sample, FIRMS[0]).reason) == ({"expired": 1}, True)
    bring_back(sample, job.key)
    play(sample)
    assert outcome(sample) == {"letter": 1}


def test_a_job_without_an_ad_takes_no_place_and_gets_no_letter(sample):
    limit(sample, matches_per_day=1)
    first, _ = add_jobs(sample, 2)
    jobs.drop_steps(sample.db, first, "ad")
    play(sample)
    assert outcome(sample) == {"needs_ad": 1, "letter": 1}


def test_a_flood_is_prefiltered_over_several_days(sample, model):
    limit(sample, prefilters_per_day=5)
    model.change("prefilter", keep=False)
    add_jobs(sample, 8)
    play(sample)
    play(sample)
    assert outcome(sample) == {"filtered": 5, "new": 3}
    next_day(sample)
    play(sample)
    assert outcome(sample) == {"filtered": 8}


def test_a_waitlisted_job_whose_ad_has_closed_gives_its_place_to_the_next(sample):
    limit(sample, letters_per_day=0)
    first, _ = add_jobs(sample, 2)
    play(sample)
    page = f'<link rel="canonical" href="{first.url}"><main>This role is closed.</main>'
    (sample.folder.pages / "closed.html").write_text(page)
    limit(sample, letters_per_day=1)
    next_day(sample)
    play(sample)
    assert (job_at(sample, FIRMS[0]).status, job_at(sample, FIRMS[1]).status) == ("expired", "letter")


def test_a_run_leaves_a_job_with_a_verdict_alone(sample, model):
    first, _ = add_jobs(sample, 2)
    mark(sample, first.key, "not_interested")
    play(sample)
    assert job_at(sample, FIRMS[0]).verdict == "not_interested"
    assert model.asked("match", FIRMS[0]) == []


def test_write_anyway_overrules_the_rules_and_the_cap_but_not_the_checks(sample, model):
    limit(sample, letters_per_day=0)
    play(sample)
    hinted = job_at(sample, "Helvetra")
    write_anyway(sample, hinted.key)
    play(sample, only=hinted.key)
    assert job_at(sample, "Helvetra").status == "letter"
    assert len(model.asked("review")) == 1


def test_a_dropped_job_can_be_brought_back(sample, model):
    model.change("prefilter", keep=False)
    (job,) = add_jobs(sample, 1)
    play(sample)
    bring_back(sample, job.key)
    play(sample)
    assert outcome(sample) == {"letter": 1}


def test_a_letter_asked_for_during_a_run_is_not_forgotten(sample, model):
    (job,) = add_jobs(sample, 1)
    model.on("match", lambda request: write_anyway(sample, job.key) and answer(request, score=2))
    play(sample)
    play(sample)
    assert outcome(sample) == {"letter": 1}


def test_a_likely_letter_is_researched_once_beside_its_match_and_again_if_that_fails(sample, model):
    def after_the_research(request):
        for _ in range(200):
            time.sleep(0 if model.asked("research", request.jobs[0]["company"]) else 0.05)

    add_jobs(sample, 2)
    model.change("prefilter", promise=3)
    model.on("match", after_the_research)
    model.on("research", "Je ne sais pas.", company=FIRMS[1], times=3)
    report = play(sample)
    assert [len(model.asked("research", firm)) for firm in FIRMS[:2]] == [1, 4]
    assert (outcome(sample), report.problems) == ({"letter": 2}, [])


def test_no_briefing_is_paid_for_when_no_job_fits(sample, model):
    add_jobs(sample, 2)
    model.change("match", score=3)
    play(sample)
    assert (outcome(sample), model.asked("select")) == ({"skipped": 2}, [])
