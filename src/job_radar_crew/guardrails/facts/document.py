"""The sources, read once: their lines, and the posts that the lines of a CV stand under."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

from job_radar_crew.guardrails.facts.quantities import Quantity, derived, period_in, quantities
from job_radar_crew.guardrails.facts.reading import STRONGER, WEAKER, Reading, Topic
from job_radar_crew.guardrails.facts.senses import likely_language
from job_radar_crew.guardrails.facts.words import Occurrence, Stance, Word
from job_radar_crew.language.dates import month_number
from job_radar_crew.language.detection import language_of
from job_radar_crew.language.tables import table

RESULT_YEARS = re.compile(r"\d{4}(?:/\d\d\b| (?:and|und|et) \d)")  # "in 2025/26", "in 2024 and 2025"


class Caveat(NamedTuple):
    """A word such as "helped", "in progress" or "(basic)"."""

    label: str
    words: list[Word]
    on: list[Word]  # what it is said of

    @property
    def kind(self) -> str:
        return self.label.split()[0]


@cache
def _gap_openings() -> tuple[str, ...]:
    """How `job-radar answer` begins a confirmed gap in facts.md."""
    return tuple(wording.partition(":")[0].strip() for wording in table("phrases/letters")["need_unmet"].values())


class Line(Reading):
    schooling = False  # it stands under a heading such as "Education"
    post: "Post | None" = None

    def __init__(self, label: str, text: str, language: str, now: float) -> None:
        super().__init__(text, (label[0] in "FR" and language_of(text)) or language)
        self.label, self.written, self.now = label, text, now
        if label.startswith("F") and text.startswith(_gap_openings()):  # all that follows is the ad's wording
            for word in self.words:
                word.stance = Stance.DENIAL
        # "I have never used SAP" is no evidence of SAP. In a CV's bullet points a "not" is about other things.
        denies = label.startswith("F") or self.tags & {"self", "experience"}
        affirmed = [word for word in self.words if not (denies and word.stance is Stance.DENIAL)]
        self.keys, self.topic = frozenset(word.key for word in affirmed), Topic(affirmed)

    @property
    def is_heading(self) -> bool:
        return bool(self.post and self in self.post.heading)

    @property
    def in_context(self) -> list["Line"]:
        """The line, and the heading that it stands under."""
        return [self, *(self.post.heading[::-1] if self.post else [])]

    @cached_property
    def numbers(self) -> list[Quantity]:
        return [number for number in quantities(self) if number.first.key in self.keys]

    @cached_property
    def caveats(self) -> list[Caveat]:
        """Each is on its own clause, or else the one beside it. A date that lies ahead marks a course as unfinished."""
        now, years = self.now, self.words if self.schooling or not self.is_heading else []
        years = [word for word in years if re.fullmatch("20[0-9]{2}", word.text)]
        ahead = [one for one in years if int(one.text) + (month_number(one.before.text) or 0) / 12 >= now]
        is_term = re.search("valid|gültig|valable|expir|renew|through", self.text)
        dated = [Occurrence(["unfinished"], ahead[:1])] if ahead and not is_term else []
        caveats, checkable = [], [[word for word in clause if word.is_checkable] for clause in self.clauses]
        for match in (*self.found(WEAKER), *dated):
            telling = [[word for word in clause if word not in match.words] for clause in checkable]
            place = self.clauses.index(match.first.clause)
            place -= bool(place and "(" in self.clauses[place][0].gap)  # "Eos (a three-day introduction)"
            is_whole = match.label == "unfinished" and self.schooling
            near = telling if is_whole else [*telling[place::-1][:2], *telling[place:][:2]]
            caveats.append(Caveat(match.label, match.words, next(filter(None, near), [])))
        # "WinCC (operation, no programming)"
        lacking = [word for word in self.checkable(Stance.DENIAL) if word.follows("no")]
        lacking = [word for word in lacking if word.before.gap.strip() in (",", "(", ";")]
        return caveats + [Caveat("basic", [word.before, word], [word]) for word in lacking]

    def holds(self, name: str) -> list[Occurrence]:
        """Without what it denies. "For sign-off by the director" holds no signing off."""
        limiting = self.listed(WEAKER, label="helped under") if name == STRONGER else set()
        return [one for one in self.found(name) if one.first.key in self.keys and one.first not in limiting]


@dataclass(eq=False)
class Post:
    """A job or a course of study. Times are in years; a CV that gives no months leaves them uncertain by `slack`."""

    start: float
    end: float
    slack: float
    heading: list[Line]
    lines: list[Line] = field(default_factory=list)  # the heading included

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset().union(*(line.keys for line in self.heading))

    def covers(self, year: float) -> bool:
        return int(self.start) <= year <= self.end

    def is_part_of(self, other: "Post") -> bool:
        """A CV may date the employer once and each role there again."""
        return other.start <= self.start and self.end <= other.end


def years_in(posts: Iterable[Post]) -> float:
    """With overlaps counted once."""
    years = reached = 0.0
    for post in sorted(posts, key=lambda post: post.start):
        years, reached = years + max(0.0, post.end - max(post.start, reached)), max(reached, post.end)
    return years


class Document:
    """One side's lines: the applicant's or the employer's."""

    def __init__(self, lines: tuple[tuple[str, str], ...], today: date) -> None:
        self.now = today.year + (today.month - 1) / 12
        self.language = likely_language(" ".join(text for _, text in lines))
        self.lines = [line for label, text in lines if (line := Line(label, text, self.language, self.now)).words]
        self.keys = frozenset().union(*(line.keys for line in self.lines))
        self.posts = self._find_posts()
        self.jobs = [post for post in self.posts if not post.heading[0].schooling]
        self._bearing: dict[tuple[str, frozenset[str]], list[Line]] = {}

    def bearing(self, word: Word) -> list[Line]:
        """The lines that have the word, in any form or language."""
        if (word.text, word.senses) not in self._bearing:
            self._bearing[word.text, word.senses] = [line for line in self.lines if line.topic.bears(word)]
        return self._bearing[word.text, word.senses]

    def holding(self, name: str, *labels: str) -> list[Line]:
        """The lines with an entry of a word list, if need be under one of these labels."""
        return [line for line in self.lines if any(not labels or {*labels} & {*one.labels} for one in line.holds(name))]

    def sources(self, number: Quantity, worked_out: list[Line]) -> list[tuple[Quantity, Line]]:
        """Where the amount is written, and where it follows from the numbers of a line in `worked_out`."""
        stated = [(own, line) for line in self.lines for own in line.numbers if number.agrees_with(own)]
        return stated + [(own, line) for line in worked_out for own in derived(line.numbers) if number.agrees_with(own)]

    def _find_posts(self) -> list[Post]:
        posts: list[Post] = []
        current, schooling = None, False
        for number, line in enumerate(self.lines):
            if (section := _section(line)) or not line.label.startswith("C"):
                current, schooling = None, section == "schooling"
            line.schooling = schooling
            period = period_in(line.text, self.now) if line.label[0] in "CF" else None
            is_duty = bool(period and current and _is_duty(line, Post(*period, []), current))
            if period and not (is_duty and RESULT_YEARS.search(line.text)):
                posts.append(post := Post(*period, heading=[line] if is_duty else self._heading_around(number)))
                current = current if is_duty else post
                for member in post.heading:
                    if member.post:
                        member.post.lines.remove(member)
                    member.post = post
                    post.lines.append(member)
            elif current and not line.post:
                line.post = current
                current.lines.append(line)
        return posts

    def _heading_around(self, number: int) -> list[Line]:
        """A line that holds little but dates has the title and the employer on the lines above or below it."""
        line = self.lines[number]
        if (own := _other_than_dates(line)) >= 3:
            return [line]
        sides = (self.lines[max(1, number - 2) : number][::-1], self.lines[number + 1 : number + 3])
        candidates = [list(takewhile(_may_be_heading, side)) for side in sides[: 1 if own > 1 else 2]]
        return [line, *max((side[:1] if _capitals(side[:1]) > 2 else side for side in candidates), key=_capitals)]


