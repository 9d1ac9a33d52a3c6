"""Dates as people and spreadsheets write them."""

import re
from calendar import monthrange
from datetime import date, timedelta
from typing import Literal

from job_radar_crew.knowledge.text import plain_words
from job_radar_crew.language.tables import table

Order = Literal["plain", "day first", "month first"]  # a plain spelling can only be read in one way

TIME = re.compile(r"(?:T|\b)\d{1,2}:\d\d.*")
SPREADSHEET_EPOCH = date(1899, 12, 30)
YEARS = range(1970, 2100)


def readings(text: str) -> dict[Order, date]:
    """Each day that the text can mean, by the order of its parts. A month alone counts as its last day."""
    text = TIME.sub("", text).strip()
    if re.fullmatch(r"[345]\d{4}(?:[.,]\d+)?", text):
        return {"plain": SPREADSHEET_EPOCH + timedelta(int(text[:5]))}
    if compact := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
        text = "-".join(compact.groups())
    numbers = re.findall(r"\d+", text)
    # The last month name counts, because the French weekday in "mar. 17 nov." looks like one too.
    months = [month for word in re.findall(r"[a-z]{3,}", plain_words(text)) if (month := _month(word))]
    candidates = _with_name(numbers, str(months[-1])) if months else _numeric(numbers, dotted="." in text)
    return {order: day for order, parts in candidates.items() if (day := _day(*parts))}


Candidates = dict[Order, tuple[str, str, str]]  # year, month, day


def _with_name(numbers: list[str], month: str) -> Candidates:
    match numbers:
        case [year] if len(year) == 4:
            return {"plain": (year, month, "")}
        case [year, day] if len(year) == 4:
            return {"plain": (year, month, day)}
        case [day, year]:
            return {"plain": (year, month, day)}
    return {}


def _numeric(numbers: list[str], dotted: bool) -> Candidates:
    match numbers:
        case [year, month] if len(year) == 4:
            return {"plain": (year, month, "")}
        case [month, year] if len(year) == 4:
            return {"plain": (year, month, "")}
        case [year, month, day] if len(year) == 4:
            return {"plain": (year, month, day)}
        case [day, month, year] if dotted:
            return {"plain": (year, month, day)}
        case [first, second, year]:
            return {"day first": (year, second, first), "month first": (year, first, second)}
    return {}


def _month(word: str) -> int | None:
    months = enumerate(table("knowledge")["months"], 1)
    fitting = [number for number, names in months if any(name.startswith(word) for name in names)]
    return fitting[0] if len(fitting) == 1 else None


def _day(year: str, month: str, day: str) -> date | None:
    try:
        full_year = int(year) + (2000 if len(year) == 2 else 0)
        found = date(full_year, int(month), int(day or monthrange(full_year, int(month))[1]))
    except (ValueError, OverflowError):
        return None
    return found if found.year in YEARS else None
