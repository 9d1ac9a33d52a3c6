"""Runs, their calls, the cost per day and the funnel."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from job_radar_crew.actions import schedule
from job_radar_crew.actions.errands import last_failure
from job_radar_crew.store.views import runs
from job_radar_crew.web import charts
from job_radar_crew.web.visit import Here, RowId, found

router = APIRouter()

PAGE = 20


@router.get("/runs")
def show(here: Here, before: Annotated[int | None, Query(ge=1, lt=2**63)] = None) -> Response:
    db = here.radar.db
    use = runs.daily_use(db, charts.first_day_shown(here.radar.today))
    # A local model has no price, and a row of empty days would say nothing.
    measure = "cost_usd" if any(day["cost_usd"] for day in use.values()) or not use else "tokens"
    listed = runs.newest(db, PAGE + 1, before)
    return here.page(
        "runs.html",
        runs=listed[:PAGE],
        previous=before and "page=first",
        following=len(listed) > PAGE and f"before={listed[PAGE - 1].id}",
        bars=charts.by_day(here.radar.today, use),
        months=charts.by_month(here.radar.today, use),
        measure=measure,
        funnel=runs.funnel(db),
        running=not before and schedule.is_running(here.radar.folder),
    )


@router.get("/runs/{number}")
def one_run(here: Here, number: RowId) -> Response:
    run = found(runs.run(here.radar.db, number))
    is_last = run == runs.latest(here.radar.db)
    return here.page(
        "run.html",
        run=run,
        spans=charts.timeline(runs.calls_of_run(here.radar.db, number)),
        broken_off=not (run.ended_at or (is_last and schedule.is_running(here.radar.folder))),
        cause=last_failure(here.radar.folder) if is_last else "",
    )


@router.get("/calls/{number}")
def one_call(here: Here, number: RowId) -> Response:
    db = here.radar.db
    call = found(runs.call(db, number))
    return here.page("call.html", call=call, exchange=runs.exchange(db, number), jobs=runs.jobs_of_call(db, number))
