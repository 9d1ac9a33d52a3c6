"""Reads the numbers of a text: how much, how exactly, and of what."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import combinations, pairwise, takewhile

from text_to_num import text2num

from job_radar_crew.guardrails.facts.reading import PRODUCTS, Reading
from job_radar_crew.guardrails.facts.senses import senses_of
from job_radar_crew.guardrails.facts.words import Occurrence, Word, text_of
from job_radar_crew.language.amounts import currency_code, multiplier, read_number
from job_radar_crew.language.dates import month_number
from job_radar_crew.language.lists import any_of
from job_radar_crew.language.tables import table

# The true values that each way of speaking admits, as factors of the number said.
LEEWAY = {"over": (1, 2), "about": (0.88, 1.14), "nearly": (0.84, 1), "under": (0.6, 1), "several": (1, 7)}
TIMES = ("second", "minute", "hour", "day", "week", "month", "year")
MONTH_SPAN = re.compile(r"\b([^\W\d]{3,9})\.? ?(?:[–-]|to|bis|à|[au]nd|et) ?([^\W\d]{3,9} (\d{4}))")  # "May–June 2025"
PEOPLE = {"things:staff", "things:learner", "things:unit", "things:customer", "things:patient"}
STEPS = (60, 60, 24, 7, 4.3, 12)  # from each of these to the next


@dataclass(frozen=True)
class Quantity:
    value: float
    words: list[Word]
    unit: str = "count"  # or "date", "money", or a unit of numbers.yaml
    bound: str = ""  # a key of LEEWAY, "within", or "derived" for what follows from other numbers
    currency: str | None = None
    rounding: float = 0  # how far the true value may lie from one like "1.2 million"
    thing: tuple[Word, ...] = ()  # what is counted or measured

    @property
    def first(self) -> Word:
        return self.words[0]

    @property
    def said(self) -> str:
        counted = [word for word in self.thing if word.place > self.first.place and self.unit == "count"]
        return text_of([*self.words, *counted])

    def admits(self, value: float) -> bool:
        low, high = LEEWAY.get(self.bound, (1, 1))
        return self.value * low - self.rounding - 1e-6 <= value <= self.value * high + self.rounding + 1e-6

    def agrees_with(self, source: "Quantity") -> bool:
        # A large sum may go without its currency, and 900 visits are 900 times.
        loose = {"count", "money"} if self.value >= 10_000 else {"count", "times"} if self.value > 10 else set()
        same_unit = self.unit == source.unit or {self.unit, source.unit} == loose
        same_currency = self.currency == source.currency or None in (self.currency, source.currency)
        is_rough = source.bound == "about" or (source.bound == "derived" and (self.unit != "count" or self.value > 100))
        is_close = is_rough and math.isclose(self.value, source.value, rel_tol=0.03)
        return same_unit and same_currency and (is_close or self.admits(source.value))

    def is_of_a_kind(self, other: "Quantity") -> bool:
        same_thing = senses_of(self.thing, "things", "~") & senses_of(other.thing, "things", "~")
        return self.unit == other.unit and (self.unit != "count" or bool(same_thing))


def quantities(reading: Reading) -> list[Quantity]:
    found: list[Quantity] = []
    sayings, reached = reading.listed("numbers.sayings"), -1
    for word in reading.words:
        if word.place > reached and word not in sayings and (number := _number_at(reading, word)):
            number = _with_unit(reading, number) if number.unit == "count" else number
            reached = number.words[-1].place
            if not _is_label(reading, number):
                found.append(replace(number, bound=_bound(reading, number), thing=_thing(reading, number)))
    for place, (first, second) in enumerate(pairwise(found)):
        # In "from 2 to 9 million" and "from twelve days to six" both numbers are of one kind.
        if first.unit == "year" and second.unit == "count" and not second.thing and second.value < first.value:
            found[place + 1] = replace(second, unit="year")  # "eleven years, six of them as a manager"
        between = reading.text[first.words[-1].start : second.first.start]
        is_range = re.fullmatch(rf"\S+?(?: \w+)? ?{any_of('facts/numbers.to')}(?![a-z]) ?\S{{0,4}} ?", between)
        if "date" in (first.unit, second.unit) or not is_range:
            continue
        if first.unit == "count" and not first.words[-1].after.has_content:
            scale = 1000 ** int(math.log(second.value, 1000)) if second.rounding > 1 and first.value < 1000 else 1
            found[place] = replace(first, value=first.value * scale, unit=second.unit, thing=second.thing)
        elif second.unit == "count" and all(word.place < second.first.place for word in second.thing):
            found[place + 1] = replace(second, unit=first.unit, thing=first.thing)
    return found


def derived(stated: list[Quantity]) -> Iterator[Quantity]:
    """What follows from a line's numbers: 21 days are three weeks, and from 10 to 5 is five fewer, or half."""
    results = []
    for (smaller, larger), step in zip(pairwise(TIMES), STEPS, strict=True):
        results += [(own, own.value / step, larger) for own in stated if own.unit == smaller]
        results += [(own, own.value * step, smaller) for own in stated if own.unit == larger]
    for old, new in combinations([own for own in stated[:8] if own.value and own.unit != "date"], 2):
        low, high = sorted((old.value, new.value))
        if old.unit == "count" and old.thing != new.thing:  # 2 stays of 3 weeks
            results.append((new, low * high, new.unit))
        results += [(old, old.value * new.value / 100, old.unit)] * (new.unit == "percent" != old.unit)
        kinds = [senses_of(own.thing, "things") for own in (old, new) if own.unit == "count" and own.thing]
        is_mixed = len(kinds) == 2 and bool(kinds[0] & PEOPLE) != bool(kinds[1] & PEOPLE) and all(kinds)
        if old.unit == new.unit and not is_mixed:  # people and shops do not add up
            results += [(new, high - low, new.unit), (new, high + low, new.unit), (new, high / low, "times")]
            results += [(new, 100 * (high - low) / old.value, "percent")]
            results += [(new, 100 * low / high, "percent")] * (old.value < new.value or old.unit == "count")
    return (replace(own, value=value, unit=unit, bound="derived", thing=()) for own, value, unit in results)


