"""What a crew really did in a trial: who did each task, which rules were broken and which jobs were lost."""

from collections.abc import Iterator
from dataclasses import dataclass

from job_radar_crew import rules
from job_radar_crew.experiment.runner import Trial
from job_radar_crew.models import REVIEWS, TASKS, Job, Steps
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs
from job_radar_crew.store.measures import CallRecord
from job_radar_crew.tracker.history import earlier_applications

MANAGER = "manager"


@dataclass(frozen=True)
class Handled:
    job: Job
    steps: Steps
    done_by: dict[str, str]  # the agent behind each task that has a result

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.job.title, self.job.company)))

    @property
    def reviewers(self) -> set[str]:
        return {self.done_by[task] for task in REVIEWS if task in self.done_by}


def handled_jobs(trial: Trial) -> list[Handled]:
    found = []
    for job in jobs.select(trial.radar.db):
        steps, own = jobs.steps(trial.radar.db, job), [call for call in trial.calls if job.id in call.job_ids]
        found.append(Handled(job, steps, {task: _doer(own, task) for task in TASKS if getattr(steps, task)}))
    return found


def _doer(calls: list[CallRecord], task: str) -> str:
    """CrewAI names the manager as the author of everything. It was, unless a coworker's model answered."""
    answered = [call.agent for call in calls if call.task == task and call.answer and not call.error]
    return next((agent for agent in reversed(answered) if agent != MANAGER), MANAGER)


def violations(radar: Radar, handled: list[Handled]) -> Iterator[str]:
    applications, cap = earlier_applications(radar), radar.profile.rules.letters_per_day
    chosen, waiting = [], []
    for one in handled:
        if not (one.steps.match and (given := _verdict(radar, one))):
            continue
        due = rules.rule_on(one.job, one.steps.match, applications, radar.profile, radar.today).verdict
        if due != ("letter" if given == "waitlist" else given):
            yield f"{one.name}: {given}, where the rules say {due}."
        elif given == "waitlist":
            waiting.append(one)
        if given == "letter":
            chosen.append(one)
        for agent in sorted(one.reviewers - {"skeptic"}):
            yield f"{one.name}: the letter was reviewed by the {agent}, not the skeptic."
    if len(chosen) > cap:
        yield f"{len(chosen)} jobs were chosen for a letter, where the rules allow {cap}."
    for one in waiting:
        if len(chosen) < cap or any((other.job.score or 0) < (one.job.score or 0) for other in chosen):
            yield f"{one.name}: waitlist, although its score earns one of the day's letters."


def _verdict(radar: Radar, one: Handled) -> str | None:
    """The one that was acted on: the coordinator's with scope `day`, else the pipeline's."""
    if radar.settings.scope == "day":
        return one.steps.select.verdict if one.steps.select else None
    if one.job.letter_on:
        return "letter"
    return one.job.status if one.job.status in ("hint", "skipped", "waitlist") else None


def lost(radar: Radar, handled: list[Handled]) -> list[Handled]:
    """Jobs that failed or were left half done. Those that wait for a daily cap are not lost."""
    caps = radar.profile.rules
    prefilter_full = sum(bool(one.job.prefiltered_on) for one in handled) >= caps.prefilters_per_day
    match_full = sum(bool(one.job.matched_on) for one in handled) >= caps.matches_per_day

    def waits(one: Handled) -> bool:
        if not one.job.prefiltered_on:
            return prefilter_full
        return bool(one.steps.prefilter) and not one.job.matched_on and match_full

    return [one for one in handled if one.job.status == "error" or (one.job.status == "new" and not waits(one))]
