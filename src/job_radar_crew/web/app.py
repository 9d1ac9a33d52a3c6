"""Puts the pages, the gate and the error page together."""

import mimetypes
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from job_radar_crew.errors import RadarError
from job_radar_crew.folder import version_of
from job_radar_crew.language.tables import said
from job_radar_crew.onboarding import steps
from job_radar_crew.onboarding.checks import BackgroundCheck
from job_radar_crew.onboarding.editing.editor import Saved
from job_radar_crew.radar import Radar
from job_radar_crew.sample import is_unconfigured
from job_radar_crew.settings import load_settings
from job_radar_crew.web.gate import Gate
from job_radar_crew.web.pages import applications, job, letter, login, papers, runs, search, settings, today
from job_radar_crew.web.visit import FORM_BYTES, error_page, language_if_readable, render

STATIC = Path(__file__).parent / "static"


class Home:
    """Which radar is shown. It follows `.env`, and leaves the sample day once the user sets up their own."""

    def __init__(self, radar: Radar) -> None:
        self.folder = radar.folder.own
        self.last_saved = "", Saved()  # a file's version, and what saving it did
        self.trials: dict[str, BackgroundCheck] = {}
        self._shown = radar
        self._env = version_of(self.folder.env)

    def radar(self) -> Radar:
        """A radar of its own reads the profile afresh, and no request waits for another's connection."""
        if (version := version_of(self.folder.env)) != self._env:
            with suppress(RadarError):  # a mistake in .env must not hide the letters; the settings name it
                self._shown = replace(self._shown, settings=load_settings(self.folder))
            self._env = version
        if self._shown.folder.home and not is_unconfigured(self.folder, self._shown.settings):
            self._shown = replace(self._shown, folder=self.folder)
        return replace(self._shown)


def create_app(radar: Radar) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False, max_body_size=FORM_BYTES)
    app.state.home = Home(radar)
    app.state.gate = gate = Gate(radar.settings, radar.folder)
    app.middleware("http")(gate)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say text/plain, which a browser will not run
    app.mount("/static", StaticFiles(directory=STATIC))
    for page in (today, search, job, letter, papers, applications, runs, settings, login):
        app.include_router(page.router)
    for kind in (RadarError, OSError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    return app


def _explain(request: Request, error: Exception) -> Response:
    radar, own = request.app.state.home.radar(), request.app.state.home.folder
    if isinstance(error, RadarError) and request.method == "GET" and radar.folder == own and not steps.is_begun(own):
        missing = steps.missing(own, radar.settings)
        return render(request, "settings/welcome.html", language_if_readable(request), missing=missing)
    match error:
        case HTTPException(status_code=404):
            return error_page(request, 404)
        case HTTPException(status_code=413):
            return error_page(request, 413, said("errors.too_much"))
        case HTTPException():
            return error_page(request, error.status_code, error.detail)
        case RequestValidationError():
            fields = ", ".join(dict.fromkeys(str(fault["loc"][-1]) for fault in error.errors()))
            return error_page(request, 400, said("errors.bad_fields", fields=fields))
        case RadarError(exit_code=2):
            return error_page(request, 400, error)
        case _:
            return error_page(request, 503, error)
