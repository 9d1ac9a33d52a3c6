"""A call, and the request that it becomes for one server."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from job_radar_crew.errors import ModelError
from job_radar_crew.llm import provider
from job_radar_crew.llm.endpoints import Endpoint
from job_radar_crew.llm.quirks import Quirks, without_bounds
from job_radar_crew.models import Job
from job_radar_crew.settings import Settings

THINKING_TOKENS = {"none": 0, "minimal": 1000, "low": 3000, "medium": 8000, "high": 16000}
SHORTEST_ANSWER = 300  # tokens that the window must have left
WARMER = 0.3  # enough to leave a loop of white space


@dataclass(frozen=True)
class Call:
    task: str
    agent: str
    messages: list[dict[str, Any]]
    max_tokens: int
    jobs: Sequence[Job] = ()
    schema: dict[str, Any] | None = None  # a strict JSON schema with its references inlined
    tools: list[dict[str, Any]] | None = None
    # Whether a text is an answer at all. A model that only babbles is as down as one that never replies.
    is_answer: Callable[[str], bool] | None = None

    @property
    def prompt(self) -> str:
        return "\n".join(str(message.get("content") or "") for message in self.messages)

    @property
    def characters(self) -> int:
        return len(self.prompt) + len(str(self.tools or ""))


def build(
    call: Call, endpoint: Endpoint, settings: Settings, quirks: Quirks, session: str, cut_offs: int, empties: int
) -> dict[str, Any]:
    """After an answer that was cut off or empty, the same request would only bring the same again."""
    request = provider.parameters(endpoint, settings, session, quirks.must_think)
    request |= {"messages": call.messages, quirks.cap_name: _cap(call, endpoint, settings, quirks, cut_offs)}
    # With thinking on, Anthropic takes no temperature but its own.
    is_claude = endpoint.provider == "anthropic" or "claude" in endpoint.model
    if not (quirks.no_temperature or (is_claude and settings.reasoning != "none")):
        usual = 0.6 if call.task == "write" else 0.1  # prose needs some freedom; judgement should repeat
        own = round(min(usual + WARMER * (cut_offs + empties), 1), 1)
        request["temperature"] = own if settings.temperature is None else settings.temperature
    if call.tools:
        request["tools"] = call.tools
    elif call.schema and not quirks.no_schema:
        schema = without_bounds(call.schema) if quirks.no_bounds else call.schema
        described = {"name": call.task, "strict": True, "schema": schema}
        request["response_format"] = {"type": "json_schema", "json_schema": described}
    return request


def _cap(call: Call, endpoint: Endpoint, settings: Settings, quirks: Quirks, cut_offs: int) -> int:
    thinks = quirks.thinks or "gpt-oss" in endpoint.model
    thinking = THINKING_TOKENS[settings.reasoning] or THINKING_TOKENS["low"] * thinks
    cap: int = settings.max_tokens or (call.max_tokens + thinking) * (1 + cut_offs)
    if window := provider.context_window(endpoint, settings):
        needed = call.characters // 4
        if needed + min(cap, SHORTEST_ANSWER) > window:
            raise ModelError(
                f"The prompt needs about {needed:,} tokens, but the context window of {endpoint.model} "
                f"holds {window:,}. Raise CONTEXT_WINDOW or choose a larger model."
            )
        cap = min(cap, window - needed)
    return min(cap, quirks.most_tokens or cap)
