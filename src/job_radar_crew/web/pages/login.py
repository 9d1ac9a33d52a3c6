"""Signing in with the secret."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from job_radar_crew.web.sessions import set_cookie
from job_radar_crew.web.visit import language_if_readable, local_path, render

router = APIRouter()


@router.get("/login")
def show(request: Request, to: str = "/") -> Response:
    return render(request, "login.html", language_if_readable(request), to=to, problem="")


# A coroutine, so that guesses are counted one after the other.
@router.post("/login")
async def sign_in(request: Request, secret: Annotated[str, Form()] = "", to: Annotated[str, Form()] = "/") -> Response:
    gate = request.app.state.gate
    response = RedirectResponse(local_path(to), 303)
    if cookie := gate.sessions.open(secret):
        set_cookie(response, cookie, secure=request.headers.get("origin", "").startswith("https://"))
        return response
    status, problem = (429, "locked") if gate.sessions.is_locked else (401, "wrong")
    return render(request, "login.html", language_if_readable(request), status, to=to, problem=problem)
