"""What an application needs beside its letter: the CV, its form's answers, short mails and the interview sheet."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from job_radar_crew.actions import forms
from job_radar_crew.actions.cv import make_cv, make_dossier, mark_lines, set_tailored
from job_radar_crew.errors import InputError
from job_radar_crew.forms import answers, asked
from job_radar_crew.forms.mails import Kind
from job_radar_crew.language.tables import said
from job_radar_crew.models import Job
from job_radar_crew.outputs.interview import as_pdf
from job_radar_crew.store import applications, preparations, runs
from job_radar_crew.store.forms import FormAnswer, Unit
from job_radar_crew.web.visit import Field, Here, RowId, Switch, TheJob, download, download_file, found

router = APIRouter()


@router.post("/jobs/{key}/cv")
def tailor(here: Here, job: TheJob, tailored: Annotated[bool | None, Form()] = None) -> Response:
    if tailored is None:
        make_cv(here.radar, job)
    else:
        set_tailored(here.radar, job, tailored)
    return here.go(f"/jobs/{job.key}#cv", "cv_made")


@router.post("/jobs/{key}/cv/lines")
def choose_line(
    here: Here, job: TheJob, pin: Field = "", drop: Field = "", release: Field = "", every_line: Switch = False
) -> Response:
    """The button that was pressed names the line."""
    line = pin or drop or release
    mark_lines(here.radar, job, {line: "pin" if pin else "drop" if drop else None})
    unfolded = "all#cv-lines" if every_line else "changed#cv"
    return here.go(f"/jobs/{job.key}?lines={unfolded}", "cv_made")


@router.get("/jobs/{key}/cv.{suffix}")
def cv_file(here: Here, job: TheJob, suffix: Literal["pdf", "docx"]) -> Response:
    return download_file(make_cv(here.radar, job)[1].files[suffix])


@router.get("/jobs/{key}/dossier.pdf")
def dossier(here: Here, job: TheJob) -> Response:
    return download_file(make_dossier(here.radar, job))


@router.get("/jobs/{key}/form")
def show_form(here: Here, job: TheJob) -> Response:
    radar = here.radar
    earlier = answers.earlier_answers(radar, job)
    cards = [
        {
            "answer": answer,
            "frozen": answers.is_frozen(radar, job, answer),
            "summary": forms.summary_of(answer, here.language),
            "failure": forms.failure_of(answer, here.language),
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


@router.post("/jobs/{key}/form")
def ask(
    here: Here, job: TheJob, question: Field = "", most: Field = "", unit: Annotated[Unit, Form()] = "characters"
) -> Response:
    here.keep(question)
    if (most := most.strip()) and not (most.isdecimal() and len(most) < 9):
        raise InputError(said("forms.bad_limit"))
    limit = forms.limit_of(int(most) if most else None, unit)
    return _to_card(here, job, forms.ask(here.radar, job, forms.question_for(here.radar, job, question, limit)))


@router.post("/jobs/{key}/form/load")
def load(here: Here, job: TheJob) -> Response:
    forms.load_questions(here.radar, job)
    return here.go(f"/jobs/{job.key}/form")


@router.post("/jobs/{key}/form/reuse/{earlier}")
def take_earlier(here: Here, job: TheJob, earlier: RowId, number: Annotated[int, Form()] = 0) -> Response:
    answer = forms.numbered(here.radar, job, number) if number else None
    return _to_card(here, job, forms.take_earlier(here.radar, job, earlier, answer))


@router.post("/jobs/{key}/form/{number}/write")
def write(here: Here, job: TheJob, number: RowId) -> Response:
    return _to_card(here, job, forms.ask(here.radar, job, forms.numbered(here.radar, job, number), by_model=True))


@router.post("/jobs/{key}/form/{number}/own")
def own(here: Here, job: TheJob, number: RowId, text: Field = "") -> Response:
    here.keep(text)
    return _to_card(here, job, forms.answer_oneself(here.radar, job, forms.numbered(here.radar, job, number), text))


@router.post("/jobs/{key}/form/{number}/remove")
def remove(here: Here, job: TheJob, number: RowId) -> Response:
    forms.remove(here.radar, job, forms.numbered(here.radar, job, number))
    return here.go(f"/jobs/{job.key}/form")


def _to_card(here: Here, job: Job, answer: FormAnswer) -> Response:
    card = f"/jobs/{job.key}/form#q{answer.id}"
    return here.work_on(job, "ask", to=card) if answer.pending else here.go(card)


@router.get("/jobs/{key}/mail/{kind}")
def mail_about_job(here: Here, job: TheJob, kind: Kind) -> Response:
    mail, effort = forms.draft_mail(here.radar, kind, job), applications.of_job(here.radar.db, job)
    home, recorded = f"/jobs/{job.key}", runs.recorded(here.radar.db, job)
    return here.page("mail.html", mail=mail, kind=kind, about=job, home=home, effort=effort, recorded=recorded)


@router.get("/applications/{number}/mail/{kind}")
def mail_about_application(here: Here, number: RowId, kind: Kind) -> Response:
    effort = found(applications.by_id(here.radar.db, number))
    if effort.job_key:
        return here.go(f"/jobs/{effort.job_key}/mail/{kind}")
    mail, home = forms.draft_mail(here.radar, kind, effort), f"/applications/{number}"
    return here.page("mail.html", mail=mail, kind=kind, about=effort, home=home, effort=effort, recorded=False)


@router.get("/jobs/{key}/interview")
def show_interview(here: Here, job: TheJob) -> Response:
    radar = here.radar
    preparation = preparations.of_job(radar.db, job)
    return here.page(
        "interview.html",
        job=job,
        sheet=forms.sheet_of(radar, job),
        pending=preparation.pending,
        failure=forms.preparation_failure(preparation, here.language),
        outdated=forms.is_outdated(radar, job, preparation),
        **here.work_under_way(job),
    )


@router.post("/jobs/{key}/interview")
def prepare(here: Here, job: TheJob, again: Switch = False) -> Response:
    page = f"/jobs/{job.key}/interview"
    if forms.prepare(here.radar, job, again).pending:
        return here.work_on(job, "prepare", to=page)
    return here.go(page)


@router.get("/jobs/{key}/interview.pdf")
def interview_file(here: Here, job: TheJob) -> Response:
    return download(as_pdf(forms.sheet_of(here.radar, job)), f"interview-{job.key}.pdf")
