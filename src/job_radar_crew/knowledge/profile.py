"""The shape of `profile.yaml`, and the ways in which people fill it in."""
# ruff: noqa: RUF012 (Pydantic copies mutable defaults)

import re
from difflib import get_close_matches
from typing import Annotated, Any, Self, get_args

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)

from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.places import known_places
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Language, Value

BLANK = (None, "", "~", "null")


def split_list(value: Any) -> Any:
    """A text where a list is wanted. Lines or semicolons separate its items; only without them do commas."""
    if isinstance(value, str):
        value = [item.strip() for item in re.split(r"[\n;]" if re.search(r"[\n;]", value.strip()) else ",", value)]
    return [item for item in value if item not in BLANK] if isinstance(value, list) else value


Texts = Annotated[list[str], BeforeValidator(split_list)]


class Section(Value):
    """Keys count in any letter case, an empty one keeps its default, and an unknown one is refused."""

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        for key in given:
            if key_name(key) not in cls.model_fields:
                raise ValueError(f"`{key}` is not a key here. {_suggestion(key_name(key), cls)}")
        return {key_name(key): value for key, value in given.items() if value not in BLANK}


class Rules(Section):
    prefilters_per_day: NonNegativeInt = 200
    matches_per_day: NonNegativeInt = 15
    min_score: int = Field(default=7, ge=0, le=10)
    letters_per_day: NonNegativeInt = 3
    months_between_applications: NonNegativeInt = 3
    min_words: PositiveInt = 250
    max_words: PositiveInt = 450
    min_paragraphs: PositiveInt = 4
    max_paragraphs: PositiveInt = 5
    letter_retries: NonNegativeInt = 3
    tries: PositiveInt = 3

    @model_validator(mode="after")
    def _ranges_can_be_met(self) -> Self:
        for what in ("words", "paragraphs"):
            least, most = getattr(self, f"min_{what}"), getattr(self, f"max_{what}")
            if least > most:
                raise ValueError(f"min_{what} ({least}) is above max_{what} ({most}). Set both")
        return self


class Feed(Section):
    """An employer's careers address or a search."""

    url: str
    name: str = ""
    include: Texts = []  # keep only titles with one of these words

    @field_validator("url")
    @classmethod
    def _with_scheme(cls, url: str) -> str:
        return f"https://{url}" if re.match(r"[\w-]+(\.[\w-]+)+(/|$)", url) else url

    def includes(self, title: str) -> bool:
        return not self.include or any(fold(word) in fold(title) for word in self.include)


class Efforts(Section):
    monthly_target: NonNegativeInt = 0
    number: str = ""  # AHV or customer number; never goes to a model
    remind_after_days: PositiveInt = 14


class Profile(Section):
    name: str
    address: Texts = []
    email: str = ""
    phone: str = ""
    website: str = ""
    withhold: Texts = []  # further words or numbers that no model may see
    country: str = ""  # two letters, such as CH
    language: Language = "en"  # of reasons, briefings, pushes and the dashboard

    roles: Texts = []
    places: Texts = []
    workload: str = ""
    pay: str = ""  # the least that is acceptable; for judging only
    criteria: Texts = ["role", "location", "workload", "pay"]
    exclude: Texts = []  # drop titles with one of these words

    salary_expectation: str = ""  # these two go into a letter, and only when the ad asks
    start_date: str = ""

    notice_period: str = ""  # these three only answer a form's questions, and never go to a model
    work_permit: str = ""
    links: Texts = []

    feeds: list[Feed] = []
    open_links: Texts = []  # portals whose links may be opened although that has an effect
    look_elsewhere: bool = True  # for a copy of an ad whose link will not load
    rules: Rules = Rules()
    efforts: Efforts = Efforts()

    @field_validator("language", mode="before")
    @classmethod
    def _language_code(cls, given: Any) -> Any:
        word = phrase(str(given)).partition(" ")[0]
        return next((code for code in get_args(Language) if word in vocabulary(f"knowledge.languages.{code}")), given)

    @field_validator("country")
    @classmethod
    def _country_code(cls, given: str) -> str:
        is_code = re.fullmatch("[A-Za-z]{2}", given) and given.upper() != "UK"
        code = given.upper() if is_code else known_places("names", "codes").get(phrase(given), given.upper())
        if not re.fullmatch("[A-Z]{2}", code):
            raise ValueError(f"{given!r} should be two letters, such as CH, DE, FR, GB or US")
        return code

    @field_validator("feeds", mode="before")
    @classmethod
    def _bare_addresses(cls, given: Any) -> Any:
        if isinstance(given, str):  # not at every comma, because a search address may hold some
            given = re.split(r"[,;]?\s+|[,;](?=https?://)", given)
        feeds = split_list(given if isinstance(given, list | tuple) else [given])
        return [{"url": feed} if isinstance(feed, str) else feed for feed in feeds]


def key_name(key: object) -> str:
    return "_".join(re.findall(r"[^\W_]+", fold(str(key))))


def _suggestion(key: str, section: type[Section]) -> str:
    homes: dict[type[Section], str] = {
        Profile: "at the start of a line",
        Rules: "indented under `rules:`",
        Efforts: "indented under `efforts:`",
        Feed: "in an entry of `feeds:`",
    }
    if home := next((home for other, home in homes.items() if key in other.model_fields), None):
        return f"It belongs {home}"
    if close := get_close_matches(key, section.model_fields, n=1):
        return f"Did you mean `{close[0]}`?"
    return f"The keys are {', '.join(section.model_fields)}"


def describe(error: ValidationError) -> str:
    """The first fault, with its key and in the user's terms."""
    fault = error.errors()[0]
    where = ", ".join(f"entry {part + 1}" if isinstance(part, int) else part for part in fault["loc"])
    reason = {
        "missing": "is missing",
        "string_type": "should be one text. Put quotation marks around it if it holds a colon or brackets",
        "list_type": "should be a list, with `- ` before each item",
        "model_type": "should hold indented `key: value` lines",
        "value_error": fault["msg"].removeprefix("Value error, "),
    }.get(fault["type"]) or f"{fault['msg'].removeprefix('Input ')}, not {fault['input']!r}"
    return (f"{where}: {reason}" if where else reason) + ("" if reason.endswith("?") else ".")
