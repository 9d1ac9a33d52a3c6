import pytest

from job_radar_crew.errors import AlreadyRunning
from job_radar_crew.experiment.figures import measure
from job_radar_crew.experiment.inbox import fill_with_sample
from job_radar_crew.experiment.runner import Limits, open_runner, with_model
from job_radar_crew.llm.endpoints import endpoint_for
from job_radar_crew.sample.recording import delegation
from job_radar_crew.settings import parse_settings
from job_radar_crew.tasks.prompts import load_prompts
from support.model import Hang


def run_trials(radar, limits, variants):
    prompts, measured = load_prompts(), []
    with open_runner(radar.folder, limits, len(variants)) as runner:
        template = runner.template("inbox", fill_with_sample)
        for settings in variants:
            with runner.trial(template, settings, prompts) as trial:
                measured.append(measure(trial, prompts))
    return measured


def test_a_trial_that_hangs_is_stopped_and_still_measured(radar, model):
    model.on(None, Hang(60, drip=True))
    (trial,) = run_trials(radar, Limits(1, 10**6, minutes=0.1), [model.settings(radar.settings)])
    assert (trial.ending, trial.jobs_lost, trial.complete) == ("timed out", 18, False)
    assert trial.problems == ["It was stopped after 0.1 min (--minutes)."]
    assert all(span.fault == "failed" for span in trial.timeline)


def test_a_manager_that_runs_away_leaves_money_for_the_next_and_the_cap_holds(radar, model):
    def delegate_again(request):
        message = delegation(request)
        function = message["tool_calls"][0]["function"]
        function["arguments"] = function["arguments"].replace("Do the", f"Try {len(model.requests)}: do the")
        return message

    model.on(None, lambda request: delegate_again(request) if request.from_manager else None)
    plain = model.settings(radar.settings, scope="day", price_input=2, price_output=0)
    managed = plain.model_copy(update={"process": "hierarchical"})

    runaway, after = run_trials(radar, Limits(0.2, 10**6, minutes=5), [managed, plain])

    assert "share of the spending cap" in runaway.problems[0] and runaway.jobs_lost
    assert after.complete and after.letters == 2
    assert runaway.cost_usd + after.cost_usd <= 0.2


def test_one_runner_at_a_time_and_it_clears_what_a_killed_one_left(radar):
    leftover = radar.folder.data / "scratch" / "trial"
    leftover.mkdir(parents=True)
    with open_runner(radar.folder, Limits(1, 1, 1), 1):
        assert not leftover.exists()
        with pytest.raises(AlreadyRunning), open_runner(radar.folder, Limits(1, 1, 1), 1):
            pass


@pytest.mark.parametrize(
    ("name", "address", "key", "price"),
    [
        ("openai/a", "http://a.example/v1", "shared", 1),
        ("openai/other", "http://a.example/v1", "shared", None),
        ("openrouter/other", "", "", None),
        ("mistral/b", "", "skeptics", 1),
    ],
)
def test_another_model_gets_only_its_own_providers_key(name, address, key, price):
    shared = {"MODEL": "openai/a", "BASE_URL": "http://a.example/v1", "API_KEY": "shared", "PRICE_INPUT": "1"}
    settings = with_model(parse_settings(shared | {"MODEL_SKEPTIC": "mistral/b", "API_KEY_SKEPTIC": "skeptics"}), name)
    for agent in ("writer", "skeptic", "manager"):
        endpoint = endpoint_for(agent, settings)
        assert (endpoint.model, endpoint.base_url, endpoint.api_key) == (name, address, key)
    assert settings.price_input == price
