"""A short mail, ready to open in the user's mail program."""

from fastapi import APIRouter, Response

from job_radar_crew.actions.forms import draft_mail
from job_radar_crew.forms.mails import Kind
from job_radar_crew.store import applications, runs
from job_radar_crew.web.visit import Here, RowId, TheJob, found

router = APIRouter()


@router.get("/jobs/{key}/mail/{kind}")
def about_job(here: Here, job: TheJob, kind: Kind) -> Response:
    db = here.radar.db
    return here.page(
        "mail.html",
        mail=draft_mail(here.radar, kind, job),
        kind=kind,
        about=job,
        home=f"/jobs/{job.key}",
        effort=applications.of_job(db, job),
        recorded=runs.recorded(db, job),
    )


@router.get("/applications/{number}/mail/{kind}")
def about_application(here: Here, number: RowId, kind: Kind) -> Response:
    effort = found(applications.by_id(here.radar.db, number))
    if effort.job_key:
        return here.go(f"/jobs/{effort.job_key}/mail/{kind}")
    mail, home = draft_mail(here.radar, kind, effort), f"/applications/{number}"
    return here.page("mail.html", mail=mail, kind=kind, about=effort, home=home, effort=effort, recorded=False)
