"""One request through litellm: what is sent to each kind of server, and what its reply or failure means."""

import re
from copy import deepcopy
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from time import time
from typing import Any, Literal

import litellm
from pydantic import BaseModel

from job_radar_crew.llm.budget import Price
from job_radar_crew.llm.endpoints import Endpoint
from job_radar_crew.settings import Settings

OLLAMA_WINDOW = 16_384  # its own default of 4,096 tokens does not hold a CV, an ad and a letter
ECHO = 20  # characters in a row that an error does not share with the prompt by chance

litellm.suppress_debug_info = True
litellm.disable_aiohttp_transport = True  # httpx honours HTTPS_PROXY, which the compose arrangement needs

Kind = Literal["passing", "slow", "unusable", "request", "schema", "key", "credit", "setting", "tools", "policy"]


@dataclass(frozen=True)
class Reply:
    text: str
    tool_calls: list[dict[str, Any]] = field(default_factory=list)
    prompt_tokens: int = 0
    completion_tokens: int = 0
    billed_usd: float | None = None
    thought: bool = False  # the model spent tokens on thinking


class Failure(Exception):
    """`passing` and `unusable` are worth another try, `request` fails only this call, `key` and later end the run."""

    def __init__(
        self, kind: Kind, message: str, *, wait: float | None = None, reply: Reply | None = None, billed: bool = False
    ) -> None:
        super().__init__(message)
        self.kind, self.wait, self.reply = kind, wait, reply
        self.maybe_billed = billed or reply is not None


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


def parameters(endpoint: Endpoint, settings: Settings, session: str) -> dict[str, Any]:
    """What every request to this model carries."""
    given: dict[str, Any] = {"model": endpoint.model, "api_base": endpoint.base_url, "api_key": endpoint.api_key}
    if endpoint.is_ollama:
        # The native API, because only it takes the window and can be told never to cut a prompt.
        given |= {
            "model": f"ollama_chat/{endpoint.model.partition('/')[2]}",
            "api_base": endpoint.base_url.rstrip("/").removesuffix("/v1"),
            "num_ctx": context_window(endpoint, settings),
            "reasoning_effort": settings.reasoning,
            "extra_body": {"truncate": False},
        }
    elif endpoint.provider == "openrouter":
        given["extra_body"] = {
            "provider": {"data_collection": "allow" if settings.allow_data_collection else "deny"},
            "reasoning": {"effort": settings.reasoning},
            "plugins": [{"id": "context-compression", "enabled": False}],
            "session_id": session,  # keeps a run with one provider, whose cache then holds the CV
        }
    elif settings.reasoning != "none":
        given["reasoning_effort"] = settings.reasoning
    if endpoint.base_url and endpoint.provider not in litellm.provider_list:
        given["model"] = f"openai/{endpoint.model}"
    if endpoint.base_url and not endpoint.api_key and given["model"].startswith("openai/"):
        given["api_key"] = settings.variables.get("OPENAI_API_KEY", "none")  # the client insists on one
    return {name: value for name, value in given.items() if value} | {"max_retries": 0, "drop_params": True}


@cache
def response_format(shape: type[BaseModel]) -> dict[str, Any]:
    """A strict schema with its references inlined, which is the form that all servers take."""
    schema = shape.model_json_schema()
    definitions = schema.pop("$defs", {})

    def flat(node: dict[str, Any]) -> dict[str, Any]:
        node = definitions[node["$ref"].rpartition("/")[2]] if "$ref" in node else node
        node = node["anyOf"][0] if "anyOf" in node else node  # null is accepted in an answer, not asked for
        kept = {key: node[key] for key in ("type", "enum", "minimum", "maximum") if key in node}
        if "items" in node:
            kept["items"] = flat(node["items"])
        if fields := node.get("properties"):
            properties = {name: flat(inner) for name, inner in fields.items()}
            kept |= {"properties": properties, "required": list(fields), "additionalProperties": False}
        return kept

    return {"type": "json_schema", "json_schema": {"name": shape.__name__, "strict": True, "schema": flat(schema)}}


