"""The user's word on whether a sender sends job alerts."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response

from job_radar_crew.actions.senders import decide
from job_radar_crew.web.visit import Field, Here

router = APIRouter()

ANSWERS = {"yes": True, "no": False, "undo": None}


@router.post("/senders")
def answer(here: Here, sender: Field, answer: Annotated[Literal["yes", "no", "undo"], Form()]) -> Response:
    decide(here.radar, sender, ANSWERS[answer])
    return here.back(f"sender_{answer}")
