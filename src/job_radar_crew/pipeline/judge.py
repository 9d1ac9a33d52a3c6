"""Takes the open jobs from the prefilter to their letters, by job or all at once."""

import logging
import math
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import TYPE_CHECKING

from job_radar_crew import rules
from job_radar_crew.errors import RadarError, RunStopped, StoreError
from job_radar_crew.intake.collecting import unsure_alerts
from job_radar_crew.letters import finishing
from job_radar_crew.llm.endpoints import concurrency
from job_radar_crew.models import Problem
from job_radar_crew.pipeline import admission
from job_radar_crew.pipeline.ads import Ads
from job_radar_crew.pipeline.board import Board, Case
from job_radar_crew.pipeline.research import web_lines
from job_radar_crew.sources.fetch import Fetcher
from job_radar_crew.tasks.prompts import Prompts

if TYPE_CHECKING:
    from job_radar_crew.pipeline.crews import Crews

log = logging.getLogger(__name__)

# Smaller prefilter batches answer sooner; larger ones repeat the instructions less often.
SMALLEST_BATCH, LARGEST_BATCH = 4, 15
SPARE_WORKERS = 4  # load ads while the others wait for the model
ALERTS_PER_RUN = 10


class Judge:
    def __init__(self, board: Board, prompts: Prompts, fetcher: Fetcher | None, free: bool) -> None:
        self._board, self._prompts, self._fetcher, self._free = board, prompts, fetcher, free
        self._settings = board.radar.settings
        self._ads = Ads(board, fetcher)
        self._pool = ThreadPoolExecutor(concurrency(self._settings) + SPARE_WORKERS)
        self._running: set[Future[None]] = set()
        self._loading = threading.Lock()
        self._crews: Crews | None = None
        self._broken: RadarError | None = None

    def run(self, only: str | None) -> None:
        board = self._board
        try:
            if not only:
                self._read_unsure_alerts()
                self._ads.revive_saved()
            board.load(only)
            admission.rest_failing_ads(board)
            if self._settings.scope == "day":
                self._all_at_once()
            else:
                self._job_by_job()
            stopped = self._stopped
        except Exception:
            self._break_off(RunStopped("The run has failed."))
            self._pool.shutdown(cancel_futures=True)  # no worker may outlive the database and the run's lock
            raise
        finally:
            self._pool.shutdown(wait=False, cancel_futures=True)
            if self._crews:
                self._crews.gateway.close()
        if stopped:
            board.problems.append(Problem(message=str(stopped)))
        board.count_setbacks(self._crews.gateway.working if self._crews else set())
        admission.leave_waiting(board)

    def _job_by_job(self) -> None:
        board, briefed = self._board, False
        due = admission.to_prefilter(board)
        size = min(max(math.ceil(len(due) / concurrency(self._settings)), SMALLEST_BATCH), LARGEST_BATCH)
        for start in range(0, len(due), size):
            self._start(lambda batch: self._kickoff("prefilter", batch), due[start : start + size])
        while True:
            if not self._stopped:
                with board.lock:  # or a match could end in between, and be briefed before it is ruled on
                    for case in admission.to_match(board):
                        self._start(self._match, [case])
                    for case in admission.to_letters(board):
                        self._start(self._letter, [case])
                    if not briefed and not admission.unjudged(board):
                        briefed = True  # beside the letters, which do not wait for it
                        self._start(self._brief, [])
            if not self._running:
                return
            done, self._running = wait(self._running, return_when=FIRST_COMPLETED)
            for future in done:
                future.result()

    def _match(self, cases: list[Case]) -> None:
        self._ads.load(*cases)
        self._kickoff("match", [case for case in cases if case.next_step])

    def _letter(self, cases: list[Case]) -> None:
        self._ads.confirm(*cases)
        self._kickoff("letter", [case for case in cases if case.next_step not in (None, "finish")])
        self._finish(cases)

    def _brief(self, _: list[Case]) -> None:
        self._kickoff("select", [case for case in self._board.cases if case.awaits_briefing])

    def _all_at_once(self) -> None:
        board = self._board
        admission.to_prefilter(board)
        if not any(case.next_step == "prefilter" for case in board.cases):
            self._prepare("match")  # only then is it known whether a model is needed at all
            self._prepare("select")
        busy = any(case.awaits_briefing or (case.next_step and case.admitted) for case in board.cases)
        self._start(lambda _: self._kickoff("day", board.cases if busy else []), [])
        self._running.pop().result()
        self._finish(board.cases)

    def _prepare(self, task: str, cases: list[Case] | None = None) -> None:
        """The Python steps before a task. With scope `job` most of them have happened before the crew starts."""
        board, whole_day = self._board, self._settings.scope == "day"
        if whole_day and task == "match":
            while admitted := admission.to_match(board):
                list(self._pool.map(lambda case: self._guarded(lambda one: self._ads.load(*one), [case]), admitted))
        elif whole_day and task == ("research" if self._free else "select"):
            admit = admission.as_the_coordinator_says if self._free else admission.to_letters
            while admitted := admit(board):
                for case in admitted:
                    self._ads.confirm(case)
        if task == "research":
            for case in cases or []:
                if case.next_step == "research" and "letter" in case.admitted:
                    case.web = web_lines(board, case, self._fetcher)

    def _kickoff(self, name: str, cases: list[Case]) -> None:
        if cases and not self._stopped:
            self._load_crews().kickoff(name, cases, lambda task: self._prepare(task, cases))

    def _finish(self, cases: list[Case]) -> None:
        for case in cases:
            letter = case.steps.revise or case.steps.write
            if letter and case.next_step == "finish" and "letter" in case.admitted:
                case.job = finishing.finish(self._board.radar, case.job, letter, rules.open_findings(case.steps))
                case.closed = True

    def _read_unsure_alerts(self) -> None:
        for mail_id, mail in unsure_alerts(self._board.radar)[:ALERTS_PER_RUN]:
            try:
                problem = self._load_crews().read_alert(mail_id, mail)
            except RunStopped:
                return
            self._board.problems += [problem] if problem else []

    def _start(self, work: Callable[[list[Case]], None], cases: list[Case]) -> None:
        self._running.add(self._pool.submit(self._guarded, work, cases))

    def _guarded(self, work: Callable[[list[Case]], None], cases: list[Case]) -> None:
        """Whatever goes wrong with these jobs touches no other. Only a disk or database that fails ends the run."""
        try:
            work(cases)
        except (StoreError, OSError) as error:
            advice = f"A file cannot be written ({error}). Check that the disk is not full and the folder is yours."
            self._break_off(error if isinstance(error, StoreError) else StoreError(advice))
        except Exception as error:
            log.exception("unexpected failure")
            why = f"An unexpected {type(error).__name__}; see the log in {self._board.radar.folder.logs}."
            for case in cases:
                if step := case.next_step:
                    self._board.fail(case, step, "", why)
            self._board.problems += [] if cases else [Problem(message=why)]

    def _break_off(self, cause: RadarError) -> None:
        self._broken = self._broken or cause
        if self._crews:
            self._crews.gateway.stop(cause)

    def _load_crews(self) -> "Crews":
        with self._loading:
            if not self._crews:
                from job_radar_crew.pipeline.crews import Crews

                self._crews = Crews(self._board, self._prompts, self._free)
            return self._crews

    @property
    def _stopped(self) -> RadarError | None:
        return self._broken or (self._crews.gateway.stopped if self._crews else None)
