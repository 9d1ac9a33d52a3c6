"""The questions of a job's application form. Of the boards, Greenhouse gives them."""

from collections.abc import Iterable
from dataclasses import dataclass

from job_radar_crew.knowledge.profile import Feed
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import words
from job_radar_crew.sources.feeds.boards import Greenhouse
from job_radar_crew.sources.fetch import Fetcher
from job_radar_crew.sources.links import host_of

# Every form has these, and they need no help.
USUAL = ("first_name", "last_name", "preferred_name", "email", "phone", "resume", "cover_letter")
MOST_QUESTIONS, MOST_CHOICES, LONGEST_HINT = 60, 30, 1000


@dataclass(frozen=True)
class FormField:
    label: str
    hint: str
    choices: list[str]
    optional: bool
    one_line: bool


def form_address(addresses: Iterable[str], company: str, feeds: Iterable[Feed]) -> str | None:
    """An employer's own page names the job but not the board. Then the user's feed of that employer does."""
    for url in filter(Greenhouse.number_in, addresses):
        employer = "".join(words(f"{company} {host_of(url)}"))
        boards = (Greenhouse.board_in(each) for each in (url, *(it.url for it in feeds if _belongs_to(it, employer))))
        if board := next(filter(None, boards), ""):
            return f"{Greenhouse.API}/{board}/jobs/{Greenhouse.number_in(url)}?questions=true"
    return None


def read_questions(address: str, fetcher: Fetcher) -> list[FormField]:
    """Demographic questions stand in other parts of the reply, and are not read."""
    fields = []
    for question in Greenhouse(address, fetcher).ask(address).each("questions")[:MOST_QUESTIONS]:
        field, label = question.first("fields"), question.text("label")
        if label and field.text("name") not in USUAL and field.text("type") != "input_hidden":
            choices = [value.text("label") for value in field.each("values")[:MOST_CHOICES]]
            hint = clean(question.html("description"))[:LONGEST_HINT]
            one_line = field.text("type") == "input_text"
            fields.append(FormField(label, hint, choices, not question.get("required"), one_line))
    return fields


def _belongs_to(feed: Feed, employer: str) -> bool:
    names = ("".join(words(name)) for name in (Greenhouse.board_in(feed.url), feed.name))
    return any(name and name in employer for name in names)
