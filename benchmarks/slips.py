"""What becomes of a model's sloppy reply: `python -m benchmarks.slips FILE`.

FILE is a YAML list. Each case has the `task` and `company` of a call on the sample day, a `reply` to it, and what that
reply `meant`, as clean JSON, or null if nobody could tell. The day is played with either, and the stored results are
compared. Without FILE, it prints the day's requests, for whoever writes such cases.
"""

import argparse
import tempfile
from collections import Counter
from contextlib import closing
from functools import cache
from pathlib import Path

import yaml

from job_radar_crew.folder import Folder
from job_radar_crew.radar import Radar
from job_radar_crew.sample import copy_sample
from job_radar_crew.settings import Settings
from job_radar_crew.store import jobs
from support.days import play
from support.model import ScriptedModel


def day_on(model: ScriptedModel, task: str) -> list[object] | None:
    """Each job's result of the task, or None if a reply to it was refused."""
    with tempfile.TemporaryDirectory() as scratch:
        copy_sample(folder := Folder(Path(scratch)))
        with closing(Radar(folder, model.settings(Settings()))) as radar:
            play(radar)
            if radar.db.rows("SELECT 1 FROM calls WHERE task = ? AND rejected IS NOT NULL", [task]):
                return None
            return [getattr(jobs.steps(radar.db, job), task) for job in jobs.select(radar.db)]


@cache
def result_of(reply: str, task: str, company: str) -> list[object] | None:
    with ScriptedModel().running() as model:
        model.on(task, reply, company, times=1)
        result = day_on(model, task)
        assert model.asked(task, company), f"the day has no {task} for {company}"
        return result


def outcome(case: dict[str, str]) -> str:
    call = case["task"], case["company"]
    read = result_of(case["reply"], *call)
    if not case["meant"]:
        return "unclear: asked again" if read is None else "unclear: TAKEN"
    if (meant := result_of(case["meant"], *call)) is None:
        return "refused even when clean"
    return "clear: asked again" if read is None else "clear: read right" if read == meant else "clear: MISREAD"


def print_requests() -> None:
    with ScriptedModel().running() as model:
        day_on(model, "match")
    for request in model.requests:
        company = request.jobs[0].get("company", "") if request.jobs else ""
        print(f"===== task: {request.task}, company: {company} =====\n{request.prompt}\n")


def score(file: Path) -> None:
    outcomes = Counter()
    for number, case in enumerate(yaml.safe_load(file.read_bytes()), 1):
        outcomes[found := outcome(case)] += 1
        print(number, case["task"], found, flush=True)
    print(*(f"{count:4} {name}" for name, count in sorted(outcomes.items())), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?")
    if file := parser.parse_args().file:
        score(file)
    else:
        print_requests()


if __name__ == "__main__":
    main()
