"""A change of the profile reaches the jobs that were decided before it, and an application the other letters."""

from dataclasses import replace

import pytest

from job_radar_crew.actions.edits import recheck_letters
from job_radar_crew.actions.jobs import write_anyway
from job_radar_crew.actions.verdicts import give_verdict
from job_radar_crew.intake.linking import store_postings
from job_radar_crew.models import Ad, Posting
from job_radar_crew.store import applications, jobs, postings
from job_radar_crew.tracker.verdicts import undo
from support.days import ad_text, add_jobs, empty_inbox, job_at, next_day, outcome, play
from support.model import answer


@pytest.fixture
def quiet(sample):
    sample.profile.rules.letters_per_day = 0
    return sample


def test_a_lower_score_brings_a_skipped_job_back_for_free_and_a_higher_one_drops_it(quiet, model):
    add_jobs(quiet, 1)
    model.change("match", score=6)
    play(quiet)
    for needed, status in ((6, "waitlist"), (9, "skipped"), (8, "skipped")):
        quiet.profile.rules.min_score = needed
        assert (play(quiet).calls, outcome(quiet)) == (0, {status: 1})
    assert "below 8" in job_at(quiet, "Ahorn").reason


def test_an_excluded_word_stops_a_waitlisted_job_and_a_ready_letter_until_it_is_taken_out(sample):
    sample.profile.rules.letters_per_day = 1
    add_jobs(sample, 2)
    play(sample)
    sample.profile.exclude = ["HEAD"]
    next_day(sample)
    report = play(sample)
    assert (report.calls, outcome(sample), report.failed) == (0, {"filtered": 2}, False)
    assert "Set aside: 2" in report.problems[0].message
    sample.profile.exclude = []
    play(sample)
    assert outcome(sample) == {"letter": 2}


@pytest.mark.parametrize(
    ("change", "asked_again"),
    [
        (lambda profile: profile.places.append("Lausanne"), True),
        (lambda profile: profile.roles.append("Cheffe de projet"), True),
        (lambda profile: profile.roles.pop(), False),
        (lambda profile: profile.places.reverse(), False),
        (lambda profile: setattr(profile, "phone", "031 555 00 00"), False),
    ],
)
def test_the_prefilter_is_asked_again_only_if_the_change_could_turn_it(quiet, model, change, asked_again):
    add_jobs(quiet, 1)
    model.change("prefilter", times=1, keep=False)
    play(quiet)
    change(quiet.profile)
    play(quiet)
    assert outcome(quiet) == {"waitlist" if asked_again else "filtered": 1}
    assert play(quiet).calls == 0


def test_only_a_near_miss_is_matched_again_for_a_new_cv_line_and_only_within_the_cap(quiet, model):
    quiet.profile.rules.matches_per_day = 2
    add_jobs(quiet, 2)
    model.change("match", "Ahorn", times=1, score=6)
    model.change("match", "Birke", score=2)
    play(quiet)
    quiet.knowledge = replace(quiet.knowledge, cv=quiet.knowledge.cv + "\n- Kurs in Kubernetes")
    assert (play(quiet).calls, outcome(quiet)) == (0, {"new": 1, "skipped": 1})
    next_day(quiet)
    play(quiet)
    assert (outcome(quiet), len(model.asked("match", "Birke"))) == ({"waitlist": 1, "skipped": 1}, 1)


def test_an_old_job_is_judged_again_only_when_it_is_advertised_again(quiet, model):
    (job,) = add_jobs(quiet, 1)
    model.change("prefilter", times=1, keep=False)
    play(quiet)
    next_day(quiet, 45)
    quiet.profile.places.append("Genève")
    assert play(quiet).calls == 0
    store_postings(quiet, [Posting(**postings.of(quiet.db, job)[0].model_dump())])
    play(quiet)
    assert outcome(quiet) == {"waitlist": 1}


def test_a_job_with_a_verdict_is_left_alone(quiet, model):
    (job,) = add_jobs(quiet, 1)
    model.change("match", score=6)
    play(quiet)
    give_verdict(quiet, job.key, "not_interested")
    quiet.profile.rules.min_score = 5
    assert (play(quiet).changed, outcome(quiet)) == ([], {"skipped": 1})


@pytest.fixture
def one_employer(sample, model):
    empty_inbox(sample)
    offers = {"Head of Data": "Ulme AG", "Leiterin Analytik": "Ulme", "Responsable BI": "ULME AG"}
    found = [
        Posting(title=title, company=company, url=f"https://ulme.example/{n}", ad=Ad(state="live", text=ad_text(title)))
        for n, (title, company) in enumerate(offers.items())
    ]
    model.on("match", lambda request: answer(request, score=9 if "BI" in request.jobs[0]["title"] else 8))
    stored = store_postings(sample, found)
    play(sample)
    return [jobs.get(sample.db, job.key) for job in stored]


def test_an_employer_gets_one_letter_for_its_best_job_until_that_is_turned_down(sample, one_employer):
    assert [job.status for job in one_employer] == ["hint", "hint", "letter"]
    assert "Responsable BI" in one_employer[0].reason
    next_day(sample)
    assert play(sample).calls == 0
    give_verdict(sample, one_employer[2].key, "not_interested")
    play(sample)
    assert sorted(jobs.get(sample.db, job.key).status for job in one_employer[:2]) == ["hint", "letter"]


def test_applying_with_one_letter_turns_the_other_into_a_hint_that_can_be_overruled(sample, one_employer):
    other, _, best = one_employer
    write_anyway(sample, other.key)
    play(sample)
    give_verdict(sample, best.key, "applied")
    held = jobs.get(sample.db, other.key)
    assert (held.status, "already applied" in held.reason) == ("hint", True)
    assert write_anyway(sample, other.key).status == "letter"
    assert (play(sample).calls, jobs.get(sample.db, other.key).status) == (0, "letter")


def test_taking_the_application_back_frees_the_other_letter(sample, one_employer):
    other, _, best = one_employer
    write_anyway(sample, other.key)
    play(sample)
    give_verdict(sample, best.key, "applied")
    undo(sample, applications.last_decision_id(sample.db, best))
    recheck_letters(sample)
    assert jobs.get(sample.db, other.key).status == "letter"
