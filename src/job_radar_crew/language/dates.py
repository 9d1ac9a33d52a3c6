"""Reads and writes dates in German, French and English. The names of months and weekdays come from Babel."""

import re
import unicodedata
from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from job_radar_crew.language.text import fold
from job_radar_crew.language.words import phrase

Order = Literal["plain", "day first", "month first"]  # a plain spelling can only be read in one way
Width = Literal["wide", "abbreviated"]

LOCALES = ("en", "de", "de_AT", "fr")
UNOFFICIAL = {"mrz": 3, "febr": 2, "fév": 2, "juill": 7}  # short forms that people use and Babel does not list
TIME = re.compile(r"(?:T|\b)\d{1,2}:\d\d.*")
SPREADSHEET_EPOCH = date(1899, 12, 30)
YEARS = range(1970, 2100)


class WrittenDate(NamedTuple):
    """The parts of a date as they are written. The year or the day may be missing."""

    year: int | None
    month: int
    day: int | None
    swappable: bool = False  # 03/04 is 3 April in Britain, as it is read here, and 4 March in America

    def days(self, usual_year: int | None = None) -> dict[Order, date]:
        """Each real day that it can mean. A month alone counts as its last day."""
        year = self.year or usual_year
        orders: dict[Order, tuple[int, int | None]] = {"plain": (self.month, self.day)}
        if self.swappable:
            orders = {"day first": (self.month, self.day), "month first": (self.day or 0, self.month)}
        return {order: day for order, parts in orders.items() if year and (day := _real_day(year, *parts))}


def read_date(text: str) -> WrittenDate | None:
    """Reads a text that is one date and no more, though it may name the weekday."""
    numbers = re.findall(r"\d{1,9}", text)
    # The last month name counts, because the French weekday in "mar. 17 nov." looks like one too.
    months = [month for word in re.findall(r"[a-z]{3,}", fold(text)) if (month := month_number(word))]
    if not months and re.search(r"\d\W*[^\W\d]{3,}\W*\d", text):
        return None  # "5 giugno 2027" is not May 2027
    starts_with_year = bool(numbers) and len(numbers[0]) == 4
    year = next((numbers.pop(at) for at in (0, -1) if numbers and len(numbers[at]) == 4), "")
    if not year and len(numbers) == (2 if months else 3) and len(numbers[-1]) == 2:
        year = f"20{numbers.pop()}"
    full_year = int(year) if year else None
    match [*map(int, numbers), *months[-1:]]:
        case [month] if months or year:
            return WrittenDate(full_year, month, None)
        case [month, day] if starts_with_year and not months:
            return WrittenDate(full_year, month, day)
        case [day, month]:
            return WrittenDate(full_year, month, day, swappable=not months and "." not in text.rstrip("."))
    return None


def find_dates(text: str) -> Iterator[tuple[re.Match[str], WrittenDate]]:
    """Each date in running text with its place, down to a month's name alone."""
    for found in dates_and_months().finditer(text):
        if written := read_date(found[0]):
            yield found, written


def days_in_cell(text: str) -> dict[Order, date]:
    """Each day that a spreadsheet's cell can mean. It may hold a serial number, or a time of day too."""
    text = TIME.sub("", text).strip()
    if re.fullmatch(r"[345]\d{4}(?:[.,]\d+)?", text):
        return {"plain": SPREADSHEET_EPOCH + timedelta(int(text[:5]))}
    written = read_date(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text))
    return written.days() if written else {}


@lru_cache(maxsize=4096)
def month_number(word: str) -> int | None:
    """For a month's name in any spelling, or three or more letters that begin only one month: "aout", "Sept."."""
    start = phrase(word)
    names = _plain_months("wide") | _plain_months("abbreviated")
    fitting = {number for name, number in names.items() if name.startswith(start)}
    return fitting.pop() if len(start) >= 3 and len(fitting) == 1 else None


def is_month(word: str, width: Width) -> bool:
    return phrase(word) in _plain_months(width)


@cache
def month_pattern(short_forms: bool = True) -> str:
    """The source of a pattern for a month's name, with or without its accents. Match it without regard to case."""
    names = _months("wide") | (_months("abbreviated") if short_forms else {})
    spellings = {
        spelling
        for name in names
        for spelling in (name, fold(name), name.replace("ä", "ae"), unicodedata.normalize("NFD", name))
    }
    return f"(?:{'|'.join(sorted(spellings, key=lambda name: (-len(name), name)))})"


@cache
def date_pattern() -> str:
    """The source of a pattern for a date of at least two parts. Match it without regard to case."""
    month, day, year = rf"{month_pattern()}\b", r"\d\d?(?:st|nd|rd|th|er)?", r"\.?,?\s\d{4}\b"
    return (
        r"(?:\d{4}-\d\d-\d\d(?!\d)|\d\d?-\d\d?-\d{4}\b"
        r"|\d\d?\. ?\d\d?\.(?: ?\d{4}\b|\d\d\b)?|\d\d?/ ?\d\d?(?:/ ?(?:\d{4}|\d\d)\b|\.)"
        rf"|{day}\.?\s?(?:of )?{month}(?:{year})?|{month}(?:\.?\s{day}\b(?:{year})?|{year}))"
    )


def write_date(day: date, layout: str, locale: str) -> str:
    """`layout` is a Unicode date pattern, such as `d. MMMM y`, and `locale` a language or a market, such as `de-AT`."""
    from babel.dates import format_date

    return format_date(day, layout, locale.replace("-", "_"))


@cache
def dates_and_months() -> re.Pattern[str]:
    """Matches what `find_dates` reads. Alone, "may" is a verb, "Jan" a name and "sept" a number."""
    return re.compile(rf"\b(?:{date_pattern()}|(?!(?-i:may)\b){month_pattern(short_forms=False)}\b)", re.IGNORECASE)


@cache
def _months(width: Width) -> dict[str, int]:
    from babel import Locale  # not at the top: most commands read no date

    official = {
        name.lower().rstrip("."): number
        for locale in LOCALES
        for context in ("format", "stand-alone")
        for number, name in Locale.parse(locale).months[context][width].items()
    }
    return official | (UNOFFICIAL if width == "abbreviated" else {})


@cache
def _plain_months(width: Width) -> dict[str, int]:
    return {phrase(name): number for name, number in _months(width).items()}


def _real_day(year: int, month: int, day: int | None) -> date | None:
    try:
        return date(year, month, monthrange(year, month)[1] if day is None else day) if year in YEARS else None
    except ValueError:
        return None
