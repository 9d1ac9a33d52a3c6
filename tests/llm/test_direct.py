"""The way around litellm must send what litellm would, and know what it knows."""

import subprocess
import sys
from dataclasses import replace

import pytest

from job_radar_crew.errors import ModelError, RunStopped
from job_radar_crew.llm import by_litellm, direct
from job_radar_crew.llm.endpoints import Endpoint
from support.calls import CALL, ask, error
from support.days import configure
from support.model import Http

OK = '{"ok":true}'
DELEGATION = {"id": "1", "type": "function", "function": {"name": "delegate", "arguments": "{}"}}
WITH_TOOLS = replace(
    CALL,
    tools=[{"type": "function", "function": {"name": "delegate", "strict": True, "parameters": {"type": "object"}}}],
    messages=[
        {"role": "system", "content": "Grüezi"},
        {"role": "assistant", "content": None, "tool_calls": [DELEGATION]},
        {"role": "tool", "tool_call_id": "1", "name": "delegate", "content": "done"},
    ],
)


def completion(usage=None, **choice):
    return Http(200, {"choices": [{"message": {"role": "assistant", "content": OK}, **choice}], "usage": usage})


@pytest.mark.parametrize("call", [CALL, WITH_TOOLS], ids=["schema", "tools"])
@pytest.mark.parametrize("reasoning", ["none", "low"])
@pytest.mark.parametrize("name", ["openai/own", "own", "openrouter/vendor/model", "openrouter/anthropic/claude-x"])
def test_the_request_and_the_reply_are_those_of_litellm(sample, model, monkeypatch, name, reasoning, call):
    configure(sample, model=name, api_key="key", reasoning=reasoning)
    model.cost = 0.000001
    model.on(None, OK)
    assert direct.serves(Endpoint(name, model.base_url))
    reply = ask(sample, call)
    monkeypatch.setattr(direct, "serves", lambda _: False)
    assert ask(sample, call) == reply
    ours, theirs = (request.body | {"session_id": ""} for request in model.requests)
    assert ours == theirs


def test_prices_and_windows_are_those_of_litellm():
    def slim(table):
        rows = {name: row for name, row in table.items() if name.startswith("openrouter/")}
        return {name: [row.get(key) for key in direct.LISTED] for name, row in rows.items()}

    assert slim(direct.table()) == slim(by_litellm.table()) != {}


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("openai/new", ""),
        ("openai/new", "https://api.openai.com/v1"),
        ("openai/gpt-5", "http://127.0.0.1:1/v1"),
        ("gpt-5", "http://127.0.0.1:1/v1"),
        ("ollama/small", "http://127.0.0.1:1/v1"),
        ("anthropic/claude-x", ""),
    ],
)
def test_what_needs_translating_is_left_to_litellm(name, address):
    assert not direct.serves(Endpoint(name, address))


@pytest.mark.parametrize(
    ("ending", "path"),
    [
        ("/", "/v1/chat/completions"),
        ("/chat/completions", "/v1/chat/completions"),
        ("?v=2", "/v1/chat/completions?v=2"),
    ],
)
def test_openrouters_own_variables_name_its_key_and_address(sample, model, monkeypatch, ending, path):
    seen = []

    def respond(request, handler):
        seen.append((handler.path, handler.headers["Authorization"]))
        handler.send_json(200, completion().body)

    monkeypatch.setattr(model, "respond", respond)
    monkeypatch.setattr(direct, "OPENROUTER", "http://127.0.0.1:1")
    monkeypatch.setenv("OPENROUTER_API_BASE", model.base_url + ending)
    monkeypatch.setenv("OPENROUTER_API_KEY", "sk-or-mine")
    configure(sample, model="openrouter/vendor/model", base_url="", api_key="")
    assert ask(sample).text == OK
    assert seen == [(path, "Bearer sk-or-mine")]


@pytest.mark.parametrize(
    ("message", "thought"),
    [
        ({"content": OK, "tool_calls": None, "reasoning": None}, False),
        ({"content": [{"type": "text", "text": OK[:3]}, {"type": "text", "text": OK[3:]}]}, False),
        ({"content": f"<think>Final Answer: no</think>{OK}"}, True),
        ({"content": OK, "reasoning": "Let me see"}, True),
        ({"content": OK, "reasoning_content": "Let me see"}, True),
    ],
)
def test_each_servers_way_to_answer_is_read(sample, model, message, thought):
    model.on(None, completion({"prompt_tokens": None, "completion_tokens_details": None}, message=message))
    reply = ask(sample)
    assert (reply.text, reply.thought, reply.prompt_tokens > 0) == (OK, thought, True)


def test_a_tool_call_without_an_id_and_with_parsed_arguments_can_be_sent_back(sample, model):
    model.on(None, completion(message={"tool_calls": [{"function": {"name": "delegate", "arguments": {"a": 1}}}]}))
    (call,) = ask(sample, WITH_TOOLS).tool_calls
    assert call["id"]
    assert (call["type"], call["function"]) == ("function", {"name": "delegate", "arguments": '{"a": 1}'})


@pytest.mark.parametrize(
    ("reply", "named"),
    [
        (completion(finish_reason="error", error={"code": 502, "message": "upstream gone"}), "upstream gone"),
        (error(400, "Provider returned error", {"metadata": {"raw": "the real cause"}}), "the real cause"),
        (Http(400, {"error": "plain words"}), "plain words"),
        (Http(422, {"detail": "no such field"}), "no such field"),
        (Http(200, ["Dear Acme"]), "no chat completion"),
        (Http(200, {"choices": [{"message": "Dear Acme"}]}), "no chat completion"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_names_its_cause_and_quotes_no_answer(sample, model, reply, named):
    model.on(None, reply)
    with pytest.raises(ModelError, match=named) as raised:
        ask(sample)
    assert "Acme" not in str(raised.value)


def test_an_answer_that_broke_off_is_paid_for(sample, model):
    model.on(None, completion({"cost": 0.01}, finish_reason="error"), times=1)
    ask(sample)
    assert sample.db.value("SELECT cost_usd FROM calls WHERE error IS NOT NULL") == 0.01


@pytest.mark.parametrize("key", ["sk-sécret", "sk-secret\nmore"])
def test_a_key_that_cannot_be_sent_is_named_but_not_shown(sample, key):
    configure(sample, api_key=key)
    with pytest.raises(RunStopped, match="cannot be sent") as raised:
        ask(sample)
    assert "cret" not in str(raised.value)


@pytest.mark.parametrize(("name", "value"), [("ALL_PROXY", "gopher://127.0.0.1:1"), ("SSL_CERT_FILE", "missing.pem")])
def test_a_variable_that_cannot_be_used_is_named(sample, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ModelError, match="proxy's variables and SSL_CERT_FILE"):
        ask(sample)


def test_the_sample_day_loads_no_library_that_it_does_not_use(tmp_path):
    program = """import sys
from job_radar_crew.main import main, set_up_process
set_up_process()
code = main(["run"])
print(code, [name for name in ("crewai", "litellm", "openai", "chromadb", "fastapi") if name in sys.modules])"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == "0 ['crewai']"
