"""The task `prefilter`: drops the plain misfits before any ad is loaded, and grades how promising the rest are."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from job_radar_crew.models import Prefiltered
from job_radar_crew.store import postings
from job_radar_crew.tasks.answers import Answer, Entry, grade, remark
from job_radar_crew.tasks.briefs import compact, job_block
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.record import Reader, Record


class PrefilterEntry(Entry):
    keep: bool
    promise: Annotated[int, Field(ge=0, le=3), BeforeValidator(grade)] | None = None
    why: str = ""


def _show(case: Case) -> str:
    card = postings.fullest(case.radar.db, case.job)
    pay = {"estimated_pay" if card.pay_estimated else "pay": card.pay}
    teaser = card.teaser or (" ".join(case.steps.ad.text.split()) if case.steps.ad else "")
    return job_block(case.job, None, teaser=teaser, workload=card.workload, **pay)


def _accept(case: Case, entry: PrefilterEntry) -> Prefiltered:
    usual = 2 if entry.keep else 0  # a forgotten grade is not worth a second call
    return Prefiltered(
        keep=entry.keep, promise=usual if entry.promise is None else entry.promise, reason=remark(entry.why)
    )


def _settle(case: Case) -> None:
    result = case.steps.prefilter
    assert result
    case.update(promise=result.promise)
    if not result.keep:
        case.close("filtered", case.reason("filtered", why=result.reason or case.reason("no_fit")))


def _hand_on(case: Case, reader: Reader) -> str:
    """Without the grade, on which a score would lean."""
    assert case.steps.prefilter
    return compact(keep=case.steps.prefilter.keep, why="" if reader.task != "match" else case.steps.prefilter.reason)


PREFILTER = Record("prefilter", Answer[PrefilterEntry], 70, _show, _accept, _hand_on, _settle)
