"""Postings from employers' boards and from searches: finds the `api.System` behind an address and asks it."""

import html
import re
from collections.abc import Callable
from datetime import date

from job_radar_crew.errors import InputError, SourceError
from job_radar_crew.knowledge.profile import Feed
from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.feeds import boards, rss, searches, sites
from job_radar_crew.sources.feeds.api import NotFound, System, filters_in
from job_radar_crew.sources.fetch import FEED, Fetcher, Reply
from job_radar_crew.sources.links import host_of
from job_radar_crew.sources.markup.tree import decode

LINK = re.compile(r"""//([\w.-]{4,100}[^\s"'<>\\]{0,300})""")
BOARDS: list[type[System]] = [
    *(boards.Greenhouse, boards.Lever, boards.Ashby, boards.SmartRecruiters, boards.Workable),
    *(sites.Personio, sites.Recruitee, sites.Workday),
]
SYSTEMS: list[type[System]] = [*BOARDS, searches.Arbeitsagentur, searches.JobRoom, searches.Himalayas]


def read_feed(
    feed: Feed,
    fetcher: Fetcher,
    on_unused: Callable[[list[str]], None] | None = None,
    on_cut: Callable[[int], None] = lambda count: None,
) -> list[Posting]:
    """All that the feed lists, newest first. Where a list has no descriptions, they have no ad.

    `on_unused` is told of the filters in the address that the system cannot apply, and `on_cut` of how many jobs
    were read from a list that is too long to read whole.
    """
    url = feed.url.strip() if "://" in feed.url else f"https://{feed.url.strip()}"
    try:
        name, found, unused = _postings(url, fetcher, feed.name, on_cut)
    except InputError as error:
        raise SourceError(f"{host_of(url)} sent something that cannot be read. {error}") from error
    if unused and on_unused:
        on_unused(unused)
    listed = {
        (entry.url, entry.title): entry.model_copy(
            update={"source": name, "ad": entry.ad if entry.ad and entry.ad.text else None}
        )
        for entry in found
        if entry.title and entry.url
    }
    return sorted(listed.values(), key=lambda entry: entry.posted or date.max, reverse=True)


def read_ad(url: str, fetcher: Fetcher) -> Ad | None:
    """The ad at a job's address, if that belongs to one of the systems."""
    if not (kind := _system_of(url)):
        return None
    system = kind(url, fetcher)
    try:
        return system.read(job).ad if (job := system.job()) else None
    except NotFound:
        return Ad(state="expired", url=url)


def _system_of(url: str) -> type[System] | None:
    return next((system for system in SYSTEMS if re.fullmatch(system.HOSTS, host_of(url))), None)


def _postings(
    url: str, fetcher: Fetcher, employer: str, on_cut: Callable[[int], None]
) -> tuple[str, list[Posting], list[str]]:
    """The system's name, its postings, and the filters that were not applied."""
    if kind := _system_of(url):
        system = kind(url, fetcher, employer)
        unused = [name for name in filters_in(url) if name not in system.filters]
        listed = list(map(system.read, system.jobs()))
        if system.cut_short:
            on_cut(len(listed))
        return system.NAME, listed, unused
    reply = fetcher.fetch(url, FEED, configured=True)
    if reply.status >= 300:
        raise SourceError(f"{host_of(url)} answered with HTTP {reply.status}. Check the address.")
    found = rss.postings(reply, employer)
    if found is None and (board := _board_behind(reply)):
        name, found, unused = _postings(board, fetcher, employer, on_cut)
        return name, found, [*filters_in(url), *unused]
    if found is None:
        known = ", ".join(system.NAME for system in SYSTEMS)
        raise SourceError(f"{host_of(url)} is no RSS or Atom feed, and its page leads to none of: {known}.")
    return rss.NAME, found, []


def _board_behind(careers_page: Reply) -> str | None:
    """The board that an employer's own careers page redirects to, embeds or links."""
    source = html.unescape(decode(careers_page.content, careers_page.charset))
    linked = (f"https://{link}" for link in LINK.findall(source))
    # A link to a public job search says nothing about this employer's jobs.
    return next((url for url in (careers_page.url, *linked) if _system_of(url) in BOARDS), None)
