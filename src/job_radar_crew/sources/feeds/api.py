"""What the systems share: addresses, requests, paging and the making of a posting."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar
from urllib.parse import parse_qs, unquote, urlsplit

from job_radar_crew.errors import SourceError
from job_radar_crew.language.ad_terms import describe_pay
from job_radar_crew.models import Posting
from job_radar_crew.sources import links
from job_radar_crew.sources.ads.employer import UNNAMED_AGENCY, spelled_in
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.state import GONE
from job_radar_crew.sources.ads.values import Entry
from job_radar_crew.sources.fetch import FEED, Fetcher

TEASER = 300  # characters
MAX_PAGES = 25
# Parts of a query that narrow nothing: tracking, paging, and what names the board or the job.
NO_FILTER = re.compile(
    r"utm_.*|.*(?:source|origin|src|clid)|_g[al]|ref|trk|lang|locale|page|size|limit|offset|skip|sort|mode|content"
    r"|includeCompensation|embed|for|token|id|b|suchbereich|clientRequestID|redirect",
    re.IGNORECASE,
)


class NotFound(SourceError):
    """The system knows no such board or job."""


class System:
    """One address at one system. A subclass says how to ask for its jobs and how to read one."""

    NAME: ClassVar[str]
    HOSTS: ClassVar[str]  # a pattern for the whole host
    HEADERS: ClassVar[dict[str, str]] = {}
    FILTERS: ClassVar[tuple[str, ...] | None] = ()  # those of an address that it applies; None for all
    PAGE_SIZE = 100
    PAGES = MAX_PAGES

    def __init__(self, url: str, fetcher: Fetcher, employer: str = "") -> None:
        """`employer` is the user's name for the feed. It serves where the system names no company."""
        self.host, self.fetcher, self.employer = links.host_of(url), fetcher, employer
        self.path = list(filter(None, urlsplit(url).path.split("/")))
        self.query = {name: values[-1] for name, values in parse_qs(urlsplit(url).query).items()}
        self.cut_short = False  # paging ended at its bound, not at the last job
        given = filters_in(url)
        self.filters = {name: given[name] for name in given if self.FILTERS is None or name in self.FILTERS}

    def jobs(self) -> Iterable[Entry]:
        raise NotImplementedError

    def job(self) -> Entry | None:
        """The one job that the address names. NotFound if it is gone; None if the system cannot tell."""
        raise NotImplementedError

    def read(self, job: Entry) -> Posting:
        raise NotImplementedError

    def board(self) -> str:
        """The employer's name in the address. A search has none."""
        return ""

    def named(self, board: str) -> str:
        if not board:
            raise SourceError("The address names no employer. Use the address of the employer's list of jobs.")
        return board

    def part(self, index: int) -> str:
        return self.path[index] if index < len(self.path) else ""

    def after(self, *markers: str) -> str:
        """The part of the path that follows one of the markers."""
        return next((self.part(at + 1) for at, part in enumerate(self.path) if part in markers), "")

    def get(self, url: str, body: object = None) -> bytes:
        reply = self.fetcher.fetch(url, FEED, json=body, headers=self.HEADERS)
        if reply.status in GONE:
            raise NotFound(f"{links.host_of(url)} knows no such board (HTTP {reply.status}). Check the address.")
        if reply.status >= 300:
            is_refused = reply.status in (400, 422) and self.filters
            advice = f"Check the filters: {', '.join(self.filters)}." if is_refused else "The next run tries again."
            raise SourceError(f"{links.host_of(url)} answered with HTTP {reply.status}. {advice}")
        return reply.content

    def ask(self, url: str, body: object = None) -> Entry:
        try:
            return Entry(json.loads(self.get(url, body)))
        except (ValueError, RecursionError) as error:
            raise SourceError(f"{links.host_of(url)} did not answer with JSON. Check the address.") from error

    def paged(self, page: Callable[[int], list[Entry]], key: str) -> Iterator[Entry]:
        """The jobs that have this field, of pages 0, 1, ... until one is not full or repeats the one before."""
        last = None
        for number in range(self.PAGES):
            if (found := page(number)) == last:
                return
            yield from (job for job in found if job.text(key))
            if len(found) < self.PAGE_SIZE:
                return
            last = found
        self.cut_short = self.PAGES == MAX_PAGES  # a lower bound is a search's choice of its newest hits

    def posting(self, text: str, company: str = "", **stated: Any) -> Posting:
        """Where nothing else names the employer, the board does, spelled as the ad spells it."""
        board = unquote(self.board())
        company = company or (board and (self.employer or spelled_in(text, board) or board.replace("-", " ").title()))
        return posting(text, company=company, **stated)


def posting(text: str, places: Iterable[str], remote: bool = False, closed: bool = False, **stated: Any) -> Posting:
    """`stated` goes to `build_ad`."""
    place = ", ".join(dict.fromkeys(filter(None, places)))
    if remote and "remote" not in place.lower():  # a remote job in Athens must not be dropped for being in Athens
        place = f"{place} (remote)".strip()
    ad = build_ad(text, location=place, **stated)
    url = links.clean_url(ad.url) if ad.url and links.host_of(ad.url) else ""
    return Posting(
        title=ad.title or "",
        company=ad.company or (ad.agency if ad.agency != UNNAMED_AGENCY else None) or "",
        location=ad.location or "",
        url=url,
        portal_id=url and links.portal_id(url),
        posted=stated.get("posted"),
        pay=describe_pay(ad.salary),
        workload=ad.workload or "",
        ad=ad.model_copy(update={"state": "expired"}) if closed else ad,
    )


def teaser_of(text: str) -> str:
    return " ".join(text.split())[:TEASER]


def filters_in(url: str) -> dict[str, list[str]]:
    return {name: values for name, values in parse_qs(urlsplit(url).query).items() if not NO_FILTER.fullmatch(name)}
