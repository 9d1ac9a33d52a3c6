"""Each service's reported replies, replayed by a fake on loopback. No live service is called."""

import threading
import time
from dataclasses import replace

import pytest

from job_radar_crew.errors import ModelError, ModelUnavailable
from job_radar_crew.llm import endpoints, gateway, provider
from job_radar_crew.llm.endpoints import Endpoint
from job_radar_crew.llm.failures import read_error
from job_radar_crew.store import calls
from support.calls import CALL, ask, error
from support.checkout import ROOT
from support.days import SAMPLE_OUTCOME, configure, next_day, outcome, play
from support.model import CutOff, Hang, Http

OK = '{"ok":true}'
FROM_OLLAMA = Http(200, {"message": {"role": "assistant", "content": OK}, "done": True, "eval_count": 1})
GEMINI_QUOTA = (
    "You exceeded your current quota, please check your plan and billing details. For more information on this error, "
    "head to: https://ai.example/rate-limits. To monitor your current usage, head to: https://ai.example/usage.\n"
    "* Quota exceeded for metric: generativelanguage.example/generate_content_free_tier_requests, limit: 10\n"
    "Please retry in {}."
)


def bodies(model):
    return [request.body for request in model.requests]


def on(radar, name, **settings):
    configure(radar, model=name, api_key="unused", **settings)


def test_at_one_request_a_second_the_sample_day_ends_as_usual(sample, model, monkeypatch):
    second, lock, served = 0.1, threading.Lock(), [0.0]
    monkeypatch.setattr(gateway, "FIRST_PAUSE", second)

    def free_plan(_):
        with lock:
            if time.monotonic() - served[-1] < second:
                return Http(429, {"message": "Requests rate limit exceeded"})
            return served.append(time.monotonic())

    model.on(None, free_plan)
    assert not play(sample).failed
    assert outcome(sample) == SAMPLE_OUTCOME
    assert sample.db.value("SELECT max(tries) FROM jobs") == 0
    assert 0 < sample.db.value("SELECT count(error) FROM calls") < len(served)


def test_a_limit_that_never_lifts_costs_no_job_a_try(sample, model):
    model.on("match", error(429, "temporarily rate-limited upstream"))
    assert "429" in str(play(sample).problems)
    assert sample.db.value("SELECT max(tries) FROM jobs") == 0
    model.scripts.clear()
    play(sample)
    assert outcome(sample) == SAMPLE_OUTCOME


def test_geminis_minute_is_waited_out(sample, model, monkeypatch):
    from job_radar_crew.sample import standin

    # The stand-in reads chat completions, and Gemini's requests have no `messages`.
    monkeypatch.setattr(standin, "Request", lambda body, real=standin.Request: real({"messages": [], **body}))
    on(sample, "gemini/gemini-flash-latest")
    answer = {"candidates": [{"content": {"parts": [{"text": OK}]}, "finishReason": "STOP"}], "usageMetadata": {}}
    model.on(None, error(429, GEMINI_QUOTA.format("0.4s"), {"code": 429, "status": "RESOURCE_EXHAUSTED"}), times=1)
    model.on(None, Http(200, answer))
    assert ask(sample).text == OK
    first, second = sample.db.rows("SELECT error FROM calls")
    assert ("429" in first["error"], second["error"]) == (True, None)


