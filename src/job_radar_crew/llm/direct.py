"""OpenRouter and OpenAI-compatible servers, spoken to without litellm.

litellm would pass these requests on unchanged, and loading it takes seconds and half of a run's memory.
"""

import json
import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx

from job_radar_crew.llm.endpoints import Endpoint
from job_radar_crew.llm.failures import Failure, read_error, unreached

OPENROUTER = "https://openrouter.ai/api/v1"
PATH = "/chat/completions"
NOT_IN_BODY = ("api_base", "api_key", "drop_params", "extra_body", "max_retries", "timeout")
TABLE = "model_prices_and_context_window_backup.json"
LISTED = ("litellm_provider", "max_input_tokens", "input_cost_per_token", "output_cost_per_token")

Client = httpx.AsyncClient


def serves(endpoint: Endpoint) -> bool:
    """OpenAI's own models are left to litellm at any address, since it knows which parameters each refuses."""
    if endpoint.provider == "openrouter":
        return True
    if endpoint.provider not in ("", "openai") or not endpoint.base_url or is_at_openai(endpoint):
        return False
    return table().get(endpoint.model.removeprefix("openai/"), {}).get("litellm_provider") != "openai"


def is_at_openai(endpoint: Endpoint) -> bool:
    return (urlsplit(endpoint.base_url).hostname or "").endswith(".openai.com")


@cache
def table() -> dict[str, dict[str, Any]]:
    """The windows and prices in litellm's bundled table."""

    def slim(row: dict[str, Any]) -> dict[str, Any]:  # the whole of it would take 20 MB
        return {name: row[name] for name in LISTED if name in row} if "litellm_provider" in row else row

    spec = find_spec("litellm")
    assert spec and spec.origin
    return dict(json.loads(Path(spec.origin).with_name(TABLE).read_bytes(), object_hook=slim))


def new_client() -> Client:
    try:
        return Client(follow_redirects=True, limits=httpx.Limits(max_connections=None))
    except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:  # its words may quote a proxy's password
        raise unreached("only an HTTP proxy is supported; check the proxy's variables and SSL_CERT_FILE") from error


async def complete(client: Client, request: dict[str, Any]) -> object:
    """Takes litellm's arguments, and returns the body of the reply."""
    provider, _, model = request["model"].partition("/")
    body = {name: value for name, value in request.items() if name not in NOT_IN_BODY} | request.get("extra_body", {})
    body["model"] = model
    body["messages"] = [{key: value for key, value in one.items() if value is not None} for one in body["messages"]]
    base, key = request.get("api_base"), request.get("api_key")
    if provider == "openrouter":
        base = base or os.environ.get("OPENROUTER_API_BASE") or OPENROUTER
        key = key or os.environ.get("OPENROUTER_API_KEY") or os.environ.get("OR_API_KEY")
        body["usage"] = {"include": True}
    try:
        address = httpx.URL(base or "")
        reply = await client.post(
            address.copy_with(path=address.path.rstrip("/").removesuffix(PATH) + PATH),
            content=json.dumps(body),  # escaped, so that half an emoji in an ad does not fail the request
            headers={"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {}),
            timeout=request["timeout"],
        )
    except httpx.TimeoutException as error:
        raise Failure("slow", "no answer came in time", billed=True) from error
    except (httpx.LocalProtocolError, UnicodeEncodeError):
        raise Failure("key", "the key holds a sign that cannot be sent") from None  # the error would quote it
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise unreached(str(error) or type(error).__name__) from error
    return _content(reply)


def _content(reply: httpx.Response) -> object:
    """OpenRouter has sent its status by the time a provider fails, so an error may come with 200."""
    try:
        content = reply.json()
    except ValueError:
        content = None
    fields = content if isinstance(content, dict) else {}
    if reply.is_success and (fields.get("choices") or not fields.get("error")):
        return content
    error = fields.get("error") or fields
    details = error if isinstance(error, dict) else {"message": error}
    status = details["code"] if reply.is_success and isinstance(details.get("code"), int) else reply.status_code
    # OpenRouter's own message may be no more than "Provider returned error".
    beneath = metadata.get("raw") if isinstance(metadata := details.get("metadata"), dict) else None
    said = f"{details.get('message') or reply.text} {beneath or ''}"
    raise read_error(status, said, reply.headers.get("retry-after", ""), reply.text)
