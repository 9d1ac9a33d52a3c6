"""Reads and writes numbers and sums of money, whichever marks part their thousands and decimals."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from job_radar_crew.language.tables import table

THOUSANDS = r"\d{1,2}(?:,\d\d){1,5},\d{3}|[1-9]\d{0,2}(?:[.,'’‘`´ \xa0\u2009\u202f]\d{3}(?!\d)){1,5}"  # also 12,00,000
NUMBER = rf"(?:{THOUSANDS}|\d{{1,15}})(?:[.,]\d{{1,15}})?(?!\d)"
PARTS = re.compile(rf"({THOUSANDS}|\d+)(?:[.,](\d+))?")


class Amount(NamedTuple):
    value: float
    currency: str  # as written, or ""
    start: int
    end: int


def read_number(written: str) -> float:
    """The value of a text that matches `NUMBER`. Groups of three digits are thousands: 60.000 and 60,000 are equal."""
    parts = PARTS.fullmatch(written)
    if not parts:
        raise ValueError(f"{written!r} is no number")
    return float(f"{''.join(filter(str.isdigit, parts[1]))}.{parts[2] or 0}")


@lru_cache(1024)
def write_number(value: float, language: str, decimals: int = 0) -> str:
    from babel.numbers import format_decimal  # not at the top: most commands write no number

    written = format_decimal(value, f"#,##0.{'0' * decimals}".rstrip("."), language)
    # A Swiss reader would take the German 60.000 for sixty. A narrow space is right in every country.
    return written.replace(".", "\u202f") if language == "de" else written


def currency_code(written: str) -> str | None:
    """EUR for "€" or "Euro". None for a sign that several countries use, such as "$"."""
    return written if written in table("money")["codes"] else table("money")["signs"].get(written.lower())


@cache
def currency_of(country: str) -> str | None:
    from babel.numbers import get_territory_currencies

    return next(iter(get_territory_currencies(country)), None) if country else None


def currency_pattern() -> str:
    """The source of a pattern for a currency's code, sign or name. Match it without regard to case."""
    return rf"(?:(?-i:{'|'.join(table('money')['codes'])})|{_longest_first(table('money')['signs'])}|[฿₠-₿])"


@cache
def amount_pattern(n: int = 1) -> str:
    """The source of a pattern for a number with an optional currency and multiplier, such as "CHF 90k".

    Its groups `before`, `number`, `times` and `after` end in `n`, so that a pattern for a range can hold two.
    """
    currency, times = currency_pattern(), _longest_first(table("money")["multipliers"])
    return (
        rf"(?:(?<![^\W\d])(?P<before{n}>{currency})\s?(?:\$ ?)?|(?<![\w.,'’]))"
        rf"(?P<number{n}>{NUMBER})(?:[.,][-–—]{{1,2}})?"
        rf"(?:\s?(?P<times{n}>{times})(?:(?![^\W\d]|/[wfd])|(?=eur|chf)))?"
        rf"(?: ?\$(?= ?[A-Z]{{3}}))?(?:\s?(?P<after{n}>{currency})(?![^\W\d]))?"
    )


def multiplier(written: str | None) -> int:
    """1000 for "k" or "Tsd.", and 1 for nothing."""
    return int(table("money")["multipliers"].get((written or "").lower(), 1))


def find_amounts(text: str, start: int = 0) -> Iterator[Amount]:
    """Each number from `start` on, whether or not it has a currency."""
    for found in re.compile(amount_pattern(), re.IGNORECASE).finditer(text, start):
        value = read_number(found["number1"]) * multiplier(found["times1"])
        yield Amount(value, found["before1"] or found["after1"] or "", *found.span())


def _longest_first(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
