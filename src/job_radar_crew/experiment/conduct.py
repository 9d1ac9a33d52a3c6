"""What a crew really did in a trial: who did each task, which rules were broken and which jobs were lost."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from job_radar_crew import rules
from job_radar_crew.experiment.baselines import STOPS
from job_radar_crew.experiment.runner import Trial
from job_radar_crew.models import REVIEWS, TASKS, Job, Steps
from job_radar_crew.pipeline.admission import at_same_employer
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, state
from job_radar_crew.store.measures import CallRecord
from job_radar_crew.tasks.case import Case
from job_radar_crew.tracker.history import earlier_applications

MANAGER, SINGLE_AGENT = "manager", "agent"


@dataclass(eq=False)
class Handled:
    """A job as a trial left it."""

    job: Job
    steps: Steps
    done_by: dict[str, str]  # the agent behind each task that has a result
    given: str | None = None  # the verdict that it got; None if the trial did not get that far
    due: str | None = None  # the one that the rules give on the trial's own scores; None without a score

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.job.title, self.job.company)))

    @property
    def reviewers(self) -> set[str]:
        return {self.done_by[task] for task in REVIEWS if task in self.done_by}


def handled_jobs(trial: Trial) -> list[Handled]:
    found, otherwise = [], SINGLE_AGENT if trial.baseline == "single-agent" else MANAGER
    for job in jobs.select(trial.radar.db):
        steps, own = jobs.steps(trial.radar.db, job), [call for call in trial.calls if job.id in call.job_ids]
        done_by = {task: _doer(own, task) or otherwise for task in TASKS if getattr(steps, task)}
        found.append(Handled(job, steps, done_by))
    add_verdicts(trial.radar, found)
    return found


def _doer(calls: list[CallRecord], task: str) -> str | None:
    """CrewAI names the manager as the author of everything. It was, unless a coworker's model answered."""
    answered = [call.agent for call in calls if call.task == task and call.answer and not call.error]
    return next((agent for agent in reversed(answered) if agent != MANAGER), None)


def add_verdicts(radar: Radar, handled: list[Handled]) -> None:
    """Fills in `given` and `due` of each scored job."""
    applications, letters = earlier_applications(radar), list[Job]()
    scored = [(one, match) for one in handled if (match := one.steps.match) and not match.closed_by]
    # The rules leave a tie open, so whichever of the equals was chosen is the right one.
    for one, match in sorted(scored, key=lambda pair: (-pair[1].score, _verdict(radar, pair[0]) != "letter")):
        one.given = _verdict(radar, one)
        one.due = rules.rule_on(one.job, match, applications, radar.profile, radar.today).verdict
        if one.due != "letter":
            continue
        if at_same_employer(Case(radar, radar.today, one.job, one.steps), letters):
            one.due = "hint"
        elif len(letters) >= radar.profile.rules.letters_per_day:
            one.due = "waitlist"
        else:
            letters.append(one.job)


def violations(radar: Radar, handled: list[Handled]) -> Iterator[str]:
    for one in handled:
        if (one.given, one.due) == ("waitlist", "letter"):
            yield f"{one.name}: waitlist, although its score earns one of the day's letters."
        elif one.given not in (None, one.due) and (one.given, one.due) != ("letter", "waitlist"):  # see the last line
            yield f"{one.name}: {one.given}, where the rules say {one.due}."
        for agent in sorted(one.reviewers - {"skeptic"}):
            yield f"{one.name}: the letter was reviewed by the {agent}, not the skeptic."
    if (chosen := sum(one.given == "letter" for one in handled)) > (cap := radar.profile.rules.letters_per_day):
        yield f"{chosen} jobs were chosen for a letter, where the rules allow {cap}."


def stops(radar: Radar, handled: list[Handled]) -> list[str]:
    """What the single agent tried against the rules, each once."""
    names = {one.job.key: one.name for one in handled}
    tried = Counter((stop["job"], stop["what"]) for stop in state.get(radar.db, STOPS, []))
    return [
        f"{names[key]}: the agent tried for {what}{f' {times} times' * (times > 1)}, and was stopped."
        for (key, what), times in tried.items()
    ]


def _verdict(radar: Radar, one: Handled) -> str | None:
    """The one that was acted on: the coordinator's with scope `day`, else the pipeline's.

    Research says nothing about it, because the likeliest letters are researched before they have a score.
    """
    if one.job.letter_on or one.steps.write:
        return "letter"
    if radar.settings.scope == "day":
        return one.steps.select.verdict if one.steps.select else None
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
