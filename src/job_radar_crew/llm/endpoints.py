"""Which model each agent uses, and where it is."""

from dataclasses import dataclass, field

from job_radar_crew.models import AGENTS
from job_radar_crew.settings import Settings

STANDIN = "openai/standin"
SIDE_BY_SIDE = 16  # enough for a day's matches at once


@dataclass(frozen=True)
class Endpoint:
    model: str
    base_url: str = ""
    api_key: str = field(default="", repr=False)

    @property
    def provider(self) -> str:
        return self.model.partition("/")[0] if "/" in self.model else ""

    @property
    def is_ollama(self) -> bool:
        return self.provider in ("ollama", "ollama_chat")


def endpoint_for(agent: str, settings: Settings) -> Endpoint:
    model, base_url, api_key = (
        settings.variables.get(f"{name}_{agent.upper()}", "") for name in ("MODEL", "BASE_URL", "API_KEY")
    )
    shared = Endpoint(settings.model, settings.base_url, settings.api_key)
    own = Endpoint(model or shared.model, base_url, api_key)
    # One provider's address and key are never sent to another.
    if base_url not in ("", shared.base_url) or (shared.model and own.provider != shared.provider):
        return own
    return Endpoint(own.model, shared.base_url, api_key or shared.api_key)


def endpoints(settings: Settings) -> dict[str, Endpoint]:
    return {agent: endpoint_for(agent, settings) for agent in AGENTS}


def has_model(settings: Settings) -> bool:
    return all(endpoint.model for endpoint in endpoints(settings).values())


def is_recorded(settings: Settings) -> bool:
    return any(endpoint.model == STANDIN for endpoint in endpoints(settings).values())


def concurrency(settings: Settings) -> int:
    """Ollama takes one request at a time, and a wait in its queue would count against the deadline."""
    local = any(endpoint.is_ollama for endpoint in endpoints(settings).values())
    return settings.concurrency or (1 if local else SIDE_BY_SIDE)