def _entry_at(reading: Reading, name: str, word: Word) -> Occurrence | None:
    """The entry of a list in numbers.yaml that begins with this word."""
    return next((match for match in reading.found(f"numbers.{name}") if match.first is word), None)


def _number_at(reading: Reading, word: Word) -> Quantity | None:
    if entry := _entry_at(reading, "words", word):
        value, unit, *bound = entry.label.split()
        return Quantity(float(value), entry.words, unit, "".join(bound))
    if word.is_number:
        is_decimal = _scale(reading, word.after) > 1 and re.fullmatch(r"\d+[.,]\d{3}", word.text)  # "1,250 Mio."
        return Quantity(read_number(word.text) / (1000 if is_decimal else 1), [word])
    if _entry_at(reading, "one", word):  # mostly an article
        return Quantity(1, [word]) if len(word.after.text) > 3 and _scale(reading, word.after) > 1 else None
    if glued := re.fullmatch(rf"(.+?)({any_of('facts/numbers.endings')})(?:e[mnrs]?)?", word.text.lower()):
        units, count = Reading(glued[2], "de").found("numbers.units"), _spelled(glued[1], "de")
        return Quantity(count, [word], units[0].label if units else "count") if count else None
    after = reading.words[word.place + 1 :][:6]
    run = [word, *takewhile(lambda own: own.follows_closely and _scale(reading, own) <= 1000, after)]
    for size in range(len(run), 0, -1) if _spelled(word.text.lower(), reading.language) else ():
        count = _spelled(" ".join(own.text.lower() for own in run[:size]), reading.language)
        if count and "link" not in run[size - 1].tags:
            return Quantity(count, run[:size]) if count > 1 and _scale(reading, word) <= 1000 else None
    return None


@lru_cache(maxsize=1 << 14)
def _spelled(phrase: str, language: str) -> int | None:
    # text2num 2.5, which Intel Macs get, reads neither "a hundred and ten" nor the Swiss "dreissig".
    phrase = re.sub(r"(hundred|thousand) and (?=\w)", r"\1 ", phrase).replace("dreissig", "dreißig")
    try:
        return int(text2num(phrase, language)) if len(phrase) < 100 else None
    except ValueError:
        return None


def _scale(reading: Reading, word: Word) -> int:
    is_measure = word.text in ("m", "t") and word.gap and not _is_currency(word.after)
    entry = _entry_at(reading, "scales", word)
    return 1 if is_measure or not _adjoins(word) else int(entry.label) if entry else multiplier(word.text)


def _is_currency(word: Word) -> bool:
    return bool(currency_code(word.text)) or word.text.lower() in table("money")["signs"]


def _adjoins(word: Word) -> bool:
    return word.place >= 0 and word.gap.strip("+. ") in ("", "-")


def _with_unit(reading: Reading, number: Quantity) -> Quantity:
    """The number with what follows it: "and a half", "million", and a currency or unit."""
    first, words, value, rounding = number.first, number.words, number.value, 0.0
    if half := _entry_at(reading, "and_a_half", words[-1].after):
        value, words = value + 0.5, words + half.words
    if (scale := _scale(reading, words[-1].after)) > 1:
        rounding = scale * min(0.5 / 10 ** len(f"{value:g}".partition(".")[2]), 0.05 * value)
        value, words = value * scale, [*words, words[-1].after]
    number, after = replace(number, value=value, words=words, rounding=rounding), words[-1].after
    for sign in (first.before, after.after if after.key in ("de", "d", "schweizer", "swiss", "us") else after):
        if _is_currency(sign) and _adjoins(sign if sign.place > first.place else first):
            words = reading.words[min(first.place, sign.place) : max(words[-1].place, sign.place) + 1]
            return replace(number, words=words, unit="money", currency=currency_code(sign.text))
    # A time may come after one other word: "six busy years", "une dizaine d'années".
    is_adjective = after.tags & {"ahead", "earlier"} or not (after.tags or after.text.endswith("s"))
    skips = after.text.islower() and (after.key == "d" or is_adjective)
    later = _entry_at(reading, "units", after.after) if skips and after.after.gap != "-" else None
    unit = _entry_at(reading, "units", after) or (later if later and later.label in TIMES else None)
    if unit and _adjoins(unit.first) and (unit.first.text != "an" or reading.language == "fr"):
        number = replace(number, words=reading.words[first.place : unit.words[-1].place + 1], unit=unit.label)
        if unit.label == "decade":
            return replace(number, value=value * 10, unit="year", bound="about")
        return replace(number, rounding=0.5 * (unit.label == "percent" and value % 1 == 0))
    if first.before.key in ("by", "par") and re.search("multipli|divis", reading.text):
        return replace(number, unit="times", rounding=0.3)
    counts = _adjoins(after) and after.has_content and value % 100 == 0 and value != 2000
    is_year = re.fullmatch(r"(19[5-9]|20\d)\d", first.text) and not counts
    return replace(number, unit="date") if is_year else number


