"""What a posting's link proves about which job it shows."""

import re
from functools import lru_cache
from typing import NamedTuple

from job_radar_crew.language.employers import read_employer
from job_radar_crew.language.words import vocabulary, words
from job_radar_crew.sources import links

HOST_AND_REST = re.compile(r"(?:\w+://)?(?:www\.)?([^/?#]*)(.*)", re.DOTALL)
NUMBER = re.compile(r"(?<![\d%])(?!20[2-3]\d\b)(?:\d{3,}|(?<=/)\d\d?$)")  # a year is no id
LANGUAGE_FOLDER = re.compile(r"^/(?:de|en|fr|it)(?:[-_][a-z]{2})?(?=/)", re.IGNORECASE)


class Link(NamedTuple):
    portal_id: str = ""
    address: str = ""  # without what may differ between two mails: scheme, www, language and tracking
    host: str = ""
    numbered: bool = False  # the address holds something like an id
    board: str = ""  # the employer's own board, if that is where the link leads
    id_on_board: str = ""

    def is_other_job_than(self, other: "Link") -> bool:
        return bool(self.board) and self.board == other.board and self.id_on_board != other.id_on_board


@lru_cache(maxsize=4096)
def read_link(url: str, portal_id: str, company: str) -> Link:
    if not url:
        return Link(portal_id)
    portal_id = portal_id or links.portal_id(url)
    host, rest = HOST_AND_REST.findall(links.clean_url(url) or url)[0]
    rest = LANGUAGE_FOLDER.sub("", rest)
    numbers = NUMBER.findall(rest)
    link = Link(portal_id, host + rest, host, bool(numbers))
    if not (links.is_employer_board(url) or _is_employers_site(url, host, company)):
        return link
    board = portal_id.partition(":")[0] or host
    return link._replace(board=board, id_on_board=portal_id or " ".join(numbers) or link.address)


def preference(url: str, link: Link) -> int:
    """Lower for a link that is harmless to open, is the employer's own, and has an id."""
    return 4 * (not url or links.refusal(url, []) is not None) + 2 * (not link.board) + (not link.portal_id)


def _is_employers_site(url: str, host: str, company: str) -> bool:
    employer = read_employer(company)
    labels = {"".join(words(label)) for label in host.split(".")[:-1]}
    named = labels & {employer.key, *employer.short_forms, *vocabulary("career_hosts")}
    # A click counter's links differ in every mail, so only a job's own address is proof.
    return bool(named) and not links.is_portal(url) and links.purpose(url) == "job"