document_of = lru_cache(maxsize=16)(Document)  # a letter is checked several times against the same sources


def _other_than_dates(line: Line) -> int:
    return sum(word.has_content and not month_number(word.text) for word in line.words)


def _is_duty(line: Line, period: Post, job: Post) -> bool:
    """A line like "Trains apprentices (since 2023)" dates one duty, and the job goes on after it."""
    is_within = job.start - 0.5 <= period.start < job.end and period.end <= job.end + 0.5
    names_employer = re.search(r"\w[,|·] [A-ZÄÖÜÉ]| [|·–] \D", line.text) and "past" not in line.words[0].tags
    is_first_role = is_within and job.lines == job.heading and len(line.words) < 9
    is_older = period.start + 1 < job.end < period.end  # "a starred house since 2015"
    return (is_within or is_older) and _other_than_dates(line) > 0 and not (names_employer or is_first_role)


def _section(line: Line) -> str | None:
    """The kind of section that a heading such as "Education" opens."""
    is_short = len(line.words) <= 4 and not any(word.is_number for word in line.words)
    found = line.found("qualifications.headings") if is_short else []
    return found[0].label if found and len(found) + 1 >= sum(not word.tags for word in line.words) else None


def _capitals(lines: list[Line]) -> int:
    return sum(word.capitalised for line in lines for word in line.words)


def _may_be_heading(line: Line) -> bool:
    is_prose = sum(word.has_content and not word.capitalised for word in line.words) > 2 or "past" in line.tags
    return not (is_prose or line.is_heading or line.words[10:] or _section(line) or re.search(r"\d", line.text))
