"""The jobs that are open in a run, and the one place where a run saves what happens to them."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property

from job_radar_crew import rules
from job_radar_crew.folder import write_atomically
from job_radar_crew.intake.ranking import rank
from job_radar_crew.language.tables import say
from job_radar_crew.letters.evidence import Sources, sources_for, with_current_labels
from job_radar_crew.models import Application, Job, Problem, SourcedLine, Status, Steps, Value
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, runs
from job_radar_crew.tracker.history import earlier_applications

log = logging.getLogger(__name__)

MOST_AD_TRIES = 10
HINT_DAYS = 30  # for this long, a hint becomes a recommendation again when the earlier application stops counting


@dataclass(eq=False)
class Case:
    """A job with its stored results. One worker holds it at a time."""

    job: Job
    steps: Steps
    admitted: set[str] = field(default_factory=set)  # the stages that its caps let it into today
    closed: bool = False  # nothing more happens to it in this run
    recommendation: str | None = None  # why the rules want a letter, once they have been asked in this run
    web: list[SourcedLine] = field(default_factory=list)

    @property
    def next_step(self) -> str | None:
        return None if self.closed else rules.next_step(self.job, self.steps)

    @property
    def awaits_briefing(self) -> bool:
        return bool(self.steps.match and not self.steps.select and not self.job.write_anyway)


@dataclass(frozen=True)
class Setback:
    case: Case
    task: str
    model: str
    why: str
    private: bool  # it may quote the letter, and so the CV


class Board:
    def __init__(self, radar: Radar, day: date, run_id: int, on_progress: Callable[[str], None]) -> None:
        self.radar, self.day, self.run_id = radar, day, run_id
        self.profile = radar.profile
        self.lock = threading.RLock()
        self.briefing = ""
        self.problems: list[Problem] = []
        self.cases: list[Case] = []
        self._setbacks: list[Setback] = []
        self._on_progress = on_progress

    def load(self, only: str | None = None) -> None:
        """The most promising first. `only` narrows the run to one job."""
        db, hints_since = self.radar.db, self.day - timedelta(HINT_DAYS)
        tries = self.profile.rules.tries
        found = [jobs.get(db, only)] if only else jobs.open_on(db, self.day, tries, MOST_AD_TRIES, hints_since)
        self.cases = [Case(job, jobs.steps(db, job)) for job in rank(found, self.day)]
        for case in self.cases:
            case.closed = case.job.status in ("skipped", "expired", "filtered") and not only
            for name in ("write", "revise"):
                if case.next_step and (draft := getattr(case.steps, name)):
                    setattr(case.steps, name, with_current_labels(draft, self.sources(case).lines))

    @cached_property
    def applications(self) -> list[Application]:
        return earlier_applications(self.radar)

    def sources(self, case: Case) -> Sources:
        return sources_for(self.radar.knowledge, case.steps.ad, case.steps.research)

    def say(self, phrase: str, **values: object) -> str:
        return say(self.profile.language, f"reasons.{phrase}", **values).strip()

    def progress(self, text: str) -> None:
        log.info("%s", text)
        runs.note_progress(self.radar.db, self.run_id, text)
        self._on_progress(text)

    def update(self, case: Case, **columns: object) -> None:
        with self.lock:
            if any(getattr(case.job, name) != value for name, value in columns.items()):
                case.job = jobs.update(self.radar.db, case.job, **columns)

    def move(self, case: Case, status: Status, reason: str, **columns: object) -> None:
        self.update(case, status=status, reason=reason, **columns)

    def close(self, case: Case, status: Status, reason: str, **columns: object) -> None:
        with self.lock:
            if not (status in ("filtered", "skipped", "hint") and self._overruled(case)):
                self.move(case, status, reason, **columns)
            case.closed = True

    def _overruled(self, case: Case) -> bool:
        """Whether the user asked for a letter while this run was judging the job. It then stays due for the next."""
        return not case.job.write_anyway and jobs.get(self.radar.db, case.job.key).write_anyway

    def save(self, case: Case, name: str, result: Value) -> None:
        """Stores a step together with the status that follows from it, and a readable copy in the job's folder."""
        self.copy_to_folder(case, name, result)
        with self.lock, self.radar.db.transaction():
            jobs.save_step(self.radar.db, case.job, name, result)
            setattr(case.steps, name, result)
            if case.job.status == "error" and name != "select":  # what failed last time has now worked
                self.move(case, "new", self.say("waiting"))
            if name == "prefilter" and case.steps.prefilter and not case.steps.prefilter.keep:
                why = case.steps.prefilter.reason or self.say("no_fit")
                self.close(case, "filtered", self.say("filtered", why=why))
            elif name == "match" and case.steps.match:
                self.update(case, score=case.steps.match.score)

    def copy_to_folder(self, case: Case, name: str, result: Value) -> None:
        write_atomically(self.radar.folder.job(case.job.key) / f"{name}.json", result.model_dump_json(indent=2) + "\n")

    def fail(self, case: Case, task: str, model: str, why: str, private: bool = False) -> None:
        why = self.radar.settings.redact(why)
        log.warning("%s failed for job %s", task, case.job.key)
        with self.lock:
            self._setbacks.append(Setback(case, task, model, why, private))
            self.close(case, "error", self.say("error", task=task, why=why))

    def count_setbacks(self, working: set[str]) -> None:
        """A failure costs a job one of its tries, unless the model never worked: then it was not the job's fault."""
        for setback in self._setbacks:
            case, tries = setback.case, setback.case.job.tries + 1
            if setback.model and setback.model not in working:
                self.move(case, "new", self.say("model_down", why=setback.why))
            elif tries < self.profile.rules.tries:
                self.update(case, tries=tries)
            else:
                reason = self.say("given_up", tries=tries, task=setback.task, why=setback.why, key=case.job.key)
                self.update(case, tries=tries, reason=reason)
        if self._setbacks:
            first, count = self._setbacks[0], len(self._setbacks)
            cause = "its answers failed the checks. `job-radar list` says how." if first.private else first.why
            self.problems.append(
                Problem(message=f"{count} job{'s' * (count > 1)} failed, first at {first.task}: {cause}")
            )
