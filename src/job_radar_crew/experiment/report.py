"""The experiment as one HTML file that loads nothing."""

from itertools import count
from pathlib import Path
from typing import Any

import jinja2
import yaml

from job_radar_crew.experiment import wording
from job_radar_crew.experiment.conduct import MANAGER, SINGLE_AGENT
from job_radar_crew.models import AGENTS, TASKS

HERE = Path(__file__).parent


def as_html(results: dict[str, Any]) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {
        "wording": wording,
        "lanes": lanes,
        "axis_end": axis_end,
        "tasks": TASKS,
        "agents": (*AGENTS, MANAGER, SINGLE_AGENT),
    }
    published = yaml.safe_load((HERE / "published.yaml").read_bytes())
    return templates.get_template("report.html").render(results, published=published)


def axis_end(longest: float) -> float:
    """The first length that holds this one and has round quarters."""
    steps = (step * 10**power for power in count() for step in (1, 2, 2.5, 3, 4, 5, 6, 8))
    return next(4 * step for step in steps if 4 * step >= longest)


def lanes(timeline: list[dict[str, Any]]) -> list[list[dict[str, Any]]]:
    """Calls in as few rows as keep them apart, so that the height shows how many ran side by side."""
    rows: list[list[dict[str, Any]]] = []
    for span in timeline:
        if free := next((row for row in rows if row[-1]["end"] <= span["start"]), None):
            free.append(span)
        else:
            rows.append([span])
    return rows
