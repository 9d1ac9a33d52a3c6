"""One request: what is sent to each kind of server, by which way, and what its reply means."""

from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from job_radar_crew.llm import direct
from job_radar_crew.llm.budget import CAUTIOUS, Price
from job_radar_crew.llm.completion import Completion
from job_radar_crew.llm.endpoints import Endpoint, endpoints
from job_radar_crew.llm.failures import Failure
from job_radar_crew.settings import Settings

OLLAMA_WINDOW = 16_384  # its own default of 4,096 tokens does not hold a CV, an ad and a letter


@dataclass(frozen=True)
class Reply:
    text: str
    tool_calls: list[dict[str, Any]] = field(default_factory=list)
    prompt_tokens: int = 0
    completion_tokens: int = 0
    billed_usd: float | None = None
    thought: bool = False  # the model spent tokens on thinking
    failure: Failure | None = None  # it came, and is paid for, but is no answer


def load(settings: Settings) -> None:
    """Loads what these settings' models need, so that it counts against no request's deadline."""
    for endpoint in endpoints(settings).values():
        if endpoint.model:
            _listed(endpoint)


def _litellm() -> ModuleType:
    return import_module("job_radar_crew.llm.by_litellm")


def context_window(endpoint: Endpoint, settings: Settings) -> int | None:
    """None where only the server knows; it then refuses what does not fit."""
    listed = OLLAMA_WINDOW if endpoint.is_ollama else _listed(endpoint).get("max_input_tokens")
    return settings.context_window or listed


def list_price(endpoint: Endpoint, settings: Settings) -> Price | None:
    if settings.price_input is not None and settings.price_output is not None:
        return Price(settings.price_input / 1e6, settings.price_output / 1e6)
    price = _price_in(_listed(endpoint))
    return price if price.output else None


@cache
def assumed_price(endpoint: Endpoint) -> Price:
    """For a call of unknown cost: a top model's price, or what any provider lists under this name if that is more."""
    if endpoint.is_local:
        return Price(0, 0)
    name = endpoint.model.rpartition("/")[2].partition(":")[0]
    namesakes = (row for listed, row in direct.table().items() if listed.rpartition("/")[2] == name)
    return max([CAUTIOUS, *map(_price_in, namesakes)], key=lambda price: price.output)


def _price_in(row: dict[str, Any]) -> Price:
    return Price(row.get("input_cost_per_token") or 0, row.get("output_cost_per_token") or 0)


def _listed(endpoint: Endpoint) -> dict[str, Any]:
    table = direct.table() if direct.serves(endpoint) else _litellm().table()
    bare = table.get(endpoint.model.partition("/")[2], {})
    same_provider = bare if bare.get("litellm_provider") == endpoint.provider else {}
    return dict(table.get(endpoint.model) or same_provider)


def parameters(endpoint: Endpoint, settings: Settings, session: str, must_think: bool) -> dict[str, Any]:
    """What every request to this model carries."""
    effort = "low" if must_think and settings.reasoning == "none" else settings.reasoning
    given: dict[str, Any] = {"model": endpoint.model, "api_base": endpoint.base_url, "api_key": endpoint.api_key}
    if endpoint.is_ollama:
        if "gpt-oss" in endpoint.model and effort in ("none", "minimal"):
            effort = "low"  # it cannot do less, and litellm hands it the word unchanged
        # The native API, because only it takes the window and can be told never to cut a prompt.
        given |= {
            "model": f"ollama_chat/{endpoint.model.partition('/')[2]}",
            "api_base": endpoint.base_url.rstrip("/").removesuffix("/v1"),
            "num_ctx": context_window(endpoint, settings),
            "reasoning_effort": effort,
            "extra_body": {"truncate": False},
        }
    elif endpoint.provider == "openrouter":
        given["extra_body"] = {
            "provider": {"data_collection": "allow" if settings.allow_data_collection else "deny"},
            "reasoning": {"effort": effort},
            "plugins": [{"id": "context-compression", "enabled": False}],
            "session_id": session,  # keeps a run with one provider, whose cache then holds the CV
        }
    elif effort != "none" or endpoint.provider == "deepseek":  # which thinks unless it is told not to
        given["reasoning_effort"] = effort
    if endpoint.base_url and not _is_known(endpoint.provider):
        given["model"] = f"openai/{endpoint.model}"
    if endpoint.base_url and not endpoint.api_key and given["model"].startswith("openai/"):
        # "openai/" stands for any compatible server, and OpenAI's key is not for those. The client insists on some key.
        given["api_key"] = settings.variables.get("OPENAI_API_KEY", "none") if direct.is_at_openai(endpoint) else "none"
    return {name: value for name, value in given.items() if value} | {"max_retries": 0, "drop_params": True}


def _is_known(provider: str) -> bool:
    return provider in ("openai", "openrouter") or bool(provider and _litellm().knows(provider))


class Sender:
    """Keeps a run's connections open. All of it happens on one event loop."""

    def __init__(self) -> None:
        self._client: direct.Client | None = None

    async def send(self, endpoint: Endpoint, request: dict[str, Any]) -> Reply:
        if direct.serves(endpoint):
            self._client = self._client or direct.new_client()
            body = await direct.complete(self._client, request)
        else:
            body = await _litellm().complete(request)
        return _reply(Completion.of(body), request)

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()


def _reply(completion: Completion, request: dict[str, Any]) -> Reply:
    choice, usage = completion.choices[0], completion.usage
    text, calls = choice.message.text, [call.model_dump() for call in choice.message.tool_calls]
    cap = request.get("max_tokens") or request["max_completion_tokens"]
    cut_off, failure = choice.finish_reason in ("length", "max_tokens"), choice.failure
    if cut_off and not failure:
        failure = Failure("cut_off", f"the answer was cut off at {cap} tokens")
    elif not (failure or text.strip() or calls):
        failure = Failure("empty", "the answer was empty")
    return Reply(
        text,
        calls,
        # A server that does not count gets an estimate, so that the budget still holds.
        usage.prompt_tokens or len(str(request["messages"])) // 4,
        usage.completion_tokens or (cap if cut_off else len(choice.message.content + str(calls or "")) // 4),
        usage.billed_usd,
        choice.message.has_thought
        or bool(usage.completion_tokens_details.get("reasoning_tokens"))
        or (cut_off and not text),  # all of its room went into something that is not shown
        failure,
    )
