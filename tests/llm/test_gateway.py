import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from job_radar_crew.errors import ModelError, RunStopped
from job_radar_crew.llm.endpoints import Endpoint, concurrency, endpoint_for
from job_radar_crew.llm.gateway import Call, Gateway
from job_radar_crew.llm.provider import parameters
from job_radar_crew.sample.standin import Pace
from job_radar_crew.settings import Settings
from job_radar_crew.store import calls
from support.calls import CALL, ask, error
from support.days import SAMPLE_OUTCOME, add_jobs, configure, next_day, outcome, play
from support.model import CutOff, Hang, Http


def test_a_call_is_a_row_with_its_prompt_answer_and_bill(sample, model):
    model.cost = 0.002
    ask(sample)
    row = sample.db.row("SELECT * FROM calls JOIN call_texts ON call_id = id")
    assert (row["task"], row["agent"], row["model"], row["prompt_hash"]) == (
        "probe",
        "matcher",
        "openai/standin",
        "version",
    )
    assert (row["answer"], row["cost_usd"], row["completion_tokens"]) == ('{"ok":true}', 0.002, 2)
    assert "Say" in row["prompt"]


@pytest.mark.parametrize(("prices", "cost"), [({}, None), ({"price_input": 1e6, "price_output": 2e6}, 3 + 2 * 2)])
def test_an_unknown_cost_is_null_and_never_zero(sample, prices, cost):
    configure(sample, **prices, daily_budget_usd=1000)
    ask(sample)
    assert sample.db.value("SELECT cost_usd FROM calls") == cost


@pytest.mark.parametrize(
    ("reply", "raised", "requests", "named"),
    [
        (error(401, "bad key"), RunStopped, 1, "key .* was refused"),
        (error(402, "no money"), RunStopped, 1, "no credit"),
        (error(429, "You exceeded your current quota"), RunStopped, 1, "no credit"),
        (error(404, "no such model"), RunStopped, 1, "Check MODEL"),
        (error(400, "smol does not support tools"), RunStopped, 1, "PROCESS=sequential"),
        (error(400, "smol does not support thinking"), RunStopped, 1, "REASONING"),
        (error(404, "No endpoints found matching your data policy"), RunStopped, 1, "ALLOW_DATA_COLLECTION"),
        (error(429, "slow down", **{"Retry-After": "3600"}), RunStopped, 1, "asks to wait 3600 s"),
        (error(429, "rate limit"), RunStopped, 9, "429.*stay due"),
        (error(500, "oops"), ModelError, 3, "500"),
        (error(400, "maximum context length is 5 tokens"), ModelError, 1, "context length"),
        (Http(200, {"error": {"code": 502, "message": "inside"}}), ModelError, 3, "inside"),
        (Http(200, {"choices": []}), ModelError, 3, "standin"),
        (CutOff('{"ok":' + "\t" * 100_000), ModelError, 2, "cut off"),
        ("\t" * 100_000, ModelError, 2, "empty"),
        (Hang(), ModelError, 2, "no answer"),
        (Hang(drip=True), ModelError, 2, "no answer"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_each_failure_gets_a_bounded_number_of_requests(sample, model, reply, raised, requests, named):
    ask(sample)  # the first call of a process is slow
    configure(sample, call_seconds=1 if isinstance(reply, Hang) else 60)
    model.on(None, reply)
    with pytest.raises(raised, match=named):
        ask(sample)
    assert sample.db.value("SELECT count(error) FROM calls") == requests == len(model.requests) - 1


def test_retry_after_is_honoured(sample, model):
    arrivals = []
    model.on(None, lambda _: arrivals.append(time.monotonic()) or error(429, "wait", **{"Retry-After": "1"}), times=1)
    model.on(None, lambda _: arrivals.append(time.monotonic()))
    assert ask(sample).text == '{"ok":true}'
    assert arrivals[1] - arrivals[0] >= 1


def test_a_key_that_the_server_echoes_is_stored_nowhere(sample, model):
    configure(sample, api_key="sk-very-secret-key", variables={"API_KEY": "sk-very-secret-key"})
    model.on(None, error(401, "Incorrect key: sk-very-secret-key"))
    report = play(sample)
    sample.close()
    assert "very-secret" not in report.problems[0].message
    assert not [p for p in sample.folder.data.rglob("*") if p.is_file() and b"very-secret" in p.read_bytes()]


def test_a_model_that_thinks_unasked_gets_room_for_it(sample, model):
    model.on(None, CutOff("<think>Let me see"), times=1)
    ask(sample)
    assert [request.body["max_tokens"] for request in model.requests] == [100, 3100]


def test_a_prompt_that_does_not_fit_is_refused_and_never_cut(sample, model):
    configure(sample, context_window=1000)
    with pytest.raises(ModelError, match="CONTEXT_WINDOW"):
        ask(sample, Call("match", "matcher", [{"role": "user", "content": "word " * 2000}], 100))
    assert model.requests == []


def test_openrouter_is_told_to_avoid_providers_that_collect_data(sample, model):
    configure(sample, model="openrouter/deepseek/deepseek-v4.1-flash", api_key="key")
    ask(sample)
    body = model.requests[0].body
    assert (body["provider"], body["reasoning"]) == ({"data_collection": "deny"}, {"effort": "none"})
    assert body["response_format"]["json_schema"]["strict"]


def test_ollama_gets_the_window_and_may_not_cut(sample, model):
    configure(sample, model="ollama/small", context_window=8192)
    model.on(None, Http(200, {"message": {"role": "assistant", "content": "hi"}, "done": True, "eval_count": 1}))
    assert ask(sample).text == "hi"
    body = model.requests[0].body
    assert (body["options"]["num_ctx"], body["truncate"], body["think"]) == (8192, False, False)
    assert concurrency(sample.settings) == 1


def test_ollama_without_tools_is_a_matter_of_settings(sample, model):
    configure(sample, model="ollama/smol")
    model.on(None, Http(400, {"error": "registry.ollama.ai/library/smol:latest does not support tools"}))
    with pytest.raises(RunStopped, match="PROCESS=sequential"):
        ask(sample)


def test_a_bare_name_with_an_address_is_an_openai_compatible_server(sample, model):
    configure(sample, model="my-local-model")
    assert ask(sample).text == '{"ok":true}'


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, Endpoint("openai/a", "http://127.0.0.1:1", "shared")),
        ({"MODEL_SKEPTIC": "openai/b"}, Endpoint("openai/b", "http://127.0.0.1:1", "shared")),
        ({"MODEL_SKEPTIC": "mistral/b"}, Endpoint("mistral/b")),
        ({"BASE_URL_SKEPTIC": "http://127.0.0.1:2"}, Endpoint("openai/a", "http://127.0.0.1:2")),
    ],
)
def test_a_key_never_goes_to_another_provider(variables, expected):
    settings = Settings(model="openai/a", base_url="http://127.0.0.1:1", api_key="shared", variables=variables)
    assert endpoint_for("skeptic", settings) == expected