def _is_label(reading: Reading, number: Quantity) -> bool:
    """It names and does not count: "1 March", "03/2019", "level 3", "ISO 9001"."""
    word, before, after = number.first, number.first.before, number.first.after
    if number.unit != "count" or not word.is_number or number.words[1:]:
        return False
    is_day = number.value < 32 and any(month_number(near.text) for near in (before, after) if near.text.isalpha())
    in_date = re.match(r"\d\d?(?:/\d|\.\d{4}|\.\d\d?\..|\. \w)", reading.text[word.start :]) or word.gap == "/"
    is_name = before in reading.listed(PRODUCTS) or (before.text.isupper() and len(before.text) > 1)
    counts = after.follows_closely and after.has_content and before.key not in ("iso", "din", "en", "iec")
    is_part = (is_name and not counts) or "level" in before.tags or re.fullmatch(r"\d{4}-", before.text + word.gap)
    return bool(is_day or in_date or (is_part and word.follows_closely))


def _bound(reading: Reading, number: Quantity) -> str:
    reach = 2 if _entry_at(reading, "one", number.first.before) else 1
    said = (bound for bound in LEEWAY if number.first.follows(bound, reach))
    return "over" if number.words[-1].after.gap.startswith("+") else next(said, number.bound)


def _thing(reading: Reading, number: Quantity) -> tuple[Word, ...]:
    """The noun after a count. What a share, sum or time is of may stand anywhere in the clause."""
    clause, last = number.first.clause, number.words[-1]
    if number.unit != "count":
        near = (word for word in clause if abs(word.place - last.place) < 10 and word not in number.words)
        return tuple(word for word in near if word.has_content and "change" not in word.senses)
    after = [word for word in clause if last.place < word.place <= last.place + 4]
    nouns: list[Word] = []
    for word in after[bool(after) and after[0].text in ("de", "d", "of", "new", "neue", "neuen", "nouveaux") :]:
        is_verb = "past" in word.tags or (word.key.endswith("ing") and not nouns)
        if is_verb or not (word.has_content and _adjoins(word)):
            break
        nouns.append(word)
        ends_german = reading.language == "de" and word.capitalised and word.after.gap != "-"
        if ends_german or nouns[0].gap == "-" or len(nouns) == 3:  # "a 28-bed ward" counts beds
            break
    before = number.first.before.before  # "a team of 16"
    return tuple(nouns) or ((before,) if number.first.follows("of") and before.has_content else ())


def period_in(text: str, now: float) -> tuple[float, float, float] | None:
    """When a post began and ended, in years, and by how much missing months leave that uncertain."""
    if (span := MONTH_SPAN.search(text)) and month_number(span[1]):
        text = f"{span[1]} {span[3]} – {span[2]}"
    if not (found := _period_pattern().search(text)):
        return None

    def time(name: str) -> tuple[float, bool]:
        written = found[f"{name}_iso"] or found[f"{name}_month"] or ""
        month = int(written) if written.isdecimal() else month_number(written) or 0
        year = int(found[name]) + 2000 * (len(found[name]) == 2)
        return (year + (month - 1) / 12, True) if 1 <= month <= 12 else (year + 0.5, False)

    (start, exact), (end, exact_end) = time("start"), time("end") if found["end"] else (now, True)
    latest = max(now + 1 / 48, start)  # a post that goes on ends just after now
    return (start, min(end + exact_end / 12, latest), 0.5 * (not (exact and exact_end))) if start <= end + 0.5 else None


@cache
def _period_pattern() -> re.Pattern[str]:
    day = r"(?:(?:\d\d?[./])?(?P<X_month>\d\d?(?=[./])|[^\W\d]{3,9})[./]? ?'?)?"
    day += r"(?P<X>(?:19|20)\d\d|(?<=['/–-])\d\d)(?!\d)(?:-(?P<X_iso>0\d|1[0-2])\b)?"
    since, until, today = (any_of(f"facts/numbers.{name}") for name in ("since", "until", "today"))
    end = rf"(?: ?[–—→/-] ?| {until} )(?:{day.replace('X', 'end')}|{today})| onwards?"
    return re.compile(rf"\b(?P<since>{since} )?{day.replace('X', 'start')}(?:{end}|(?(since)|(?!)))", re.IGNORECASE)
