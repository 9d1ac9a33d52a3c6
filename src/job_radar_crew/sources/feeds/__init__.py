"""Postings from employers' boards and from searches: finds the `api.System` behind an address and asks it."""

import html
import re
from datetime import date

from job_radar_crew.errors import InputError, SourceError
from job_radar_crew.knowledge.profile import Feed
from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.feeds import boards, rss, searches, sites
from job_radar_crew.sources.feeds.api import Listing, NotFound, System, filters_in
from job_radar_crew.sources.fetch import FEED, Fetcher, HttpReply
from job_radar_crew.sources.links import host_of
from job_radar_crew.sources.markup.tree import decode

LINK = re.compile(r"""//([\w.-]{4,100}[^\s"'<>\\]{0,300})""")
SYSTEMS: list[type[System]] = [
    *(boards.Greenhouse, boards.Lever, boards.Ashby, boards.SmartRecruiters, boards.Workable),
    *(sites.Personio, sites.Recruitee, sites.Workday, searches.Arbeitsagentur, searches.JobRoom, searches.Himalayas),
]


def read_feed(feed: Feed, fetcher: Fetcher) -> Listing:
    url = feed.url.strip() if "://" in feed.url else f"https://{feed.url.strip()}"
    try:
        if kind := _system_of(url):
            return _system_listing(kind(url, fetcher, feed.name), url)
        reply = fetcher.fetch(url, FEED, configured=True).checked("Check the address.")
        if (found := rss.postings(reply, feed.name)) is not None:
            return Listing(_tidied(found, rss.NAME), unused=[], cut_short=False)
        return _system_listing(_board_behind(reply, fetcher, feed.name), url)
    except InputError as error:
        raise SourceError(f"{host_of(url)} sent something that cannot be read. {error}") from error


def read_ad(url: str, fetcher: Fetcher) -> Ad | None:
    """The ad at a job's address, if that belongs to one of the systems and the system has its text."""
    if not (kind := _system_of(url)):
        return None
    system = kind(url, fetcher)
    try:
        return system.read(job).ad if system.board != "" and (job := system.job()) else None
    except NotFound:
        return Ad(state="expired", url=url)


def _system_of(url: str) -> type[System] | None:
    return next((system for system in SYSTEMS if re.fullmatch(system.HOSTS, host_of(url))), None)


def _system_listing(system: System, url: str) -> Listing:
    postings = _tidied(system.postings(), system.NAME)
    return Listing(postings, [name for name in filters_in(url) if name not in system.filters], system.cut_short)


def _tidied(postings: list[Posting], source: str) -> list[Posting]:
    """Each job once, newest first."""
    once = {(it.url, it.title): it.model_copy(update={"source": source}) for it in postings if it.title and it.url}
    return sorted(once.values(), key=lambda posting: posting.posted or date.max, reverse=True)


def _board_behind(careers_page: HttpReply, fetcher: Fetcher, employer: str) -> System:
    """The board that an employer's own careers page redirects to, embeds or links."""
    source = html.unescape(decode(careers_page.content, careers_page.charset))
    for url in (careers_page.url, *(f"https://{link}" for link in LINK.findall(source))):
        # A link to a public job search, or to a system's bare host, says nothing about this employer's jobs.
        if (kind := _system_of(url)) and (system := kind(url, fetcher, employer)).board:
            if url != careers_page.url:
                system.filters = {}  # the first link may be the one to a single team
            return system
    known = ", ".join(system.NAME for system in SYSTEMS)
    raise SourceError(f"{host_of(careers_page.url)} is no RSS or Atom feed, and its page leads to none of: {known}.")
