"""A trial's figures, and their summary over the trials of a variant."""

from collections import Counter
from datetime import datetime
from statistics import mean, median
from typing import Any

from pydantic import Field

from job_radar_crew.experiment import conduct
from job_radar_crew.experiment.baselines import CONVERSATION
from job_radar_crew.experiment.overhead import overhead
from job_radar_crew.experiment.runner import Ending, Trial
from job_radar_crew.models import TASKS, Process, Scope, Status, Value
from job_radar_crew.store.measures import CallRecord
from job_radar_crew.tasks.answers import remark
from job_radar_crew.tasks.prompts import Prompts

FAILURES_NAMED = 3


class TimedCall(Value):
    """A call on the timeline, in seconds from the first request."""

    task: str
    agent: str
    start: float
    end: float
    fault: str


class Fate(Value):
    """What became of a job in a trial."""

    key: str
    name: str
    status: Status
    score: int | None
    rules: str | None  # their verdict on this trial's scores; None without a score
    agrees: bool | None  # None where either verdict is missing
    lost: bool


class Usage(Value):
    """Summarised by median and spread. A trial that broke off is quick and cheap, so it counts only if all did."""

    seconds: float
    calls: int
    prompt_tokens: int
    completion_tokens: int
    tokens: int
    cost_usd: float | None
    framework_share: float
    manager_share: float


class Counts(Value):
    """Summarised by the mean of all trials, so that a fault in one trial of three does not vanish."""

    letters: int
    drafts: int  # letters with open findings
    rule_violations: int
    rule_stops: int  # attempts against the rules that a tool refused
    manager_reviews: int  # letters that the manager reviewed itself
    guardrail_retries: int
    failed_calls: int
    jobs_lost: int


class Measured(Counts, Usage):
    ending: Ending
    done_by: dict[str, dict[str, int]]  # jobs, by task and agent
    violations: list[str]
    stops: list[str]
    problems: list[str]
    jobs: list[Fate]
    timeline: list[TimedCall]

    @property
    def complete(self) -> bool:
        return self.ending == "finished" and not self.jobs_lost


class Variant(Value):
    model: str
    variant: str
    scope: Scope | None  # None for a baseline, which has neither switch
    process: Process | None
    trials: list[Measured] = Field(default_factory=list)

    def summary(self) -> dict[str, Any]:
        """Plain values, as JSON, the table and the report show them."""
        complete = [trial for trial in self.trials if trial.complete]
        figures, spread = {}, {}
        for name in Usage.model_fields:
            values = [getattr(trial, name) for trial in complete or self.trials]
            known = None not in values
            figures[name] = round(median(values), 8) if known else None
            spread[name] = {"min": min(values), "max": max(values)} if known else None
        for name in Counts.model_fields:
            figures[name] = round(mean(getattr(trial, name) for trial in self.trials), 2)
        counted = {task: sum((Counter(t.done_by.get(task)) for t in self.trials), Counter[str]()) for task in TASKS}
        return {
            **self.model_dump(exclude={"trials"}),
            **figures,
            "spread": spread,
            "complete_trials": len(complete),
            "done_by": {task: dict(agents) for task, agents in counted.items() if agents},
            "trials": [trial.model_dump() for trial in self.trials],
        }


def measure(trial: Trial, prompts: Prompts) -> Measured:
    radar, calls, handled = trial.radar, trial.calls, conduct.handled_jobs(trial)
    sent, received = sum(c.prompt_tokens or 0 for c in calls), sum(c.completion_tokens or 0 for c in calls)
    added, broken = overhead(trial, prompts), list(conduct.violations(radar, handled))
    lost, stops = conduct.lost(radar, handled), conduct.stops(radar, handled)
    failed = [_last_fault(one, calls) for one in lost if one.job.status == "error"]
    spans = timeline(calls, radar.now())
    return Measured(
        ending=trial.ending,
        seconds=max((span.end for span in spans), default=0),
        calls=len(calls),
        prompt_tokens=sent,
        completion_tokens=received,
        tokens=sent + received,
        cost_usd=trial.cost_usd,
        framework_share=round(added.framework / max(sent + received, 1), 3),
        manager_share=round(added.manager / max(sent + received, 1), 3),
        letters=sum(one.job.status == "letter" for one in handled),
        drafts=sum(one.job.status == "needs_you" for one in handled),
        rule_violations=len(broken),
        rule_stops=len(stops),
        manager_reviews=sum(conduct.MANAGER in one.reviewers for one in handled),
        guardrail_retries=sum(bool(call.rejected) for call in calls),
        failed_calls=sum(bool(call.error) for call in calls),
        jobs_lost=len(lost),
        done_by={task: Counter(one.done_by[task] for one in handled if task in one.done_by) for task in TASKS},
        violations=broken,
        stops=stops,
        jobs=[_fate(one, one in lost) for one in handled],
        problems=trial.problems + failed[:FAILURES_NAMED],
        timeline=spans,
    )


def _fate(one: conduct.Handled, lost: bool) -> Fate:
    job, agrees = one.job, one.given == one.due if one.given else None
    return Fate(key=job.key, name=one.name, status=job.status, score=job.score, rules=one.due, agrees=agrees, lost=lost)


def _last_fault(one: conduct.Handled, calls: list[CallRecord]) -> str:
    """The job's own reason would promise another try in the next run."""
    faulty = [call for call in calls if one.job.id in call.job_ids and (call.error or call.rejected)]
    cause = f" at {faulty[-1].task}: {remark(faulty[-1].error or faulty[-1].rejected)}" if faulty else "."
    return f"{one.name} failed{cause}"


def timeline(calls: list[CallRecord], now: datetime) -> list[TimedCall]:
    """A call that never ended counts until now."""
    first = min((call.started_at for call in calls), default=now)
    return [
        TimedCall(
            task=call.task,
            agent=conduct.SINGLE_AGENT if call.task == CONVERSATION else call.agent,
            start=round((call.started_at - first).total_seconds(), 2),
            end=round((call.ended_at(now) - first).total_seconds(), 2),
            fault="failed" if call.error or call.seconds is None else "refused" if call.rejected else "",
        )
        for call in calls
    ]
