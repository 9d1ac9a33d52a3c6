"""The tutorial crew's answers, and how they are noted. Nothing is checked or overruled: what its agents say stands."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field

from job_radar_crew.models import Finding, Match, Outcome, Prefiltered, Research, Review, SourcedLine, Value
from job_radar_crew.tasks.answers import Answer, Entry, Lenient, Text, Texts, grade, remark
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.prefiltering import PREFILTER
from job_radar_crew.tasks.selecting import SELECT
from job_radar_crew.tasks.writing import WRITE, WriteEntry


class Decision(Entry):
    keep: bool
    why: str = ""


class Decisions(Answer):
    jobs: list[Decision]


class Requirement(Lenient):
    requirement: Text
    evidence: Text = ""


class Assessment(Entry):
    title: str = ""  # later tasks know a job only from this output
    company: str = ""
    requirements: list[Requirement]
    failed: Texts = Field(default_factory=list)
    not_stated: Texts = Field(default_factory=list)
    risks: Texts = Field(default_factory=list)
    reason: str = ""
    score: Annotated[int, Field(ge=0, le=10), BeforeValidator(grade)]


class Assessments(Answer):
    jobs: list[Assessment]


class Note(Entry):
    language: str = ""
    facts: Texts
    contact: str = ""
    asks: Texts = Field(default_factory=list)


class Notes(Answer):
    jobs: list[Note]


class Draft(Entry):
    paragraphs: Texts


class Drafts(Answer):
    jobs: list[Draft]


class Objection(Lenient):
    sentence: Text
    why: str = ""
    ask: str = ""


class Check(Entry):
    findings: list[Objection]


class Checks(Answer):
    jobs: list[Check]


def _decision(case: Case, entry: Decision) -> Prefiltered:
    return Prefiltered(keep=entry.keep, reason=remark(entry.why))


def _assessment(case: Case, entry: Assessment) -> Match | None:
    """A score for an ad that was never loaded is none."""
    if not case.steps.ad:
        return None
    failed, silent = ({name.strip().lower() for name in names} for names in (entry.failed, entry.not_stated))
    criteria: dict[str, Outcome] = {
        name: "failed" if name.lower() in failed else "not_stated" if name.lower() in silent else "met"
        for name in case.radar.profile.criteria
    }
    case.update(score=entry.score)
    return Match(score=entry.score, criteria=criteria, requirements=[], risks=entry.risks, reason=remark(entry.reason))


def _note(case: Case, entry: Note) -> Research:
    return Research(facts=[SourcedLine(text=fact) for fact in entry.facts])


def _letter(case: Case, entry: Draft) -> Value | None:
    return WRITE.accept(case, WriteEntry(paragraphs=entry.paragraphs)) if case.steps.match else None


def _review(case: Case, entry: Check) -> Review | None:
    if not case.steps.write:
        return None
    return Review(findings=[Finding(kind="fact", quote=one.sentence, reason=one.why) for one in entry.findings])


class Output(NamedTuple):
    answer: type[Answer]
    as_step: Callable[[Case, Any], Value | None]


OUTPUTS = {
    "prefilter": Output(Decisions, _decision),
    "match": Output(Assessments, _assessment),
    "select": Output(SELECT.answer, SELECT.accept),
    "research": Output(Notes, _note),
    "write": Output(Drafts, _letter),
    "review": Output(Checks, _review),
    "revise": Output(Drafts, _letter),
    "recheck": Output(Checks, _review),
}


def settle(case: Case, task: str) -> None:
    """Gives the job the status that the crew's answers so far come to. A letter that nobody reviewed stays `new`."""
    steps = case.steps
    if task == "prefilter":
        PREFILTER.settle(case)
    elif task == "select" and steps.select and steps.select.verdict != "letter":
        case.move(steps.select.verdict, steps.select.why)
    elif review := (steps.revise and steps.recheck) or steps.review:
        case.move("needs_you" if review.findings else "letter", "")
