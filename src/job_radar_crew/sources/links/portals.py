"""The entries of `data/portals.yaml`."""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache

from job_radar_crew.language.tables import table

ANY_COUNTRY = r"(?:com?\.[a-z]{2}|com|[a-z]{2})"


@dataclass(frozen=True)
class Portal:
    name: str
    hosts: list[str]
    job: str = ""
    address: str = ""
    drop: list[str] = field(default_factory=list)
    effect: dict[str, str] = field(default_factory=dict)
    board: bool = False
    local: bool = False


@cache
def portals() -> list[tuple[re.Pattern[str], Portal]]:
    entries = [Portal(name, **entry) for name, entry in table("portals").items()]
    return [(_hosts(portal), portal) for portal in entries]


@lru_cache(maxsize=1024)
def portal_at(host: str) -> Portal | None:
    return next((portal for hosts, portal in portals() if hosts.search(host)), None)


def _hosts(portal: Portal) -> re.Pattern[str]:
    domains = "|".join(re.escape(host).replace(r"\*", ANY_COUNTRY) for host in portal.hosts)
    return re.compile(rf"(?:^|\.)(?:{domains})\.?$")
