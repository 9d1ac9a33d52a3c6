"""A job's tailored CV: the user's choices, and the downloads."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from job_radar_crew.actions.cv import make_cv, make_dossier, mark_lines, set_tailored
from job_radar_crew.web.pages.letter import MEDIA_TYPES
from job_radar_crew.web.visit import Field, Here, TheJob, download

router = APIRouter(prefix="/jobs/{key}")


@router.post("/cv")
def make(here: Here, job: TheJob, tailored: Annotated[bool | None, Form()] = None) -> Response:
    if tailored is None:
        make_cv(here.radar, job)
    else:
        set_tailored(here.radar, job, tailored)
    return here.go(f"/jobs/{job.key}#cv", "cv_made")


@router.post("/cv/lines")
def choose(
    here: Here,
    job: TheJob,
    pin: Field = "",
    drop: Field = "",
    release: Field = "",
    every_line: Annotated[bool, Form()] = False,
) -> Response:
    """The button that was pressed names the line."""
    line = pin or drop or release
    mark_lines(here.radar, job, {line: "pin" if pin else "drop" if drop else None})
    unfolded = "all#cv-lines" if every_line else "changed#cv"
    return here.go(f"/jobs/{job.key}?lines={unfolded}", "cv_made")


@router.get("/cv.{suffix}")
def file(here: Here, job: TheJob, suffix: Literal["pdf", "docx"]) -> Response:
    path = make_cv(here.radar, job)[1].files[suffix]
    return download(path.read_bytes(), path.name, MEDIA_TYPES[suffix])


@router.get("/dossier.pdf")
def dossier(here: Here, job: TheJob) -> Response:
    path = make_dossier(here.radar, job)
    return download(path.read_bytes(), path.name, MEDIA_TYPES["pdf"])
