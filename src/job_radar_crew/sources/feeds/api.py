"""What the systems share: addresses, requests, paging and the making of a posting."""

import re
from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple
from urllib.parse import parse_qs, unquote, urlencode, urlsplit

from job_radar_crew.errors import SourceError
from job_radar_crew.language.ad_terms import describe_pay
from job_radar_crew.models import Posting
from job_radar_crew.sources import links
from job_radar_crew.sources.ads.employer import UNNAMED_AGENCY, spelled_in
from job_radar_crew.sources.ads.prose import build_ad
from job_radar_crew.sources.ads.state import GONE
from job_radar_crew.sources.ads.values import Json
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


class Listing(NamedTuple):
    postings: list[Posting]  # newest first; they have no ad where the list has no descriptions
    unused: list[str]  # the filters in the feed's address that could not be applied
    cut_short: bool  # the list was too long to read whole


class System:
    """One address at one system. A subclass gives `jobs` or `page`, perhaps `job`, and `read`."""

    NAME: ClassVar[str]
    HOSTS: ClassVar[str]  # a pattern for the whole host
    HEADERS: ClassVar[dict[str, str]] = {}
    FILTERS: ClassVar[tuple[str, ...] | None] = ()  # those of an address that it applies; None for all
    ID = ""  # the field from which a job's address is built, if it has to be
    PAGE_SIZE = 100
    PAGES = MAX_PAGES

    def __init__(self, url: str, fetcher: Fetcher, employer: str = "") -> None:
        """`employer` is the user's name for the feed. It serves where the system names no company."""
        self.url, self.host, self.fetcher, self.employer = url, links.host_of(url), fetcher, employer
        self.path = list(filter(None, urlsplit(url).path.split("/")))
        self.filters = {key: it for key, it in filters_in(url).items() if self.FILTERS is None or key in self.FILTERS}
        self.cut_short = False

    @property
    def board(self) -> str | None:
        """The employer's name in the address, or "" if it is missing there. A search has None."""
        return None

    def jobs(self) -> Iterable[Json]:
        """Those of pages 0, 1, ... until one is not full or repeats the one before."""
        last = None
        for number in range(self.PAGES):
            if (found := self.page(number)) == last:
                return
            yield from found
            if len(found) < self.PAGE_SIZE:
                return
            last = found
        self.cut_short = self.PAGES == MAX_PAGES  # a lower bound is a search's choice of its newest hits

    def page(self, number: int) -> list[Json]:
        raise NotImplementedError

    def job(self) -> Json | None:
        """The one job that the address names. NotFound if it is gone; None if the system cannot tell."""
        return None

    def read(self, job: Json) -> Posting:
        raise NotImplementedError

    def postings(self) -> list[Posting]:
        if self.board == "":
            raise SourceError("The address names no employer. Use the address of the employer's list of jobs.")
        return [self.read(job) for job in self.jobs() if not self.ID or job.text(self.ID)]

    def part(self, index: int) -> str:
        return self.path[index] if index < len(self.path) else ""

    def after(self, *markers: str) -> str:
        """The part of the path that follows one of the markers."""
        return next((self.part(at + 1) for at, part in enumerate(self.path) if part in markers), "")

    def filter_value(self, name: str, default: str = "") -> str:
        return self.filters.get(name, [default])[-1]

    def get(self, url: str, body: object = None, /, **query: object) -> bytes:
        address = f"{url}?{urlencode(query, doseq=True)}".removesuffix("?")
        reply = self.fetcher.fetch(address, FEED, json=body, headers=self.HEADERS)
        if reply.status in GONE:
            raise NotFound(f"{links.host_of(url)} knows no such board (HTTP {reply.status}). Check the address.")
        is_refused = reply.status in (400, 422) and self.filters
        advice = f"Check the filters: {', '.join(self.filters)}." if is_refused else "The next run tries again."
        return reply.checked(advice).content

    def ask(self, url: str, body: object = None, /, **query: object) -> Json:
        complaint = f"{links.host_of(url)} did not answer with JSON. Check the address."
        return Json.parse(self.get(url, body, **query), complaint)

    def posting(self, text: str, company: str = "", **stated: Any) -> Posting:
        """Where nothing else names the employer, the board does, spelled as the ad spells it."""
        if not company and (board := unquote(self.board or "")):
            company = self.employer or spelled_in(text, board) or board.replace("-", " ").title()
        return posting(text, company=company, **stated)


def posting(text: str, places: Iterable[str], remote: bool = False, closed: bool = False, **stated: Any) -> Posting:
    """`stated` goes to `build_ad`."""
    place = ", ".join(dict.fromkeys(filter(None, places)))
    if remote and "remote" not in place.lower():  # a remote job in Athens must not be dropped for being in Athens
        place = f"{place} (remote)".strip()
    ad = build_ad(text, location=place, **stated)
    url = links.clean_url(ad.url or "")
    return Posting(
        title=ad.title or "",
        company=ad.company or (ad.agency if ad.agency != UNNAMED_AGENCY else None) or "",
        location=ad.location or "",
        url=url,
        portal_id=links.portal_id(url),
        posted=stated.get("posted"),
        pay=describe_pay(ad.salary),
        workload=ad.workload or "",
        ad=ad.model_copy(update={"state": "expired"}) if closed else ad if text else None,
    )


def teaser_of(text: str) -> str:
    return " ".join(text.split())[:TEASER]


def filters_in(url: str) -> dict[str, list[str]]:
    return {name: values for name, values in parse_qs(urlsplit(url).query).items() if not NO_FILTER.fullmatch(name)}
