"""Looks for a job's ad in the user's feeds, the public employment services, its employer's board and the web."""

import logging
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import urlencode

from job_radar_crew.errors import InputError, SourceError
from job_radar_crew.knowledge.profile import Feed
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import mentions
from job_radar_crew.models import Ad, Posting, Route
from job_radar_crew.settings import Settings
from job_radar_crew.sources import feeds, links
from job_radar_crew.sources.ads.loader import AdLoader, is_complete
from job_radar_crew.sources.ads.setbacks import Setbacks
from job_radar_crew.sources.feeds.api import NotFound
from job_radar_crew.sources.fetch import Fetcher, TimedOut
from job_radar_crew.sources.research.web_search import search

log = logging.getLogger(__name__)

MOST_OPENED = 3  # of one list. An employer with more openings of one name has none that is surely this job
NO_BOARD_DAYS = 30
REGISTER_DAYS = 60
# Workable is not asked: it lists jobs even under a name that nobody has.
NAMING_BOARDS = ("https://job-boards.greenhouse.io/", "https://careers.smartrecruiters.com/")  # they state their owner
BOARDS = (*NAMING_BOARDS, "https://jobs.lever.co/", "https://jobs.ashbyhq.com/")
GERMAN_BOARD = "https://{}.jobs.personio.de/"


@dataclass(frozen=True)
class Wanted:
    """The job whose ad is sought."""

    company: str
    name: str  # the company without its legal form
    title: str  # without gender marks and hours
    town: str
    countries: frozenset[str]
    agrees: Callable[[Posting], bool]  # in employer, title and place


class Elsewhere:
    """Thread-safe. A list is read once in a run."""

    def __init__(
        self, fetcher: Fetcher, loader: AdLoader, setbacks: Setbacks, settings: Settings, own_feeds: list[Feed]
    ) -> None:
        self._fetcher, self._loader, self._setbacks, self._settings = fetcher, loader, setbacks, settings
        # What a feed lists without `include` has been linked to its jobs already.
        self._narrowed = [feed for feed in own_feeds if feed.include]
        self._lists: dict[str, list[Posting]] = {}
        self._reading: dict[str, threading.Lock] = {}
        self._answered: set[str] = set()

    def copies(self, wanted: Wanted) -> Iterator[list[Ad]]:
        """Place by place, the live ads that agree with the job. A place is asked only when its turn comes."""
        for route, feed in self._places(wanted):
            fitting = list(filter(wanted.agrees, self._listed(feed, guessed=route == "board")))
            if len(fitting) > MOST_OPENED:
                return
            ads = [self._ad_of(posting, route) for posting in fitting]
            if len(ads) > 1 and not all(ads):
                return  # it may be the one that would not load
            # Where a board states no owner, the name that was guessed would vouch for itself. The ad has to say it.
            owned = route != "board" or feed.url.startswith(NAMING_BOARDS)
            yield [ad for ad in ads if ad and (owned or mentions(ad.text, wanted.name))]
        yield self._searched(wanted)

    def was_thorough(self, wanted: Wanted) -> bool:
        """Whether a miss is worth remembering: no feed or register has failed, and the network is up."""
        asked = [(route, feed.url) for route, feed in self._places(wanted) if feed.url in self._lists]
        has_network = bool(self._answered) or all(self._setbacks.missed(url) for _, url in asked)
        return has_network and all(url in self._answered for route, url in asked if route != "board")

    def _places(self, wanted: Wanted) -> Iterator[tuple[Route, Feed]]:
        yield from (("feed", feed) for feed in self._narrowed)
        if "DE" in wanted.countries:
            query = {"was": wanted.title, "arbeitgeber": wanted.company, "veroeffentlichtseit": REGISTER_DAYS}
            yield "register", Feed(url=f"https://www.arbeitsagentur.de/jobsuche/suche?{urlencode(query)}")
        if "CH" in wanted.countries:
            query = {"keywords": wanted.title, "company": wanted.name, "days": REGISTER_DAYS}
            yield "register", Feed(url=f"https://www.job-room.ch/job-search?{urlencode(query)}")
        parts = fold(wanted.name).split()
        if all(part.isascii() for part in parts):
            yield from (("board", Feed(url=board + "".join(parts))) for board in BOARDS)
            if wanted.countries & {"DE", "AT", "CH"}:
                yield "board", Feed(url=GERMAN_BOARD.format("-".join(parts)))

    def _listed(self, feed: Feed, guessed: bool) -> list[Posting]:
        with self._reading.setdefault(feed.url, threading.Lock()):
            if feed.url not in self._lists:
                self._lists[feed.url] = self._read(feed, guessed)
            return self._lists[feed.url]

    def _read(self, feed: Feed, guessed: bool) -> list[Posting]:
        setbacks = self._setbacks
        with setbacks.turn(feed.url):
            if setbacks.missed(feed.url) or setbacks.resting(feed.url):
                return []
            try:
                found = feeds.read_feed(feed, self._fetcher).postings
            except NotFound:
                found = []
            except SourceError as error:
                log.info("No list from %s: %s", links.host_of(feed.url), error)
                if isinstance(error, TimedOut):
                    setbacks.hung(feed.url)
                elif self._answered:  # else the network may be down
                    setbacks.refused(feed.url)
                return []
            self._answered.add(feed.url)
            setbacks.answered(feed.url)
        if guessed and not found:
            setbacks.miss(feed.url, NO_BOARD_DAYS)
        return found

    def _searched(self, wanted: Wanted) -> list[Ad]:
        try:
            hits = search(f'"{wanted.name}" {wanted.title} {wanted.town}'.strip(), self._settings, self._fetcher)
        except SourceError as error:
            log.warning("No web search for an ad: %s", error)
            return []
        urls = [hit.url for hit in hits if mentions(f"{hit.title} {hit.snippet}", wanted.name)]
        urls = [url for url in urls if links.purpose(url) in ("job", "unknown") and not self._setbacks.resting(url)]
        ads = filter(None, (self._ad_of(Posting(title="", url=url), "search") for url in urls[:MOST_OPENED]))
        # A hit's snippet may mix several jobs, so only what the page itself states counts.
        return [ad for ad in ads if wanted.agrees(_as_stated(ad))]

    def _ad_of(self, posting: Posting, route: Route) -> Ad | None:
        try:
            ad = posting.ad or self._loader.load_url(posting.url)
        except (SourceError, InputError):
            return None
        return ad.model_copy(update={"route": route, "found_at": posting.url}) if is_complete(ad) else None


def _as_stated(ad: Ad) -> Posting:
    return Posting(title=ad.title or "", company=ad.company or "", location=ad.location or "")
