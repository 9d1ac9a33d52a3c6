"""The questions of a job's application form. Of the boards, Greenhouse gives them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit

from job_radar_crew.knowledge.profile import Feed
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import words
from job_radar_crew.sources.feeds.boards import Greenhouse
from job_radar_crew.sources.fetch import Fetcher
from job_radar_crew.sources.links import host_of

# Every form has these, and they need no help.
USUAL = ("first_name", "last_name", "preferred_name", "email", "phone", "resume", "cover_letter")
MOST_QUESTIONS, MOST_CHOICES, LONGEST_HINT = 60, 30, 1000
BOARD = re.compile(r"(?:[?&]for=|/boards/|\.io/(?!embed|v1))([\w-]+)")
NUMBER = re.compile(r"(?:/jobs/|[?&]token=)(\d+)")


@dataclass(frozen=True)
class Field:
    label: str
    hint: str
    choices: list[str]
    optional: bool
    one_line: bool


def form_address(addresses: Iterable[str], company: str, feeds: Iterable[Feed]) -> str | None:
    """An employer's own page names the job but not the board. Then the user's feed of that employer does."""
    for url in addresses:
        if (board := _board(url)) and (number := NUMBER.search(url)):
            return _address(board, number[1])
        if (embedded := parse_qs(urlsplit(url).query).get("gh_jid", [""])[0]).isdecimal():
            for feed in feeds:
                names = filter(None, ("".join(words(name)) for name in (_board(feed.url), feed.name)))
                if _board(feed.url) and any(name in "".join(words(f"{company} {host_of(url)}")) for name in names):
                    return _address(_board(feed.url), embedded)
    return None


def read_questions(address: str, fetcher: Fetcher) -> list[Field]:
    """Demographic questions stand in other parts of the reply, and are not read."""
    fields = []
    for question in Greenhouse(address, fetcher).ask(address).each("questions")[:MOST_QUESTIONS]:
        field, label = question.first("fields"), question.text("label")
        if label and field.text("name") not in USUAL and field.text("type") != "input_hidden":
            choices = [value.text("label") for value in field.each("values")[:MOST_CHOICES]]
            hint = clean(question.html("description"))[:LONGEST_HINT]
            one_line = field.text("type") == "input_text"
            fields.append(Field(label, hint, choices, not question.get("required"), one_line))
    return fields


def _board(url: str) -> str:
    found = re.fullmatch(Greenhouse.HOSTS, host_of(url)) and BOARD.search(url)
    return found[1] if found else ""


def _address(board: str, number: str) -> str:
    return f"{Greenhouse.API}/{board}/jobs/{number}?questions=true"
