"""The stages that a job passes, for both scopes: who is let in, what Python does first, and which tasks follow."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import TYPE_CHECKING

from job_radar_crew import rules
from job_radar_crew.language.employers import employer_key
from job_radar_crew.language.text import clean
from job_radar_crew.letters import finishing
from job_radar_crew.letters.renaming import old_names, readdressed, with_corrections
from job_radar_crew.models import TASKS, Problem, SourcedLine
from job_radar_crew.pipeline import admission, warming
from job_radar_crew.pipeline.run import Run
from job_radar_crew.store import jobs, runs, state
from job_radar_crew.tasks.case import Case

if TYPE_CHECKING:
    from job_radar_crew.tasks.batch import Batch

RESEARCH_KEPT_FOR = timedelta(weeks=4)
LONGEST_BRIEFING = 1200  # characters
LETTER_TASKS = TASKS[TASKS.index("research") :]


@dataclass(frozen=True)
class Stage:
    name: str
    tasks: tuple[str, ...]
    admit: Callable[[Run], list[Case]]  # the jobs that may enter now, under the day's caps
    prepare: Callable[[Run, Case], None] | None = None
    finish: Callable[[Run, "Batch"], None] | None = None
    together: int = 1  # with scope `job`, the most jobs that share a crew; 0 for all
    meanwhile: Callable[[Case], None] | None = None  # while its crew waits for the model

    def let_in(self, run: Run) -> list[Case]:
        for case in (cases := self.admit(run)):
            case.admitted.add(self.name)
        return cases


def web_lines(run: Run, case: Case) -> list[SourcedLine]:
    """What the web says of the employer. It is kept for some weeks."""
    db, employer = run.radar.db, employer_key(case.job.company)
    kept = state.get(db, f"research:{employer}")
    if kept and run.day - date.fromisoformat(kept["day"]) < RESEARCH_KEPT_FOR:
        return [SourcedLine.model_validate(line) for line in kept["lines"]]
    if not (employer and run.fetcher):
        return []
    from job_radar_crew.sources.research.employer_site import gather

    if lines := gather(case.job.company, case.ad, run.radar.settings, run.fetcher):
        state.put(db, f"research:{employer}", {"day": str(run.day), "lines": [line.model_dump() for line in lines]})
    return lines


def _before_match(run: Run, case: Case) -> None:
    run.ads.load(case)
    parts = run.ads.taken_out_of(case)
    with run.radar.db.transaction():  # the scheduler reads the list in one too
        run.cases += [Case(run.radar, run.day, job, jobs.steps(run.radar.db, job)) for job in parts]


def _before_letter(run: Run, case: Case) -> None:
    run.ads.confirm(case)
    _before_research(run, case)


def _before_research(run: Run, case: Case) -> None:
    if case.next_step == "research":
        case.web = web_lines(run, case)


def _keep_briefing(run: Run, batch: "Batch") -> None:
    if "select" in batch.answers:
        run.briefing = clean(getattr(batch.answers["select"], "briefing", ""))[:LONGEST_BRIEFING]
        runs.note_briefing(run.radar.db, run.id, run.briefing)
    if any(case.is_due("select") for case in batch.cases) and not batch.prompter.stopped:
        run.problems.append(Problem(message="The coordinator wrote no usable briefing.", failure=False))


def _store_letters(run: Run, batch: "Batch") -> None:
    for case in batch.cases:
        if case.next_step == "finish" and (letter := case.steps.revise or case.steps.write):
            if case.stop_if_overtaken():
                continue
            job = with_corrections(run.radar, case.job)
            findings = [*rules.open_findings(case.steps), *old_names(run.radar, letter, case.job, job)]
            case.job = finishing.finish(run.radar, job, readdressed(run.radar, letter, case.job, job), findings)
            case.closed = True


STAGES = [
    Stage("prefilter", ("prefilter",), admission.to_prefilter, together=15, meanwhile=warming.page_reader),
    Stage("match", ("match",), admission.to_match, _before_match),
    Stage("research", ("research",), admission.to_early_research, _before_research),
    Stage("select", ("select",), admission.to_briefing, finish=_keep_briefing, together=0),
    Stage("letter", LETTER_TASKS, admission.to_letters, _before_letter, _store_letters, meanwhile=warming.fact_check),
]
