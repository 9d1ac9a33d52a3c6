"""The exact prompt for a job and a task. The real crew builds it; no model is called and nothing is stored."""

from typing import Any, NoReturn

from job_radar_crew import rules
from job_radar_crew.errors import RunStopped, UsageError
from job_radar_crew.models import Steps
from job_radar_crew.pipeline.run import Run
from job_radar_crew.pipeline.stages import web_lines
from job_radar_crew.radar import Radar
from job_radar_crew.tasks.batch import Batch
from job_radar_crew.tasks.prompter import Prompter


class Preview(Prompter):
    messages: list[dict[str, Any]]

    def call(self, task: str, agent: str, messages: list[dict[str, Any]], tokens: int, **options: Any) -> NoReturn:
        self.messages = self.as_sent(messages)
        raise RunStopped


def prompt_for(radar: Radar, key: str, task: str) -> list[dict[str, Any]]:
    run = Run(radar, radar.today)
    run.load(only=key)
    (case,) = run.cases
    order = list(Steps.model_fields)
    case.steps = Steps(**{name: getattr(case.steps, name) for name in order[: order.index(task)]})
    case.job = case.job.model_copy(update={"wanted": task not in ("prefilter", "select"), "write_anyway": False})
    if not case.is_due(task):
        raise UsageError(f"Job {case.job.key} has not come as far as {task}, so there is no such prompt for it.")
    case.web, case.applied_before = web_lines(run, case), rules.applications_at(case.job, run.applications)
    preview = Preview(radar)
    run.crew(Batch(preview, [task], [case])).kickoff()
    return preview.messages
