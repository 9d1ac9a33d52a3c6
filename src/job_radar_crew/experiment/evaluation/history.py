"""Kept results, one JSON file each in `data/evals/`, and the prompt version to compare with."""

import logging
from datetime import datetime

from pydantic import Field, ValidationError

from job_radar_crew.errors import UsageError
from job_radar_crew.experiment.evaluation.scoring import Mark
from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.models import Value
from job_radar_crew.radar import Radar
from job_radar_crew.store import measures
from job_radar_crew.tasks.prompts import Prompts, load_prompts, parse_prompts

log = logging.getLogger(__name__)


class Result(Value):
    """One model with one prompt version, on all cases."""

    at: datetime
    model: str
    prompt_version: str
    setup: str  # a fingerprint of the cases and of the settings that change answers
    cases: int
    calls: int = 0
    tokens: int = 0
    cost_usd: float | None = 0
    problems: list[str] = Field(default_factory=list)
    marks: list[Mark] = Field(default_factory=list)
    prompt_files: dict[str, str]  # a version that was only evaluated is in no database

    @property
    def complete(self) -> bool:
        return len(self.marks) == self.cases


def keep(folder: Folder, result: Result) -> None:
    path = folder.data / "evals" / f"{result.at:%Y-%m-%d-%H%M%S-%f}.json"
    write_atomically(path, result.model_dump_json(indent=1))


def kept(folder: Folder) -> list[Result]:
    """The newest first."""
    results = []
    for path in (folder.data / "evals").glob("*.json"):
        try:
            results.append(Result.model_validate_json(path.read_bytes()))
        except ValidationError:
            log.warning("%s is no result of `job-radar eval`, and is left out.", path)
    return sorted(results, key=lambda result: result.at, reverse=True)


def last_prompts(radar: Radar, current: Prompts, results: list[Result]) -> Prompts | None:
    """The other version that a run or an evaluation used last; else the packaged one, if that differs."""
    used = [(result.at, result.prompt_files) for result in results if result.prompt_version != current.version]
    if radar.folder.database.exists() and (ran := measures.last_other_prompts(radar.db, current.version)):
        used.append(ran)
    for _, files in sorted(used, key=lambda pair: pair[0], reverse=True):
        try:
            return parse_prompts(files)
        except UsageError:
            continue  # written for an earlier release
    return packaged if (packaged := load_prompts()).version != current.version else None
