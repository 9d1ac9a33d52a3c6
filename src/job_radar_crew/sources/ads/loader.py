"""Gets a job's ad: from a saved page, else from the feed of its system, else from its page."""

import logging
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import Field

from job_radar_crew.errors import InputError, SourceError
from job_radar_crew.language.lists import word_start
from job_radar_crew.models import Ad, Job, Value
from job_radar_crew.sources import feeds, links
from job_radar_crew.sources.ads import read_page
from job_radar_crew.sources.ads.saved import SavedPages
from job_radar_crew.sources.ads.state import SUBSTANTIAL
from job_radar_crew.sources.fetch import Fetcher, HttpReply, TimedOut

STRIKES = 3  # refusals in a row; one may be a single ad behind a login, and LinkedIn refuses now and then
WAITS = 2  # for an answer that does not come, in one run
REST_DAYS = (1, 3, 7, 14)  # after a rest, one more refusal begins the next
FORGET_DAYS = 90

log = logging.getLogger(__name__)

MAX_ADDRESSES = 3
PASSING = (408, 429, 500, 502, 503, 504)
NO_AD = {
    "blocked": "shows a bot check, a login or a consent page instead of the ad",
    "empty": "shows no ad; the page may need a browser",
}


class Host(Value):
    strikes: int = 0
    until: date  # the first day on which it is asked again


class Learnt(Value):
    hosts: dict[str, Host] = Field(default_factory=dict)
    misses: dict[str, date] = Field(default_factory=dict)  # each with the first day on which to look there again


class Setbacks:
    """Which hosts refuse the radar, and where it has looked in vain. Thread-safe. Hands every change to `save`."""

    def __init__(self, today: date, learnt: Learnt, save: Callable[[Learnt], None]) -> None:
        self._today, self._save = today, save
        self._hosts = {name: it for name, it in learnt.hosts.items() if (today - it.until).days < FORGET_DAYS}
        self._misses = {place: until for place, until in learnt.misses.items() if until > today}
        self._lock = threading.Lock()
        self._turns: dict[str, threading.Lock] = defaultdict(threading.Lock)
        self._answering: set[str] = set()
        self._waits: Counter[str] = Counter()

    def resting(self, url: str) -> str | None:
        """Why this address is left alone today, if it is."""
        host = self._hosts.get(_site(url))
        if host and host.until > self._today:
            return f"{links.host_of(url)} refuses the radar, so it is left alone until {host.until}."
        if self._waits[_site(url)] >= WAITS:
            return f"{links.host_of(url)} did not answer, so it is left alone for this run."
        return None

    @contextmanager
    def turn(self, url: str) -> Iterator[None]:
        """Until a host has answered in this run it gets one request at a time, so that its refusal spares the rest."""
        with self._lock:
            turn = self._turns[_site(url)]
        with turn:
            if _site(url) not in self._answering:
                yield
                return
        yield

    def refused(self, url: str) -> None:
        with self._lock:
            if self.resting(url):
                return
            count = self._hosts.get(_site(url), Host(until=self._today)).strikes + 1
            days = REST_DAYS[min(count - STRIKES, len(REST_DAYS) - 1)] if count >= STRIKES else 0
            self._hosts[_site(url)] = Host(strikes=count, until=self._today + timedelta(days))
            self._keep()

    def hung(self, url: str) -> None:
        """Some walls let a plain client wait. So does a bad network, hence a whole run counts as one refusal."""
        if not self._waits[_site(url)]:
            self.refused(url)
        with self._lock:
            self._waits[_site(url)] += 1

    def answered(self, url: str) -> None:
        with self._lock:
            self._answering.add(_site(url))
            del self._waits[_site(url)]
            if self._hosts.pop(_site(url), None):
                self._keep()

    def missed(self, place: str) -> bool:
        return place in self._misses

    def miss(self, place: str, days: int) -> None:
        with self._lock:
            self._misses[place] = self._today + timedelta(days)
            self._keep()

    def _keep(self) -> None:
        self._save(Learnt(hosts=self._hosts, misses=self._misses))


def _site(url: str) -> str:
    """A portal's click counter and its country editions stand behind one wall."""
    return links.portal_name(url) if links.is_portal(url) else links.host_of(url).removeprefix("www.")


class NoAnswer(SourceError):
    """The site has not said whether it still has the ad. Tomorrow it may."""