def for_these_jobs(format_: dict[str, Any], keys: list[str]) -> dict[str, Any]:
    """Keeps a small local model from losing or misnaming a job. At a hosted one it would spoil the prompt cache."""
    narrowed = deepcopy(format_)
    jobs = narrowed["json_schema"]["schema"]["properties"]["jobs"]
    jobs |= {"minItems": len(keys), "maxItems": len(keys)}
    jobs["items"]["properties"]["job"]["enum"] = keys
    return narrowed


async def send(request: dict[str, Any]) -> Reply:
    try:
        response = await litellm.acompletion(**request)
        choice = response.choices[0]
    except Exception as error:  # litellm lets many kinds through
        raise _failure(error) from error
    text = (choice.message.content or "").encode(errors="replace").decode()  # half an emoji could not be stored
    calls = [call.model_dump() for call in choice.message.tool_calls or []]
    usage = response.usage
    reply = Reply(
        text,
        calls,
        # A server that does not count gets an estimate, so that the token cap still holds.
        usage.prompt_tokens or len(str(request["messages"])) // 4,
        usage.completion_tokens or len(text + str(calls or "")) // 4,
        cost if isinstance(cost := getattr(usage, "cost", None), int | float) and cost >= 0 else None,
        bool(getattr(choice.message, "reasoning_content", None))
        or bool(getattr(usage.completion_tokens_details, "reasoning_tokens", 0))
        or "<think" in text,
    )
    extra = getattr(choice, "provider_specific_fields", None) or {}
    if extra.get("error") or extra.get("native_finish_reason") == "error":
        raise Failure("passing", f"the provider failed while answering: {extra.get('error', '')}", reply=reply)
    if choice.finish_reason == "length":
        raise Failure("unusable", f"the answer was cut off at {request['max_tokens']} tokens", reply=reply)
    if not text.strip() and not calls:
        raise Failure("unusable", "the answer was empty", reply=reply)
    return reply


def without_echo(said: str, messages: list[dict[str, Any]]) -> str:
    """Some servers quote the request in an error, which would carry the CV into the log and the push."""
    prompt = " ".join(" ".join(str(message.get("content")) for message in messages).split())
    echoes = (at for at in range(len(said) - ECHO + 1) if said[at : at + ECHO] in prompt)
    return said if (start := next(echoes, None)) is None else f"{said[:start]}…"


def _failure(error: Exception) -> Failure:
    status = getattr(error, "status_code", None)
    said = " ".join(re.sub(r"(?s)^.*?Exception - |^(litellm\.\w+: )+", "", str(error)).split())[:300]
    if isinstance(error, litellm.Timeout):
        return Failure("slow", "no answer came in time", billed=True)
    if re.search(r"support tool", said):  # Ollama's refusals arrive as any kind of error
        return Failure("tools", said)
    if re.search(r"does not support thinking", said):
        return Failure("setting", said)
    if isinstance(error, litellm.APIConnectionError) or said.startswith("Connection error"):
        return Failure("passing", f"the server could not be reached or understood ({said})")
    message = f"HTTP {status}, {said}" if status else said
    if status == 402 or re.search(r"insufficient_quota|exceeded your current quota|credit balance", said):
        return Failure("credit", message)
    if status == 401 or (status == 403 and re.search(r"(?i)\bkey\b", said)):
        return Failure("key", message)
    if status == 404 and re.search(r"data policy|privacy_restricted", str(error)):
        return Failure("policy", message)
    if status == 404 or re.search(r"(?i)provider not provided|not a valid model|reasoning is mandatory", said):
        return Failure("setting", message)
    if status in (400, 422) and re.search(r"response_format|json_schema", said):
        return Failure("schema", message)
    if status in (400, 403, 413, 422):
        return Failure("request", message)
    headers = getattr(error, "litellm_response_headers", None) or getattr(error, "headers", None) or {}
    return Failure("passing", message, wait=_seconds(headers.get("retry-after", "")), billed=status == 200)


def _seconds(retry_after: str) -> float | None:
    if re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return float(retry_after)
    moment = parsedate_tz(retry_after)
    return max(0, mktime_tz(moment) - time()) if moment else None
