"""What a failure leaves behind: the job's status and tries, and the run's message."""

import threading

import pytest

from job_radar_crew.errors import StoreError
from job_radar_crew.pipeline import scheduler
from job_radar_crew.sample.recording import delegation
from job_radar_crew.store import jobs
from support.days import add_jobs, configure, job_at, next_day, outcome, play
from support.model import Hang, Http, answer


def test_an_outage_in_the_middle_of_a_run_costs_no_try(sample, model):
    add_jobs(sample, 15)
    model.on("match", Http(503))
    assert "in a row" in play(sample).problems[0].message
    assert {(job.status, job.tries) for job in jobs.select(sample.db)} == {("new", 0)}


@pytest.mark.parametrize("reply", ['{"paragraphs": ["I led 99 secret peo', '{"I led 99 secret people": "C1"}'])
@pytest.mark.parametrize("task", ["write", "review"])
def test_the_message_quotes_no_answer_that_cannot_be_read(sample, model, task, reply):
    model.on(task, reply, "Nordlys")
    (problem,) = play(sample).problems
    assert f"first at {task}" in problem.message and "secret" not in problem.message


def test_the_message_names_a_failed_call_but_quotes_no_letter(sample, model):
    model.change("write", "Nordlys", paragraphs=["I led 99 secret people [C1]."])
    (problem,) = play(sample).problems
    assert "failed the checks" in problem.message and "secret" not in problem.message
    add_jobs(sample, 1)
    model.scripts.clear()
    model.on("match", Http(500))
    assert "HTTP 500" in play(sample).problems[0].message


def test_a_job_that_got_past_its_error_and_then_waits_is_no_error(sample, model):
    add_jobs(sample, 1)
    sample.profile.rules.matches_per_day = 0
    jobs.update(sample.db, job_at(sample, "Ahorn"), status="error", tries=1)
    play(sample)
    assert outcome(sample) == {"new": 1}


def test_half_an_emoji_in_an_answer_fails_no_job(sample, model):
    add_jobs(sample, 1)
    model.on("prefilter", lambda request: answer(request, why="Fits \ud83d"))
    assert (play(sample).problems, outcome(sample)) == ([], {"letter": 1})


@pytest.mark.parametrize("scope", ["job", "day"])
def test_a_manager_that_goes_in_circles_is_named_and_costs_no_try(sample, model, scope):
    add_jobs(sample, 2)
    configure(sample, process="hierarchical", scope=scope)
    model.on(None, lambda request: delegation(request) if request.from_manager else None)
    (problem,) = play(sample).problems
    assert "in circles" in problem.message
    assert {(job.status, job.tries, "in circles" in job.reason) for job in jobs.select(sample.db)} == {("new", 0, True)}


def test_a_manager_that_goes_in_circles_on_everything_ends_the_run(sample, model):
    configure(sample, process="hierarchical")
    for job in add_jobs(sample, 18):
        jobs.update(sample.db, job, wanted=True)
    model.on(None, lambda request: delegation(request) if request.from_manager else None)
    assert "in a row" in play(sample).problems[0].message
    assert len(model.requests) < 100


def test_no_worker_outlives_a_run_that_fails(sample, model, monkeypatch):
    asked = threading.Event()
    model.on("prefilter", lambda request: asked.set() or Hang(0.5))

    def full_disk(*_, **__):
        asked.wait(60)
        raise StoreError("full")

    monkeypatch.setattr(scheduler, "wait", full_disk)
    # Its thread only loads tables, so no run waits for it, and it ends a moment later.
    monkeypatch.setattr(scheduler.Warmer, "start", lambda *_: None)
    before = set(threading.enumerate())
    with pytest.raises(StoreError):
        play(sample)
    assert [one for one in set(threading.enumerate()) - before if one.name.startswith("ThreadPoolExecutor")] == []


@pytest.mark.parametrize("task", ["match", "review"])
@pytest.mark.parametrize("failure", [Hang(0.5), "Gern, hier ist meine Einschätzung."], ids=["slow", "babble"])
def test_a_model_that_fails_at_one_task_abandons_no_job_however_well_it_prefilters(sample, model, task, failure):
    configure(sample, call_seconds=0.3 if isinstance(failure, Hang) else 60)
    sample.profile.rules.tries = 1
    add_jobs(sample, 2)
    model.on(task, failure)
    assert play(sample).failed
    model.scripts.clear()
    configure(sample, call_seconds=60)
    next_day(sample)
    play(sample)
    assert outcome(sample) == {"letter": 2}


def test_a_server_error_on_one_job_costs_it_no_try(sample, model):
    add_jobs(sample, 3)
    model.on("match", Http(504), company="Birke")
    play(sample)
    assert (job_at(sample, "Birke").status, job_at(sample, "Birke").tries) == ("new", 0)