def test_the_budget_holds_while_calls_run_side_by_side(sample, model):
    model.pace = Pace(0.1)
    model.cost = 0.09
    configure(sample, price_input=0, price_output=1000, daily_budget_usd=0.5)  # each call may cost $0.10

    def spend(_):
        with suppress(RunStopped):
            gateway.ask(CALL)

    with closing(Gateway(sample, sample.today, None, "v")) as gateway, ThreadPoolExecutor(12) as pool:
        list(pool.map(spend, range(12)))
    assert 0 < calls.spent_on(sample.db, sample.today)[0] <= 0.5
    assert "budget" in str(gateway.stopped)


@pytest.mark.parametrize(("cost", "settings"), [(0.04, {}), (None, {"daily_tokens": 20_000})], ids=["usd", "tokens"])
def test_a_spent_budget_ends_the_run_and_the_rest_follows_on_later_days(sample, model, cost, settings):
    model.cost = cost
    configure(sample, **settings)
    report = play(sample)
    assert report.failed
    assert any(problem.failure and "budget" in problem.message for problem in report.problems)
    assert (report.cost_usd or 0) <= 0.5
    assert report.prompt_tokens + report.completion_tokens <= sample.settings.daily_tokens
    for _ in range(4):
        next_day(sample)
        play(sample)
    assert outcome(sample) == SAMPLE_OUTCOME


@pytest.mark.parametrize("reply", [Http(500), "", "I am a teapot.", '{"jobs":[{"job":"zzz","keep":true}]}'])
@pytest.mark.parametrize("process", ["sequential", "hierarchical"])
def test_a_model_that_fails_on_everything_ends_the_run_and_costs_no_try(sample, model, reply, process):
    configure(sample, process=process)
    add_jobs(sample, 18)
    sample.db.execute("UPDATE jobs SET wanted = 1")
    model.on(None, reply)
    report = play(sample)
    assert report.failed
    assert len(model.requests) <= 30
    assert outcome(sample) == {"new": 18}
    assert sample.db.value("SELECT max(tries) FROM jobs") == 0


@pytest.mark.parametrize(("host", "sent"), [("api.openai.com", "sk-mine"), ("llm.example.org", "none")])
def test_openais_key_goes_to_no_other_server(host, sent):
    settings = Settings(variables={"OPENAI_API_KEY": "sk-mine"})
    assert parameters(Endpoint("openai/x", f"https://{host}/v1"), settings, "", False)["api_key"] == sent
