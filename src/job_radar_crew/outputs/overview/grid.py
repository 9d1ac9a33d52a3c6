"""An overview as the user left it. Columns are found by their header and rows by their key, never by position."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

from job_radar_crew.errors import DeliveryError
from job_radar_crew.language.tables import say, table
from job_radar_crew.language.text import fold
from job_radar_crew.models import Verdict

# In the order of a new overview, each with its width in characters.
COLUMNS = {
    "title": 36,
    "company": 24,
    "score": 9,
    "status": 17,
    "verdict": 15,
    "letter": 20,
    "link": 20,
    "pay": 28,
    "risks": 45,
    "reason": 60,
    "location": 16,
    "found": 14,
    "key": 20,
}
LINKS = ("letter", "link")
RECOGNISED_BY = ("title", "company", "link")
STAMP = re.compile(r" #([0-9a-f]{8})$")

Cell = str | int


@dataclass(frozen=True)
class Row:
    """What the overview should say about a job."""

    key: str
    revision: int
    verdict: Verdict | None
    cells: dict[str, Cell]
    joined: bool = False  # its row is kept up to date, but never added


class Grid:
    def __init__(self, values: Sequence[Sequence[Any]], language: str) -> None:
        self.values = values
        self.header = 0
        self.columns: dict[str, int] = {}
        self.stamp = ""
        self.rows: dict[str, list[int]] = defaultdict(list)  # a job has several if the user copied its row
        self._find_header(language)
        self.keyless: list[int] = []  # rows that may be a job's: the key column is gone, or they have a verdict
        for number in range(len(self.values)):  # also above the header, which a careless sort moves
            if number == self.header:
                continue
            if key := self.text(number, "key").lower():
                self.rows[key].append(number)
            elif "key" not in self.columns or self.text(number, "verdict"):
                self.keyless.append(number)

    @property
    def width(self) -> int:
        return max(map(len, self.values), default=0)

    @property
    def is_all_ours(self) -> bool:
        """The user has added no row or column, and deleted no column."""
        keyed = sum(map(len, self.rows.values()))
        return self.width == len(self.columns) == len(COLUMNS) and len(self.values) == keyed + 1

    def text(self, row: int, column: str) -> str:
        at = self.columns.get(column)
        return _text(self.values[row][at]) if at is not None and at < len(self.values[row]) else ""

    def recognise(self, rows: list[Row]) -> None:
        """Finds the jobs' rows by what they say, for when the user has deleted their keys."""
        names = [name for name in RECOGNISED_BY if name in self.columns]
        keys = defaultdict(list)
        for row in rows:
            keys[tuple(row.cells[name] for name in names)].append(row.key)
        for number in self.keyless:
            said = tuple(self.text(number, name) for name in names)
            if any(said) and len(keys[said]) == 1:
                self.rows[keys[said][0]].append(number)

    def verdicts(self, key: str) -> list[Verdict]:
        return [verdict for row in self.rows[key] if (verdict := verdict_in(self.text(row, "verdict")))]

    def is_unclear(self, row: int) -> bool:
        """The verdict cell holds something else. That is the user's, and is never overwritten."""
        text = self.text(row, "verdict")
        return bool(text) and not verdict_in(text)

    def _find_header(self, language: str) -> None:
        for number, line in enumerate(self.values):
            names = [_meanings("column").get(_loosely(STAMP.sub("", _text(cell)))) for cell in line]
            if len(set(names) - {None}) >= 2:
                self.header = number
                break
        else:
            if any(_text(cell) for line in self.values for cell in line):
                raise DeliveryError(say(language, "overview.no_header"))
            self.values = []
            return
        for at, name in enumerate(names):
            if name in self.columns:
                raise DeliveryError(say(language, "overview.two_headers", header=label(language, "column", name)))
            if name:
                self.columns[name] = at
        if stamp := STAMP.search(self.text(self.header, "key")):
            self.stamp = stamp[1]


@cache
def label(language: str, kind: str, name: str | None) -> str:
    """The word for a column, status or verdict."""
    return say(language, f"overview.{kind}.{name}") if name else ""


def verdict_choices(language: str) -> list[str]:
    return [label(language, "verdict", verdict) for verdict in get_args(Verdict)]


def verdict_in(text: str) -> Verdict | None:
    verdict: Verdict | None = _meanings("verdict").get(_loosely(text)) if text else None
    return verdict


@cache
def _meanings(kind: str) -> dict[str, Any]:
    """From the word in any language to our name for it."""
    return {
        _loosely(word): phrase.removeprefix(f"{kind}.")
        for phrase, words in table("phrases/overview").items()
        if phrase.startswith(f"{kind}.")
        for word in words.values()
    }


def _loosely(text: str) -> str:
    return " ".join(fold(text).replace("_", " ").split())


def _text(cell: Any) -> str:
    return "" if cell is None else str(cell).strip()