class AdLoader:
    """Thread-safe. Without a fetcher it is offline and has only the saved pages."""

    def __init__(
        self,
        pages: Path,
        fetcher: Fetcher | None,
        open_links: list[str],
        today: date,
        setbacks: Setbacks | None = None,
        index: Path | None = None,
    ) -> None:
        self._setbacks = setbacks or Setbacks(today, Learnt(), save=lambda learnt: None)
        self._saved = SavedPages(pages, today, index)
        self._fetcher = fetcher
        self._open_links = open_links
        self._today = today

    def saved(self, job: Job, urls: list[str]) -> Ad | None:
        """The live or expired ad in `pages/`, if there is one."""
        return self._from_saved([*urls, job.url], job, causes=[])

    def load(self, job: Job, urls: list[str]) -> Ad:
        """A live or expired ad; else a SourceError with the cause."""
        return self._load([*urls, job.url], job)

    def load_url(self, url: str) -> Ad:
        return self._load([url], None)

    def _load(self, urls: list[str], job: Job | None) -> Ad:
        causes: list[str] = []
        if ad := self._from_saved(urls, job, causes):
            return ad
        expired, in_doubt = None, False
        for url in list(dict.fromkeys(filter(None, map(links.clean_url, urls))))[:MAX_ADDRESSES]:
            try:
                ad = self._from_web(url)
            except (SourceError, InputError) as error:
                causes.append(str(error))
                in_doubt |= isinstance(error, NoAnswer)
                continue
            if ad.state == "live":
                return ad.model_copy(update={"route": "link", "found_at": url})
            expired = expired or ad  # one portal may have dropped what another still shows
        if expired and not in_doubt:  # an expired job is never looked at again
            return expired
        raise SourceError(" ".join(list(dict.fromkeys(causes))[:2]) or "There is no web address to load the ad from.")

    def _from_saved(self, urls: list[str], job: Job | None, causes: list[str]) -> Ad | None:
        try:
            for path, ad in self._saved.find(urls, job):
                if ad.state not in NO_AD:
                    meant = (url for url in urls if any(path == found for found, _ in self._saved.find([url])))
                    return ad.model_copy(update={"route": "saved", "found_at": next(meant, None)})
                causes.append(f"pages/{path.name} {NO_AD[ad.state]}.")
        except InputError as error:
            causes.append(str(error))
        return None

    def _from_web(self, url: str) -> Ad:
        if reason := self._refusal(url):
            raise SourceError(reason)
        if self._fetcher is None:
            raise SourceError("The run was offline, and pages/ has no copy of the ad.")
        listed = _from_feed(url, self._fetcher)
        if listed and listed.state == "live":
            return listed
        try:
            return self._from_page(url, self._fetcher)
        except SourceError:
            # A feed also says "not found" when its API has moved, so the page was asked for a second opinion.
            if listed:
                return listed
            raise

    def _from_page(self, url: str, fetcher: Fetcher) -> Ad:
        with self._setbacks.turn(url):
            reply, ad = self._open(url, fetcher)
        if ad.state == "expired" or (ad.state == "live" and len(ad.text) >= SUBSTANTIAL):
            return ad
        # A redirect may have revealed the system behind a page that only scripts would fill.
        if reply.url != url and (revealed := _from_feed(reply.url, fetcher)):
            return revealed
        raise (NoAnswer if reply.status in PASSING else SourceError)(_cause(reply, ad))

    def _open(self, url: str, fetcher: Fetcher) -> tuple[HttpReply, Ad]:
        """Also notes whether the host refuses the radar."""
        setbacks = self._setbacks
        try:
            reply = fetcher.fetch(url, refusal=lambda target: self._refusal(target) or setbacks.resting(target))
        except SourceError as error:
            if isinstance(error, TimedOut):
                setbacks.hung(url)
            raise NoAnswer(str(error)) from error
        if _leads_to_overview(url, reply.url):
            return reply, Ad(state="expired", url=url)
        ad = read_page(reply.content, links.clean_url(reply.url), reply.status, self._today, reply.charset)
        if ad.state == "blocked":
            setbacks.refused(reply.url)
        elif reply.status not in PASSING:
            setbacks.answered(reply.url)
        return reply, ad

    def _refusal(self, url: str) -> str | None:
        reason = links.refusal(url, self._open_links)
        return reason and f"Not opened: {reason}."


def _from_feed(url: str, fetcher: Fetcher) -> Ad | None:
    try:
        return feeds.read_ad(url, fetcher)
    except SourceError as error:
        log.info("The page is tried, since the feed failed: %s", error)
        return None


def _leads_to_overview(asked: str, reached: str) -> bool:
    """Many sites answer for a closed job with a redirect to their list of jobs."""
    before, after = urlsplit(asked), urlsplit(reached)
    if asked == reached or links.host_of(asked).removeprefix("www.") != links.host_of(reached).removeprefix("www."):
        return False
    parent = f"{after.path.rstrip('/')}/"
    is_parent = before.path.rstrip("/").startswith(parent) and word_start("ads.overview_paths").fullmatch(
        parent.split("/")[-2]
    )
    return bool(word_start("ads.closed_redirects").search(after.query) or (is_parent and not after.query))


def _cause(reply: HttpReply, ad: Ad) -> str:
    host = links.host_of(reply.url)
    if reply.status >= 300:
        answer = "refuses the radar" if ad.state == "blocked" else "answered with an error"
        return f"{host} {answer} (HTTP {reply.status})."
    return f"{host} {NO_AD.get(ad.state, 'shows too little text to be the whole ad')}."
