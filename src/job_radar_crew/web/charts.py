"""The geometry of the dashboard's drawings. The templates turn it into SVG."""

import math
from datetime import date, timedelta
from typing import NamedTuple

from job_radar_crew.models import Job
from job_radar_crew.store.db import Row
from job_radar_crew.store.views.runs import Call

GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
CHART_DAYS = 30


class Blip(NamedTuple):
    job: Job
    x: float
    y: float


class Span(NamedTuple):
    """A call on its run's timeline, in per cent of the time from the first call to the end of the last."""

    call: Call
    start: float
    width: float


class DayBar(NamedTuple):
    day: date
    cost_usd: float | None  # None when a call of that day has no price
    tokens: int
    height: float  # per cent of the tallest


class MonthTotal(NamedTuple):
    month: date
    cost_usd: float  # of the calls with a price
    tokens: int
    unpriced: bool


def blips(jobs: list[Job]) -> list[Blip]:
    """On a disc of radius 100: the better the score, the nearer the centre. Jobs without one lie at the rim."""
    placed = []
    for job in jobs:
        distance = 84 + job.id * 5 % 11 if job.score is None else 14 + (10 - job.score) * 6.4
        angle = job.id * GOLDEN_ANGLE
        placed.append(Blip(job, round(distance * math.sin(angle), 1), round(-distance * math.cos(angle), 1)))
    return placed


def timeline(calls: list[Call]) -> list[Span]:
    first = min((call.started_at.timestamp() for call in calls), default=0)
    starts = [call.started_at.timestamp() - first for call in calls]
    ends = [start + (call.seconds or 0) for start, call in zip(starts, calls, strict=True)]
    scale = 99 / max([*ends, 0.001])
    return [
        Span(call, round(start * scale, 2), round(max((end - start) * scale, 1), 2))
        for call, start, end in zip(calls, starts, ends, strict=True)
    ]


def chart_days(today: date) -> list[date]:
    return [today - timedelta(back) for back in reversed(range(CHART_DAYS))]


def last_month(today: date) -> date:
    return (today.replace(day=1) - timedelta(1)).replace(day=1)


def month_totals(today: date, use: dict[date, Row]) -> list[MonthTotal]:
    totals = []
    for month in (today.replace(day=1), last_month(today)):
        rows = [row for day, row in use.items() if day.replace(day=1) == month]
        cost, tokens, unpriced = (sum(row[name] or 0 for row in rows) for name in ("cost_usd", "tokens", "unpriced"))
        totals.append(MonthTotal(month, cost, int(tokens), bool(unpriced)))
    return totals


def day_bars(days: list[date], use: dict[date, Row], measure: str) -> list[DayBar]:
    """`measure` is the column that gives the height."""
    rows = [use.get(day, {"cost_usd": 0, "tokens": 0, "unpriced": 0}) for day in days]
    tallest = max(row[measure] or 0 for row in rows) or 1
    return [
        DayBar(
            day,
            None if row["unpriced"] else row["cost_usd"] or 0,
            int(row["tokens"]),
            round(100 * (row[measure] or 0) / tallest, 1),
        )
        for day, row in zip(days, rows, strict=True)
    ]
