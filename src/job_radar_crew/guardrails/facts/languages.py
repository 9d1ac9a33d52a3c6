"""The languages that a sentence claims, and how well."""

from collections.abc import Iterator
from dataclasses import dataclass

from job_radar_crew.guardrails.facts.clauses import PAUSE, Reading, is_content
from job_radar_crew.guardrails.facts.fault import Fault
from job_radar_crew.guardrails.facts.record import Record
from job_radar_crew.guardrails.facts.vocabulary import is_in, lexicon
from job_radar_crew.guardrails.facts.words import Match, text_of

NATIVE = 7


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
        if reading.claims(skill.match.start) and not _describes_something(reading, skill):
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
    """Each language with its level. In "fluent German and French" and "Deutsch und Englisch fliessend" both share one."""
    words = reading.words
    languages = list(lexicon("qualifications.languages").find(words))
    levels = list(lexicon("qualifications.levels").find(words)) if languages else []
    groups: list[list[Match[str]]] = []
    for match in languages:
        between = words[groups[-1][-1].end : match.start] if groups else None
        if between is not None and all(
            word.tags & {"link"} or word.key in ("l'", "le", "en", "in") for word in between
        ):
            groups[-1].append(match)
        else:
            groups.append([match])
    found: dict[int, Match[str]] = {}
    nearest = 0
    for level in levels:
        while nearest + 1 < len(groups) and groups[nearest + 1][0].start < level.start:
            nearest += 1
        distance, group = min(
            ((_distance(reading, level, group), group) for group in groups[nearest : nearest + 2]),
            key=lambda pair: pair[0],
        )
        own = "(" in words[level.start].gap or (
            any("," in words[match.start].gap for match in group[1:]) and "self" not in reading.tags
        )
        for match in (group[-1:] if own and level.start > group[-1].start else group) if distance < 6 else ():
            exact = len(words[level.start].text) == 2
            if exact or match.start not in found:
                found[match.start] = level
    return [
        Skill(match.labels[0], match, found.get(match.start), (group[0].start, group[-1].end))
        for group in groups
        for match in group
    ]


def _distance(reading: Reading, level: Match[str], group: list[Match[str]]) -> float:
    """In words; a comma or an "and" between the two counts for several."""
    first, last = (group[-1].end, level.start) if level.start >= group[-1].end else (level.end, group[0].start)
    if last - first > 6:
        return 7
    stretch = reading.words[first : last + 1]
    breaks = sum(
        bool(PAUSE.search(word.gap.replace("(", "").replace(":", "").replace("–", "").replace("-", "")))
        or bool(word.tags & {"link", "contrast"})
        for word in stretch
    )
    return last - first + 4 * breaks + (0.5 if level.start < group[0].start else 0)
