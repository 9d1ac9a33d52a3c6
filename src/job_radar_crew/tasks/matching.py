"""The task `match`: scores an ad against the CV, with the lines that prove each need."""
# ruff: noqa: RUF012 (Pydantic copies mutable defaults)

from pydantic import BaseModel, Field

from job_radar_crew.language.ad_terms import describe_pay
from job_radar_crew.letters.evidence import ad_lines, relabel
from job_radar_crew.models import Lines, Match, Outcome, Requirement
from job_radar_crew.tasks.answers import Answer, Entry, Rejected, known_labels, remark
from job_radar_crew.tasks.briefs import compact, job_block
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.record import Reader, Record

MOST_REQUIREMENTS = 12
MOST_RISKS = 4


class Need(BaseModel):
    ad: str
    cv: list[str] = []


class MatchEntry(Entry):
    needs: list[Need]
    met: list[str] = []
    failed: list[str] = []
    not_stated: list[str] = []
    risks: list[str] = []
    reason: str
    score: int = Field(ge=0, le=10)  # last, so that the model weighs the evidence first


class MatchAnswer(Answer):
    jobs: list[MatchEntry]


def _show(case: Case) -> str:
    ad = case.ad
    return job_block(case.job, ad_lines(ad), pay=describe_pay(ad.salary), workload=ad.workload or "")


def _accept(case: Case, entry: MatchEntry) -> Match:
    sources = case.sources
    return to_match(entry, case.radar.profile.criteria, sources.employer, sources.applicant)


def to_match(entry: MatchEntry, criteria: list[str], ad: Lines, applicant: Lines) -> Match:
    lists: dict[Outcome, list[str]] = {"met": entry.met, "failed": entry.failed, "not_stated": entry.not_stated}
    outcomes: dict[str, Outcome] = {}
    for name in criteria:
        found = [outcome for outcome, names in lists.items() if name.lower() in (n.strip().lower() for n in names)]
        if len(found) != 1:
            raise Rejected("criterion", name=name)
        outcomes[name] = found[0]
    requirements = []
    for need in entry.needs[:MOST_REQUIREMENTS]:
        if not (lines := known_labels([need.ad], ad)):
            raise Rejected("ad_label", label=remark(need.ad), last=len(ad))
        evidence = {label: applicant[label] for label in known_labels(need.cv, applicant)}
        requirements.append(Requirement(text=ad[lines[0]], ad_line=lines[0], evidence=evidence))
    risks = [risk for risk in map(remark, entry.risks[:MOST_RISKS]) if risk]
    return Match(
        score=entry.score, criteria=outcomes, requirements=requirements, risks=risks, reason=remark(entry.reason)
    )


def _settle(case: Case) -> None:
    case.update(score=case.steps.match and case.steps.match.score)


def _hand_on(case: Case, reader: Reader) -> str:
    match = case.steps.match
    assert match
    if reader.task == "research":  # all else in a match tells of the CV
        return compact(score=match.score, needs=[need.ad_line for need in match.requirements])
    if reader.task == "select":
        unmet = {o: [name for name in match.criteria if match.criteria[name] == o] for o in ("failed", "not_stated")}
        return compact(score=match.score, **unmet, risks=match.risks, reason=match.reason)
    applicant = case.sources.applicant
    needs = {need.ad_line: list(relabel(need.evidence, applicant).values()) for need in match.requirements}
    return compact(score=match.score, needs=needs, risks=match.risks, reason=match.reason)


MATCH = Record("match", MatchAnswer, 700, _show, _accept, _hand_on, _settle)
