"""Starting a run, and following what is under way."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from job_radar_crew.actions import schedule
from job_radar_crew.actions.errands import DAY, Standing
from job_radar_crew.errors import UsageError
from job_radar_crew.llm.endpoints import has_model
from job_radar_crew.models import Job
from job_radar_crew.settings import load_settings
from job_radar_crew.store import jobs
from job_radar_crew.store.views import runs
from job_radar_crew.web.visit import Here
from job_radar_crew.web.wording import Wording

router = APIRouter()


@router.post("/run")
def run_now(here: Here) -> Response:
    """A second tap starts no second run. Behind work on a single job, the run waits its turn."""
    folder = here.radar.folder
    errands = schedule.errands_of(folder)
    if not errands.standing(DAY).pending and (errands.is_pending or not schedule.is_running(folder)):
        schedule.start_run(folder)
    standing = errands.standing(DAY)
    return here.go("/", "" if standing.failure else "queued" if standing.waits else "started")


@router.post("/ready")
def get_ready(request: Request) -> Response:
    folder = request.app.state.home.radar().folder
    with suppress(UsageError):
        if has_model(load_settings(folder)):
            schedule.get_ready(folder)
    return Response(status_code=204)


@router.get("/progress")
def progress(here: Here, job: str = "") -> dict[str, object]:
    radar, wording = here.radar, Wording.of(here.language)
    errand = schedule.errands_of(radar.folder).standing(job)
    running, run = schedule.is_at_work(radar.folder), runs.latest(radar.db)
    note = wording.progress(run.progress) if run and schedule.is_running(radar.folder) else ""
    state = {
        "running": running,
        "progress": wording("adding.waits") if errand.waits else note,
        "run": run.id if run else 0,
    }
    return state | ({"stamp": stamp_of(jobs.get(radar.db, job), errand), "pending": errand.pending} if job else {})


def stamp_of(job: Job, errand: Standing) -> str:
    """Differs when the job's page has something new to show, as with a score whose letter is still to come."""
    return f"{job.key} {job.score} {job.status} {errand.pending}"