@pytest.mark.parametrize(
    ("status", "said", "kind", "wait"),
    [
        (429, GEMINI_QUOTA.format("36.2s"), "busy", 36.2),
        (429, GEMINI_QUOTA.format("36s") + " GenerateRequestsPerDayPerProjectPerModel-FreeTier", "quota", 36),
        (429, "You exceeded your current quota. insufficient_quota", "credit", None),
        (429, "Rate limit reached on tokens per minute. Please try again in 1m2.5s", "busy", 62.5),
        (429, "Please try again in 250ms.", "busy", 0.25),
        (429, "Rate limit exceeded: free-models-per-day", "quota", None),
        (429, "Request too large for this model on tokens per min", "too_large", None),
        (400, "API key not valid. Please pass a valid API key.", "key", None),
        (400, "Bad input: 'You will rotate each API key'", "refused", None),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_what_an_error_means(status, said, kind, wait):
    failure = read_error(status, said)
    assert (failure.kind, failure.wait) == (kind, wait)


@pytest.mark.parametrize("headers", [{}, {"Retry-After": "0.1"}])
def test_openrouters_budget_for_calls_in_flight_is_temporary(sample, model, headers):
    on(sample, "openrouter/vendor/model")
    details = {"code": 402, "metadata": {"reason": "in_flight_budget_exhausted"}}
    model.on(None, error(402, "This request would exceed your available credits", details, **headers), times=2)
    assert ask(sample).text == OK


REFUSALS = {
    "OpenRouter, reasoning": (
        "openrouter/vendor/model",
        "Reasoning is mandatory for this endpoint and cannot be disabled.",
        lambda body: body["reasoning"]["effort"] == "none" or body["max_tokens"] < 3000,
    ),
    "DeepSeek, schema": (
        "deepseek/deepseek-flash",
        "This response_format type is unavailable now",
        lambda body: "response_format" in body,
    ),
    "temperature": (
        "openai/own",
        "Unsupported value: 'temperature' does not support 0.1 with this model. Only the default (1) is supported.",
        lambda body: "temperature" in body,
    ),
    "the cap's name": (
        "openai/own",
        "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
        lambda body: "max_completion_tokens" not in body or "max_tokens" in body,
    ),
    "the cap's size": (
        "openai/own",
        "Invalid max_tokens value, the valid range of max_tokens is [1, 512]",
        lambda body: body["max_tokens"] != 512,
    ),
    "bounds": (
        "openai/own",
        "Invalid schema for response_format: for 'integer' type, property 'minimum' is not supported",
        lambda body: (
            body["response_format"]["json_schema"]["schema"]["properties"].get("maximum") != {"type": "integer"}
        ),
    ),
    "structured outputs": (
        "openai/own",
        "This model does not support structured outputs",
        lambda body: "response_format" in body,
    ),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_a_refusal_is_learnt_once_and_remembered_for_a_month(sample, model, name):
    used, message, refuses = REFUSALS[name]
    on(sample, used)
    model.on(None, lambda request: error(400, message) if refuses(request.body) else None)
    for days in (0, 1, 31):
        next_day(sample, days)
        assert ask(sample, replace(CALL, max_tokens=1000)).text == OK
    assert list(map(refuses, bodies(model))) == [True, False, False, True, False]


def test_a_lesson_that_did_not_help_is_not_kept(sample, model):
    model.on(None, error(400, "The temperature of the data centre is too high"), times=2)
    with pytest.raises(ModelError, match="data centre"):
        ask(sample)
    ask(sample)
    assert ["temperature" in body for body in bodies(model)] == [True, False, True]


def test_deepseek_is_told_not_to_think_and_plays_the_sample_day(sample, model):
    on(sample, "deepseek/deepseek-flash")

    def deepseek(request):
        if "response_format" in request.body:
            return error(400, "This response_format type is unavailable now")
        return None if request.body.get("thinking") == {"type": "disabled"} else CutOff("")

    model.on(None, deepseek)
    play(sample)
    assert outcome(sample) == SAMPLE_OUTCOME


def test_each_kind_of_failure_has_its_own_tries(sample, model):
    for reply in (error(400, "no json_schema"), Http(500), CutOff("{"), error(429, "slow down"), "", Http(503)):
        model.on(None, reply, times=1)
    assert ask(sample).text == OK


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("groq/qwen/qwen3-32b", error(400, "Failed to validate JSON.", {"code": "json_validate_failed"})),
        (
            "openai/own",
            error(400, "Could not finish the message because max_tokens or model output limit was reached."),
        ),
    ],
    ids=["Groq", "OpenAI"],
)
def test_a_cut_off_that_comes_as_an_error_gets_room_to_think(sample, model, name, reply):
    on(sample, name)
    model.on(None, lambda request: reply if request.body["max_tokens"] < 2000 else None)
    assert [ask(sample).text, ask(sample).text] == [OK, OK]
    assert [body["max_tokens"] for body in bodies(model)] == [100, 3100, 3100]


@pytest.mark.parametrize(
    ("settings", "sent"),
    [
        ({}, [(100, 0.1), (200, 0.4)]),
        ({"max_tokens": 100}, [(100, 0.1), (100, 0.4)]),
        ({"max_tokens": 100, "temperature": 0}, [(100, 0)]),
    ],
)
def test_a_request_that_was_cut_off_is_never_sent_again_as_it_was(sample, model, settings, sent):
    configure(sample, **settings)
    model.on(None, CutOff('{"ok":'))
    with pytest.raises(ModelError, match="cut off"):
        ask(sample)
    assert [(body["max_tokens"], body["temperature"]) for body in bodies(model)] == sent


@pytest.mark.parametrize(("reasoning", "think"), [("none", "low"), ("minimal", "low"), ("high", "high")])
def test_gpt_oss_on_ollama_gets_a_level_that_it_knows(sample, model, reasoning, think):
    configure(sample, model="ollama/gpt-oss:20b", reasoning=reasoning)
    model.on(None, FROM_OLLAMA)
    ask(sample)
    (body,) = (body for body in bodies(model) if "messages" in body)  # litellm also asks about the model
    assert (body["think"], body["options"]["num_predict"] > 1000) == (think, True)


@pytest.mark.parametrize(("reasoning", "temperature"), [("none", 0.1), ("low", None)])
def test_anthropic_gets_no_temperature_while_it_thinks(sample, model, reasoning, temperature):
    on(sample, "anthropic/claude-sonnet-4-5", reasoning=reasoning)
    usage = {"input_tokens": 5, "output_tokens": 5}
    model.on(
        None,
        Http(200, {"content": [{"type": "text", "text": OK}], "stop_reason": "end_turn", "usage": usage, "model": "m"}),
    )
    assert ask(sample).text == OK
    assert bodies(model)[0].get("temperature") == temperature


def test_a_local_server_gets_more_time_than_a_hosted_one(sample, model, monkeypatch):
    monkeypatch.setattr(endpoints, "HOSTED_SECONDS", 0.2)
    configure(sample, model="ollama/small")
    model.on(None, lambda _: time.sleep(0.5) or FROM_OLLAMA, times=1)
    assert ask(sample).text == OK
    on(sample, "openrouter/vendor/model")
    model.on(None, Hang(1))
    with pytest.raises(ModelUnavailable, match="no answer"):
        ask(sample)


@pytest.mark.parametrize(
    ("name", "address", "is_local"),
    [
        ("ollama/qwen3:8b", "", True),
        ("ollama/qwen3:8b", "http://host.docker.internal:11434", True),
        ("openai/own", "http://192.168.1.20:8080/v1", True),
        ("own", "http://gpu-box:8080/v1", True),
        ("ollama/gpt-oss:120b-cloud", "", False),
        ("ollama/qwen3:8b", "https://models.example.org", False),
        ("openai/new", "", False),
        ("openrouter/vendor/model", "http://127.0.0.1:4000", False),
    ],
)
def test_which_servers_are_local(name, address, is_local):
    assert Endpoint(name, address).is_local == is_local


@pytest.mark.parametrize(
    ("name", "per_million"),
    [
        ("openai/house-model", 25),
        ("litellm_proxy/gpt-4o-mini", 25),
        ("litellm_proxy/o1-pro", 600),
        ("ollama/o1-pro", 0),
    ],
)
def test_a_dear_model_behind_a_gateway_counts_at_its_makers_price(name, per_million):
    assert provider.assumed_price(Endpoint(name)).output * 1e6 == pytest.approx(per_million)


def test_a_hosted_model_of_unknown_price_keeps_to_the_budget(sample, model):
    on(sample, "openrouter/vendor/unlisted", daily_budget_usd=0.1)
    report = play(sample)
    assert "cautious $5" in str(report.problems)
    assert 0.03 < report.prompt_tokens * 5e-6 + report.completion_tokens * 25e-6 <= 0.1
    assert report.cost_usd is sample.db.value("SELECT max(cost_usd) FROM calls") is None

    next_day(sample)
    configure(sample, daily_budget_usd=0.5)
    play(sample)
    assert outcome(sample) == SAMPLE_OUTCOME


def test_a_local_server_is_free(sample):
    configure(sample, daily_budget_usd=0)
    assert ask(sample).text == OK
    assert calls.spent_on(sample.db, sample.today)[0] == 0


def test_no_retired_model_is_recommended():
    source = ROOT / "src" / "job_radar_crew"
    pages = [ROOT / "README.md", ROOT / ".env.example", *ROOT.glob("docs/*.md"), *source.glob("onboarding/*.py")]
    text = "".join(page.read_text("utf-8") for page in [*pages, source / "cli" / "init.py"])
    assert [name for name in ("deepseek-chat", "gpt-5-mini", "gemini-2.5-flash") if name in text] == []
