"""The user's word on a reply: what it is, and which application it is about."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Response

from job_radar_crew.actions.verdicts import confirm_reply
from job_radar_crew.store.applications import RUNNING
from job_radar_crew.tracker import replies
from job_radar_crew.tracker.history import all_efforts
from job_radar_crew.web.visit import Here, RowId

router = APIRouter(prefix="/replies/{number}")

Kind = Literal["interview", "rejection", "confirmation"]
PAGE = 60


@router.get("")
def choose(here: Here, number: RowId, page: Annotated[int, Query(ge=1)] = 1) -> Response:
    """For a reply that is about none of the applications on its card."""
    efforts = sorted(all_efforts(here.radar), key=lambda effort: effort.result not in RUNNING)
    return here.page(
        "reply.html",
        reply=replies.open_reply(here.radar, number),
        efforts=efforts[(page - 1) * PAGE : page * PAGE],
        previous=page > 1 and f"page={page - 1}",
        following=page * PAGE < len(efforts) and f"page={page + 1}",
    )


@router.post("/kind")
def correct(here: Here, number: RowId, kind: Annotated[Kind, Form()]) -> Response:
    replies.correct(here.radar, number, kind)
    return here.back()


@router.post("/confirm")
def confirm(
    here: Here,
    number: RowId,
    about: Annotated[str, Form()] = "",
    kind: Annotated[Kind | None, Form()] = None,
    then: Annotated[str, Form()] = "",
) -> Response:
    decision = confirm_reply(here.radar, number, about, kind)
    return here.go(then, "confirmed", decision) if then else here.back("confirmed", decision)


@router.post("/dismiss")
def dismiss(here: Here, number: RowId) -> Response:
    return here.back("dismissed", replies.dismiss(here.radar, number))
