"""Standing bans: what the applicant said no letter may claim, in whatever words."""

from collections.abc import Iterator
from dataclasses import dataclass

from job_radar_crew.guardrails.facts.clauses import read
from job_radar_crew.guardrails.facts.fault import Fault
from job_radar_crew.guardrails.facts.quantities import Quantity, quantities
from job_radar_crew.guardrails.facts.reading import Reading, Stance, is_content, senses
from job_radar_crew.guardrails.facts.record import Record
from job_radar_crew.guardrails.facts.spotting import names_in
from job_radar_crew.guardrails.facts.vocabulary import is_in, lexicon, meanings, meanings_of
from job_radar_crew.guardrails.facts.words import Word

SHARE = 0.7  # of a ban's words must be met, or half of them if it has a number or a name
LISTS = ("qualifications.degrees", "qualifications.languages", "qualifications.licences", "qualifications.titles")
ASSERTED = (Stance.CLAIM, Stance.NEUTRAL)


@dataclass(frozen=True)
class Ban:
    text: str
    keys: list[str]
    numbers: frozenset[tuple[float, str]]
    marks: frozenset[str]  # names, qualifications and the lead: without one of them a sentence says something else
    points: list[frozenset[str]]  # the senses of each other word
    telling: list[frozenset[str]]  # the points that are rarest in the CV, and so set the ban apart from what is true

    def is_met_by(self, numbers: set[tuple[float, str]], marks: frozenset[str], meant: frozenset[str]) -> bool:
        def share(points: list[frozenset[str]]) -> float:
            return sum(bool(point & meant) for point in points) / len(points) if points else 1

        specific = self.numbers or self.marks - {"#lead"}
        if not (specific or self.points) or not (self.numbers <= numbers and self.marks <= marks):
            return False
        return share(self.points) >= (0.5 if specific else SHARE) and (share(self.telling) > 0.5 or bool(self.numbers))


def read_ban(text: str, record: Record) -> Ban:
    reading = read(text)
    found, names = quantities(reading), list(names_in(reading))
    taken = {place for number in found for place in range(number.start, number.end)}
    taken |= {name.start + offset for name in names for offset in range(len(name.words))}
    places = [place for place, word in enumerate(reading.words) if place not in taken and _tells(word)]
    points = [_point(reading, place) for place in places]
    # Where it happened is left out, unless that is all that the ban says.
    employers = [
        name
        for name in names
        if reading.preceded_by(name.start, "at", within=2) and not is_in("names.products", name.words[0])
    ]
    named = [name for name in names if name not in employers or not (points or found)]
    marks = _marks(reading.words, reading.language) | {name.words[0].key for name in named}
    nouns = [point for point, place in zip(points, places, strict=True) if "past" not in reading.tags_at(place)]
    counts = [sum(bool(point & line.reading.senses) for line in record.lines) for point in nouns]
    telling = [point for point, count in zip(nouns, counts, strict=True) if count == min(counts)]
    numbers = frozenset((number.value, number.unit) for number in found)
    if "#lead" not in marks:
        telling = _beyond_the_cv(points, record) or telling
    return Ban(text, [word.key for word in reading.words], numbers, marks, points, telling)


def _beyond_the_cv(points: list[frozenset[str]], record: Record) -> list[frozenset[str]]:
    """Where a ban overstates a line of the CV, the words by which it does: "founded" for "took part in"."""
    unmet = ([point for point in points if not point & line.reading.senses] for line in record.lines)
    fewest = min(unmet, key=len, default=points)
    return fewest if len(fewest) <= (1 - SHARE) * len(points) else []


def _tells(word: Word) -> bool:
    listed = any(is_in(path, word) for path in (*LISTS, "qualifications.levels", "meanings.ban_wording"))
    return is_content(word) and not (listed or word.tags & {"use", "experience"} or "lead" in meanings([word], "en"))


def _point(reading: Reading, place: int) -> frozenset[str]:
    """A word's senses, with those of a phrase that it is part of: "data protection" is "Datenschutz"."""
    words, language = reading.words, reading.language
    before, after = words[max(0, place - 2) : place], words[place + 1 : place + 3]
    around = meanings([*before, words[place], *after], language)
    return senses([words[place]], language) | (around - meanings(before, language) - meanings(after, language))


def _marks(words: list[Word], language: str) -> frozenset[str]:
    labels = {label for path in LISTS for label in lexicon(path).labels(words)}
    if "manager" in labels or any("lead" in meanings_of(word.text, language) for word in words):
        labels = labels - {"manager"} | {"lead"}
    return frozenset(f"#{label}" for label in labels)


def ban_faults(reading: Reading, found: list[Quantity], bans: list[Ban]) -> Iterator[Fault]:
    if not bans:
        return
    words = [word for word, stance in zip(reading.words, reading.stance_at, strict=True) if stance in ASSERTED]
    numbers = {(number.value, number.unit) for number in found if reading.stance_at[number.start] in ASSERTED}
    marks = _marks(words, reading.language) | {word.key for word in words}
    keys, meant = [word.key for word in reading.words], senses(words, reading.language)
    claims = Stance.CLAIM in reading.stance_at
    for ban in bans:
        if keys == ban.keys or (claims and ban.is_met_by(numbers, marks, meant)):
            yield Fault("banned", ban=ban.text)
