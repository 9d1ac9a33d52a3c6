"""Pay and start date: wishes from the profile, which no CV can support and which a letter names only when asked."""

import re
from functools import cache
from typing import Literal

from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.tables import table
from job_radar_crew.letters.wording import cue

Term = Literal["pay", "start"]

CURRENCY = r"(?:CHF|euros?|EUR|USD|GBP|Fr\.|Franken|francs|[€$£])"
AMOUNT = re.compile(
    rf"(?:{CURRENCY}\s?)?(?<![\d.,])(\d{{1,3}}(?:[.,'’\s]\d{{3}})+|\d+)(?:[.,](?:\d\d?|[-–]))?(\s?k\b)?(?:\s?{CURRENCY})?",
    re.IGNORECASE,
)
NUMERIC_DATE = re.compile(r"\b(\d{4})-(\d\d)-(\d\d)\b|\b(\d\d?)[./](\d\d?)[./](\d{4})\b")
NOTICE_PERIOD = re.compile(
    r"\b(?:\d\d?|one|two|three|four|six|ein\w*|zwei|drei|vier|sechs|une?|deux|trois|quatre)[ -]"
    r"(?:month|week|monat|woche|mois|semaine)\w*'?",
    re.IGNORECASE,
)


def asks_for(term: Term, ad_text: str) -> bool:
    return bool(cue(term, "asked").search(ad_text.replace("’", "'")))


def given(term: Term, profile: Profile) -> str:
    return profile.salary_expectation if term == "pay" else profile.start_date


def states(term: Term, sentence: str) -> bool:
    if term == "pay":
        return bool(_pay_cue(sentence) and _amounts_asked(sentence))
    if not cue("start", "stated").search(sentence) or cue("start", "unless").search(sentence):
        return False
    return bool(_date_parts(sentence) or NOTICE_PERIOD.search(sentence) or cue("start", "at_once").search(sentence))


def agrees(term: Term, sentence: str, wish: str) -> bool:
    """Whether the sentence keeps to the profile's figures, in whichever language and notation."""
    if term == "pay":
        said = {_value(amount) for amount in _amounts_asked(sentence)}
        return said <= {_value(amount) for amount in AMOUNT.finditer(wish)}
    dated, wished = _date_parts(sentence), _date_parts(wish)
    if not dated:
        return not wished or bool(NOTICE_PERIOD.search(wish))
    # "March 2027" in the profile and "1 March" in the letter agree.
    return bool(wished) and all(values <= wished.get(part, values) for part, values in dated.items())


def without_terms(sentence: str) -> str:
    """The sentence without its wishes, so that the fact check still sees whatever else it claims."""
    rest = sentence
    if states("pay", sentence):
        for amount in reversed(_amounts_asked(sentence)):
            rest = rest[: amount.start()] + rest[amount.end() :]
    if states("start", sentence):
        rest = NOTICE_PERIOD.sub("", _written_date().sub("", NUMERIC_DATE.sub("", rest)))
    return rest


def _pay_cue(sentence: str) -> re.Match[str] | None:
    return cue("pay", "asked").search(sentence) or cue("pay", "stated").search(sentence)


def _amounts_asked(sentence: str) -> list[re.Match[str]]:
    """The sums from the clause that names the wish onwards. A workload or a year is none."""
    found = _pay_cue(sentence)
    clause = sentence.rfind(", ", 0, found.start()) + 1 if found else 0
    return [
        amount
        for amount in AMOUNT.finditer(sentence, clause)
        if re.search(CURRENCY, amount[0], re.IGNORECASE) or _value(amount) > 2100
    ]


def _value(amount: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", amount[1])[:12]) * (1000 if amount[2] else 1)


@cache
def _months() -> dict[str, int]:
    markets = table("conventions")["markets"].values()
    return {name.lower(): number for market in markets for number, name in enumerate(market["months"], 1)}


@cache
def _written_date() -> re.Pattern[str]:
    day = r"(\d\d?)(?:\.|er|st|nd|rd|th)?"
    months = "|".join(_months()).replace("may", "(?-i:May)")
    return re.compile(rf"\b(?:{day}\s(?:of )?)?({months})\b(?:\s{day}\b)?(?:,?\s(\d{{4}}))?", re.IGNORECASE)


def _date_parts(text: str) -> dict[str, set[int]]:
    parts: list[tuple[str, str | int]] = []
    for day, month, day_after, year in _written_date().findall(text):
        parts += [("day", day or day_after), ("month", _months()[month.lower()]), ("year", year)]
    for iso_year, iso_month, iso_day, day, month, year in NUMERIC_DATE.findall(text):
        parts += [("day", iso_day or day), ("month", iso_month or month), ("year", iso_year or year)]
    return {name: {int(value) for part, value in parts if part == name and value} for name, value in parts if value}
