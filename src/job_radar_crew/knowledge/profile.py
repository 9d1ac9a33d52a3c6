"""The shape of `profile.yaml`."""

from pydantic import Field, NonNegativeInt, PositiveInt

from job_radar_crew.models import Language, Value


class Rules(Value):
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


class Feed(Value):
    """An employer's careers address or a search."""

    url: str
    name: str = ""
    include: list[str] = []  # keep only titles with one of these words


class Efforts(Value):
    monthly_target: NonNegativeInt = 0
    number: str = ""  # AHV or customer number; never goes to a model
    remind_after_days: PositiveInt = 14


class Profile(Value):
    name: str
    address: list[str] = []
    email: str = ""
    phone: str = ""
    website: str = ""
    country: str = ""  # two letters, such as CH
    language: Language = "en"  # of reasons, briefings, pushes and the dashboard

    roles: list[str] = []
    places: list[str] = []
    workload: str = ""
    pay: str = ""  # the least that is acceptable; for judging only
    criteria: list[str] = ["role", "location", "workload", "pay"]
    exclude: list[str] = []  # drop titles with one of these words

    salary_expectation: str = ""  # these two go into a letter, and only when the ad asks
    start_date: str = ""

    feeds: list[Feed] = []
    open_links: list[str] = []  # portals whose links may be opened although that has an effect
    rules: Rules = Rules()
    efforts: Efforts = Efforts()
