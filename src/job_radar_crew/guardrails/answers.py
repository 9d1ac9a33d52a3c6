"""Reads a model's answer and turns it into our values. What cannot be used raises `Rejected`, saying what to mend."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from job_radar_crew.language.tables import table
from job_radar_crew.language.text import clean
from job_radar_crew.models import (
    Contact,
    Finding,
    Letter,
    Lines,
    Match,
    Outcome,
    Requirement,
    Research,
    Review,
    SourcedLine,
)
from job_radar_crew.tasks.schemas import Entry, MatchEntry, Objection, ResearchEntry, ReviewEntry, ReviseEntry

Shape = TypeVar("Shape", bound=BaseModel)

THINKING = re.compile(r"(?s)\A.*</think(?:ing)?>|<think(?:ing)?>.*\Z")
LONGEST_REMARK = 300  # characters
MOST_FACTS = 4
MOST_REQUIREMENTS = 12
MOST_RISKS = 4


class Rejected(Exception):
    """The message is written for the model to act on."""


def read_answer(raw: str, shape: type[Shape]) -> Shape:
    """The answer in a reply that may wrap it in thoughts, fences or chatter. Of several, the last one counts."""
    complaint = "The answer is not valid JSON. Give only the JSON object, in the shape shown."
    for candidate in reversed(list(_objects_in(THINKING.sub("", raw)))):
        try:
            return shape.model_validate(candidate)
        except ValidationError as error:
            wrong = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:4])
            complaint = f"The JSON does not have the shape shown ({wrong})."
    raise Rejected(complaint)


def _objects_in(text: str) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(strict=False), 0
    for opening in re.finditer(r'\{\s*"', text):
        if opening.start() < end:
            continue
        try:
            found, end = decoder.raw_decode(text, opening.start())
        except json.JSONDecodeError as error:
            end = error.pos  # a part of a broken answer is no answer
        except RecursionError:
            return
        else:
            yield found


def by_job(entries: Sequence[Entry], keys: Collection[str]) -> dict[str, Entry]:
    """The entries that name one of these jobs exactly once."""
    named = [(entry.job.strip().lower(), entry) for entry in entries]
    times = Counter(key for key, _ in named)
    return {key: entry for key, entry in named if key in keys and times[key] == 1}


def remark(text: str | None) -> str:
    """A model's free text as one bounded line."""
    line = clean(text or "")
    return line if len(line) <= LONGEST_REMARK else f"{line[: LONGEST_REMARK - 1]}…"


def known_labels(given: Sequence[str | None], lines: Lines) -> list[str]:
    found = (label for text in given for label in re.findall(r"[A-Z]\d+", (text or "").upper()))
    return [label for label in dict.fromkeys(found) if label in lines]


def to_match(entry: MatchEntry, criteria: list[str], ad: Lines, applicant: Lines) -> Match:
    lists: dict[Outcome, list[str]] = {"met": entry.met, "failed": entry.failed, "not_stated": entry.not_stated}
    outcomes: dict[str, Outcome] = {}
    for name in criteria:
        found = [outcome for outcome, names in lists.items() if name.lower() in (n.strip().lower() for n in names)]
        if len(found) != 1:
            raise Rejected(f'Put "{name}" in exactly one of met, failed and not_stated.')
        outcomes[name] = found[0]
    requirements = []
    for need in entry.needs[:MOST_REQUIREMENTS]:
        if not (lines := known_labels([need.ad], ad)):
            raise Rejected(f'"{remark(need.ad)}" is no label of an ad line. Use A1 to A{len(ad)}.')
        evidence = {label: applicant[label] for label in known_labels(need.cv, applicant)}
        requirements.append(Requirement(text=ad[lines[0]], ad_line=lines[0], evidence=evidence))
    risks = [risk for risk in map(remark, entry.risks[:MOST_RISKS]) if risk]
    return Match(
        score=entry.score, criteria=outcomes, requirements=requirements, risks=risks, reason=remark(entry.reason)
    )


def to_research(entry: ResearchEntry, offered: dict[str, SourcedLine]) -> Research:
    """Facts are source lines word for word, so none can be invented. A name that is not in its line is dropped."""
    lines = {label: line.text for label, line in offered.items()}
    facts = [offered[label] for label in known_labels(entry.facts, lines)[:MOST_FACTS]]
    name = clean(entry.contact or "")
    whole_name = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    naming = [offered[label] for label in known_labels([entry.contact_line], lines) if whole_name.search(lines[label])]
    is_a_name = re.fullmatch(r"[^\W\d_]+(?:[ .'’-]+[^\W\d_]+){0,5}", name)
    return Research(facts=facts, contact=Contact(name=name, source=naming[0]) if naming and is_a_name else None)


def to_review(entry: ReviewEntry, letter: Letter, under_review: Collection[int]) -> Review:
    """Only a finding that points at a sentence and is about truth can block; the rest are style notes."""
    findings = []
    for objection in entry.findings:
        exists = objection.sentence in under_review
        quote = letter.sentences[objection.sentence - 1].text if exists else ""
        if not _about_truth(objection):
            findings.append(Finding(kind="style", quote=quote, reason=remark(objection.why)))
        elif exists:
            reason, question = remark(objection.why), remark(objection.ask)
            findings.append(Finding(kind="fact", quote=quote, reason=reason, question=question))
        else:
            numbers = ", ".join(map(str, under_review))
            raise Rejected(f"There is no sentence {objection.sentence} to check. Use one of: {numbers}.")
    return Review(findings=findings)


def _about_truth(objection: Objection) -> bool:
    words = table("review")
    about_form = re.search("|".join(words["form"]), objection.why, re.IGNORECASE)
    about_sources = re.search("|".join(words["sources"]), objection.why, re.IGNORECASE)
    return objection.kind == "fact" and bool(about_sources or not about_form)


def to_replacements(entry: ReviseEntry, letter: Letter, faulted: Collection[int]) -> dict[int, str]:
    replacements = {replacement.sentence: replacement.text for replacement in entry.replacements}
    if unknown := [number for number in replacements if not 1 <= number <= len(letter.sentences)]:
        raise Rejected(f"There is no sentence {unknown[0]}. The letter has sentences 1 to {len(letter.sentences)}.")
    if missing := [number for number in faulted if number not in replacements]:
        raise Rejected(f"Give a replacement for sentence {' and '.join(map(str, missing))}.")
    return replacements
