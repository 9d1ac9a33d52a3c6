"""The interview sheet, as a page and as a PDF."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from job_radar_crew.actions import forms
from job_radar_crew.actions.edits import can_replay
from job_radar_crew.outputs.interview import as_pdf
from job_radar_crew.store import preparations
from job_radar_crew.web.visit import Here, TheJob, download

router = APIRouter(prefix="/jobs/{key}")


@router.get("/interview")
def show(here: Here, job: TheJob) -> Response:
    radar = here.radar
    preparation = preparations.of_job(radar.db, job)
    return here.page(
        "interview.html",
        job=job,
        sheet=forms.sheet_of(radar, job),
        pending=preparation.pending,
        failure=forms.preparation_failure(radar, preparation),
        outdated=forms.is_outdated(radar, job, preparation),
        **here.work_under_way(job),
    )


@router.post("/interview")
def prepare(here: Here, job: TheJob, again: Annotated[bool, Form()] = False) -> Response:
    page = f"/jobs/{job.key}/interview"
    if forms.prepare(here.radar, job, again).pending:
        return here.work_on(job, "prepare", replay=can_replay(here.radar, "prepare"), to=page)
    return here.go(page)


@router.get("/interview.pdf")
def file(here: Here, job: TheJob) -> Response:
    return download(as_pdf(forms.sheet_of(here.radar, job)), f"interview-{job.key}.pdf", "application/pdf")
