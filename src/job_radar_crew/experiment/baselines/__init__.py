"""Two other ways to do a day, for comparison only: the tutorial crew and the single agent. No real run uses them."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from job_radar_crew.tasks.briefs import as_data
from job_radar_crew.tasks.prompts import filled

Baseline = Literal["single-agent", "tutorial"]

CONVERSATION = "day"  # the task that the single agent's calls are filed under
STOPS = "experiment:stops"  # the state row with what the single agent tried against the rules


@cache
def words(baseline: Baseline) -> dict[str, Any]:
    """What its models are told."""
    return dict(yaml.load(Path(__file__).with_name(f"{baseline}.yaml").read_bytes(), yaml.CSafeLoader))


def tool_says(baseline: Baseline, inputs: dict[str, str], name: str, **values: object) -> str:
    """An entry under `said` in its words."""
    return as_data(filled(words(baseline)["said"][name], inputs | values))
