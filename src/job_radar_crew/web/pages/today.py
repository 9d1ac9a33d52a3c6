"""Today: what the last run brought and what waits for the user."""

from fastapi import APIRouter, Response

from job_radar_crew.actions import schedule, senders
from job_radar_crew.actions.errands import last_failure
from job_radar_crew.actions.letters import doubts, open_questions
from job_radar_crew.errors import InputError
from job_radar_crew.models import Status, Steps
from job_radar_crew.onboarding.steps import missing
from job_radar_crew.store import jobs, postings
from job_radar_crew.store.runs import last_was_recorded
from job_radar_crew.store.views import runs, today
from job_radar_crew.tracker.reminders import unanswered
from job_radar_crew.tracker.replies import waiting
from job_radar_crew.web.charts import blips
from job_radar_crew.web.pages.efforts import month_proof
from job_radar_crew.web.visit import Here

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
        senders=_senders(here),
        unanswered=unanswered(radar),
        run=runs.latest_day(db) or runs.latest(db),
        under_way=runs.latest(db),
        briefed=runs.latest_briefed(db),
        running=schedule.is_at_work(radar.folder),
        failure=last_failure(radar.folder),
    )


def _senders(here: Here) -> senders.Overview:
    try:
        return senders.overview(here.radar)
    except InputError:  # a mistake in senders.txt is among the last run's problems, and must not hide the letters
        return senders.Overview()


def _why(steps: Steps) -> str:
    """What speaks for the job. Its stored reason says only that the letter is ready."""
    return f"{steps.match.reason if steps.match else ''} {steps.select.why if steps.select else ''}".strip()
