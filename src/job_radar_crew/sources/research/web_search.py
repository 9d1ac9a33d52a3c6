"""Web search through Serper or SearXNG, whichever is configured."""

import os
from dataclasses import dataclass
from urllib.parse import urlencode

from job_radar_crew.errors import SourceError
from job_radar_crew.settings import Settings
from job_radar_crew.sources.ads.values import Json
from job_radar_crew.sources.fetch import FEED, Fetcher

RESULTS = 8
SERPER = "https://google.serper.dev"


@dataclass(frozen=True)
class Hit:
    url: str
    title: str
    snippet: str


def search(query: str, settings: Settings, fetcher: Fetcher) -> list[Hit]:
    """Nothing if no search is configured; a SourceError if it fails."""
    if settings.serper_api_key:
        results = _serper(query, settings.serper_api_key).each("organic")
    elif settings.searxng_url:
        results = _searxng(query, settings.searxng_url, fetcher).each("results")
    else:
        return []
    return [Hit(it.text("link", "url"), it.text("title"), it.text("snippet", "content")) for it in results[:RESULTS]]


def _serper(query: str, key: str) -> Json:
    from crewai_tools import SerperDevTool  # takes seconds

    os.environ["SERPER_API_KEY"] = key  # the tool takes its key from nowhere else (crewai-tools 1.15.30)
    try:
        return Json(SerperDevTool(base_url=SERPER, n_results=RESULTS).run(search_query=query))
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise SourceError(f"Serper failed ({error}). Check SERPER_API_KEY and its credits.") from error


def _searxng(query: str, base: str, fetcher: Fetcher) -> Json:
    address = f"{base.rstrip('/').removesuffix('/search')}/search?{urlencode({'q': query, 'format': 'json'})}"
    reply = fetcher.fetch(address, FEED, configured=True)
    if reply.status == 403:
        raise SourceError("SearXNG refuses JSON. Add json to search.formats in its settings.yml.")
    advice = "Check SEARXNG_URL."
    return Json.parse(reply.checked(advice).content, f"SearXNG did not answer with JSON. {advice}")
