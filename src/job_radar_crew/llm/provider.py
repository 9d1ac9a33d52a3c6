"""One request through litellm: what is sent to each kind of server, and what its reply or failure means."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import httpx
import litellm

from job_radar_crew.llm.budget import Price
from job_radar_crew.llm.endpoints import Endpoint
from job_radar_crew.llm.failures import Failure, read_error
from job_radar_crew.settings import Settings

OLLAMA_WINDOW = 16_384  # its own default of 4,096 tokens does not hold a CV, an ad and a letter

litellm.suppress_debug_info = True
litellm.disable_aiohttp_transport = True  # httpx honours HTTPS_PROXY, which the compose arrangement needs


@dataclass(frozen=True)
class Reply:
    text: str
    tool_calls: list[dict[str, Any]] = field(default_factory=list)
    prompt_tokens: int = 0
    completion_tokens: int = 0
    billed_usd: float | None = None
    thought: bool = False  # the model spent tokens on thinking
    failure: Failure | None = None  # it came, and is paid for, but is no answer


def context_window(endpoint: Endpoint, settings: Settings) -> int | None:
    """None where only the server knows; it then refuses what does not fit."""
    listed = OLLAMA_WINDOW if endpoint.is_ollama else _listed(endpoint).get("max_input_tokens")
    return settings.context_window or listed


def list_price(endpoint: Endpoint, settings: Settings) -> Price | None:
    if settings.price_input is not None and settings.price_output is not None:
        return Price(settings.price_input / 1e6, settings.price_output / 1e6)
    listed = _listed(endpoint)
    price = Price(listed.get("input_cost_per_token") or 0, listed.get("output_cost_per_token") or 0)
    return price if price.output else None


def _listed(endpoint: Endpoint) -> dict[str, Any]:
    """litellm's bundled table. Its own look-up would ask some providers over the network."""
    bare = litellm.model_cost.get(endpoint.model.partition("/")[2], {})
    same_provider = bare if bare.get("litellm_provider") == endpoint.provider else {}
    return dict(litellm.model_cost.get(endpoint.model) or same_provider)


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
    if endpoint.base_url and endpoint.provider not in litellm.provider_list:
        given["model"] = f"openai/{endpoint.model}"
    if endpoint.base_url and not endpoint.api_key and given["model"].startswith("openai/"):
        # "openai/" stands for any compatible server, and OpenAI's key is not for those. The client insists on some key.
        at_openai = (urlsplit(endpoint.base_url).hostname or "").endswith(".openai.com")
        given["api_key"] = settings.variables.get("OPENAI_API_KEY", "none") if at_openai else "none"
    return {name: value for name, value in given.items() if value} | {"max_retries": 0, "drop_params": True}


async def send(request: dict[str, Any]) -> Reply:
    try:
        response = await litellm.acompletion(**request)
        choice = response.choices[0]
    except Exception as error:  # litellm lets many kinds through
        raise _failure(error) from error
    text = (choice.message.content or "").encode(errors="replace").decode()  # half an emoji could not be stored
    calls = [call.model_dump() for call in choice.message.tool_calls or []]
    usage = response.usage
    extra = getattr(choice, "provider_specific_fields", None) or {}
    cap = request.get("max_tokens") or request["max_completion_tokens"]
    cut_off, failure = choice.finish_reason == "length", None
    if extra.get("error") or extra.get("native_finish_reason") == "error":
        failure = Failure("passing", f"the provider failed while answering: {extra.get('error', '')}")
    elif cut_off:
        failure = Failure("cut_off", f"the answer was cut off at {cap} tokens")
    elif not text.strip() and not calls:
        failure = Failure("empty", "the answer was empty")
    return Reply(
        text,
        calls,
        # A server that does not count gets an estimate, so that the budget still holds.
        usage.prompt_tokens or len(str(request["messages"])) // 4,
        usage.completion_tokens or (cap if cut_off else len(text + str(calls or "")) // 4),
        cost if isinstance(cost := getattr(usage, "cost", None), int | float) and cost >= 0 else None,
        bool(getattr(choice.message, "reasoning_content", None))
        or bool(getattr(usage.completion_tokens_details, "reasoning_tokens", 0))
        or "<think" in text
        or (cut_off and not text),  # all of its room went into something that is not shown
        failure,
    )


def _failure(error: Exception) -> Failure:
    if isinstance(error, litellm.Timeout):
        return Failure("slow", "no answer came in time", billed=True)
    said = re.sub(r"(?s)^.*?Exception - |^(litellm\.\w+: )+", "", str(error))
    causes = _causes(error)
    if any(isinstance(cause, httpx.TransportError) for cause in causes):
        return Failure("passing", f"the server could not be reached ({' '.join(said.split())[:200]})")
    # litellm rewords an error and changes its status, so the server's own reply is looked for beneath it.
    for cause in causes:
        if isinstance(cause, httpx.HTTPStatusError):
            reply = cause.response
            with suppress(httpx.ResponseNotRead):
                return read_error(reply.status_code, said, reply.headers.get("retry-after", ""), reply.text)
    headers = getattr(error, "litellm_response_headers", None) or getattr(error, "headers", None) or {}
    return read_error(getattr(error, "status_code", None), said, headers.get("retry-after", ""))


def _causes(error: BaseException | None) -> list[BaseException]:
    found: list[BaseException] = []
    while error and error not in found:
        found.append(error)
        error = error.__cause__ or error.__context__
    return found
