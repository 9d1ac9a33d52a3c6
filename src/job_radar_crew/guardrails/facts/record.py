"""The sources, read once and indexed: their words, their numbers and the applicant's stations."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import takewhile

from job_radar_crew.guardrails.facts.clauses import read
from job_radar_crew.guardrails.facts.quantities import YEARS, Quantity, changes, quantities, restated
from job_radar_crew.guardrails.facts.reading import Reading, Stance
from job_radar_crew.guardrails.facts.vocabulary import is_in, language_of, lexicon
from job_radar_crew.guardrails.facts.words import Word, text_of, words_of
from job_radar_crew.models import Lines

HEADING_WORDS = 4  # a section heading has no more


@dataclass(frozen=True)
class Period:
    """In years since year 0. A CV that gives no months leaves the length uncertain by `slack`."""

    start: float
    end: float
    slack: float

    @property
    def years(self) -> float:
        return self.end - self.start


@dataclass(eq=False)
class Line:
    label: str
    reading: Reading
    words: list[Word]  # those that it affirms
    schooling: bool = False  # it stands under a heading such as "Education"
    station: "Station | None" = None

    @property
    def text(self) -> str:
        return text_of(self.reading.words)

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(word.key for word in self.words)


@dataclass(eq=False)
class Station:
    """A job or a course of study."""

    period: Period
    heading: list[Line]
    lines: list[Line] = field(default_factory=list)  # the heading included

    def is_part_of(self, other: "Station") -> bool:
        """A CV may date the employer once and each role there again."""
        return other.period.start <= self.period.start and self.period.end <= other.period.end

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset().union(*(line.keys for line in self.lines))

    @cached_property
    def heading_keys(self) -> frozenset[str]:
        return frozenset().union(*(line.keys for line in self.heading))

    @cached_property
    def senses(self) -> frozenset[str]:
        return frozenset().union(*(line.reading.senses for line in self.lines))


class Record:
    """One side's lines: the applicant's or the employer's."""

    def __init__(self, lines: Lines, today: date) -> None:
        self.now = today.year + (today.month - 1) / 12
        self.language = language_of(words_of(" ".join(lines.values())))
        self.lines = [
            line for label, text in lines.items() if (line := _line(label, text, self.language)).reading.words
        ]
        self.stations = self._find_stations()
        self.lines_with: dict[str, list[Line]] = defaultdict(list)
        for line in self.lines:
            for key in line.keys:
                self.lines_with[key].append(line)
        self._labelled: dict[str, dict[str, list[Line]]] = {}

    def labelled(self, path: str) -> dict[str, list[Line]]:
        """The lines that hold a phrase of a word list, by its label."""
        if path not in self._labelled:
            self._labelled[path] = {}
            for line in self.lines:
                for label in lexicon(path).labels(line.words):
                    self._labelled[path].setdefault(label, []).append(line)
        return self._labelled[path]

    @cached_property
    def senses(self) -> frozenset[str]:
        return frozenset().union(*(line.reading.senses for line in self.lines))

    @cached_property
    def jobs(self) -> list[Station]:
        return [station for station in self.stations if not station.heading[0].schooling]

    @cached_property
    def initials(self) -> str:
        """For finding an acronym that the lines spell out."""
        return " ".join("".join(word.key[:1] for word in line.words if not word.tags) for line in self.lines)

    @cached_property
    def numbers(self) -> list[tuple[Quantity, Line]]:
        found = []
        for line in self.lines:
            stated = quantities(line.reading)
            affirmed = len(line.words) == len(line.reading.words)
            for quantity in (*stated, *restated(stated), *changes(line.reading, stated)):
                if affirmed or line.reading.stance_at[quantity.start] is not Stance.DENIAL:
                    found.append((quantity, line))
        return sorted(found, key=_value)

    def numbers_between(self, low: float, high: float) -> list[tuple[Quantity, Line]]:
        return self.numbers[bisect_left(self.numbers, low, key=_value) : bisect_right(self.numbers, high, key=_value)]

    def _find_stations(self) -> list[Station]:
        stations: list[Station] = []
        current, schooling = None, False
        for number, line in enumerate(self.lines):
            words = line.reading.words
            if _is_section_heading(words):
                current, schooling = None, bool(lexicon("qualifications.schooling").labels(words))
                continue
            if line.label.startswith("F"):
                current, schooling = None, False
            line.schooling = schooling
            if period := next(self._periods(words), None):
                current = Station(period, self._heading_around(number))
                stations.append(current)
                for member in current.heading:
                    if member.station:
                        member.station.lines.remove(member)
                    member.station = current
                current.lines += current.heading
            elif current and not line.station:
                line.station = current
                current.lines.append(line)
        return stations

    def _heading_around(self, number: int) -> list[Line]:
        """A line that holds little but dates has the title and the employer on the lines above or below it."""
        line = self.lines[number]
        if _names([line]) >= 3:
            return [line]
        sides = (self.lines[max(1, number - 2) : number][::-1], self.lines[number + 1 : number + 3])
        candidates = [list(takewhile(_may_be_heading, side)) for side in sides]
        beside = max((side[:1] if _names(side[:1]) > 2 else side for side in candidates), key=_names)
        return [line, *beside]

    def _periods(self, words: list[Word]) -> Iterator[Period]:
        dates = list(_dates(words))
        for number, (first, last, start, exact) in enumerate(dates):
            following = dates[number + 1] if number + 1 < len(dates) else None
            after = words[last + 1 : last + 4]
            if following and following[0] - last <= 2 and following[2] >= int(start):
                dashed = any(dash in words[following[0]].gap for dash in "-–—/") and following[0] == last + 1
                if dashed or is_in("numbers.until", after[0]):
                    end = min(following[2] + following[3] / 12, self.now + 1 / 12)
                    yield Period(start, max(start, end), 0 if exact and following[3] else 0.5)
            elif any(is_in("numbers.today", word) for word in after[:2]) or (
                first and is_in("numbers.since", words[first - 1])
            ):
                yield Period(start, max(start, self.now), 0 if exact else 0.5)


