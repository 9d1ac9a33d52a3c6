"""The user's word on a reply that the radar matched."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from job_radar_crew.tracker import replies
from job_radar_crew.web.visit import Here, RowId

router = APIRouter(prefix="/replies/{number}")


@router.post("/confirm")
def confirm(here: Here, number: RowId, choice: Annotated[int, Form()] = 0) -> Response:
    return here.back("confirmed", replies.confirm(here.radar, number, choice))


@router.post("/dismiss")
def dismiss(here: Here, number: RowId) -> Response:
    return here.back("dismissed", replies.dismiss(here.radar, number))
