"""The skeptic's tasks: `review` rules on each sentence of a draft, `recheck` on the sentences that were replaced."""

import re
from collections.abc import Collection
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from job_radar_crew import rules
from job_radar_crew.language.tables import say
from job_radar_crew.models import Finding, Letter, Review
from job_radar_crew.tasks.answers import LOWER_CASE, Answer, Entry, Lenient, Rejected, remark
from job_radar_crew.tasks.briefs import compact
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.record import Reader, Record
from job_radar_crew.tasks.shapes import Schema, object_of, one_of
from job_radar_crew.tasks.writing import with_cited_ad, with_whole_ad


class Objection(Lenient):
    telling = ("kind",)

    sentence: int = 0  # a remark on style may be about the whole letter
    kind: Annotated[Literal["fact", "style"], LOWER_CASE] = "fact"
    why: str = ""
    ask: str = ""


def _verdict(given: Any) -> Any:
    word = str(given).strip().lower()
    return "ok" if word == "true" else word


def _by_number(given: Any) -> Any:
    if not isinstance(given, list):
        return given
    return dict(
        (str(one.get("sentence")), one.get("verdict")) if isinstance(one, dict) else (str(number), one)
        for number, one in enumerate(given, 1)
    )


Number = Annotated[str, BeforeValidator(lambda key: re.sub(r"^\D*(\d+)\W*$", r"\1", key))]  # "3" for "sentence_3"
Verdict = Annotated[Literal["ok", "false"], BeforeValidator(_verdict)]


class ReviewEntry(Entry):
    telling = ("findings",)

    verdicts: Annotated[dict[Number, Verdict], BeforeValidator(_by_number)]  # no default: unchecked is not passed
    findings: list[Objection] = Field(default_factory=list)


def to_review(entry: ReviewEntry, letter: Letter, under_review: Collection[int], language: str) -> Review:
    """The skeptic's `kind` decides what blocks, whatever words its reason uses. So does a bare verdict "false"."""
    findings, faulted = [], set()
    unproven = say(language, "reasons.unproven")
    for objection in entry.findings:
        exists, why = objection.sentence in under_review, remark(objection.why)
        quote = letter.sentences[objection.sentence - 1].text if exists else ""
        if objection.kind == "style":
            findings += [Finding(kind="style", quote=quote, reason=why)] if why else []
        elif exists:
            faulted.add(objection.sentence)
            findings.append(Finding(kind="fact", quote=quote, reason=why or unproven, question=remark(objection.ask)))
        else:
            raise Rejected("no_sentence", number=objection.sentence, numbers=", ".join(map(str, under_review)))
    rest = [number for number in under_review if number not in faulted]
    if unruled := [str(number) for number in rest if str(number) not in entry.verdicts]:
        raise Rejected("no_verdict", numbers=", ".join(unruled))
    false = (letter.sentences[number - 1].text for number in rest if entry.verdicts[str(number)] == "false")
    return Review(findings=[*findings, *(Finding(kind="fact", quote=text, reason=unproven) for text in false)])


def a_verdict_for_each(numbers: Collection[int]) -> dict[str, Schema | None]:
    return {"verdicts": object_of({str(number): one_of(["ok", "false"]) for number in sorted(numbers)})}


def _under_review(case: Case) -> tuple[Letter, Collection[int]]:
    draft, revised = case.steps.write, case.steps.revise
    assert draft
    if revised and case.steps.review:
        return revised, rules.changed_sentences(draft, revised)
    return draft, range(1, len(draft.sentences) + 1)


def _accept(case: Case, entry: ReviewEntry) -> Review:
    return to_review(entry, *_under_review(case), case.radar.profile.language)


def _narrow(cases: list[Case]) -> dict[str, Schema | None]:
    return a_verdict_for_each({number for case in cases for number in _under_review(case)[1]})


def _hand_on(case: Case, reader: Reader) -> str:
    assert case.steps.write and case.steps.review
    faulted = rules.faulted_sentences(case.steps.write, case.steps.review).items()
    # After a deletion the numbers have moved, so the second review gets the sentence itself.
    by_number = reader.task == "revise"
    return compact(
        findings=[{"sentence": n if by_number else f.quote, "why": f.reason} for n, fs in faulted for f in fs]
    )


REVIEW = Record("review", Answer[ReviewEntry], 1300, with_whole_ad, _accept, _hand_on, narrow=_narrow)
RECHECK = Record("recheck", Answer[ReviewEntry], 700, with_cited_ad, _accept, lambda case, reader: "", narrow=_narrow)
