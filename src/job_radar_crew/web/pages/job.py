"""One job: its score explained, and what the user can decide about it or do to it."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from fastapi.concurrency import run_in_threadpool

from job_radar_crew.actions import schedule
from job_radar_crew.actions.add import add_job
from job_radar_crew.actions.corrections import FIELDS, as_known, edit_job
from job_radar_crew.actions.cv import cv_status
from job_radar_crew.actions.jobs import ask_for_score, bring_back, delete_job, join, split, write_anyway
from job_radar_crew.actions.letters import open_questions
from job_radar_crew.actions.readiness import readiness
from job_radar_crew.actions.verdicts import Shown, VerdictChanged, give_verdict
from job_radar_crew.intake.comparing import unproven
from job_radar_crew.intake.origins import origin_of
from job_radar_crew.language.ad_terms import describe_pay, workload_of
from job_radar_crew.models import Verdict
from job_radar_crew.store import applications, deliveries, jobs, postings
from job_radar_crew.store.runs import recorded
from job_radar_crew.store.views import runs, today
from job_radar_crew.tracker.history import effort_of
from job_radar_crew.tracker.verdicts import behind_verdict
from job_radar_crew.web.pages.letter import shown_letter
from job_radar_crew.web.pages.search import carry_on
from job_radar_crew.web.pages.today import stamp_of
from job_radar_crew.web.visit import Field, Here, PageNumber, TheJob

router = APIRouter()

PAGE = 40


@router.get("/jobs/{key}")
def show_job(here: Here, job: TheJob) -> Response:
    radar, db = here.radar, here.radar.db
    steps, shown, papers = jobs.steps(db, job), shown_letter(radar, job, here.language), cv_status(radar, job)
    return here.page(
        "job.html",
        job=job,
        steps=steps,
        workload=workload_of(steps.ad, here.language),
        pay=steps.ad and describe_pay(steps.ad.salary, here.language),
        shown=shown,
        checklist=readiness(radar, job, papers, here.language),
        papers=papers,
        questions=open_questions(radar, job) if not job.verdict else [],
        effort=effort_of(radar, job),
        dislike=applications.dislike_of(db, job),
        last_decision=behind_verdict(db, job),
        postings=postings.of(db, job),
        origin=origin_of(radar, job, steps.ad),
        unproven=unproven(radar, job),
        google_doc=deliveries.letter_link(db, job),
        calls=runs.calls_about(db, job),
        recorded=recorded(db, job),
        run=runs.latest(db),
        running=schedule.is_running(radar.folder),
        errand=(errand := here.errand(job.key)),
        stamp=stamp_of(job, errand),
        known=as_known(job, steps),
        alike=today.at_employer(db, job),
    )


@router.post("/jobs/{key}/verdict")
def decide(
    here: Here,
    job: TheJob,
    verdict: Annotated[Verdict, Form()],
    note: Field = "",
    shown: Annotated[Shown | None, Form()] = None,
) -> Response:
    try:
        give_verdict(here.radar, job.key, verdict, note, shown)
    except VerdictChanged:
        return here.go(f"/jobs/{job.key}", "changed_meanwhile")
    made = applications.decision(here.radar.db, applications.last_decision_id(here.radar.db, job))
    was_on_record = verdict == "applied" and made and made.on_record
    return here.back("on_record" if was_on_record else verdict, made.id if made else None)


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
def deleted(here: Here, page: PageNumber = 1) -> Response:
    listed = jobs.deleted(here.radar.db, page * PAGE + 1)[(page - 1) * PAGE :]
    return here.page("deleted.html", deleted=listed[:PAGE], page=page, more=len(listed) > PAGE)
