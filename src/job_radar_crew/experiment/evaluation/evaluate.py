"""The evaluation: the present prompts and model on all cases, beside a baseline."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from typing import Any

from job_radar_crew.experiment.evaluation import history, scoring
from job_radar_crew.experiment.evaluation.cases import Applicant, fingerprint, own_applicant, packaged_applicants
from job_radar_crew.experiment.evaluation.history import Result
from job_radar_crew.experiment.evaluation.seeding import seed
from job_radar_crew.experiment.runner import Limits, Trial, model_name, open_runner
from job_radar_crew.radar import Radar
from job_radar_crew.settings import Settings
from job_radar_crew.tasks.prompts import Prompts

DEFAULT_VARIANT = {"scope": "job", "process": "sequential"}


@dataclass(frozen=True)
class Contender:
    settings: Settings
    prompts: Prompts


@dataclass(frozen=True)
class Evaluation:
    current: Result
    baseline: Result | None

    @property
    def differences(self) -> dict[str, scoring.Difference]:
        return scoring.differences(self.current.marks, self.baseline.marks) if self.baseline else {}

    @property
    def regressions(self) -> list[str]:
        return [name for name, difference in self.differences.items() if difference.verdict == "worse"]

    @property
    def results(self) -> list[Result]:
        return [self.current, self.baseline] if self.baseline else [self.current]

    @property
    def complete(self) -> bool:
        return all(result.complete for result in self.results)

    @property
    def problems(self) -> list[str]:
        return list(dict.fromkeys(problem for result in self.results for problem in result.problems))

    def summary(self) -> dict[str, Any]:
        return {
            "regression": bool(self.regressions),
            "complete": self.complete,
            "current": _summary(self.current),
            "baseline": self.baseline and _summary(self.baseline),
            "differences": {name: difference.model_dump() for name, difference in self.differences.items()},
        }


def evaluate(
    radar: Radar, current: Contender, baseline: Contender | None, limits: Limits, on_progress: Callable[[str], None]
) -> Evaluation:
    """The present prompts always run afresh. A baseline's kept result is used where it still fits."""
    applicants = packaged_applicants() + ([own] if (own := own_applicant(radar)) else [])
    # The baseline is dated first, so that the newest result is always that of the present prompts.
    before = _blank(radar, baseline, applicants) if baseline else None
    now = _blank(radar, current, applicants)
    due = [(current, now)]
    if baseline and before:
        if known := next((one for one in history.kept(radar.folder) if one.complete and _alike(one, before)), None):
            before = known
        else:
            due.append((baseline, before))
    with open_runner(radar.folder, limits, len(due) * len(applicants)) as runner:
        for applicant in applicants:
            template = runner.template(applicant.name, partial(seed, applicant))
            for contender, result in due:
                on_progress(f"{applicant.name}: {len(applicant.cases)} cases, {result.model}, {result.prompt_version}")
                settings = contender.settings.model_copy(update=DEFAULT_VARIANT)
                with runner.trial(template, settings, contender.prompts) as trial:
                    _add(result, trial, applicant)
            if not now.marks:
                break  # the model does not answer, and would not for the next applicant
    for _, result in due:
        if now.marks and result.marks:
            history.keep(radar.folder, result)
    return Evaluation(now, before)


def _blank(radar: Radar, contender: Contender, applicants: list[Applicant]) -> Result:
    settings = contender.settings
    setup = (fingerprint(applicants), version("job_radar_crew"), settings.reasoning, settings.temperature)
    return Result(
        at=radar.now(),
        model=model_name(settings),
        prompt_version=contender.prompts.version,
        setup=" ".join(map(str, (*setup, settings.max_tokens))),
        cases=sum(len(applicant.cases) for applicant in applicants),
        prompt_files=contender.prompts.files,
    )


def _alike(one: Result, other: Result) -> bool:
    return (one.model, one.prompt_version, one.setup) == (other.model, other.prompt_version, other.setup)


def _add(result: Result, trial: Trial, applicant: Applicant) -> None:
    marks = list(scoring.marks(trial, applicant.cases))
    result.marks += marks
    result.calls += len(trial.calls)
    result.tokens += sum(call.tokens for call in trial.calls)
    result.cost_usd = None if result.cost_usd is None or trial.cost_usd is None else result.cost_usd + trial.cost_usd
    if len(marks) < len(applicant.cases):
        result.problems = list(dict.fromkeys(result.problems + trial.problems))


def _summary(result: Result) -> dict[str, Any]:
    figures = result.model_dump(mode="json", exclude={"prompt_files", "setup"})
    return figures | {"measures": scoring.tally(result.marks)}
