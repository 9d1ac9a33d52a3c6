"""Today: what the last run brought, what waits for the user, and starting and following a run."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from job_radar_crew.actions import schedule, senders
from job_radar_crew.actions.efforts import month_proof
from job_radar_crew.actions.errands import DAY, ErrandState, last_failure
from job_radar_crew.actions.letters import doubts, open_questions
from job_radar_crew.models import Job, Status, Steps
from job_radar_crew.onboarding.steps import missing
from job_radar_crew.store import jobs, postings
from job_radar_crew.store.runs import last_was_recorded
from job_radar_crew.store.views import runs, today
from job_radar_crew.tracker.reminders import unanswered
from job_radar_crew.tracker.replies import waiting
from job_radar_crew.web.charts import blips
from job_radar_crew.web.visit import Field, Here
from job_radar_crew.web.wording import Wording

router = APIRouter()

# How many jobs of each pile are shown; a link leads to the rest.
PILES: dict[Status, int] = {
    "letter": 12,
    "needs_you": 6,
    "hint": 8,
    "waitlist": 8,
    "error": 5,
    "new": 5,
}
WORTH_A_LOOK = 4
SET_ASIDE = 150


@router.get("/")
def show(here: Here) -> Response:
    radar, db = here.radar, here.radar.db
    piles = {status: today.undecided(db, status, limit) for status, limit in PILES.items()}
    piles["needs_ad"] = today.worth_a_look(db, radar.today, WORTH_A_LOOK)
    set_aside = today.set_aside(db, SET_ASIDE)
    ready = [(job, jobs.steps(db, job)) for job in piles["letter"].jobs]
    questions = {job.key: doubts(radar, job, steps.letter) for job, steps in ready}
    return here.page(
        "today.html",
        missing=missing(radar.folder.own, radar.settings, None if radar.folder.home else radar.profile),
        piles=piles,
        set_aside=set_aside,
        blips=blips([*set_aside, *(job for pile in reversed(piles.values()) for job in pile.jobs)]),
        questions=questions | {job.key: open_questions(radar, job) for job in piles["needs_you"].jobs},
        why={job.key: _why(steps) for job, steps in ready},
        teasers={job.key: postings.fullest(db, job).teaser for job in piles["needs_ad"].jobs},
        proof=month_proof(radar),
        recorded=last_was_recorded(db),
        replies=waiting(radar),
        senders=senders.overview_if_readable(radar),
        unanswered=unanswered(radar),
        run=runs.latest_day(db) or runs.latest(db),
        under_way=runs.latest(db),
        briefed=runs.latest_briefed(db),
        running=schedule.is_at_work(radar.folder),
        failure=last_failure(radar.folder),
    )


def _why(steps: Steps) -> str:
    """What speaks for the job. Its stored reason says only that the letter is ready."""
    return f"{steps.match.reason if steps.match else ''} {steps.select.why if steps.select else ''}".strip()


@router.post("/senders")
def answer_on_sender(here: Here, sender: Field, answer: Annotated[Literal["yes", "no", "undo"], Form()]) -> Response:
    senders.decide(here.radar, sender, senders.ANSWERS[answer])
    return here.back(f"sender_{answer}")


@router.post("/run")
def run_now(here: Here) -> Response:
    """A second tap starts no second run. Behind work on a single job, the run waits its turn."""
    folder = here.radar.folder
    errands = schedule.errands_of(folder)
    if not errands.state_of(DAY).pending and (errands.is_pending or not schedule.is_running(folder)):
        schedule.start_run(folder)
    return here.go_to_progress("/", DAY)


@router.post("/ready")
def get_ready(request: Request) -> Response:
    schedule.get_ready(request.app.state.home.radar().folder)
    return Response(status_code=204)


@router.get("/progress")
def progress(here: Here, job: str = "") -> dict[str, object]:
    radar, wording = here.radar, Wording(here.language)
    errand = here.errand(job)
    running, run = schedule.is_at_work(radar.folder), runs.latest(radar.db)
    note = wording.progress(run.progress) if run and schedule.is_running(radar.folder) else ""
    state = {
        "running": running,
        "progress": wording("adding.waits") if errand.waits else note,
        "run": run.id if run else 0,
    }
    return state | ({"stamp": stamp_of(jobs.get(radar.db, job), errand), "pending": errand.pending} if job else {})


def stamp_of(job: Job, errand: ErrandState) -> str:
    """Differs when the job's page has something new to show, as with a score whose letter is still to come."""
    return f"{job.key} {job.score} {job.status} {errand.pending}"
