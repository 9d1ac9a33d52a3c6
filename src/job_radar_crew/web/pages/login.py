"""Signing in, where a secret is set."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from job_radar_crew.web.sessions import COOKIE, SESSION_SECONDS
from job_radar_crew.web.visit import language_if_readable, local_path, render

router = APIRouter()


@router.get("/login")
def show(request: Request, to: str = "/") -> Response:
    if request.app.state.gate.sessions is None:
        return RedirectResponse("/", 303)
    return render(request, "login.html", language_if_readable(request), to=to, problem="")


# A coroutine, so that guesses are counted one after the other.
@router.post("/login")
async def sign_in(request: Request, secret: Annotated[str, Form()] = "", to: Annotated[str, Form()] = "/") -> Response:
    gate = request.app.state.gate
    response = RedirectResponse(local_path(to), 303)
    if gate.sessions is None:
        return response
    if cookie := gate.sessions.open(secret):
        secure = request.headers.get("origin", "").startswith("https://")
        response.set_cookie(COOKIE, cookie, SESSION_SECONDS, secure=secure, httponly=True, samesite="lax")
        return response
    status, problem = (429, "locked") if gate.sessions.is_locked else (401, "wrong")
    return render(request, "login.html", language_if_readable(request), status, to=to, problem=problem)
