"""One request: its radar, its language, and the ways to answer it."""

import re
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

import fastapi
from fastapi import Depends, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from job_radar_crew.actions import schedule
from job_radar_crew.actions.edits import can_ask_model, recheck_letters, with_edits
from job_radar_crew.actions.errands import ErrandState
from job_radar_crew.errors import InputError, RadarError, UsageError
from job_radar_crew.knowledge.load import read_language
from job_radar_crew.language.tables import translated
from job_radar_crew.models import Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.views import runs
from job_radar_crew.web.wording import Wording

TEMPLATES = Path(__file__).parent / "templates"
WEB_ADDRESS = re.compile(r"https?://(?:[^\s/?#\\]*@)?([^\s/?#\\@]+)(?:[/?#]\S*)?", re.IGNORECASE)
FORM_BYTES = 1_000_000
NOTICE_FIELDS = ("done", "undo")
MEDIA_TYPES = {
    ".pdf": "application/pdf",
    ".docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    ".txt": "text/plain",
    ".md": "text/markdown",
    ".csv": "text/csv",
}

Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Visit:
    request: Request
    radar: Radar

    @property
    def language(self) -> str:
        """On the sample day it is the browser's, as in the set-up that follows."""
        return language_if_readable(self.request) if self.radar.folder.home else self.radar.profile.language

    def page(self, template: str, status: int = 200, **values: object) -> HTMLResponse:
        language = self.language
        values |= {"today": self.radar.today, "notice_about": self._decided()}
        return render(self.request, template, language, status, **values)

    def go(self, to: str, done: str = "", undo: int | None = None) -> RedirectResponse:
        """After a form. The next page shows the notice `done`, with a button if there is a decision to `undo`."""
        target = urlsplit(local_path(to))
        query = [(name, value) for name, value in parse_qsl(target.query) if name not in NOTICE_FIELDS]
        query += [(name, str(value)) for name, value in zip(NOTICE_FIELDS, (done, undo), strict=True) if value]
        return RedirectResponse(target._replace(query=urlencode(query)).geturl(), 303)

    def back(self, done: str = "", undo: int | None = None) -> RedirectResponse:
        """To the page that held the form."""
        source = urlsplit(self.request.headers.get("referer", "/"))
        return self.go(f"{source.path}?{source.query}", done, undo)

    def work_on(self, job: Job, command: str = "score", kind: str = "", to: str = "") -> RedirectResponse:
        """Has what is due for this job done now, or when the run under way has ended. Its page shows how that goes."""
        page = to or f"/jobs/{job.key}"
        with suppress(UsageError):  # a mistake in the settings, which the page will show
            if not can_ask_model(self.radar, kind or command):
                return self.go(page, "needs_model")
        schedule.start_run(self.radar.folder, command, job.key, "--resume")
        return self.go_to_progress(page, job.key)

    def go_to_progress(self, page: str, subject: str) -> RedirectResponse:
        errand = self.errand(subject)
        return self.go(page, "" if errand.failure else "queued" if errand.waits else "started")

    def errand(self, subject: str) -> ErrandState:
        return schedule.errands_of(self.radar.folder).state_of(subject)

    def work_under_way(self, job: Job) -> dict[str, Any]:
        """For a page that shows the progress of what was asked about this job."""
        running = schedule.is_at_work(self.radar.folder)
        return {"run": runs.latest(self.radar.db), "running": running, "errand": self.errand(job.key)}

    def keep(self, typed: str) -> None:
        """Should the request fail, the error page gives this text back."""
        self.request.state.typed = typed

    def _decided(self) -> str:
        """The job or entry that the notice is about."""
        number = self.request.query_params.get("undo", "")
        made = re.fullmatch(r"[0-9]{1,15}", number) and applications.decision(self.radar.db, int(number))
        return made.about if made else ""


def _visit(request: Request) -> Iterator[Visit]:
    with closing(request.app.state.home.radar()) as radar:
        if request.method == "GET":
            recheck_letters(radar)
        yield Visit(request, radar)


Here = Annotated[Visit, Depends(_visit)]
RowId = Annotated[int, fastapi.Path(ge=1, lt=2**63)]
Field = Annotated[str, fastapi.Form()]
Switch = Annotated[bool, fastapi.Form()]
PageNumber = Annotated[int, fastapi.Query(ge=1, le=1_000_000)]


def _job(here: Here, key: str) -> Job:
    try:
        job = jobs.get(here.radar.db, key)
    except UsageError as error:
        raise HTTPException(404) from error
    if here.request.method == "GET":
        with suppress(InputError):  # an unreadable letter.md, which every run reports
            return with_edits(here.radar, job)
    return job


TheJob = Annotated[Job, Depends(_job)]


def render(request: Request, template: str, language: str, status: int = 200, /, **values: object) -> HTMLResponse:
    html = _templates().get_template(template).render(request=request, t=Wording(language), **values)
    return HTMLResponse(html, status)


def language_if_readable(request: Request) -> str:
    """For the pages that must work without a sound profile. The browser's language then stands in."""
    radar = request.app.state.home.radar()
    with suppress(RadarError, OSError):
        if not radar.folder.home:  # the sample applicant's language says nothing of the visitor
            return read_language(radar.folder)
    asked = re.findall(r"(?:^|,) *(en|de|fr)\b", request.headers.get("accept-language", "").lower())
    return str(next(iter(asked), "en"))


def error_page(request: Request, status: int, message: str | Exception = "") -> HTMLResponse:
    typed, language = getattr(request.state, "typed", ""), language_if_readable(request)
    return render(request, "error.html", language, status, message=translated(message, language), typed=typed)


def found(thing: Thing | None) -> Thing:
    """Else the answer is "not found"."""
    if not thing:
        raise HTTPException(404)
    return thing


def download(content: bytes, name: str) -> Response:
    media_type = MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, '')}"}
    return Response(content, headers=headers, media_type=media_type)


def download_file(path: Path) -> Response:
    return download(path.read_bytes(), path.name)


def local_path(given: str) -> str:
    """Never a way to another site."""
    return given if re.fullmatch(r"/(?!/)[^\\\s]*", given) else "/"


def _shown_host(url: str | None) -> str:
    """Empty unless this is an http(s) address, the only kind that becomes a link."""
    found = WEB_ADDRESS.fullmatch(url or "")
    return found[1].removeprefix("www.") if found else ""


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["host"] = _shown_host
    return environment
