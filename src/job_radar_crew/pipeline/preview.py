"""The exact prompt for a job and a task. The real crew builds it; no model is called and nothing is stored."""

from typing import Any

from pydantic import BaseModel

from job_radar_crew import rules
from job_radar_crew.crew import JobRadarCrew
from job_radar_crew.crew_parts import Work
from job_radar_crew.errors import UsageError
from job_radar_crew.models import Steps
from job_radar_crew.pipeline.board import Board
from job_radar_crew.pipeline.research import web_lines
from job_radar_crew.pipeline.tasks import material
from job_radar_crew.radar import Radar
from job_radar_crew.tasks import briefs
from job_radar_crew.tasks.prompts import load_prompts
from job_radar_crew.tasks.schemas import Answer
from job_radar_crew.tracker.history import recent_dislikes


class Preview(Work):
    def __init__(self, board: Board, task: str) -> None:
        self._board, self._task = board, task
        self.messages: list[dict[str, Any]] = []

    def is_due(self, task: str) -> bool:
        return task == self._task

    def begin(self, task: str, shape: type[Answer]) -> bool:
        return self.is_due(task)

    def material(self, context: list[str]) -> str:
        return material(self._board, self._task, self._board.cases, context)

    def ask(
        self, agent: str, messages: list[dict[str, Any]], shape: type[BaseModel] | None, tools: list[Any] | None
    ) -> None:
        self.messages = messages


def prompt_for(radar: Radar, key: str, task: str) -> list[dict[str, Any]]:
    prompts, board = load_prompts(radar.folder), Board(radar, radar.today, 0, lambda text: None)
    board.load(only=key)
    (case,) = board.cases
    order = list(Steps.model_fields)
    case.steps = Steps(**{name: getattr(case.steps, name) for name in order[: order.index(task)]})
    case.job = case.job.model_copy(update={"wanted": task != "prefilter"})
    if not (rules.next_step(case.job, case.steps) == task or (task == "select" and case.steps.match)):
        raise UsageError(f"Job {case.job.key} has not come as far as {task}, so there is no such prompt for it.")
    case.web = web_lines(board, case, fetcher=None)
    work = Preview(board, task)
    inputs = briefs.inputs(radar.knowledge, prompts, recent_dislikes(radar), board.day)
    JobRadarCrew(work, prompts, radar.settings.process).crew().kickoff(inputs=inputs)
    return work.messages