def _value(entry: tuple[Quantity, Line]) -> float:
    return entry[0].value


def _with_full_years(text: str) -> str:
    """Spells out "2019–24" and "06/14 – 12/18", and drops the day of "01.10.2018". "2019-12" is a month."""
    text = re.sub(r"\b[0-3]?\d[./]([01]?\d)[./]((?:19|20)\d\d)\b", r"\1/\2", text)
    text = re.sub(
        r"\b(20(\d\d) ?[–/-] ?)(\d\d)\b(?![./-]\d)",
        lambda span: span[1] + "20" * (span[3] > max(span[2], "12")) + span[3],
        text,
    )
    return re.sub(r"\b(\d\d/)([0-3]\d ?[–-] ?\d\d/)([0-3]\d)\b", r"\g<1>20\g<2>20\3", text)


def _line(label: str, text: str, language: str) -> Line:
    reading = read(_with_full_years(text), language)
    # "I have never used SAP" in facts.md is no evidence of SAP. In a CV's bullet points a "not" is about other things.
    denies = label.startswith("F") or "self" in reading.tags or "experience" in reading.tags
    pairs = zip(reading.words, reading.stance_at, strict=True)
    return Line(label, reading, [word for word, stance in pairs if not (denies and stance is Stance.DENIAL)])


def _is_section_heading(words: list[Word]) -> bool:
    paths = ("qualifications.schooling", "qualifications.sections")
    headings = [any(is_in(path, word) for path in paths) for word in words[: HEADING_WORDS + 1]]
    return len(words) <= HEADING_WORDS and any(headings) and sum(headings) + 1 >= sum(not word.tags for word in words)


def _names(lines: list[Line]) -> int:
    return sum(word.capitalised and not is_in("numbers.month_names", word) for line in lines for word in line.words)


def _may_be_heading(line: Line) -> bool:
    words = line.reading.words
    plain = [word for word in words if not word.capitalised and not word.tags - {"past"}]
    if any(word.is_number for word in words) or (line.station and line in line.station.heading):
        return False
    return len(words) <= 10 and len(plain) <= 2 and "past" not in line.reading.tags and not _is_section_heading(words)


def _dates(words: list[Word]) -> Iterator[tuple[int, int, float, bool]]:
    """Each date's first and last word, its time, and whether it has a month."""
    for position, word in enumerate(words):
        month_text, _, year_text = word.text.rpartition(".")
        if not (word.is_number and year_text.isdecimal() and int(year_text) in YEARS):
            continue
        first, last, month = position, position, int(month_text) if month_text.isdecimal() else 0
        if position and word.gap == "/" and words[position - 1].text.isdecimal() and len(words[position - 1].text) < 3:
            first, month = position - 1, int(words[position - 1].text)
        elif named := lexicon("numbers.month_names").at(words, position - 1):
            first, month = position - 1, named.labels[0]
        elif iso := re.fullmatch(
            r"-(0\d|1[0-2])", "".join(after.gap + after.text for after in words[position + 1 : position + 2])
        ):
            last, month = position + 1, int(iso[1])
        exact = 1 <= month <= 12
        yield first, last, int(year_text) + ((month - 1) / 12 if exact else 0.5), exact
