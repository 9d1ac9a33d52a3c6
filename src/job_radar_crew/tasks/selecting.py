"""The task `select`: explains what the rules decided, and writes the day's briefing."""

from typing import Annotated, Literal

from job_radar_crew.models import Selection
from job_radar_crew.tasks.answers import LOWER_CASE, Answer, Entry, remark
from job_radar_crew.tasks.briefs import compact, job_block
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.record import Reader, Record

RULINGS = {"new": "", "expired": "skipped", "filtered": "skipped", "needs_you": "letter"}  # by status


class SelectEntry(Entry):
    verdict: Annotated[Literal["letter", "waitlist", "hint", "skipped"], LOWER_CASE]
    why: str = ""


class SelectAnswer(Answer[SelectEntry]):
    briefing: str


def _show(case: Case) -> str:
    applied = "; ".join(f"{one.title or '?'}, {one.sent or '?'}" for one in case.applied_before)
    status = case.job.status
    is_being_written = "letter" in case.admitted or (status == "new" and case.job.letter_on == case.day)
    ruling = "letter" if is_being_written else RULINGS.get(status, status)
    return job_block(case.job, ruling=ruling, earlier_applications=applied)


def _accept(case: Case, entry: SelectEntry) -> Selection:
    return Selection(verdict=entry.verdict, why=remark(entry.why))


def _hand_on(case: Case, reader: Reader) -> str:
    assert case.steps.select
    return compact(verdict=case.steps.select.verdict)  # its reason may tell of the CV, or of what is private


SELECT = Record("select", SelectAnswer, 150, _show, _accept, _hand_on)
