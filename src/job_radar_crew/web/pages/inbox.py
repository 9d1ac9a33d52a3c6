"""The user's word on a reply: what it is, and which application it is about."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Response

from job_radar_crew.actions.verdicts import confirm_reply
from job_radar_crew.store.applications import RUNNING
from job_radar_crew.tracker import replies
from job_radar_crew.tracker.history import all_efforts
from job_radar_crew.web.pages.applications import paged
from job_radar_crew.web.visit import Field, Here, RowId

router = APIRouter(prefix="/replies/{number}")

Kind = Literal["interview", "rejection", "confirmation"]


@router.get("")
def choose(here: Here, number: RowId, page: Annotated[int, Query(ge=1)] = 1) -> Response:
    """For a reply that is about none of the applications on its card."""
    efforts = sorted(all_efforts(here.radar), key=lambda effort: effort.result not in RUNNING)
    return here.page("reply.html", reply=replies.open_reply(here.radar, number), **paged(efforts, page))


@router.post("/kind")
def correct(here: Here, number: RowId, kind: Annotated[Kind, Form()]) -> Response:
    replies.correct(here.radar, number, kind)
    return here.back()


@router.post("/confirm")
def confirm(
    here: Here,
    number: RowId,
    about: Field = "",
    kind: Annotated[Kind | None, Form()] = None,
    then: Field = "",
) -> Response:
    decision = confirm_reply(here.radar, number, about, kind)
    return here.go(then, "confirmed", decision) if then else here.back("confirmed", decision)


@router.post("/dismiss")
def dismiss(here: Here, number: RowId) -> Response:
    return here.back("dismissed", replies.dismiss(here.radar, number))
