"""The skeptic's tasks: `review` checks a draft, `recheck` the sentences that were replaced."""

from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel

from job_radar_crew import rules
from job_radar_crew.models import Finding, Letter, Review
from job_radar_crew.tasks.answers import Answer, Entry, Rejected, remark
from job_radar_crew.tasks.briefs import compact
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.record import Reader, Record
from job_radar_crew.tasks.writing import with_cited_ad, with_whole_ad


class Objection(BaseModel):
    sentence: int
    kind: Literal["fact", "style"]
    why: str
    ask: str | None = ""


class ReviewEntry(Entry):
    findings: list[Objection]  # no default: a review that leaves them out is unreadable, not a pass


class ReviewAnswer(Answer):
    jobs: list[ReviewEntry]


def to_review(entry: ReviewEntry, letter: Letter, under_review: Collection[int]) -> Review:
    """The skeptic's `kind` decides what blocks, whatever words its reason uses."""
    findings = []
    for objection in entry.findings:
        exists = objection.sentence in under_review
        if objection.kind == "fact" and not exists:
            raise Rejected("no_sentence", number=objection.sentence, numbers=", ".join(map(str, under_review)))
        quote = letter.sentences[objection.sentence - 1].text if exists else ""
        question = remark(objection.ask) if objection.kind == "fact" else ""
        findings.append(Finding(kind=objection.kind, quote=quote, reason=remark(objection.why), question=question))
    return Review(findings=findings)


def _accept_review(case: Case, entry: ReviewEntry) -> Review:
    assert case.steps.write
    return to_review(entry, case.steps.write, range(1, len(case.steps.write.sentences) + 1))


def _accept_recheck(case: Case, entry: ReviewEntry) -> Review:
    assert case.steps.write and case.steps.revise
    return to_review(entry, case.steps.revise, rules.changed_sentences(case.steps.write, case.steps.revise))


def _hand_on(case: Case, reader: Reader) -> str:
    assert case.steps.write and case.steps.review
    faulted = rules.faulted_sentences(case.steps.write, case.steps.review).items()
    # After a deletion the numbers have moved, so the second review gets the sentence itself.
    by_number = reader.task == "revise"
    return compact(
        findings=[{"sentence": n if by_number else f.quote, "why": f.reason} for n, fs in faulted for f in fs]
    )


REVIEW = Record("review", ReviewAnswer, 1000, with_whole_ad, _accept_review, _hand_on)
RECHECK = Record("recheck", ReviewAnswer, 700, with_cited_ad, _accept_recheck, lambda case, reader: "")
