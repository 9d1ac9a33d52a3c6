"""Every other provider, through litellm. Importing this module takes seconds."""

import re
from contextlib import suppress
from typing import Any

import httpx
import litellm

from job_radar_crew.llm.failures import Failure, read_error, unreached

litellm.suppress_debug_info = True
litellm.disable_aiohttp_transport = True  # httpx honours HTTPS_PROXY, which the compose arrangement needs


def table() -> dict[str, dict[str, Any]]:
    """litellm's bundled table. Its own look-up would ask some providers over the network."""
    rows: dict[str, dict[str, Any]] = litellm.model_cost
    return rows


def knows(provider: str) -> bool:
    return provider in litellm.provider_list


async def complete(request: dict[str, Any]) -> object:
    try:
        response = (await litellm.acompletion(**request)).model_dump(warnings=False)
    except Exception as error:  # litellm lets many kinds through
        raise _failure(error) from error
    for choice in response["choices"]:
        choice |= choice.get("provider_specific_fields") or {}
    return response


def _failure(error: Exception) -> Failure:
    if isinstance(error, litellm.Timeout):
        return Failure("slow", "no answer came in time", billed=True)
    said = re.sub(r"(?s)^.*?Exception - |^(litellm\.\w+: )+", "", str(error))
    causes = _causes(error)
    if any(isinstance(cause, httpx.TransportError) for cause in causes):
        return unreached(said)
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
