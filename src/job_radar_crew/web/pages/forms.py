"""A job's application form: its questions and their answers."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from job_radar_crew.actions import forms
from job_radar_crew.actions.edits import can_replay
from job_radar_crew.errors import InputError
from job_radar_crew.forms import answers, asked
from job_radar_crew.language.tables import say
from job_radar_crew.models import Job
from job_radar_crew.store import applications
from job_radar_crew.store.forms import FormAnswer, Unit
from job_radar_crew.web.visit import Field, Here, RowId, TheJob

router = APIRouter(prefix="/jobs/{key}/form")


@router.get("")
def show(here: Here, job: TheJob) -> Response:
    radar = here.radar
    earlier = answers.earlier_answers(radar, job)
    cards = [
        {
            "answer": answer,
            "frozen": answers.is_frozen(radar, job, answer),
            "summary": forms.summary_of(radar, answer),
            "failure": forms.failure_of(radar, answer),
            "alike": [] if answer.state == "ready" else answers.alike(answer.question, earlier),
        }
        for answer in answers.answers_of(radar, job)
    ]
    return here.page(
        "form.html",
        job=job,
        cards=cards,
        earlier=earlier,
        sent=applications.of_job(radar.db, job) is not None,
        unread=asked.unread_form(radar, job),
        **here.work_under_way(job),
    )


@router.post("")
def ask(
    here: Here, job: TheJob, question: Field = "", most: Field = "", unit: Annotated[Unit, Form()] = "characters"
) -> Response:
    here.keep(question)
    if (most := most.strip()) and not (most.isdecimal() and len(most) < 9):
        raise InputError(say(here.radar.profile.language, "forms.bad_limit"))
    limit = forms.limit_of(here.radar, int(most) if most else None, unit)
    return _to_card(here, job, forms.ask(here.radar, job, forms.question_for(here.radar, job, question, limit)))


@router.post("/load")
def load(here: Here, job: TheJob) -> Response:
    forms.load_questions(here.radar, job)
    return here.go(f"/jobs/{job.key}/form")


@router.post("/reuse/{earlier}")
def take_earlier(here: Here, job: TheJob, earlier: RowId, number: Annotated[int, Form()] = 0) -> Response:
    answer = forms.numbered(here.radar, job, number) if number else None
    return _to_card(here, job, forms.take_earlier(here.radar, job, earlier, answer))


@router.post("/{number}/write")
def write(here: Here, job: TheJob, number: RowId) -> Response:
    return _to_card(here, job, forms.ask(here.radar, job, forms.numbered(here.radar, job, number), by_model=True))


@router.post("/{number}/own")
def own(here: Here, job: TheJob, number: RowId, text: Field = "") -> Response:
    here.keep(text)
    return _to_card(here, job, forms.answer_oneself(here.radar, job, forms.numbered(here.radar, job, number), text))


@router.post("/{number}/remove")
def remove(here: Here, job: TheJob, number: RowId) -> Response:
    forms.remove(here.radar, job, forms.numbered(here.radar, job, number))
    return here.go(f"/jobs/{job.key}/form")


def _to_card(here: Here, job: Job, answer: FormAnswer) -> Response:
    card = f"/jobs/{job.key}/form#q{answer.id}"
    if answer.pending:
        return here.work_on(job, "ask", replay=can_replay(here.radar, "ask"), to=card)
    return here.go(card)
