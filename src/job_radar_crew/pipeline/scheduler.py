"""Takes the open jobs through the stages. The scope decides only when a crew starts, and with how many jobs.

With scope `job`, a job's crew starts as soon as the job is ready. With `day`, a stage waits for all its jobs.
"""

import math
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import partial

from job_radar_crew.errors import ModelError, RunStopped, StoreError
from job_radar_crew.intake.collecting import settle_alert, unsure_alerts
from job_radar_crew.language.tables import translated
from job_radar_crew.llm.endpoints import concurrency
from job_radar_crew.models import Problem
from job_radar_crew.pipeline import admission
from job_radar_crew.pipeline.failures import explained
from job_radar_crew.pipeline.run import Run
from job_radar_crew.pipeline.stages import STAGES, Stage
from job_radar_crew.pipeline.warming import Warmer
from job_radar_crew.tasks.answers import Rejected
from job_radar_crew.tasks.case import Case, FailedTask
from job_radar_crew.tasks.extras import read_alert
from job_radar_crew.tasks.prompter import Prompter

SMALLEST_BATCH = 3  # smaller prefilter batches answer sooner; larger ones repeat the instructions less often
SPARE_WORKERS = 4  # load ads while the others wait for the model
ALERTS_PER_RUN = 10
CTRL_C_SECONDS = 0.5  # on Windows, Python sees Ctrl-C only between two waits


def judge(run: Run, only: str | None) -> None:
    with run.prompter() as prompter:
        if not only:
            _read_unsure_alerts(run, prompter)
            run.ads.compare_merges()
            run.ads.revive_saved()
        run.load(only)
        working = Scheduler(run, prompter).work()
        if stopped := prompter.stopped:
            run.problems.append(Problem(message=translated(stopped, run.radar.profile.language)))
    run.count_failures(set() if stopped else working)  # an outage is no job's fault, even if it began mid-run
    admission.leave_waiting(run, caps_were_used=not (stopped or only))


def _read_unsure_alerts(run: Run, prompter: Prompter) -> None:
    for mail_id, mail in unsure_alerts(run.radar)[:ALERTS_PER_RUN]:
        try:
            problem = settle_alert(run.radar, mail_id, mail.postings(read_alert(prompter, mail.text)))
        except ModelError as error:
            # A push may quote the problem, and a refusal may quote the mail.
            cause = "The model gave no usable answer." if isinstance(error.__cause__, Rejected) else error
            problem = Problem(message=f"An alert in an unknown layout could not be read, and is tried again. {cause}")
        except RunStopped:
            return
        run.problems += [problem] if problem else []


class Scheduler:
    def __init__(self, run: Run, prompter: Prompter) -> None:
        self._run, self._prompter, self._settings = run, prompter, run.radar.settings
        self._pool = ThreadPoolExecutor(concurrency(self._settings) + SPARE_WORKERS)
        self._warmer = Warmer()
        self._running: set[Future[None]] = set()
        self._ready: dict[str, list[Case]] = {stage.name: [] for stage in STAGES}
        self._working: set[str] = set()

    def work(self) -> set[str]:
        """Returns the tasks for which the model gave a readable answer."""
        try:
            while self._start_what_can_start():
                while not (done := wait(self._running, CTRL_C_SECONDS, FIRST_COMPLETED).done):
                    pass
                self._running -= done
                for future in done:
                    future.result()
        except Exception:
            self._prompter.stop(RunStopped("The run has failed."))
            self._pool.shutdown(cancel_futures=True)  # no worker may outlive the database and the run's lock
            raise
        finally:
            self._warmer.close()
            self._pool.shutdown(wait=False, cancel_futures=True)
        return self._working

    def _start_what_can_start(self) -> bool:
        if self._prompter.stopped:
            return bool(self._running)
        # In one transaction, so that no result arrives in between and is briefed before it is ruled on.
        with self._run.radar.db.transaction():
            for stage in STAGES:
                for case in stage.let_in(self._run):
                    if stage.prepare:
                        self._start(partial(self._prepare, stage, case), [case])
                    else:
                        self._ready[stage.name].append(case)
            for stage in STAGES:
                if self._settings.scope == "job" or not self._running:
                    ready, self._ready[stage.name] = self._ready[stage.name], []
                    for cases in self._batches(stage, ready):
                        self._start(partial(self._kickoff, stage, cases), [] if stage.name == "select" else cases)
        return bool(self._running)

    def _batches(self, stage: Stage, cases: list[Case]) -> list[list[Case]]:
        size = len(cases) or 1
        if self._settings.scope == "job" and stage.together:
            size = min(max(math.ceil(size / concurrency(self._settings)), SMALLEST_BATCH), stage.together)
        return [cases[start : start + size] for start in range(0, len(cases), size)]

    def _prepare(self, stage: Stage, case: Case) -> None:
        assert stage.prepare
        stage.prepare(self._run, case)
        with self._run.radar.db.transaction():
            self._ready[stage.name] += [case] if case.next_step else []

    def _kickoff(self, stage: Stage, cases: list[Case]) -> None:
        from job_radar_crew.tasks.batch import Batch

        batch = Batch(self._prompter, stage.tasks, cases)
        if batch.task_names:
            crew = self._run.crew(batch)
            if stage.meanwhile:
                self._warmer.start(stage.meanwhile, cases[0])
            crew.kickoff()
            self._working.update(batch.answers)
        if stage.finish:
            stage.finish(self._run, batch)

    def _start(self, work: Callable[[], None], cases: list[Case]) -> None:
        self._running.add(self._pool.submit(self._guarded, work, cases))

    def _guarded(self, work: Callable[[], None], cases: list[Case]) -> None:
        """Whatever goes wrong with these jobs touches no other. Only a disk or database that fails ends the run."""
        try:
            work()
        except (StoreError, OSError) as error:
            advice = f"A file cannot be written ({error}). Check that the disk is not full and the folder is yours."
            self._prompter.stop(error if isinstance(error, StoreError) else StoreError(advice))
        except Exception as error:
            why = explained(self._run.radar, error)
            for case in cases:
                if step := case.next_step:
                    case.fail(FailedTask(step, why, blame="job"))
            self._run.problems += [] if cases else [Problem(message=why)]
