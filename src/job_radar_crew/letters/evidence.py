"""Numbers the lines that models cite, so that they point at a source instead of quoting it."""

import re
from collections.abc import Iterable

from job_radar_crew.knowledge.load import Knowledge
from job_radar_crew.language.sentences import split_sentences
from job_radar_crew.models import Ad, Letter, Lines, Research, Sentence
from job_radar_crew.models import Sources as Sources

LONG_LINE = 200  # characters; a longer line is cited sentence by sentence
MARKUP = re.compile(r"^\s*(?:#+|[-*•·–])\s+|\*\*")


def label(prefix: str, lines: Iterable[str]) -> Lines:
    return {f"{prefix}{number}": line for number, line in enumerate(lines, 1)}


def lines_of(text: str) -> list[str]:
    stripped = (" ".join(MARKUP.sub("", line).split()) for line in text.splitlines())
    worded = (line for line in stripped if any(character.isalnum() for character in line))
    return [part for line in worded for part in (split_sentences(line) if len(line) > LONG_LINE else [line])]


def applicant_lines(knowledge: Knowledge) -> Lines:
    return label("C", lines_of(knowledge.cv)) | label("F", knowledge.facts)


def ad_lines(ad: Ad) -> Lines:
    return label("A", lines_of(ad.text))


def sources_for(knowledge: Knowledge, ad: Ad | None, research: Research | None) -> Sources:
    researched = label("R", (fact.text for fact in research.facts)) if research else {}
    return Sources(applicant_lines(knowledge), (ad_lines(ad) if ad else {}) | researched, knowledge.bans)


def relabel(cited: Lines, current: Lines) -> dict[str, str]:
    """Today's label of each line cited earlier. The user may have edited the CV since; a line that is gone has none."""
    labels = {(name[0], text): name for name, text in current.items()}
    moved = {old: old if current.get(old) == text else labels.get((old[0], text)) for old, text in cited.items()}
    return {old: new for old, new in moved.items() if new}


def with_current_labels(letter: Letter, current: Lines) -> Letter:
    today = relabel(letter.evidence, current)
    paragraphs = [
        [Sentence(text=s.text, cites=[today[old] for old in s.cites if old in today]) for s in paragraph]
        for paragraph in letter.paragraphs
    ]
    evidence = {new: current[new] for new in today.values()}
    return letter.model_copy(update={"paragraphs": paragraphs, "evidence": evidence})
