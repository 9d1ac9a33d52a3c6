"""Remembers which hosts refuse the radar, and where it has looked for an ad in vain."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from pydantic import Field

from job_radar_crew.models import Value
from job_radar_crew.sources import links

STRIKES = 3  # refusals in a row; one may be a single ad behind a login, and LinkedIn refuses now and then
WAITS = 2  # for an answer that does not come, in one run
REST_DAYS = (1, 3, 7, 14)  # after a rest, one more refusal begins the next
FORGET_DAYS = 90


class Host(Value):
    strikes: int = 0
    until: date  # the first day on which it is asked again


class Learnt(Value):
    hosts: dict[str, Host] = Field(default_factory=dict)
    misses: dict[str, date] = Field(default_factory=dict)  # each with the first day on which to look there again


class Setbacks:
    """Thread-safe. Hands every change to `save`."""

    def __init__(self, today: date, learnt: Learnt, save: Callable[[Learnt], None]) -> None:
        self._today, self._save = today, save
        self._hosts = {name: it for name, it in learnt.hosts.items() if (today - it.until).days < FORGET_DAYS}
        self._misses = {place: until for place, until in learnt.misses.items() if until > today}
        self._lock = threading.Lock()
        self._turns: dict[str, threading.Lock] = {}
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
        with self._turns.setdefault(_site(url), threading.Lock()):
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
