"""The experiment: the same jobs through scope by process, for each model, several times."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from itertools import product
from typing import Any, get_args

from job_radar_crew.experiment.figures import Variant, measure
from job_radar_crew.experiment.runner import Limits, model_name, open_runner
from job_radar_crew.folder import Folder
from job_radar_crew.llm.endpoints import is_recorded
from job_radar_crew.models import Process, Scope
from job_radar_crew.radar import Radar
from job_radar_crew.settings import Settings
from job_radar_crew.store import jobs
from job_radar_crew.tasks.prompts import Prompts

# Dollars per million tokens for DeepSeek V4.1 Flash, as the published experiment gives them.
SAMPLE_PRICES = {"price_input": 0.045, "price_output": 0.50}
STANDIN_NOTICE = (
    "The answers came from the stand-in. This shows structure and overhead, not how a model behaves. "
    "Nothing was billed. Its manager always delegates and passes on only the jobs' names, so it shows the least "
    "that a manager adds."
)


def interleaved(count: int, repeats: int) -> list[int]:
    """Each round starts one further on, so that a provider's slow hour or warm cache favours no variant."""
    return [(index + shift) % count for shift in range(repeats) for index in range(count)]


@dataclass(frozen=True)
class Experiment:
    home: Folder
    fill: Callable[[Radar], None]
    models: list[Settings]
    prompts: Prompts
    repeats: int
    limits: Limits
    started: datetime

    def run(self, on_progress: Callable[[str], None]) -> Generator[dict[str, Any], None, None]:
        """The results so far, after each trial."""
        variants = [
            (Variant(model=model_name(settings), scope=scope, process=process), settings)
            for settings, scope, process in product(self.models, get_args(Scope), get_args(Process))
        ]
        order = [variants[index] for index in interleaved(len(variants), self.repeats)]
        with open_runner(self.home, self.limits, len(order)) as runner:
            template = runner.template("inbox", self.fill)
            with closing(Radar(template, Settings())) as inbox:
                count = len(jobs.select(inbox.db))
            for number, (variant, settings) in enumerate(order, 1):
                on_progress(f"Trial {number} of {len(order)}: {variant.scope}, {variant.process}, {variant.model}")
                switched = settings.model_copy(update={"scope": variant.scope, "process": variant.process})
                with runner.trial(template, switched, self.prompts) as trial:
                    variant.trials.append(measure(trial, self.prompts))
                yield self._results(count, [variant for variant, _ in variants if variant.trials])

    def _results(self, count: int, variants: list[Variant]) -> dict[str, Any]:
        recorded = any(map(is_recorded, self.models))
        costs = [trial.cost_usd for variant in variants for trial in variant.trials]
        return {
            "started": self.started.isoformat(timespec="seconds"),
            "recorded": recorded,
            "notice": STANDIN_NOTICE if recorded else None,
            "jobs": count,
            "repeats": self.repeats,
            "prompt_version": self.prompts.version,
            "budget_usd": self.limits.usd,
            "cost_usd": None if None in costs else round(sum(filter(None, costs)), 8),
            "variants": [variant.summary() for variant in variants],
        }
