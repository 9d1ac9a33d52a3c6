"""One job: its score explained, and what the user can decide about it."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from job_radar_crew.actions import schedule
from job_radar_crew.actions.corrections import as_known
from job_radar_crew.actions.cv import cv_status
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
from job_radar_crew.web.pages.work import stamp_of
from job_radar_crew.web.visit import Field, Here, TheJob

router = APIRouter(prefix="/jobs/{key}")


@router.get("")
def show(here: Here, job: TheJob) -> Response:
    radar, db = here.radar, here.radar.db
    steps, shown, papers = jobs.steps(db, job), shown_letter(radar, job), cv_status(radar, job)
    return here.page(
        "job.html",
        job=job,
        steps=steps,
        workload=workload_of(steps.ad, radar.profile.language),
        pay=steps.ad and describe_pay(steps.ad.salary, radar.profile.language),
        shown=shown,
        checklist=readiness(radar, job, papers, radar.profile.language),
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
        errand=(errand := schedule.errands_of(radar.folder).standing(job.key)),
        stamp=stamp_of(job, errand),
        known=as_known(job, steps),
        alike=today.at_employer(db, job),
    )


@router.post("/verdict")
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
