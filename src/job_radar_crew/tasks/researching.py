"""The task `research`: picks facts about the employer, and the contact, from lines that Python gathered."""

import re

from job_radar_crew.language.text import clean
from job_radar_crew.letters.evidence import ad_lines, label
from job_radar_crew.models import Contact, Research, SourcedLine
from job_radar_crew.tasks.answers import Answer, Entry, known_labels
from job_radar_crew.tasks.briefs import job_block, labelled
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.record import Reader, Record

MOST_FACTS = 4


class ResearchEntry(Entry):
    facts: list[str]
    contact: str | None = ""
    contact_line: str | None = ""


class ResearchAnswer(Answer):
    jobs: list[ResearchEntry]


def _offered(case: Case) -> dict[str, SourcedLine]:
    own = {name: SourcedLine(text=line, url=case.ad.url or case.job.url) for name, line in ad_lines(case.ad).items()}
    return own | dict(zip(label("W", (line.text for line in case.web)), case.web, strict=True))


def _show(case: Case) -> str:
    return job_block(case.job, {name: line.text for name, line in _offered(case).items()}, agency=case.ad.agency or "")


def to_research(entry: ResearchEntry, offered: dict[str, SourcedLine]) -> Research:
    """Facts are source lines word for word, so none can be invented. A name that is not in its line is dropped."""
    lines = {label: line.text for label, line in offered.items()}
    facts = [offered[label] for label in known_labels(entry.facts, lines)[:MOST_FACTS]]
    name = clean(entry.contact or "")
    whole_name = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    naming = [offered[label] for label in known_labels([entry.contact_line], lines) if whole_name.search(lines[label])]
    is_a_name = re.fullmatch(r"[^\W\d_]+(?:[ .'’-]+[^\W\d_]+){0,5}", name)
    return Research(facts=facts, contact=Contact(name=name, source=naming[0]) if naming and is_a_name else None)


def _accept(case: Case, entry: ResearchEntry) -> Research:
    return to_research(entry, _offered(case))


def _hand_on(case: Case, reader: Reader) -> str:
    return labelled({label: line for label, line in case.sources.employer.items() if label.startswith("R")})


RESEARCH = Record("research", ResearchAnswer, 200, _show, _accept, _hand_on)
