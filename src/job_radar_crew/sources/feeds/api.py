"""What the systems' modules share: addresses, requests, paging and the making of a posting."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from job_radar_crew.errors import SourceError
from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources import links
from job_radar_crew.sources.ads.employer import UNNAMED_AGENCY, spelled_in
from job_radar_crew.sources.ads.markup import fragment_text
from job_radar_crew.sources.ads.state import GONE
from job_radar_crew.sources.ads.values import dig
from job_radar_crew.sources.fetch import FEED, Fetcher

MAX_PAGES = 25
MAX_ENTRIES = 10_000  # of one reply


class NotFound(SourceError):
    """The system knows no such board or job."""


@dataclass(frozen=True)
class Address:
    host: str
    path: list[str]
    query: dict[str, str]

    @classmethod
    def of(cls, url: str) -> "Address":
        if not links.host_of(url):
            return cls("", [], {})
        parts = urlsplit(url)
        return cls(links.host_of(url), list(filter(None, parts.path.split("/"))), dict(parse_qsl(parts.query)))

    def part(self, index: int) -> str:
        return self.path[index] if index < len(self.path) else ""

    def after(self, *markers: str) -> str:
        """The part of the path that follows one of the markers."""
        return next((self.part(at + 1) for at, part in enumerate(self.path) if part in markers), "")


def get(fetcher: Fetcher, url: str, body: object = None, headers: Mapping[str, str] | None = None) -> bytes:
    reply = fetcher.fetch(url, FEED, json=body, headers=headers)
    if reply.status in GONE:
        raise NotFound(f"{links.host_of(url)} knows no such board (HTTP {reply.status}). Check the address.")
    if reply.status >= 300:
        raise SourceError(f"{links.host_of(url)} answered with HTTP {reply.status}. The next run tries again.")
    return reply.content


def get_json(fetcher: Fetcher, url: str, body: object = None, headers: Mapping[str, str] | None = None) -> Any:
    try:
        return json.loads(get(fetcher, url, body, headers))
    except (ValueError, RecursionError) as error:
        raise SourceError(f"{links.host_of(url)} did not answer with JSON. Check the address.") from error


def entries(reply: Any, *keys: str) -> list[dict[str, Any]]:
    """The reply's list of jobs. A reply without one is an error, lest a changed format pass for an empty board."""
    found = dig(reply, *keys)
    if not isinstance(found, list):
        raise SourceError("The reply has no list of jobs. The service may have changed its format.")
    return [entry for entry in found[:MAX_ENTRIES] if isinstance(entry, dict)]


def paged(page: Callable[[int], list[dict[str, Any]]], size: int) -> Iterator[dict[str, Any]]:
    """The entries of pages 0, 1, ... until one is not full or repeats the one before."""
    last = None
    for number in range(MAX_PAGES):
        found = page(number)
        if found == last:
            return
        yield from found
        if len(found) < size:
            return
        last = found


def board_of(name: str) -> str:
    if not name:
        raise SourceError("The address names no employer. Use the address of the employer's list of jobs.")
    return name


def board_owner(board: str, text: str = "") -> str:
    """For systems that name no company: the board's name, spelled as the ad spells it."""
    return spelled_in(text, board) or board.replace("-", " ").title()


def posting(ad: Ad, posted: date | None) -> Posting:
    """Lists that have no descriptions give an ad without text. The loader gets that one later, if it is needed."""
    url = links.clean_url(ad.url) if ad.url and links.host_of(ad.url) else ""
    return Posting(
        title=ad.title or "",
        company=ad.company or (ad.agency if ad.agency != UNNAMED_AGENCY else None) or "",
        location=ad.location or "",
        url=url,
        portal_id=url and links.portal_id(url),
        posted=posted,
        ad=ad if ad.text else None,
    )


def ad_among(found: list[Posting], job_id: str) -> Ad | None:
    """For systems that can be asked only for the whole board. A job may be unlisted, so only its page can expire it."""
    return next((entry.ad for entry in found if job_id in Address.of(entry.url).path), None)


def sections(parts: Iterable[tuple[str, object]]) -> str:
    """One text from a description's parts, each a heading and its HTML."""
    texts = ((heading, fragment_text(body)) for heading, body in parts)
    return "\n\n".join(f"{heading}\n{text}".strip() for heading, text in texts if text)


def places_of(places: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(filter(None, places)))


def with_workplace(place: str, workplace: str) -> str:
    """A remote job in Athens must not be dropped for being in Athens."""
    return f"{place} (remote)".strip() if workplace.lower() == "remote" and "remote" not in place.lower() else place
