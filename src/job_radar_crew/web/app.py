"""Puts the pages, the gate and the error page together."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from job_radar_crew.errors import RadarError
from job_radar_crew.radar import Radar
from job_radar_crew.web.gate import Gate
from job_radar_crew.web.pages import (
    applications,
    cv,
    efforts,
    inbox,
    job,
    letter,
    login,
    runs,
    search,
    senders,
    today,
)
from job_radar_crew.web.visit import error_page

STATIC = Path(__file__).parent / "static"
FORM_BYTES = 1_000_000


def create_app(radar: Radar) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False, max_body_size=FORM_BYTES)
    app.state.radar = radar
    app.state.gate = gate = Gate(radar.settings, radar.folder)
    app.middleware("http")(gate)
    app.mount("/static", StaticFiles(directory=STATIC))
    for page in (today, search, job, letter, cv, applications, inbox, senders, efforts, runs, login):
        app.include_router(page.router)
    for kind in (RadarError, OSError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    return app


def _explain(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException(status_code=404):
            return error_page(request, 404)
        case HTTPException(status_code=413):
            return error_page(request, 413, "A form holds at most 1 MB. Go back and shorten the text.")
        case HTTPException():
            return error_page(request, error.status_code, error.detail)
        case RequestValidationError():
            return error_page(request, 400, " ".join(f"{e['loc'][-1]}: {e['msg']}." for e in error.errors()))
        case RadarError(exit_code=2):
            return error_page(request, 400, str(error))
        case _:
            return error_page(request, 503, str(error))
