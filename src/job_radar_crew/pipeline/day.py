"""A day, step by step. Resuming after a crash is just running it again."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from datetime import date, timedelta
from functools import cache
from importlib import import_module
from pathlib import Path

from filelock import FileLock, Timeout

from job_radar_crew.errors import AlreadyRunning, DeliveryError
from job_radar_crew.folder import Folder
from job_radar_crew.forms.asked import read_forms
from job_radar_crew.intake.collecting import take_in
from job_radar_crew.knowledge.conventions import cliches, conventions
from job_radar_crew.language.tables import say
from job_radar_crew.letters.finishing import adopt_edits, render_documents
from job_radar_crew.llm.endpoints import has_model, is_recorded
from job_radar_crew.models import Problem, RunReport
from job_radar_crew.pipeline.backup import backup_if_due
from job_radar_crew.pipeline.deliver import deliver, pull_verdicts
from job_radar_crew.pipeline.errands import do_errands
from job_radar_crew.pipeline.failures import attempt
from job_radar_crew.pipeline.rejudging import apply_rules_again
from job_radar_crew.pipeline.reworking import rework_letters
from job_radar_crew.pipeline.run import Run
from job_radar_crew.pipeline.scheduler import judge
from job_radar_crew.radar import Radar
from job_radar_crew.settings import Settings
from job_radar_crew.sources.fetch import Fetcher
from job_radar_crew.store import calls, database_files, jobs
from job_radar_crew.tailoring.keeping import make_cvs
from job_radar_crew.tasks.prompts import load_prompts

LOCK_SECONDS = 1  # the dashboard holds the lock for an instant when it looks whether a run is on


def run_day(
    radar: Radar,
    *,
    offline: bool = False,
    only: str | None = None,
    trial: bool = False,
    on_progress: Callable[[str], None] = lambda text: None,
) -> RunReport:
    """`only` works on that one job and reads no mail. A `trial` is for the experiment, and delivers nothing."""
    started, day, settings = time.monotonic(), radar.today, radar.settings
    _check_configuration(radar)
    with (
        alone(radar.folder),
        _logging(radar, day),
        nullcontext() if offline else closing(Fetcher()) as fetcher,
        Run(radar, day, fetcher, trial, on_progress).stored(errand=bool(only)) as run,
    ):
        db, checked, before = radar.db, _check_database(radar), jobs.revision(radar.db)

        def step(name: str, work: Callable[[], list[Problem] | None]) -> None:
            """A step that fails does not keep the later ones from telling the user so."""
            run.progress(name)
            problems, failure = attempt(radar, work)
            run.problems += [Problem(message=failure)] if failure else problems or []

        def report() -> RunReport:
            return RunReport(
                run_id=run.id,
                day=day,
                changed=jobs.changed_since(db, before),
                counts=jobs.counts(db),
                briefing=run.briefing,
                problems=list(run.problems),
                seconds=round(time.monotonic() - started, 2),
                recorded=is_recorded(settings),
                **calls.totals(db, run.id),
            )

        step("checking edited letters", lambda: adopt_edits(radar))
        if not only:
            step("reading verdicts", lambda: pull_verdicts(radar))
            step("reading mail", lambda: take_in(radar, fetcher, cache(lambda: _preload(settings))))
        checked()
        step("applying the rules", lambda: apply_rules_again(radar))
        if has_model(settings):
            step("reworking letters", lambda: rework_letters(run, only))
            step("judging", lambda: judge(run, only))
            step("answering questions", lambda: do_errands(run))
        else:
            jobs.give_reason(db, "new", say(radar.profile.language, "reasons.no_model"))
        if not trial:
            step("making documents", lambda: render_documents(radar) + make_cvs(radar))
            step("reading forms", lambda: read_forms(radar, fetcher))
            step("tidying up", lambda: _tidy_up(radar, day))
            if settings.otel_exporter_otlp_endpoint:
                step("exporting the trace", lambda: _export_trace(radar, run.id))
            step("delivering", lambda: deliver(radar, report(), one_job=bool(only)))
        return report()


def run_errands(radar: Radar, on_progress: Callable[[str], None] = lambda text: None) -> None:
    """A run that does only what the user has asked of a model: it judges no job and delivers nothing."""
    _check_configuration(radar)
    run = Run(radar, radar.today, on_progress=on_progress)
    with alone(radar.folder), _logging(radar, run.day), run.stored(errand=True):
        run.problems += do_errands(run)


def _check_database(radar: Radar) -> Callable[[], None]:
    """Reading every page of years takes a while, so it goes on beside the first steps. The result waits for it."""
    pool = ThreadPoolExecutor(1)
    sound = pool.submit(database_files.is_sound, radar.folder.database)
    pool.shutdown(wait=False)
    return lambda: None if sound.result() else radar.db.check()


def _check_configuration(radar: Radar) -> None:
    """A mistake in the profile or in `config/` is refused before anything is done."""
    radar.knowledge.listed.require_whole()
    if radar.folder.config.is_dir():
        conventions(radar.folder)
        cliches("en", radar.folder)
    load_prompts(radar.folder)


def _tidy_up(radar: Radar, day: date) -> list[Problem]:
    calls.forget_texts(radar.db, day - timedelta(radar.settings.trace_days))
    return backup_if_due(radar)


def _export_trace(radar: Radar, run_id: int) -> list[Problem]:
    from job_radar_crew.outputs.otlp import export_run
    from job_radar_crew.store.views import runs as stored

    try:
        if run := stored.run(radar.db, run_id):
            export_run(radar.settings, run, stored.calls_of_run(radar.db, run_id), radar.now())
    except DeliveryError as error:
        return [Problem(message=str(error), failure=False)]
    return []


def _preload(settings: Settings) -> None:
    """With the first new job it is certain that CrewAI is needed, so it loads while the rest of the mail comes in."""
    if has_model(settings):
        threading.Thread(target=load_crew, args=[settings]).start()


def load_crew(settings: Settings) -> None:
    import_module("job_radar_crew.crew")
    import_module("job_radar_crew.llm.gateway").provider.load(settings)


def alone(folder: Folder) -> AbstractContextManager[object]:
    return locked(folder.run_lock, "Another run is under way in this folder. Try again when it has ended.")


def locked(path: Path, refusal: str) -> AbstractContextManager[object]:
    """Takes the lock, which the `with` block then releases."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        return FileLock(path).acquire(timeout=LOCK_SECONDS)
    except Timeout:
        raise AlreadyRunning(refusal) from None


@contextmanager
def _logging(radar: Radar, day: date) -> Iterator[None]:
    class Redacting(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            return radar.settings.redact(super().format(record))

    class LogFile(logging.FileHandler):
        def handleError(self, record: logging.LogRecord) -> None:
            """On a full disk the run says so once; each lost line would print a traceback."""

    radar.folder.logs.mkdir(exist_ok=True)
    handler = LogFile(radar.folder.logs / f"{day}.log", encoding="utf-8")
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(message)s"))
    logging.getLogger("job_radar_crew").setLevel(logging.INFO)
    # On the root, so that the libraries' warnings go to the log too and not to the terminal.
    logging.root.addHandler(handler)
    logging.captureWarnings(True)
    try:
        yield
    finally:
        logging.captureWarnings(False)
        logging.root.removeHandler(handler)
        with suppress(OSError):
            handler.close()
