"""Does what the user has asked for a finished letter: a new version, a correction, or the skeptic's opinion.

The letter stays as it is until all has worked. So a failure or a crash loses nothing but the calls.
"""

from functools import partial

from job_radar_crew import rules
from job_radar_crew.errors import ModelError
from job_radar_crew.language.tables import say
from job_radar_crew.letters import files, finishing, questions, versions
from job_radar_crew.letters.evidence import relabelled
from job_radar_crew.models import Job, Letter, Problem, Research, Review, Value
from job_radar_crew.pipeline.failures import attempt
from job_radar_crew.pipeline.run import Run
from job_radar_crew.store import applications, jobs, letters
from job_radar_crew.store.letters import Request
from job_radar_crew.tasks.case import Case, FailedTask
from job_radar_crew.tasks.prompter import Prompter

TASKS = {"rewrite": ("review", "revise", "recheck"), "correct": ("revise", "recheck"), "review": ("review",)}


class Rework(Case):
    """Its results stay in memory, and its failure is not the job's."""

    def save(self, name: str, result: Value) -> None:
        setattr(self.steps, name, result)

    def fail(self, failure: FailedTask) -> None:
        self.failure, self.closed = failure, True

    def write_file(self, name: str, result: Value) -> None:
        pass


def rework_letters(run: Run, only: str | None) -> list[Problem]:
    radar, problems = run.radar, []
    if not (due := [job for job in letters.with_open_request(radar.db) if only in (None, job.key)]):
        return []
    with run.prompter() as prompter:
        for job in due:
            request, letter, failed = letters.request_of(radar.db, job), letters.present(radar.db, job), None
            if request and letter and not applications.of_job(radar.db, job):
                _, failure = attempt(radar, partial(_rework, run, prompter, job, letter, request))
                if failure:
                    failed = request.model_copy(update={"failure": failure})
                    # Without its cause: a push may quote the problem, and a refusal may quote the letter.
                    told = say(run.profile.language, f"letters.failed_{request.kind}", why="").strip()
                    problems.append(Problem(message=f"{job.title}: {told} `job-radar show {job.key}`"))
            if letters.request_of(radar.db, job) == request:  # or the user has asked for something else meanwhile
                letters.set_request(radar.db, job, failed)
    return problems


def _rework(run: Run, prompter: Prompter, job: Job, letter: Letter, request: Request) -> None:
    from job_radar_crew.tasks.rewriting import rewrite

    radar = run.radar
    steps = jobs.steps(radar.db, job)
    steps.research = steps.research or Research()
    steps.write = steps.review = steps.revise = steps.recheck = steps.letter = None
    case = Rework(radar, run.day, job, steps)
    current, kept = relabelled(letter, case.sources), []
    steps.write = current.model_copy(update={"findings": []})
    if request.kind == "rewrite":
        run.progress(f"write: {job.title}")
        steps.write = rewrite(prompter, case, current, request.instruction)
        kept = steps.write.findings
    elif request.kind == "correct":
        false = questions.to_reword(letter, case.sources)
        steps.review = Review(findings=[one for one in letter.findings if one.quote in false and one.blocks])
        kept = [one for one in letter.findings if one.question and one.quote not in false]
    elif request.kind == "review":
        kept = [one for one in letter.findings if one.question and one.blocks]
    _run_crew(run, prompter, case, TASKS[request.kind])
    new = (steps.revise or steps.write).model_copy(deep=True)
    for sentence in new.sentences if request.kind == "review" else []:
        sentence.reviewed = True
    with files.lock(radar):
        job = finishing.follow_file(radar, jobs.get(radar.db, job.key))
        present = letters.present(radar.db, job)
        if not present or versions.stamp(present) != versions.stamp(letter) or applications.of_job(radar.db, job):
            raise ModelError(say(run.profile.language, "letters.changed_meanwhile"))
        new = finishing.judged(radar, job, new, [*kept, *rules.open_findings(steps)])
        cause: letters.Cause = "rewritten" if request.kind == "rewrite" else "answered"
        finishing.check_and_store(radar, job, new, cause, request.instruction, fulfils=request)


def _run_crew(run: Run, prompter: Prompter, case: Rework, tasks: tuple[str, ...]) -> None:
    from job_radar_crew.tasks.batch import Batch

    batch = Batch(prompter, tasks, [case])
    if batch.task_names:
        run.crew(batch).kickoff()
    if case.failure or prompter.stopped:
        raise ModelError(case.failure.why if case.failure else str(prompter.stopped))
    if case.next_step in tasks:
        raise ModelError(say(run.profile.language, "letters.failed_checks"))
