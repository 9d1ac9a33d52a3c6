"""The languages that a sentence claims, and how well."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from operator import itemgetter

from job_radar_crew.guardrails.facts.fault import Fault
from job_radar_crew.guardrails.facts.reading import Reading, Stance, is_content
from job_radar_crew.guardrails.facts.record import Record
from job_radar_crew.guardrails.facts.vocabulary import is_in, lexicon
from job_radar_crew.guardrails.facts.words import Match, text_of

NATIVE = 7
REACH = 6  # words between a language and its level


@dataclass(frozen=True)
class Skill:
    language: str
    match: Match[str]
    level: Match[str] | None
    span: tuple[int, int]  # of the list of languages that it stands in

    def grade(self, side: int) -> int | None:
        """Side 0 is the least that its level claims, side 1 the most that it grants."""
        return int(self.level.labels[0].split()[side]) if self.level else None


def language_faults(reading: Reading, record: Record) -> Iterator[Fault]:
    for skill in claimed_languages(reading):
        said = text_of(reading.words[skill.match.start : skill.match.end])
        lines = record.labelled("qualifications.languages").get(skill.language, [])
        wanted = skill.grade(0) or 0
        if not lines:
            # The CV and the letter show their own languages, though not a mother tongue.
            shown = skill.language == record.language or (skill.language == reading.language and not wanted)
            if not shown or (wanted == NATIVE and record.labelled("qualifications.languages")):
                yield Fault("not_in_cv", said=said)
            continue
        held = [
            (own.grade(1), line) for line in lines for own in _skills(line.reading) if own.language == skill.language
        ]
        graded = [(grade, line) for grade, line in held if grade]
        if graded and wanted > max(grade for grade, _ in graded):
            yield Fault("level", said=said, label=graded[0][1].label, line=graded[0][1].text)


def claimed_languages(reading: Reading) -> Iterator[Skill]:
    for skill in _skills(reading):
        denied = reading.clause_at[skill.match.start].stance is Stance.DENIAL  # "My French is not good enough"
        if reading.claims(skill.match.start) and not (denied or _describes_something(reading, skill)):
            yield skill


def _describes_something(reading: Reading, skill: Skill) -> bool:
    """As in "the French and German markets", "la cuisine italienne" and "German-speaking customers"."""
    words, (start, end) = reading.words, skill.span
    if reading.language == "de" and words[skill.match.start].capitalised and skill.match.start:
        return False
    place = start - 1 if reading.language == "fr" else end
    if not 0 <= place < len(words) or not words[max(place, start)].follows_closely:
        return False
    noun = words[place]
    if noun.key in ("speaking", "language") and noun.gap == "-":
        return True
    if (
        is_in("qualifications.speech", noun)
        or is_in("qualifications.levels", noun)
        or noun.key.endswith(("ly", "ment"))
    ):
        return False
    if reading.language == "de":
        return noun.capitalised
    return is_content(noun) and not noun.tags and words[start].key not in ("l'", "en")


def _skills(reading: Reading) -> list[Skill]:
    """Each language with its level. In "fluent German and French" both share one."""
    words, lists = reading.words, _lists(reading)
    offers: dict[int, list[tuple[float, Match[str]]]] = defaultdict(list)
    for level in lexicon("qualifications.levels").find(words) if lists else ():
        after = bisect(lists, level.start, key=lambda listed: listed[0].start)
        nearest = min(lists[max(0, after - 1) : after + 1], key=partial(_distance, reading, level))
        distance = _distance(reading, level, nearest)
        # In a CV's "English, French (B1)" the level is that of the last alone.
        parted = any("," in words[match.start].gap for match in nearest[1:]) and "self" not in reading.tags
        alone = level.start > nearest[-1].start and (parted or "(" in words[level.start].gap)
        is_code = len(words[level.start].text) == 2  # "fluent (B2)" is B2
        for match in (nearest[-1:] if alone else nearest) if distance < REACH else ():
            offers[match.start].append((distance - 2 * is_code, level))
    levels = {start: min(offered, key=itemgetter(0))[1] for start, offered in offers.items()}
    return [
        Skill(match.labels[0], match, levels.get(match.start), (listed[0].start, listed[-1].end))
        for listed in lists
        for match in listed
    ]


def _lists(reading: Reading) -> list[list[Match[str]]]:
    """The languages named, with neighbours together."""
    lists: list[list[Match[str]]] = []
    for match in lexicon("qualifications.languages").find(reading.words):
        if reading.language == "de" and reading.words[match.start].key == "italien":
            continue  # the country
        between = reading.words[lists[-1][-1].end : match.start] if lists else []
        if lists and all("link" in word.tags or word.key in ("l'", "le", "en", "in") for word in between):
            lists[-1].append(match)
        else:
            lists.append([match])
    return lists


def _distance(reading: Reading, level: Match[str], listed: list[Match[str]]) -> float:
    """In words; a comma or an "and" between the two counts for several."""
    first, last = (listed[-1].end, level.start) if level.start >= listed[-1].end else (level.end, listed[0].start)
    if last - first >= REACH:
        return REACH
    stretch = reading.words[first : last + 1]
    breaks = sum(bool(set(word.gap) & set(",;|·") or word.tags & {"link", "contrast"}) for word in stretch)
    return last - first + 4 * breaks + (0.5 if level.start < listed[0].start else 0)
