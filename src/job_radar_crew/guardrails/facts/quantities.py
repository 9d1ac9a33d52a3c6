"""Reads the numbers of a sentence: how much, how exactly, and of what."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

from text_to_num import text2num

from job_radar_crew.guardrails.facts.nouns import counted, measured
from job_radar_crew.guardrails.facts.reading import Reading, is_content
from job_radar_crew.guardrails.facts.vocabulary import group, is_in, lexicon, stem
from job_radar_crew.guardrails.facts.words import Word

# The true values that each way of speaking admits, as factors of the number said.
LEEWAY = {"over": (1, 2.5), "about": (0.88, 1.14), "nearly": (0.85, 1), "under": (0.6, 1), "several": (1, 7)}
YEARS = range(1950, 2100)
LONGEST_NUMBER = 7  # words
LARGER_UNIT = {"second": ("minute", 60), "minute": ("hour", 60), "hour": ("day", 24), "day": ("week", 7)}
IN_YEARS = {"year": 1, "month": 1 / 12}


@dataclass(frozen=True)
class Quantity:
    value: float
    start: int
    end: int
    unit: str = "count"  # or "date", a currency, or a unit of numbers.yaml
    bound: str = ""  # a key of LEEWAY
    scale: float = 1  # the factor in the value that a word like "million" gave
    rounding: float = 0  # how far the true value may lie from one like "1.2 million"
    thing: tuple[Word, ...] = ()  # what is counted or measured
    other_end: float | None = None  # in "from 10 to 5"

    @property
    def is_money(self) -> bool:
        return self.unit in group("numbers.currencies")

    @property
    def admitted(self) -> tuple[float, float]:
        low, high = LEEWAY.get(self.bound, (1, 1))
        slack = self.rounding + 1e-9 * self.value
        return self.value * low - slack, self.value * high + slack


def quantities(reading: Reading) -> list[Quantity]:
    found: list[Quantity] = []
    position = 0
    while position < len(reading.words):
        if saying := lexicon("numbers.sayings").at(reading.words, position):
            position = saying.end
        elif number := _number_at(reading, position):
            quantity = _with_unit(reading, number)
            if not _is_label(reading, quantity):
                found.append(replace(quantity, bound=_bound(reading, quantity), thing=_thing(reading, quantity)))
            position = quantity.end
        else:
            position += 1
    return _share_units(reading, found)


def changes(reading: Reading, found: list[Quantity]) -> Iterator[Quantity]:
    """What follows from "from 10 to 5 days": five days fewer, 50 %, and twice as fast."""
    for old, new in pairwise(found):
        if _is_range(reading, old, new) and old.value and reading.preceded_by(old.start, "of"):
            difference = abs(new.value - old.value)
            new = replace(new, other_end=None)
            yield replace(new, value=difference)
            yield replace(
                new, value=100 * difference / old.value, unit="percent", thing=measured(reading, old.start, old.end)
            )
            if new.value:
                yield replace(new, value=max(new.value, old.value) / min(new.value, old.value), unit="times")


def restated(found: list[Quantity]) -> Iterator[Quantity]:
    """The same times in the next larger unit: 21 days are three weeks."""
    for number in found:
        unit, size = LARGER_UNIT.get(number.unit, ("", math.inf))
        if number.value >= size:
            yield replace(number, value=number.value / size, unit=unit, other_end=None)


def _label(path: str, words: list[Word], position: int) -> tuple[Any, int]:
    """The label of the phrase at a position and where it ends, or None and the position."""
    match = lexicon(f"numbers.{path}").at(words, position)
    return (match.labels[0], match.end) if match else (None, position)


def _number_at(reading: Reading, start: int) -> Quantity | None:
    words = reading.words
    if words[start].is_number:
        scaled = _label("scales", words, start + 1)[0] is not None
        return Quantity(_parse_digits(words[start].text, scaled), start, start + 1)
    for path, unit, bound in (
        ("shares", "percent", "about"),
        ("several", "count", "several"),
        ("spans", "year", "about"),
        ("roughly", "count", "about"),
        ("words", "count", ""),
    ):
        value, end = _label(path, words, start)
        if value:
            return Quantity(value, start, end, unit, bound)
    if is_in("numbers.one", words[start]):
        # Mostly an article, so it counts only in "a million" and "a decade".
        large = _label("scales", words, start + 1)[0] and len(words[start + 1].text) > 3
        return Quantity(1, start, start + 1) if large or _label("units", words, start + 1)[0] == "decade" else None
    return _spelled_at(reading, start)


def _parse_digits(text: str, scaled: bool) -> float:
    *groups, last = re.split(r"[',. ]", text)
    separator = text[-len(last) - 1] if groups else ""
    grouped = len(last) == 3 and groups[:1] != ["0"] and not (scaled and len(groups) == 1)
    return float("".join(groups) + ("." if separator in (",", ".") and not grouped else "") + last)


def _spelled_at(reading: Reading, start: int) -> Quantity | None:
    words, found = reading.words, None
    if glued := re.fullmatch(rf"(.+?)({'|'.join(group('numbers.endings'))})(?:e[mnrs]?)?", words[start].text.lower()):
        value = _spelled(glued[1], "de")
        unit = _label("units", [Word(glued[2], "")], 0)[0]
        thing = () if unit else (Word(glued[2], ""),)
        return Quantity(value, start, start + 1, unit or "count", thing=thing) if value and value > 1 else None
    for end in range(start + 1, min(start + LONGEST_NUMBER, len(words)) + 1):
        last = words[end - 1]
        if end > start + 1 and (not last.follows_closely or (_label("scales", words, end - 1)[0] or 0) > 1000):
            break
        if value := _spelled(" ".join(word.text.lower() for word in words[start:end]), reading.language):
            found = Quantity(value, start, end)
        elif not found or "link" not in last.tags:
            break
    return found if found and found.value > 1 and _label("scales", words, start)[0] != 1_000_000 else None


@lru_cache(maxsize=1 << 14)
def _spelled(phrase: str, language: str) -> int | None:
    try:
        return int(text2num(phrase, language)) if len(phrase) < 100 else None
    except ValueError:
        return None


def _with_unit(reading: Reading, number: Quantity) -> Quantity:
    if number.unit != "count" or number.thing:
        return number
    words, value, start, end = reading.words, number.value, number.start, number.end
    currency = _label("currencies", words, start - 1)[0] if words[start].gap.strip(". ") == "" else None
    while "and_a_half" in reading.tags_at(end):
        value, end = number.value + 0.5, end + 1
    scale, after_scale = _label("scales", words, end) if _adjoins(words, end) else (None, end)
    if scale and len(words[end].text) == 1 and words[end].gap and not (currency or _currency_after(reading, end + 1)):
        scale = None  # "30 m" are metres
    rounding = 0.0
    if scale:
        decimals = len(f"{value:g}".partition(".")[2])
        value, end, rounding = value * scale, after_scale, scale * min(0.5 / 10**decimals, 0.05 * value)
    if both := _label("scaled_money", words, end)[0] or _label("scaled_money", words, start - 1)[0]:
        factor, currency = both.split()
        value *= int(factor)
    number = replace(number, value=value, end=end, scale=scale or 1, rounding=rounding)
    if named := _currency_after(reading, end):
        return replace(number, unit=named[0], end=named[1])
    if currency:
        return replace(number, unit=currency, start=start - 1)
    unit, after_unit = _unit_after(reading, end)
    if unit == "decade":
        return replace(number, value=value * 10, unit="year", end=after_unit, bound="about")
    before = words[max(0, start - 8) : start]
    if before and before[-1].key in ("by", "par") and lexicon("numbers.factor").labels(before):
        return replace(number, unit="times", rounding=0.3)
    if unit:
        half = 0.5 if "and_a_half" in reading.tags_at(after_unit) else 0
        whole_percent = 0.5 if unit == "percent" and value == int(value) else 0
        return replace(number, value=value + half, unit=unit, end=after_unit, rounding=whole_percent)
    counts = _adjoins(words, end) and is_content(words[end]) and stem(words[end].text) != words[end].key
    is_date = len(words[start].text) == 4 and value in YEARS and not (counts and value % 100 == 0 and value != 2000)
    return replace(number, unit="date") if is_date else number


def _adjoins(words: list[Word], position: int) -> bool:
    return position < len(words) and words[position].gap.strip("+. ") in ("", "-")


def _currency_after(reading: Reading, position: int) -> tuple[str, int] | None:
    position += reading.language == "fr" and "of" in reading.tags_at(position)
    currency, end = _label("currencies", reading.words, position)
    return (currency, end) if currency and _adjoins(reading.words, position) else None


def _unit_after(reading: Reading, position: int) -> tuple[str | None, int]:
    """The unit, which may come after one other word: "six busy years", "une dizaine d'années"."""
    for start in (position, position + 1):
        if not _adjoins(reading.words, start):
            break
        unit, end = _label("units", reading.words, start)
        word = reading.words[start]
        if unit == "count" or (word.text == "an" and reading.language != "fr"):
            break
        if unit and (start == position or unit in IN_YEARS):
            return unit, end
        adjective = word.tags & {"recent", "ahead"} or (
            word.text.islower() and is_content(word) and word.text[-1] != "s"
        )
        if not (adjective or word.text == "d'"):
            break
    return None, position


def _is_label(reading: Reading, number: Quantity) -> bool:
    """It names and does not count: "1 March", "03/2019", "level 3", "ISO 9001", a postcode."""
    words, start, end = reading.words, number.start, number.end
    if number.unit != "count":
        return False
    following = words[end] if end < len(words) else Word(" ", " ")
    if not words[start].is_number:
        return False
    if is_in("numbers.month_names", following) or (following.is_number and following.gap in ("/", ".")):
        return True
    if following.gap.startswith(".") and number.value < 100 and words[start].text.isdigit() and end == start + 1:
        return True
    if start and words[start].gap == "-" and len(words[start - 1].text) == 4 and words[start - 1].is_number:
        return True
    if not start or not words[start].follows_closely:
        return words[start].gap == "/"
    before = words[start - 1]
    product = is_in("names.products", before) or (before.text.isupper() and len(before.text) > 1)
    counts = following.follows_closely and is_content(following) and not following.tags
    named = product and (not counts or before.key in ("iso", "din", "en", "iec"))
    return named or "level" in before.tags or (number.value < 32 and is_in("numbers.month_names", before))


def _bound(reading: Reading, number: Quantity) -> str:
    if number.end < len(reading.words) and reading.words[number.end].gap.startswith("+"):
        return "over"
    start = number.start - (number.start > 0 and is_in("numbers.one", reading.words[number.start - 1]))
    return next((bound for bound in LEEWAY if reading.preceded_by(start, bound)), number.bound)


def _thing(reading: Reading, number: Quantity) -> tuple[Word, ...]:
    find = counted if number.unit == "count" else measured
    return number.thing or find(reading, number.start, number.end)


def _is_range(reading: Reading, first: Quantity, second: Quantity) -> bool:
    between = reading.words[first.end : second.start]
    linked = 0 < len(between) <= 3 and any(
        word.key in ("to", "auf", "bis", "instead", "statt", "contre") or word.text == "à" for word in between
    )
    return linked or (not between and reading.words[second.start].gap.strip() in ("-", "–", "→"))


def _share_units(reading: Reading, found: list[Quantity]) -> list[Quantity]:
    """In "from 2 to 9 people" and "from twelve days to six" both numbers are of one kind."""
    shared = list(found)
    for place, (first, second) in enumerate(pairwise(found)):
        ends_bare = second.unit == "count" and second.end == len(reading.words) and second.value < 50
        if first.unit == "year" and ends_bare and not reading.preceded_by(second.start, "of"):
            shared[place + 1] = replace(second, unit="year")  # "You ask for ten years; I have twelve."
        if (
            "date" in (first.unit, second.unit)
            or is_in("numbers.shares", reading.words[first.start])
            or not _is_range(reading, first, second)
        ):
            continue
        if _is_bare(reading, first):
            scale = second.scale if first.value < 1000 else 1
            shared[place] = replace(first, value=first.value * scale, unit=second.unit, thing=second.thing)
        elif _is_bare(reading, second):
            shared[place + 1] = replace(second, unit=first.unit, thing=first.thing)
        first, second = shared[place : place + 2]
        shared[place : place + 2] = replace(first, other_end=second.value), replace(second, other_end=first.value)
    return shared


def _is_bare(reading: Reading, number: Quantity) -> bool:
    following = reading.words[number.end : number.end + 1]
    return number.unit == "count" and not any(is_content(word) and word.follows_closely for word in following)
