"""A job's own actions: correct it, give it its ad, score it now, join, split and delete it."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Response
from fastapi.concurrency import run_in_threadpool

from job_radar_crew.actions.add import add_job
from job_radar_crew.actions.corrections import FIELDS, edit_job
from job_radar_crew.actions.jobs import ask_for_score, bring_back, delete_job, join, split, write_anyway
from job_radar_crew.intake.comparing import unproven
from job_radar_crew.store import jobs, postings
from job_radar_crew.web.pages.adding import carry_on
from job_radar_crew.web.visit import Field, Here, TheJob

router = APIRouter()

PAGE = 40


@router.post("/jobs/{key}/edit")
async def correct(here: Here, job: TheJob) -> Response:
    """Only what the user changed in the form counts, since a run may have named the job while it was open."""
    form = {name: str(value) for name, value in (await here.request.form()).items()}
    given = {name: form[name] for name in FIELDS if name in form and form[name] != form.get(f"shown_{name}")}
    here.keep("\n".join(given.values()))
    new = await run_in_threadpool(edit_job, here.radar, job.key, **given)
    return here.work_on(new) if new.status == "new" != job.status else here.go(f"/jobs/{new.key}", "corrected")


@router.post("/jobs/{key}/ad")
def paste_ad(here: Here, job: TheJob, text: Field = "") -> Response:
    here.keep(text)
    return carry_on(here, add_job(here.radar, text.strip(), job.key))


@router.post("/jobs/{key}/score")
def score(here: Here, job: TheJob, shown: Annotated[int | None, Form()] = None) -> Response:
    """`shown` is the score that the user wants replaced. A second tap does not pay for another."""
    return here.work_on(ask_for_score(here.radar, job.key) if job.score in (None, shown) else job)


@router.post("/jobs/{key}/resume")
def resume(here: Here, job: TheJob) -> Response:
    return here.work_on(job)


@router.post("/jobs/{key}/bring-back")
def reconsider(here: Here, job: TheJob) -> Response:
    job = bring_back(here.radar, job.key)
    return here.work_on(job) if job.status == "new" else here.back("brought_back")


@router.post("/jobs/{key}/write")
def write(here: Here, job: TheJob) -> Response:
    job = write_anyway(here.radar, job.key)
    return here.work_on(job) if job.status == "new" else here.go(f"/jobs/{job.key}", "brought_back")


@router.post("/jobs/{key}/join")
def put_together(here: Here, job: TheJob, other: Field = "") -> Response:
    """`other` is a key, or the address of that job's page."""
    key = other.strip().partition("?")[0].partition("#")[0].rstrip("/").rpartition("/")[2]
    if jobs.get(here.radar.db, key).id != job.id:
        job = join(here.radar, job.key, key)
    return here.go(f"/jobs/{job.key}", "joined")


@router.post("/jobs/{key}/split")
def take_apart(here: Here, job: TheJob, shown: Annotated[int | None, Form()] = None) -> Response:
    """`shown` is the number of postings on the page. Without that check, a second tap would split what is left."""
    if len(postings.of(here.radar.db, job)) == shown or (shown is None and unproven(here.radar, job)):
        split(here.radar, job.key)
    return here.back("split")


@router.post("/jobs/{key}/delete")
def delete(here: Here, job: TheJob) -> Response:
    return here.go(f"/jobs/{delete_job(here.radar, job.key).key}")


@router.post("/jobs/{key}/undelete")
def undelete(here: Here, job: TheJob) -> Response:
    return here.go(f"/jobs/{delete_job(here.radar, job.key, undo=True).key}", "undone")


@router.get("/deleted")
def deleted(here: Here, page: Annotated[int, Query(ge=1, le=1_000_000)] = 1) -> Response:
    found = jobs.deleted(here.radar.db, page * PAGE + 1)[(page - 1) * PAGE :]
    return here.page("deleted.html", deleted=found[:PAGE], page=page, more=len(found) > PAGE)
