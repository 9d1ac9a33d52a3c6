"""What a posting's link proves about which job it shows."""

import re
from functools import lru_cache
from typing import NamedTuple

from job_radar_crew.language.employers import read_employer
from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.words import words
from job_radar_crew.sources import links
from job_radar_crew.sources.links.addresses import is_redirector, parse

HOST_AND_REST = re.compile(r"(?:\w+://)?(?:www\.)?([^/?#]*)(.*)", re.DOTALL)
NUMBER = re.compile(r"(?<![\d%])(?!20[2-3]\d\b)(?:\d{3,}|(?<=/)\d\d?$)")  # a year is no id
LANGUAGE_FOLDER = re.compile(r"^/(?:de|en|fr|it)(?:[-_][a-z]{2})?(?=/)", re.IGNORECASE)
LOCALE = re.compile(r"^(?:/(?:global|[a-z]{2}(?:[-_][a-z]{2})?)){1,2}(?=/)", re.IGNORECASE)  # /global/en, /de-ch
FEWEST_DIGITS = 4  # of a number that names a job whatever words stand around it
# Workday counts up when it shows one requisition on a further site of the employer: JR40117, JR40117-1.
FURTHER_SITE = re.compile(r"^(workday:.*\d{3})(?<!20[2-3]\d)-\d{1,2}$")


class Link(NamedTuple):
    portal_id: str = ""
    address: str = ""  # without what may differ between two mails: scheme, www, language and tracking
    host: str = ""
    numbered: bool = False  # the address holds something like an id
    board: str = ""  # the employer's own board, if that is where the link leads
    id_on_board: str = ""
    particular: bool = False  # it leads to one ad and is the same in every mail, unlike a click counter's
    locale: str = ""
    number: str = ""  # on an employer's own site: what the job's addresses in all locales have in common

    @property
    def site(self) -> str:
        """Equal for all country editions of a known portal."""
        return self.portal_id.partition(":")[0] or self.host

    def has_other_id_than(self, other: "Link") -> bool:
        """Whether one site lists the two as different ads."""
        if not (self.site == other.site and self.particular and other.particular):
            return False
        if self.board and other.board:
            return self.id_on_board != other.id_on_board
        return (self.portal_id or self.address) != (other.portal_id or other.address)

    def is_other_job_than(self, other: "Link") -> bool:
        return bool(self.board) and self.board == other.board and self.id_on_board != other.id_on_board


@lru_cache(maxsize=4096)
def read_link(url: str, portal_id: str, company: str) -> Link:
    if not url:
        return Link(portal_id, particular=bool(portal_id))
    portal_id = portal_id or links.portal_id(url)
    cleaned = links.clean_url(url) or url
    host, path = HOST_AND_REST.findall(cleaned)[0]
    rest = LANGUAGE_FOLDER.sub("", path)
    numbers = NUMBER.findall(rest)
    counts_clicks = (parts := parse(cleaned)) and is_redirector(parts)
    particular = bool(portal_id or (not counts_clicks and (numbers or links.purpose(cleaned) == "job")))
    link = Link(portal_id, host + rest, host, bool(numbers), particular=particular)
    if not (links.is_employer_board(url) or _is_employers_site(url, host, company)):
        return link
    board = portal_id.partition(":")[0] or host
    id_on_board = FURTHER_SITE.sub(r"\1", portal_id) or " ".join(numbers) or link.address
    locale = LOCALE.match(path)
    number = "" if portal_id else max(numbers, key=len, default="")
    return link._replace(
        board=board,
        id_on_board=id_on_board,
        locale=locale[0].lower() if locale else "",
        number=f"{host}|{number}" if len(number) >= FEWEST_DIGITS else "",
    )


def preference(url: str, link: Link) -> int:
    """Lower for a link that is harmless to open, is the employer's own, and has an id."""
    return 4 * (not url or links.refusal(url, []) is not None) + 2 * (not link.board) + (not link.portal_id)


def _is_employers_site(url: str, host: str, company: str) -> bool:
    employer = read_employer(company)
    labels = {"".join(words(label)) for label in host.split(".")[:-1]}
    named = labels & {employer.key, *employer.short_forms, *vocabulary("identity.career_hosts")}
    # A click counter's links differ in every mail, so only a job's own address is proof.
    return bool(named) and not links.is_portal(url) and links.purpose(url) == "job"
