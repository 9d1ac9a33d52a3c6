"""The task `research`: picks the employer's facts, the contact and the ad's asks from lines that Python gathered."""

import re
from typing import Annotated, Literal

from pydantic import Field

from job_radar_crew.language.amounts import find_amounts
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import words as words_in
from job_radar_crew.letters.evidence import ad_lines, label
from job_radar_crew.models import Ask, Contact, Research, SourcedLine
from job_radar_crew.tasks.answers import LOWER_CASE, Answer, Entry, Lenient, Text, Texts, remark
from job_radar_crew.tasks.briefs import compact, job_block, labelled
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.citations import cited
from job_radar_crew.tasks.record import Reader, Record
from job_radar_crew.tasks.shapes import Schema, one_of

MOST_FACTS = 4
MOST_ASKS = 8
SHORT_LETTER = 220  # words: about half a page, or fifteen lines
SHORTEST_LETTER = 50  # words; a smaller number is the limit of something else
CHARACTERS_PER_WORD = 8  # with its space, in German; so a limit in characters is kept in any of our languages


Kind = Literal["question", "max_words", "max_characters", "short", "reference", "portfolio", "documents", "address"]


class Instruction(Lenient):
    telling = ("value",)

    kind: Annotated[Kind, LOWER_CASE]
    line: Text
    value: Text = ""


class ResearchEntry(Entry):
    telling = ("asks",)

    facts: Texts
    contact: str = ""
    contact_line: Text = ""
    asks: list[Instruction] = Field(default_factory=list)


def _offered(case: Case) -> dict[str, SourcedLine]:
    own = {name: SourcedLine(text=line, url=case.ad.url or case.job.url) for name, line in ad_lines(case.ad).items()}
    return own | dict(zip(label("W", (line.text for line in case.web)), case.web, strict=True))


def _show(case: Case) -> str:
    return job_block(case.job, {name: line.text for name, line in _offered(case).items()}, agency=case.ad.agency or "")


def to_research(entry: ResearchEntry, offered: dict[str, SourcedLine]) -> Research:
    """Facts are source lines word for word, so none can be invented. A name that is not in its line is dropped."""
    lines = {label: line.text for label, line in offered.items()}
    facts = [offered[label] for label in cited(entry.facts, lines, "A")[:MOST_FACTS]]
    name = clean(entry.contact)
    is_a_name = re.fullmatch(r"[^\W\d_]+(?:[ .'’-]+[^\W\d_]+){0,5}", name)
    named_in = cited([entry.contact_line], lines, "A") if is_a_name else []
    naming = [offered[label] for label in named_in if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", lines[label])]
    research = Research(facts=facts, contact=Contact(name=name, source=naming[0]) if naming else None)
    for asked in entry.asks[:MOST_ASKS]:
        if labels := [label for label in cited([asked.line], lines, "A") if label[0] == "A"]:
            _note_ask(research, asked, labels[0], " ".join(lines[label] for label in labels))
    return research


def _note_ask(research: Research, asked: Instruction, label: str, line: str) -> None:
    """A number, a reference or an address counts only as it stands in the ad."""
    value = remark(asked.value)
    if asked.kind in ("max_words", "max_characters"):
        stated = {amount.value for amount in find_amounts(line)}
        if not (limit := next((int(one.value) for one in find_amounts(value) if one.value in stated), 0)):
            return
        words = limit if asked.kind == "max_words" else limit // CHARACTERS_PER_WORD
        if words >= SHORTEST_LETTER:
            research.max_words = min(research.max_words or words, words)
            research.asks.append(Ask(kind="length", ad_line=label, text=line, value=str(limit)))
    elif asked.kind == "short":
        research.max_words = research.max_words or SHORT_LETTER
        research.asks.append(Ask(kind="length", ad_line=label, text=line))
    elif asked.kind not in ("reference", "address") or (value and set(words_in(value)) <= set(words_in(line))):
        research.asks.append(Ask(kind=asked.kind, ad_line=label, text=line, value=value))


def _narrow(cases: list[Case]) -> dict[str, Schema | None]:
    labels = list(dict.fromkeys(label for case in cases for label in _offered(case)))
    facts = {"items": one_of(labels), "maxItems": MOST_FACTS}
    return {"facts": facts, "contact_line": one_of(["", *labels]), "asks": {"maxItems": MOST_ASKS}}


def _accept(case: Case, entry: ResearchEntry) -> Research:
    return to_research(entry, _offered(case))


def _hand_on(case: Case, reader: Reader) -> str:
    research = case.steps.research
    assert research
    facts = labelled({label: line for label, line in case.sources.employer.items() if label.startswith("R")})
    asks = [ask.text for ask in research.asks if ask.kind in ("question", "portfolio")]
    return f"{facts}\n{compact(asks=asks)}" if asks and reader.task == "write" else facts


RESEARCH = Record("research", Answer[ResearchEntry], 400, _show, _accept, _hand_on, narrow=_narrow)
