"""A job while a run works on it, and the one place where a run saves what happens to it."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from job_radar_crew import rules
from job_radar_crew.folder import write_atomically
from job_radar_crew.language.tables import say
from job_radar_crew.letters.evidence import Sources, sources_for
from job_radar_crew.models import Ad, Application, Job, Letter, SourcedLine, Status, Steps, Value
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs

# The model or its server, the job, or open until the run shows how the model does at this task.
Blame = Literal["model", "job", "open"]


@dataclass(frozen=True)
class FailedTask:
    task: str
    why: str
    blame: Blame = "open"
    private: bool = False  # it may quote the letter, and so the CV


@dataclass(eq=False)
class Case:
    """A job with its stored results. One worker holds it at a time."""

    radar: Radar
    day: date
    job: Job
    steps: Steps
    admitted: set[str] = field(default_factory=set)  # the stages that it was let into in this run
    closed: bool = False  # nothing more happens to it in this run
    failure: FailedTask | None = None
    recommendation: str | None = None  # why the rules want a letter, once they have been asked in this run
    applied_before: list[Application] = field(default_factory=list)  # at this employer, for the coordinator
    researching: bool = False  # beside its match; see `EarlyResearch`
    draft: Letter | None = None  # the writer's last letter, if the guardrail refused it
    faulted: list[int] = field(default_factory=list)  # its sentences, if replacing them is enough
    web: list[SourcedLine] = field(default_factory=list)  # about the employer, for the researcher

    @property
    def next_step(self) -> str | None:
        return None if self.closed else rules.next_step(self.job, self.steps)

    def is_due(self, task: str) -> bool:
        if task == "select":  # it explains a ruling, so it is also due for a job that the rules have closed
            is_news = not (self.job.wanted or self.job.write_anyway or self.job.due_since)
            return bool(is_news and self.steps.match and not self.steps.select)
        return self.next_step == task

    @property
    def ad(self) -> Ad:
        assert self.steps.ad
        return self.steps.ad

    @property
    def sources(self) -> Sources:
        return sources_for(self.radar.knowledge, self.steps.ad, self.steps.research)

    def reason(self, phrase: str, **values: object) -> str:
        return say(self.radar.profile.language, f"reasons.{phrase}", **values).strip()

    def update(self, **columns: object) -> None:
        if any(getattr(self.job, name) != value for name, value in columns.items()):
            with self.radar.db.transaction():
                self.job = jobs.update(self.radar.db, self.job, **columns)

    def move(self, status: Status, reason: str, **columns: object) -> None:
        self.update(status=status, reason=reason, **columns)

    def close(self, status: Status, reason: str, **columns: object) -> None:
        """If the user asked for a letter while this run was judging the job, it stays due for the next."""
        with self.radar.db.transaction():
            overruled = not self.job.write_anyway and jobs.get(self.radar.db, self.job.key).write_anyway
            if not (overruled and status in ("filtered", "skipped", "hint")):
                self.move(status, reason, **columns)
            self.closed = True

    def stop_if_overtaken(self) -> bool:
        """If the user has meanwhile deleted the job or replaced its ad, what this run has found is of no use."""
        if overtaken := jobs.is_overtaken(self.radar.db, self.job, self.steps.ad):
            self.closed = True
        return overtaken

    def fail(self, failure: FailedTask) -> None:
        self.failure = failure
        self.close("error", self.reason("error", task=failure.task, why=failure.why))

    def save(self, name: str, result: Value) -> None:
        with self.radar.db.transaction():
            jobs.save_step(self.radar.db, self.job, name, result)
            setattr(self.steps, name, result)
            if self.job.status == "error" and name != "select":  # what failed last time has now worked
                self.move("new", self.reason("waiting"))

    def write_file(self, name: str, result: Value) -> None:
        """A readable copy of a result, in the job's folder."""
        write_atomically(self.radar.folder.job(self.job.key) / name, result.model_dump_json(indent=2) + "\n")


class EarlyResearch(Case):
    """A job while it is researched beside its match. If that fails, its letter's crew researches it again."""

    def __init__(self, case: Case) -> None:
        super().__init__(case.radar, case.day, case.job, case.steps)
        self.case, case.researching = case, True

    @property
    def next_step(self) -> str | None:
        return None if self.closed or self.steps.research else "research"

    def stop_if_overtaken(self) -> bool:
        self.closed = self.case.stop_if_overtaken()
        return self.closed

    def fail(self, failure: FailedTask) -> None:
        self.closed, self.case.researching = True, False

    def save(self, name: str, result: Value) -> None:
        jobs.save_step(self.radar.db, self.job, name, result)
        setattr(self.steps, name, result)
        self.case.researching = False
