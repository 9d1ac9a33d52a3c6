"""The task `prefilter`: drops the plain misfits before any ad is loaded."""

from job_radar_crew.models import Prefiltered
from job_radar_crew.tasks.answers import Answer, Entry, remark
from job_radar_crew.tasks.briefs import compact, job_block
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.record import Reader, Record


class PrefilterEntry(Entry):
    keep: bool
    why: str = ""


class PrefilterAnswer(Answer):
    jobs: list[PrefilterEntry]


def _accept(case: Case, entry: PrefilterEntry) -> Prefiltered:
    return Prefiltered(keep=entry.keep, reason=remark(entry.why))


def _settle(case: Case) -> None:
    if (result := case.steps.prefilter) and not result.keep:
        case.close("filtered", case.reason("filtered", why=result.reason or case.reason("no_fit")))


def _hand_on(case: Case, reader: Reader) -> str:
    assert case.steps.prefilter
    return compact(keep=case.steps.prefilter.keep, why=case.steps.prefilter.reason)


PREFILTER = Record("prefilter", PrefilterAnswer, 70, lambda case: job_block(case.job), _accept, _hand_on, _settle)
