"""Signing in and out. The page that was asked for, and a form that was sent meanwhile, outlast the sign-in."""

from typing import Annotated
from urllib.parse import parse_qsl, urlencode, urlsplit

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from job_radar_crew.web.sessions import COOKIE, set_cookie
from job_radar_crew.web.visit import FORM_BYTES, language_if_readable, local_path, render

router = APIRouter()


class Errand(BaseModel):
    """What the user was about. It travels in the sign-in form, so the server keeps nothing for a stranger."""

    to: str = "/"
    action: str = ""  # where a form was going
    kept: str = ""  # its fields, URL-encoded


class SignIn(Errand):
    secret: str = ""


async def ask_to_sign_in(request: Request) -> Response:
    """The gate's answer to someone who is not signed in."""
    asked = _path_and_query(str(request.url))
    if request.method == "GET":
        return RedirectResponse(f"/login?{urlencode({'to': asked})}", 303)
    source, length = _path_and_query(request.headers.get("referer", "/")), request.headers.get("content-length", "")
    is_form = request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded")
    if "referer" in request.headers and is_form and length.isdecimal() and int(length) <= FORM_BYTES:
        kept = (await request.body()).decode(errors="replace")
        return _page(request, "login.html", 401, errand=Errand(to=source, action=asked, kept=kept), problem="")
    return RedirectResponse(f"/login?{urlencode({'to': source})}", 303)


@router.get("/login")
def show(request: Request, to: str = "/") -> Response:
    if request.app.state.gate.sessions.is_valid(request.cookies.get(COOKIE, "")):
        # A form that was sent on after signing in comes back here, with its notice.
        notice = urlencode([pair for pair in request.query_params.multi_items() if pair[0] != "to"])
        target = urlsplit(local_path(to))
        return RedirectResponse(target._replace(query="&".join(filter(None, (target.query, notice)))).geturl(), 303)
    return _page(request, "login.html", 200, errand=Errand(to=to), problem="")


# A coroutine, so that guesses are counted one after the other. Encoding a kept form again can double it.
@router.post("/login", max_body_size=3 * FORM_BYTES)
async def sign_in(request: Request, given: Annotated[SignIn, Form()]) -> Response:
    sessions = request.app.state.gate.sessions
    cookie = sessions.open(given.secret)
    if not cookie:
        status, problem = (429, "locked") if sessions.is_locked else (401, "wrong")
        return _page(request, "login.html", status, errand=given, problem=problem)
    response: Response = RedirectResponse(local_path(given.to), 303)
    if given.action:
        fields = parse_qsl(given.kept, keep_blank_values=True)
        action, to = local_path(given.action), local_path(given.to)
        response = _page(request, "resume.html", 200, action=action, to=to, fields=fields)
    set_cookie(response, cookie, secure=request.headers.get("origin", "").startswith("https://"))
    return response


@router.post("/logout")
async def sign_out(request: Request) -> Response:
    request.app.state.gate.sessions.close(request.cookies.get(COOKIE, ""))
    response = RedirectResponse("/login", 303, {"Clear-Site-Data": '"cache"'})  # or Back would show the last page
    response.delete_cookie(COOKIE)
    return response


def _page(request: Request, template: str, status: int, **values: object) -> Response:
    response = render(request, template, language_if_readable(request), status, **values)
    response.headers["Cache-Control"] = "no-store"  # a kept form may hold a key that was just typed
    return response


def _path_and_query(address: str) -> str:
    try:
        return local_path(urlsplit(address)._replace(scheme="", netloc="").geturl())
    except ValueError:
        return "/"
