"""All jobs with search and filters, and adding one: by link or text, by an app's share button or the bookmarklet."""

import json
from pathlib import Path
from typing import Annotated, get_args
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Query, Request, Response

from job_radar_crew.actions import schedule
from job_radar_crew.actions.add import add_capture, add_job
from job_radar_crew.models import Job, Status, Verdict
from job_radar_crew.store import jobs
from job_radar_crew.store.runs import last_was_recorded
from job_radar_crew.store.views import today
from job_radar_crew.store.views.search import PAGE, Search, find
from job_radar_crew.web.visit import Field, Here, Visit

router = APIRouter()

BOOKMARKLET = Path(__file__).parents[1] / "static" / "bookmarklet.js"
OFFERED = 30  # jobs without an ad


@router.get("/jobs")
def show_jobs(here: Here, search: Annotated[Search, Query()]) -> Response:
    found = find(here.radar.db, search)
    filters = search.model_dump(exclude={"page"}, exclude_defaults=True)
    return here.page(
        "search.html",
        search=search,
        filters=filters,
        found=found,
        recorded=last_was_recorded(here.radar.db),
        statuses=get_args(Status),
        verdicts=get_args(Verdict),
        previous=search.page > 1 and urlencode(filters | {"page": search.page - 1}),
        following=search.page * PAGE < found.total and urlencode(filters | {"page": search.page + 1}),
    )


@router.get("/add")
def show_form(here: Here, title: str = "", text: str = "", url: str = "") -> Response:
    """The query is a share's. Like the bookmarklet's fragment, it only fills the form: any page could link here."""
    shared = url or text or title
    return here.page(
        "add.html",
        given=text if url in text and text else shared,
        waiting=today.worth_a_look(here.radar.db, here.radar.today, OFFERED).jobs,
        bookmarklet=_bookmarklet(here.request),
        deleted=jobs.deleted(here.radar.db, 1),
    )


@router.post("/add")
def add(here: Here, given: Field = "", url: Field = "", data: Field = "", key: Field = "") -> Response:
    """With `url`, the text is that page's, as the bookmarklet sent it."""
    here.keep(given)
    schedule.get_ready(here.radar.folder)  # CrewAI loads while the ad is read
    text = given.replace("\r\n", "\n").strip()
    return carry_on(here, add_capture(here.radar, url, text, data, key) if url else add_job(here.radar, text, key))


def carry_on(here: Visit, job: Job) -> Response:
    """To the job that got an ad or a link, with a notice of what will happen."""
    if job.verdict:
        return here.go(f"/jobs/{job.key}", "added_decided")
    if job.status == "new":
        return here.work_on(job)
    return here.go(f"/jobs/{job.key}", f"added_{job.status if job.status in ('expired', 'needs_ad') else 'judged'}")


def _bookmarklet(request: Request) -> str:
    """For the address under which this browser reaches the dashboard."""
    public, host = request.app.state.gate.public, request.headers["host"]
    origin = f"{public.scheme if public.netloc == host.lower() else 'http'}://{host}"
    if public.netloc and "x-forwarded-for" in request.headers:
        origin = f"{public.scheme}://{public.netloc}"
    lines = (line.strip() for line in BOOKMARKLET.read_text("utf-8").splitlines())
    code = " ".join(line for line in lines if not line.startswith("//")).removesuffix(";")
    return "javascript:" + quote(f"void ({code})({json.dumps(f'{origin}/add')})", safe="(){}[]=>,;:./?!*'")
