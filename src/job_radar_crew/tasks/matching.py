"""The task `match`: scores an ad against the CV, with the lines that prove each need and each failed criterion."""
# ruff: noqa: RUF012 (Pydantic copies mutable defaults)

import re
from collections.abc import Collection
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, Field, model_validator

from job_radar_crew.language.ad_terms import describe_pay
from job_radar_crew.letters.evidence import ad_lines, relabel
from job_radar_crew.models import Ad, Job, Lines, Match, Outcome, Requirement
from job_radar_crew.sources.ads.pay import find_pay
from job_radar_crew.store import postings
from job_radar_crew.tasks import criteria, naming
from job_radar_crew.tasks.answers import LOWER_CASE, Answer, Entry, Lenient, Rejected, Text, Texts, grade, remark
from job_radar_crew.tasks.briefs import compact, job_block
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.citations import cited
from job_radar_crew.tasks.record import Reader, Record
from job_radar_crew.tasks.shapes import Schema, object_of, one_of

MOST_REQUIREMENTS = 12
MOST_RISKS = 4
HEAD = "A0"  # the label of the job's own fields


class Need(Lenient):
    """With named parts: asked for a bare list of labels, SmolLM3-3B leaves out the ad's."""

    telling = ("cv",)

    ad: Text
    cv: Texts = []


class MatchEntry(Entry):
    telling = ("state", "partly")

    title: Text = ""  # these three only for a job that lacks them
    company: Text = ""
    place: Text = ""
    state: Text = "open"  # or "closed: A3"
    needs: list[Need] = []
    partly: Texts = []
    criteria: dict[Annotated[str, LOWER_CASE], Text] = {}  # "met", "not_stated" or "failed: A7"
    risks: Texts = []
    reason: str = ""
    score: Annotated[int, Field(ge=0, le=10), BeforeValidator(grade)]  # last, so that the evidence is weighed first

    @model_validator(mode="before")
    @classmethod
    def _criteria_in_lists(cls, given: Any) -> Any:
        """Models also sort the names into one list for each outcome."""
        if not isinstance(given, dict) or "criteria" in map(str.lower, given):
            return given
        lists = ((outcome, given.get(outcome)) for outcome in get_args(Outcome))
        criteria = {str(name): outcome for outcome, names in lists if isinstance(names, list) for name in names}
        return {key: value for key, value in given.items() if key not in get_args(Outcome)} | {"criteria": criteria}


def show(job: Job, ad: Ad, settled: dict[str, Outcome]) -> str:
    known = ", ".join(f"{name} {outcome}" for name, outcome in settled.items())
    head = {"title": job.title if job.has_title else "?", "pay": describe_pay(ad.salary), "workload": ad.workload or ""}
    return job_block(job, ad_lines(ad), **head, settled=known, lacks=", ".join(naming.lacking(job)))


def to_match(entry: MatchEntry, names: list[str], ad: Lines, applicant: Lines, settled: dict[str, Outcome]) -> Match:
    closed = next((ad[line] for line in _lines_behind(entry.state, "closed", ad, "state")), "")
    if not (remark(entry.reason) and (entry.needs or closed)):
        raise Rejected("bare_score")
    outcomes, against = {}, {}
    for name in names:
        verdict = entry.criteria.get(name.lower(), "")
        outcome = settled.get(name) or next((o for o in get_args(Outcome) if _says(verdict, o)), None)
        if not outcome:
            raise Rejected("criterion", name=name)
        outcomes[name] = outcome
        lines = [] if name in settled else _lines_behind(verdict, "failed", ad | {HEAD: ""}, name)
        if lines and lines != [HEAD]:
            against[name] = ad[lines[0]]
    partly, requirements = cited(entry.partly, ad, "A"), []
    for need in entry.needs[:MOST_REQUIREMENTS]:
        if not (lines := cited([need.ad], ad, "A")):
            raise Rejected("no_line", label=remark(need.ad), first="A1", last=f"A{len(ad)}")
        # An ad line is a real line, only no evidence.
        evidence = {label: applicant[label] for label in cited(need.cv, applicant | ad, "C") if label in applicant}
        part = bool(evidence) and lines[0] in partly
        requirements.append(Requirement(text=ad[lines[0]], ad_line=lines[0], evidence=evidence, partly=part))
    return Match(
        score=entry.score,
        criteria=outcomes,
        against=against,
        requirements=requirements,
        risks=[risk for risk in map(remark, entry.risks[:MOST_RISKS]) if risk],
        reason=remark(entry.reason),
        closed_by=closed,
    )


