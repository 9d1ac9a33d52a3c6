"""The interview sheet, and the questions that a model adds to it."""

from typing import Any

from job_radar_crew.actions.forms import why_no_model
from job_radar_crew.errors import UsageError
from job_radar_crew.forms.answers import is_frozen
from job_radar_crew.forms.basis import basis_of
from job_radar_crew.language.tables import say
from job_radar_crew.models import Job
from job_radar_crew.outputs import interview
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, forms, jobs, preparations
from job_radar_crew.store.preparations import Preparation
from job_radar_crew.store.runs import recorded


def prepare(radar: Radar, job: Job, again: bool = False) -> Preparation:
    """If the result is `pending`, a run has to make it. Questions that are up to date are not paid for twice."""
    known = preparations.of_job(radar.db, job)
    if known.likely and not (again or known.failure or is_outdated(radar, job, known)):
        return known
    if why := why_no_model(radar, job):
        raise UsageError(why)
    preparations.save(radar.db, job, due := known.model_copy(update={"pending": True, "failure": ""}))
    return due


def is_outdated(radar: Radar, job: Job, preparation: Preparation) -> bool:
    return bool(preparation.likely) and preparation.basis != basis_of(radar, job)


def failure_of(radar: Radar, preparation: Preparation) -> str:
    return preparation.failure and say(radar.profile.language, "forms.failed_prepare", why=preparation.failure)


def sheet_of(radar: Radar, job: Job) -> dict[str, Any]:
    db, language = radar.db, radar.profile.language
    effort, preparation = applications.of_job(db, job), preparations.of_job(db, job)
    sent = applications.sent_letter(db, effort)
    answers = [answer for answer in forms.of_job(db, job) if is_frozen(radar, job, answer)]
    is_recorded = recorded(db, job) or preparation.recorded
    sheet = interview.sheet(job, jobs.steps(db, job), effort, sent.letter if sent else None, language, is_recorded)
    return sheet | interview.questions(preparation, answers)
