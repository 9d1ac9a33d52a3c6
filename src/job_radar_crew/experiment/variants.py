"""The experiment: the same jobs through each variant, for each model, several times."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from itertools import product
from typing import Any, NamedTuple, get_args

from job_radar_crew.experiment.baselines import Baseline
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
    "that a manager adds. Its agents call one tool a turn, and a repeated prompt gets no cache discount."
)


class Setup(NamedTuple):
    scope: Scope
    process: Process
    baseline: Baseline | None = None


CREWS = {f"{scope}-{process}": Setup(scope, process) for scope, process in product(get_args(Scope), get_args(Process))}
# A baseline's scope says who selects: with `job` the rules, with `day` the coordinator.
VARIANTS = CREWS | {
    "single-agent": Setup("job", "sequential", "single-agent"),
    "tutorial": Setup("day", "sequential", "tutorial"),
}


def interleaved(count: int, repeats: int) -> list[int]:
    """Each round starts one further on, so that a provider's slow hour or warm cache favours no variant."""
    return [(index + shift) % count for shift in range(repeats) for index in range(count)]


def _variant(name: str, settings: Settings) -> Variant:
    scope, process, _ = CREWS.get(name, (None, None, None))
    return Variant(model=model_name(settings), variant=name, scope=scope, process=process)


@dataclass(frozen=True)
class Experiment:
    home: Folder
    fill: Callable[[Radar], None]
    models: list[Settings]
    variants: list[str]
    prompts: Prompts
    repeats: int
    limits: Limits
    started: datetime

    def run(self, on_progress: Callable[[str], None]) -> Generator[dict[str, Any], None, None]:
        """The results so far, after each trial."""
        variants = [(_variant(name, settings), settings) for settings, name in product(self.models, self.variants)]
        order = [variants[index] for index in interleaved(len(variants), self.repeats)]
        with open_runner(self.home, self.limits, len(order)) as runner:
            template = runner.template("inbox", self.fill)
            with closing(Radar(template, Settings())) as inbox:
                count = len(jobs.select(inbox.db))
            for number, (variant, settings) in enumerate(order, 1):
                on_progress(f"Trial {number} of {len(order)}: {variant.variant}, {variant.model}")
                scope, process, baseline = VARIANTS[variant.variant]
                switched = settings.model_copy(update={"scope": scope, "process": process})
                with runner.trial(template, switched, self.prompts, baseline) as trial:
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
