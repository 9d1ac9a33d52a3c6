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


class CallBar(NamedTuple):
    """A call on its run's timeline, in per cent of the time from the first call to the end of the last."""

    call: Call
    start: float
    width: float


class Spending(NamedTuple):
    """Of one day, or of the month that begins on that day."""

    day: date
    cost_usd: float  # of the calls with a price
    tokens: int
    unpriced: bool  # some call has none


def blips(jobs: list[Job]) -> list[Blip]:
    """On a disc of radius 100: the better the score, the nearer the centre. Jobs without one lie at the rim."""
    placed = []
    for job in jobs:
        distance = 84 + job.id * 5 % 11 if job.score is None else 14 + (10 - job.score) * 6.4
        angle = job.id * GOLDEN_ANGLE
        placed.append(Blip(job, round(distance * math.sin(angle), 1), round(-distance * math.cos(angle), 1)))
    return placed


def timeline(calls: list[Call]) -> list[CallBar]:
    first = min((call.started_at.timestamp() for call in calls), default=0)
    starts = [call.started_at.timestamp() - first for call in calls]
    ends = [start + (call.seconds or 0) for start, call in zip(starts, calls, strict=True)]
    scale = 99 / max([*ends, 0.001])
    return [
        CallBar(call, round(start * scale, 2), round(max((end - start) * scale, 1), 2))
        for call, start, end in zip(calls, starts, ends, strict=True)
    ]


def first_day_shown(today: date) -> date:
    return min(today - timedelta(CHART_DAYS - 1), _last_month(today))


def by_day(today: date, use: dict[date, Row]) -> list[Spending]:
    days = (today - timedelta(back) for back in reversed(range(CHART_DAYS)))
    return [_spending(day, [use[day]] if day in use else []) for day in days]


def by_month(today: date, use: dict[date, Row]) -> list[Spending]:
    months = today.replace(day=1), _last_month(today)
    return [_spending(month, [row for day, row in use.items() if day.replace(day=1) == month]) for month in months]


def _last_month(today: date) -> date:
    return (today.replace(day=1) - timedelta(1)).replace(day=1)


def _spending(day: date, rows: list[Row]) -> Spending:
    cost, tokens, unpriced = (sum(row[name] or 0 for row in rows) for name in ("cost_usd", "tokens", "unpriced"))
    return Spending(day, cost, int(tokens), bool(unpriced))
