"""Gets a job's ad: from a saved page, else from the feed of its system, else from its page."""

import logging
from datetime import date
from pathlib import Path
from urllib.parse import urlsplit

from job_radar_crew.errors import InputError, SourceError
from job_radar_crew.language.lists import word_start
from job_radar_crew.models import Ad, Job
from job_radar_crew.sources import feeds, links
from job_radar_crew.sources.ads import read_page
from job_radar_crew.sources.ads.saved import SavedPages
from job_radar_crew.sources.ads.setbacks import Learnt, Setbacks
from job_radar_crew.sources.ads.state import SUBSTANTIAL
from job_radar_crew.sources.fetch import Fetcher, HttpReply, TimedOut

log = logging.getLogger(__name__)

MAX_ADDRESSES = 3
PASSING = (408, 429, 500, 502, 503, 504)
NO_AD = {
    "blocked": "shows a bot check, a login or a consent page instead of the ad",
    "empty": "shows no ad; the page may need a browser",
}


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
        self._fetcher, self._open_links, self._today = fetcher, open_links, today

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
        if ad.state == "expired" or is_complete(ad):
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


def is_complete(ad: Ad) -> bool:
    return ad.state == "live" and len(ad.text) >= SUBSTANTIAL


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
    is_overview = word_start("ads.overview_paths").fullmatch(parent.split("/")[-2]) and not after.query
    is_parent = before.path.rstrip("/").startswith(parent)
    return bool(word_start("ads.closed_redirects").search(after.query) or (is_overview and is_parent))


def _cause(reply: HttpReply, ad: Ad) -> str:
    host = links.host_of(reply.url)
    if reply.status >= 300:
        answer = "refuses the radar" if ad.state == "blocked" else "answered with an error"
        return f"{host} {answer} (HTTP {reply.status})."
    return f"{host} {NO_AD.get(ad.state, 'shows too little text to be the whole ad')}."
