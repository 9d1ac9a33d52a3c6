"""Which model each agent uses, and where it is."""

import ipaddress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from job_radar_crew.models import AGENTS
from job_radar_crew.settings import Settings

STANDIN = "openai/standin"
SIDE_BY_SIDE = 16  # enough for a day's matches at once
HOSTED_SECONDS = 120
LOCAL_SECONDS = 1200  # on a CPU, a small model takes over three minutes for a match, and longer for a letter
QUEUE_SECONDS = 300  # for each request ahead, since a local server may take one at a time
# litellm's names for servers that people run themselves, and for services that bill even behind a local proxy.
OWN_SERVERS = ("ollama", "ollama_chat", "lm_studio", "hosted_vllm", "llamafile")
SERVICES = ("openrouter", "anthropic", "gemini", "deepseek", "groq", "mistral", "azure", "litellm_proxy")
LOCAL_NAMES = (".local", ".localhost", ".internal", ".lan", ".home.arpa", ".fritz.box", ".ts.net")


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

    @property
    def is_local(self) -> bool:
        """Whether it runs on the user's own machine or network, where it is free and may be slow."""
        if self.provider in SERVICES or self.model.endswith(("-cloud", ":cloud")):  # Ollama passes these on
            return False
        if not self.base_url:
            return self.provider in OWN_SERVERS
        host = urlsplit(self.base_url).hostname or ""
        try:
            return not ipaddress.ip_address(host).is_global
        except ValueError:
            return "." not in host or host.endswith(LOCAL_NAMES)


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


def deadline(endpoint: Endpoint, settings: Settings, ahead: int) -> float:
    """Seconds for one request, with `ahead` others under way."""
    usual = LOCAL_SECONDS + QUEUE_SECONDS * ahead if endpoint.is_local else HOSTED_SECONDS
    return settings.call_seconds or usual
