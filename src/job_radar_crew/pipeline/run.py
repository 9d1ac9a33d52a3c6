"""One run: its open jobs, its problems and its progress."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any

from job_radar_crew.intake.ranking import rank
from job_radar_crew.letters.evidence import relabelled
from job_radar_crew.llm.endpoints import is_recorded
from job_radar_crew.models import Application, Job, Problem
from job_radar_crew.pipeline.ads import MOST_AD_TRIES, Ads
from job_radar_crew.radar import Radar
from job_radar_crew.sources.fetch import Fetcher
from job_radar_crew.store import jobs, outcomes, runs
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.prompter import Prompter
from job_radar_crew.tracker.history import earlier_applications

if TYPE_CHECKING:
    from job_radar_crew.tasks.batch import Batch

log = logging.getLogger(__name__)

HINT_DAYS = 30  # for this long, a hint becomes a recommendation again when the earlier application stops counting
UNSENT_DAYS = 14  # for this long, a letter that was not sent keeps its employer from getting a second
SEE_THE_LIST = " `job-radar list` says how."
# CrewAI 1.15.30 caches tasks under id(instance), so a dropped instance could pass its job on to a new one.
CREWS: list[object] = []


@dataclass
class Run:
    radar: Radar
    day: date
    fetcher: Fetcher | None = None
    trial: bool = False  # of the experiment: a manager delegates freely, and with scope `day` the coordinator selects
    on_progress: Callable[[str], None] = lambda text: None
    id: int = 0
    briefing: str = ""
    problems: list[Problem] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.profile, self.ads = self.radar.profile, Ads(self.radar, self.day, self.fetcher)

    @contextmanager
    def stored(self, errand: bool = False) -> Iterator["Run"]:
        """Stores the run's start, and its end with the problems. One that dies has no end."""
        radar, settings = self.radar, self.radar.settings
        self.id = runs.start(radar.db, radar.now(), settings.process, settings.scope, is_recorded(settings), errand)
        yield self
        for problem in self.problems:
            log.warning("%s", problem.message)
        runs.end(radar.db, self.id, radar.now(), self.problems)

    def prompter(self) -> closing[Prompter]:
        """A new one for each part of the run, so that a stop in one part does not decide for the next."""
        return closing(Prompter(self.radar, self.day, self.id, self.progress))

    def crew(self, batch: "Batch") -> Any:
        """The crew for this batch, ready to kick off."""
        from job_radar_crew.crew import JobRadarCrew  # loading CrewAI takes seconds

        CREWS.append(crew := JobRadarCrew(batch, self.radar.settings.process, free=self.trial))
        return crew.crew()

    def load(self, only: str | None = None) -> None:
        """The most promising first. `only` narrows the run to one job."""
        db, hints_since = self.radar.db, self.day - timedelta(HINT_DAYS)
        tries = self.profile.rules.tries
        found = [jobs.get(db, only)] if only else jobs.open_on(db, self.day, tries, MOST_AD_TRIES, hints_since)
        self.cases = [Case(self.radar, self.day, job, jobs.steps(db, job)) for job in rank(found, self.day)]
        for case in self.cases:
            case.closed = (case.job.status in ("skipped", "expired", "filtered") and not only) or self.ads.rests(case)
            for name in ("write", "revise"):
                if case.next_step and (draft := getattr(case.steps, name)):
                    setattr(case.steps, name, relabelled(draft, case.sources))

    @cached_property
    def applications(self) -> list[Application]:
        return earlier_applications(self.radar)

    @cached_property
    def unsent_letters(self) -> list[Job]:
        found = outcomes.with_unsent_letter(self.radar.db, self.day - timedelta(UNSENT_DAYS))
        return [job for job in found if job.status in ("letter", "needs_you") and job.letter_on]

    def progress(self, text: str) -> None:
        log.info("%s", text)
        runs.note_progress(self.radar.db, self.id, text)
        self.on_progress(text)

    def count_failures(self, working: set[str]) -> None:
        """A failure costs a job one of its tries, unless it was the model's. `working`: the tasks it answered."""
        failed = [(case, case.failure) for case in self.cases if case.failure]
        for case, failure in failed:
            log.warning("%s failed for job %s", failure.task, case.job.key)
            tries = case.job.tries + 1
            if failure.blame == "model" or (failure.blame == "open" and failure.task not in working):
                case.move("new", case.reason("model_down", why=failure.why))
            elif tries < self.profile.rules.tries:
                case.update(tries=tries)
            else:
                reason = case.reason("given_up", tries=tries, task=failure.task, why=failure.why, key=case.job.key)
                case.update(tries=tries, reason=reason)
        if failed:
            first, count = failed[0][1], len(failed)
            cause = f"its answers failed the checks.{SEE_THE_LIST}" if first.private else first.why
            self.problems.append(
                Problem(message=f"{count} job{'s' * (count > 1)} failed, first at {first.task}: {cause}")
            )
