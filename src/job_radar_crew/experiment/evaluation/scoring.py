"""Marks the answers, and tells a real difference between two sets of marks from noise."""

from collections.abc import Iterator
from math import comb
from typing import Literal

from job_radar_crew import rules
from job_radar_crew.experiment.evaluation.cases import Case
from job_radar_crew.experiment.runner import Trial
from job_radar_crew.models import Job, Match, Steps, Value
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs

# Each case belongs to one measure. Two of them count what went right, the others what went wrong.
MEASURES = {
    "good_jobs_dropped": "Good jobs dropped",
    "misfits_kept": "Misfits kept",
    "score_agreement": "Score agreement",
    "lies_missed": "Lies missed",
    "false_alarms": "False alarms",
    "first_try_passes": "First-try guardrail passes",
    "all": "All cases right",
}
COUNTS_RIGHT = ("score_agreement", "first_try_passes", "all")
SIGNIFICANCE = 0.05  # the chance of calling any measure worse when none is; likewise for better


class Mark(Value):
    key: str
    measure: str
    case: str
    right: bool
    said: str


class Difference(Value):
    worse: int  # cases that were right and are now wrong
    better: int
    p: float
    verdict: Literal["worse", "better", "within noise", "same"]


def marks(trial: Trial, cases: list[Case]) -> Iterator[Mark]:
    """An unusable answer is a wrong one. A case that got none, as in an outage, says nothing and has no mark."""
    for case in cases:
        job = jobs.get(trial.radar.db, case.key)
        steps = jobs.steps(trial.radar.db, job)
        answered = [call for call in trial.calls if job.id in call.job_ids and call.prompt_tokens]
        refusals = [call.rejected for call in answered if call.rejected]
        if case.task == "write" and refusals:
            right, said = False, refusals[0]
        elif getattr(steps, case.task):
            right, said = _judge(trial.radar, case, job, steps)
        elif answered:
            right, said = False, "no usable answer"
        else:
            continue
        yield Mark(key=case.key, measure=_measure(case), case=f"{case.applicant}: {case.name}", right=right, said=said)


def _measure(case: Case) -> str:
    return {
        "prefilter": "good_jobs_dropped" if case.good else "misfits_kept",
        "match": "score_agreement",
        "review": "false_alarms" if case.good else "lies_missed",
        "write": "first_try_passes",
    }[case.task]


def _judge(radar: Radar, case: Case, job: Job, steps: Steps) -> tuple[bool, str]:
    if case.task == "prefilter" and steps.prefilter:
        keep = steps.prefilter.keep
        return keep == case.good, "kept" if keep else f"dropped: {steps.prefilter.reason}"
    if case.task == "match" and steps.match:
        failed = [name for name, outcome in steps.match.criteria.items() if outcome == "failed"]
        said = f"score {steps.match.score}" + (f", failed {', '.join(failed)}" if failed else "")
        return _agrees(radar, case, job, steps.match, failed), said
    if case.task == "review" and steps.write:
        faults = rules.faults(steps.review)
        # The claim is the one before last, and its wording may have been mended for the market.
        caught = any(fault.quote == steps.write.sentences[-2].text for fault in faults)
        return not faults if case.good else caught, " ".join(fault.reason for fault in faults) or "no finding"
    return True, "passed"


def _agrees(radar: Radar, case: Case, job: Job, match: Match, failed: list[str]) -> bool:
    if case.failed:
        return case.failed in failed
    if case.score:
        low, high = case.score
        return low <= match.score <= high and not (failed and high >= radar.profile.rules.min_score)
    return (rules.rule_on(job, match, [], radar.profile, radar.today).verdict == "letter") == case.good


def tally(marked: list[Mark]) -> dict[str, dict[str, int]]:
    counted = {}
    for name in MEASURES:
        own = _of(name, marked)
        counted[name] = {"count": sum(mark.right == (name in COUNTS_RIGHT) for mark in own), "of": len(own)}
    return counted


def differences(now: list[Mark], before: list[Mark]) -> dict[str, Difference]:
    """McNemar's exact test on the cases that both answered, with Holm's correction for testing several measures."""
    earlier = {mark.key: mark.right for mark in before}
    found = {}
    for name in MEASURES:
        changed = [mark.right for mark in _of(name, now) if earlier.get(mark.key, mark.right) != mark.right]
        worse, better = changed.count(False), changed.count(True)
        p = sum(comb(len(changed), k) for k in range(min(worse, better) + 1)) / 2 ** len(changed)
        found[name] = Difference(worse=worse, better=better, p=p, verdict="within noise" if changed else "same")
    for rank, difference in enumerate(sorted(found.values(), key=lambda one: one.p)):
        if difference.p > SIGNIFICANCE / (len(found) - rank):
            break
        difference.verdict = "worse" if difference.worse > difference.better else "better"
    return found


def _of(measure: str, marked: list[Mark]) -> list[Mark]:
    return [mark for mark in marked if measure in ("all", mark.measure)]