def _says(verdict: str, word: str) -> bool:
    return re.sub(r"[\s-]+", "_", verdict.strip().lower()).startswith(word)


def _lines_behind(verdict: str, word: str, lines: Lines, name: str) -> list[str]:
    """A verdict that costs the user a job must point at the line that says so."""
    if not _says(verdict, word):
        return []
    if not (found := _lines_in(verdict, lines)):
        raise Rejected("uncited", name=name, word=word)
    return found[:1]


def _lines_in(verdict: str, lines: Lines) -> list[str]:
    return [label for label in re.findall(r"\bA\d+", verdict.upper()) if label in lines]


def narrowed(names: list[str], ad: Lines, applicant: Lines, lacking: Collection[str] = ()) -> dict[str, Schema | None]:
    """Where the server enforces it, no label can be wrong and no criterion can be forgotten."""
    verdict = one_of(["met", "not_stated", *(f"failed: {label}" for label in (HEAD, *ad))])
    return {
        **{name: None for name in naming.FIELDS if name not in lacking},
        "state": one_of(["open", *(f"closed: {label}" for label in ad)]),
        "needs": {"minItems": 1, "maxItems": MOST_REQUIREMENTS},
        "ad": one_of(ad),
        "cv": {"items": one_of(applicant), "maxItems": 6},
        "partly": {"items": one_of(ad), "maxItems": MOST_REQUIREMENTS},
        "criteria": object_of(dict.fromkeys(names, verdict)),
        "risks": {"maxItems": MOST_RISKS},
        "reason": {"minLength": 1},  # a small model leaves it empty after a failed criterion
    }


def _settled(case: Case) -> dict[str, Outcome]:
    card = postings.fullest(case.radar.db, case.job)
    estimate = find_pay(f"Salary: {card.pay}") if card.pay_estimated else None
    return criteria.settled(case.ad, case.radar.profile, estimate)


def _show(case: Case) -> str:
    return show(case.job, case.ad, _settled(case))


def _accept(case: Case, entry: MatchEntry) -> Match:
    settled, ad, profile = _settled(case), case.ad, case.radar.profile
    lines, place = ad_lines(ad), case.job.location or ad.location or ""
    objection = " ".join(lines[label] for label in _lines_in(entry.criteria.get("location", ""), lines))
    if criteria.is_wanted_place(place, profile.places, objection):
        settled["location"] = "met"
    match = to_match(entry, profile.criteria, lines, case.sources.applicant, settled)
    naming.note_names(match, case.job, ad, entry.model_dump(include=set(naming.FIELDS)))
    stated = {"pay": describe_pay(ad.salary, profile.language), "workload": ad.workload or ""}
    match.against |= {name: stated[name] for name, outcome in settled.items() if outcome == "failed"}
    return match


def _narrow(cases: list[Case]) -> dict[str, Schema | None]:
    longest = max((ad_lines(case.ad) for case in cases), key=len)
    settled = set.intersection(*(set(_settled(case)) for case in cases))
    names = [name for name in cases[0].radar.profile.criteria if name not in settled]
    lacking = {name for case in cases for name in naming.lacking(case.job)}
    return narrowed(names, longest, cases[0].sources.applicant, lacking)


def _settle(case: Case) -> None:
    match = case.steps.match
    assert match
    case.update(score=match.score)
    naming.take_names(case, match)
    if match.closed_by and not case.job.write_anyway:
        case.close("expired", case.reason("closed_by", line=match.closed_by))


def _hand_on(case: Case, reader: Reader) -> str:
    """Reason and risks may tell of context.md, which is private, and a silent CV is no gap for a letter to admit."""
    match = case.steps.match
    assert match
    if reader.task == "select":
        unmet = {o: [name for name in match.criteria if match.criteria[name] == o] for o in ("failed", "not_stated")}
        return compact(score=match.score, **unmet, risks=match.risks, reason=match.reason)
    if reader.task == "research":
        return compact(score=match.score, needs=[need.ad_line for need in match.requirements])
    applicant = case.sources.applicant
    shown = {need.ad_line: list(relabel(need.evidence, applicant).values()) for need in match.requirements}
    partly = [need.ad_line for need in match.requirements if need.partly]
    return compact(score=match.score, needs={line: proof for line, proof in shown.items() if proof}, partly=partly)


MATCH = Record("match", Answer[MatchEntry], 700, _show, _accept, _hand_on, _settle, _narrow)
