"""Pay and start date: wishes from the profile, which no CV can support and which a letter names only when asked."""

import re
from typing import Literal

from job_radar_crew.language.amounts import Amount, find_amounts
from job_radar_crew.language.dates import dates_and_months, find_dates
from job_radar_crew.language.lists import pattern

Term = Literal["pay", "start"]

START_CUES = ("stated", "unless", "at_once")
NOTICE_PERIOD = re.compile(
    r"\b(?:\d\d?|one|two|three|four|six|ein\w*|zwei|drei|vier|sechs|une?|deux|trois|quatre)[ -]"
    r"(?:month|week|monat|woche|mois|semaine)\w*'?",
    re.IGNORECASE,
)


def asks_for(term: Term, ad_text: str) -> bool:
    return bool(pattern(f"letter_cues.{term}.asked").search(ad_text))


def states(term: Term, sentence: str) -> bool:
    if term == "pay":
        return bool(_amounts_asked(sentence))
    stated, unless, at_once = (pattern(f"letter_cues.start.{cue}").search(sentence) for cue in START_CUES)
    return bool(stated and not unless and (at_once or _date_parts(sentence) or NOTICE_PERIOD.search(sentence)))


def agrees(term: Term, sentence: str, wish: str) -> bool:
    """Whether the sentence keeps to the profile's figures, in whichever language and notation."""
    if term == "pay":
        said = {amount.value for amount in _amounts_asked(sentence)}
        return said <= {amount.value for amount in find_amounts(wish)}
    dated, wished = _date_parts(sentence), _date_parts(wish)
    if not dated:
        return not wished or bool(NOTICE_PERIOD.search(wish))
    # "March 2027" in the profile and "1 March" in the letter agree.
    return bool(wished) and all(values <= wished.get(part, values) for part, values in dated.items())


def without_terms(sentence: str) -> str:
    """The sentence without its wishes, so that the fact check still sees whatever else it claims."""
    rest = sentence
    for amount in reversed(_amounts_asked(sentence)):
        rest = rest[: amount.start] + rest[amount.end :]
    if states("start", sentence):
        rest = NOTICE_PERIOD.sub("", dates_and_months().sub("", rest))
    return rest


def _amounts_asked(sentence: str) -> list[Amount]:
    """The sums from the clause that names the wish onwards. A workload or a year is none."""
    found = pattern("letter_cues.pay.asked").search(sentence) or pattern("letter_cues.pay.stated").search(sentence)
    clause = sentence.rfind(", ", 0, found.start()) + 1 if found else len(sentence)
    return [amount for amount in find_amounts(sentence, clause) if amount.currency or amount.value > 2100]


def _date_parts(text: str) -> dict[str, set[int]]:
    """The days, months and years that the text names."""
    dates = [written for _, written in find_dates(text)]
    parts = {part: {getattr(date, part) for date in dates} - {None} for part in ("day", "month", "year")}
    return {part: values for part, values in parts.items() if values}
