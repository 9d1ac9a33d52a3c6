"""Finds the system behind an address and asks it."""

import html
import re
from datetime import date
from typing import Protocol

from job_radar_crew.errors import InputError, SourceError
from job_radar_crew.knowledge.profile import Feed
from job_radar_crew.language.text import fold
from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.ads.markup import parse
from job_radar_crew.sources.feeds import (
    arbeitsagentur,
    ashby,
    greenhouse,
    jobroom,
    lever,
    personio,
    recruitee,
    rss,
    smartrecruiters,
    workable,
    workday,
)
from job_radar_crew.sources.feeds.api import Address, NotFound
from job_radar_crew.sources.fetch import FEED, Fetcher, Reply
from job_radar_crew.sources.links import host_of

LINK = re.compile(r"""//([\w.-]{4,100}[^\s"'<>\\]{0,300})""")


class System(Protocol):
    NAME: str
    HOSTS: str  # a pattern for the whole host

    def postings(self, address: Address, fetcher: Fetcher, employer: str) -> list[Posting]:
        """`employer` is the user's name for the feed. It serves where the system names no company."""

    def ad(self, address: Address, fetcher: Fetcher) -> Ad | None:
        """The ad of a single job's address. NotFound if the job is gone; None if the system cannot tell."""


SYSTEMS: list[System] = [
    greenhouse,
    lever,
    ashby,
    personio,
    smartrecruiters,
    workable,
    recruitee,
    workday,
    arbeitsagentur,
    jobroom,
]


def recognise(url: str) -> str | None:
    """The name of the system, as far as the address alone tells."""
    if system := _system_of(url):
        return system.NAME
    return rss.NAME if host_of(url) and rss.ADDRESS.search(url) else None


def read_feed(feed: Feed, fetcher: Fetcher) -> list[Posting]:
    """The postings whose titles the feed includes, newest first."""
    url = feed.url.strip() if "://" in feed.url else f"https://{feed.url.strip()}"
    try:
        name, found = _postings(url, fetcher, feed.name)
    except InputError as error:
        raise SourceError(f"{host_of(url)} sent something that cannot be read. {error}") from error
    wanted = {
        (entry.url, entry.title): entry.model_copy(update={"source": name})
        for entry in found
        if entry.title
        and entry.url
        and (not feed.include or any(fold(word) in fold(entry.title) for word in feed.include))
    }
    return sorted(wanted.values(), key=lambda entry: entry.posted or date.max, reverse=True)


def read_ad(url: str, fetcher: Fetcher) -> Ad | None:
    """The ad at a job's address, if that belongs to one of the systems."""
    system = _system_of(url)
    try:
        return system.ad(Address.of(url), fetcher) if system else None
    except NotFound:
        return Ad(state="expired", url=url)


def _system_of(url: str) -> System | None:
    return next((system for system in SYSTEMS if re.fullmatch(system.HOSTS, host_of(url))), None)


def _postings(url: str, fetcher: Fetcher, employer: str) -> tuple[str, list[Posting]]:
    if system := _system_of(url):
        return system.NAME, system.postings(Address.of(url), fetcher, employer)
    reply = fetcher.fetch(url, FEED, configured=True)
    if reply.status >= 300:
        raise SourceError(f"{host_of(url)} answered with HTTP {reply.status}. Check the address.")
    found = rss.postings(reply, employer)
    if found is None and (board := _board_behind(reply)):
        return _postings(board, fetcher, employer)
    if found is None:
        known = ", ".join(system.NAME for system in SYSTEMS)
        raise SourceError(f"{host_of(url)} is no RSS or Atom feed, and its page leads to none of: {known}.")
    return rss.NAME, found


def _board_behind(careers_page: Reply) -> str | None:
    """The board that an employer's own careers page redirects to, embeds or links."""
    source = html.unescape(parse(careers_page.content).html or "")
    linked = (f"https://{link}" for link in LINK.findall(source))
    # A link to a public job search says nothing about this employer's jobs.
    return next(
        (url for url in (careers_page.url, *linked) if _system_of(url) not in (None, arbeitsagentur, jobroom)), None
    )
