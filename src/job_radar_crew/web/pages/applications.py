"""Applications, calls and visits; the reasons for "not interested"; taking a decision back."""

from datetime import date
from typing import Annotated, get_args

from fastapi import APIRouter, Form, HTTPException, Query, Response
from pydantic import AfterValidator, BaseModel

from job_radar_crew.errors import UsageError
from job_radar_crew.store import applications
from job_radar_crew.store.applications import Effort, Method, Result
from job_radar_crew.tracker import decisions, history
from job_radar_crew.tracker.reminders import unanswered
from job_radar_crew.tracker.verdicts import delete_effort, save_effort, short_note
from job_radar_crew.web.visit import Here, RowId, TheJob

router = APIRouter()

PAGE = 60
Line = Annotated[str, AfterValidator(short_note)]


class Entry(BaseModel):
    """The form for an application, a call or a visit."""

    company: Line
    title: Line = ""
    sent: date
    method: Method = "written"
    address: Line = ""
    contact: Line = ""
    phone: Line = ""
    workload: Line = ""
    assigned: bool = False
    result: Result = "open"
    note: Line = ""


@router.get("/applications")
def show(here: Here, page: Annotated[int, Query(ge=1)] = 1) -> Response:
    efforts = history.all_efforts(here.radar)
    return here.page(
        "applications.html",
        efforts=efforts[(page - 1) * PAGE : page * PAGE],
        total=len(efforts),
        invited=[effort for effort in efforts if effort.id and effort.result == "interview"][:PAGE],
        previous=page > 1 and f"page={page - 1}",
        following=page * PAGE < len(efforts) and f"page={page + 1}",
        replies=applications.open_replies(here.radar.db),
        unanswered=unanswered(here.radar),
        dislikes=history.shown_dislikes(here.radar),
    )


@router.get("/applications/new")
def blank(here: Here) -> Response:
    return _form(here, Effort(sent=here.radar.today))


@router.post("/applications/new")
def enter(here: Here, entry: Annotated[Entry, Form()]) -> Response:
    return _save(here, Effort(), entry)


@router.get("/applications/{number}")
def edit(here: Here, number: RowId) -> Response:
    return _form(here, _stored(here, number))


@router.post("/applications/{number}")
def change(here: Here, number: RowId, entry: Annotated[Entry, Form()]) -> Response:
    return _save(here, _stored(here, number), entry)


@router.post("/applications/{number}/delete")
def delete(here: Here, number: RowId) -> Response:
    return here.go("/applications", "deleted", delete_effort(here.radar, _stored(here, number)))


@router.post("/applications/{number}/followed-up")
def followed_up(here: Here, number: RowId) -> Response:
    effort = _stored(here, number).model_copy(update={"last_contact": here.radar.today})
    return here.back("followed_up", save_effort(here.radar, effort))


@router.post("/applications/{number}/mute")
def mute(here: Here, number: RowId) -> Response:
    return here.back("muted", save_effort(here.radar, _stored(here, number).model_copy(update={"remind": False})))


@router.post("/jobs/{key}/forget-reason")
def forget_reason(here: Here, job: TheJob) -> Response:
    return here.back("forgotten", history.forget_dislike(here.radar, job))


@router.post("/undo/{number}")
def undo(here: Here, number: RowId) -> Response:
    decisions.undo(here.radar, number)
    return here.back("undone")


def _stored(here: Here, number: int) -> Effort:
    if effort := applications.by_id(here.radar.db, number):
        return effort
    raise HTTPException(404)


def _form(here: Here, effort: Effort) -> Response:
    return here.page("application.html", effort=effort, methods=get_args(Method), results=get_args(Result))


def _save(here: Here, effort: Effort, entry: Entry) -> Response:
    if not entry.company or entry.sent > here.radar.today:
        raise UsageError("An entry needs an employer and a date that is not in the future: only what was sent counts.")
    return here.go("/applications", "entered", save_effort(here.radar, effort.model_copy(update=dict(entry))))
