"""Starts the daily run, the nightly work and what the user asks for, all outside the dashboard's process."""

import json
import logging
import re
import subprocess
import threading
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta, tzinfo
from pathlib import Path
from weakref import WeakSet

from pydantic import AwareDatetime, BaseModel, TypeAdapter

from job_radar_crew.actions.errands import Errands, cause_of_exit, launch, note_failure
from job_radar_crew.errors import RadarError, UsageError
from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.llm.endpoints import has_model
from job_radar_crew.models import Problem
from job_radar_crew.settings import Settings, load_settings

log = logging.getLogger(__name__)

CHORES = {"run": ("run",), "backup": ("backup",), "eval": ("eval", "--nightly")}  # arguments of `job-radar`
NIGHT = time(3, 30)
# Timers stand still while a machine sleeps, so the schedule looks at the clock instead of sleeping until the time.
TICK_SECONDS = 20


_errands: dict[Path, Errands] = {}
_runs: WeakSet[threading.Thread] = WeakSet()  # spawned, and perhaps not yet holding the lock

RETRY_MINUTES = (5, 15, 30, 60)  # to the next try; the last one repeats
MOST_PUSHES = 2  # If pushes get through, one service is down and not the network, and each try would push again.
# How the mailbox, feeds, Google, models and pushes say so. A wrong guess costs a run that finds nothing to do.
NO_CONNECTION = re.compile(
    r"(?i)connection (error|refused|reset|to \S+ failed)|could not be reached|did not answer|not connect"
    r"|name resolution|not known|unreachable|no route|timed out|getaddrinfo"
)
NOT_PUSHED = "push was not delivered"


def errands_of(folder: Folder) -> Errands:
    def is_busy() -> bool:
        return any(run.is_alive() for run in list(_runs)) or is_running(folder)

    return _errands.setdefault(folder.root, Errands(folder, is_busy))


def start_run(folder: Folder, *arguments: str) -> None:
    """Has `job-radar run`, or the given command, done as soon as no run is under way. Returns at once."""
    errands_of(folder).ask(arguments or ("run",))


def get_ready(folder: Folder) -> None:
    """The user is about to ask for a model's work."""
    with suppress(UsageError):
        if has_model(load_settings(folder)):
            errands_of(folder).get_ready()


def is_at_work(folder: Folder) -> bool:
    return errands_of(folder).is_pending or is_running(folder)


def spawn(folder: Folder, arguments: tuple[str, ...]) -> threading.Thread:
    """The returned thread ends with the process. It collects the exit status, which leaves no zombie."""
    process = launch(folder, "job_radar_crew", *arguments, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)

    def collect() -> None:
        if code := process.wait():
            log.warning("`job-radar %s` ended with exit code %d.", arguments[0], code)
        if code < 0 and arguments[0] == "run":
            note_failure(folder, cause_of_exit(code))

    collector = threading.Thread(target=collect, name=f"job-radar {arguments[0]}", daemon=True)
    collector.start()
    if arguments[0] == "run":
        _runs.add(collector)
    return collector


def is_running(folder: Folder) -> bool:
    from filelock import FileLock, Timeout

    if not folder.data.is_dir():
        return False
    try:
        with FileLock(folder.run_lock, blocking=False):
            return False
    except Timeout:
        return True


def next_time(at: time, after: datetime, zone: tzinfo) -> datetime:
    """When the clock next shows this time: once a day, also where daylight saving skips or repeats it."""
    from cronsim import CronSim

    return next(CronSim(f"{at.minute} {at.hour} * * *", after.astimezone(zone))).astimezone(UTC)


def _chores(settings: Settings) -> dict[str, time]:
    """Those that are switched on, each with its time of day."""
    return {"run": settings.run_at, "backup": NIGHT} | ({"eval": NIGHT} if settings.eval_nightly else {})


class DailySchedule:
    """Does one chore at a time. However many mornings were missed, it makes up for them with one run."""

    def __init__(self, folder: Folder, settings: Settings) -> None:
        self.folder = folder
        self.chores = _chores(settings)
        self._record = folder.data / "schedule.json"
        self._started = self._read_record()
        self._busy: threading.Thread | None = None
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="scheduler", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """A chore that has begun is left to finish."""
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()

    def tick(self, now: datetime, zone: tzinfo) -> None:
        """Starts the first chore that is due, unless something is at work."""
        known = dict(self._started)
        for name in self.chores:
            # The first start waits for the set time, and so does a clock that was put back.
            self._started[name] = min(self._started.get(name, now), now)
        due = [name for name, at in self.chores.items() if next_time(at, self._started[name], zone) <= now]
        again = retry_is_due(self.folder, now.astimezone(zone))
        if (due or again) and not (self._busy and self._busy.is_alive()) and not is_at_work(self.folder):
            self._busy = spawn(self.folder, CHORES[due[0]] if due else ("run", "--retry"))
            if due:
                self._started[due[0]] = now
        if self._started != known:
            self._write_record()

    def follow(self, settings: Settings, now: datetime, zone: tzinfo) -> None:
        """A new time of day counts from now, so one that is past today starts no second run."""
        old, last = self.chores["run"], self._started.get("run")
        if settings.run_at != old and last and next_time(old, last, zone) > now:
            self._started["run"] = now
            self._write_record()
        self.chores = _chores(settings)

    def _watch(self) -> None:
        from tzlocal import get_localzone

        while True:
            try:
                now, zone = datetime.now(UTC), get_localzone()
                with suppress(RadarError):  # a mistake in .env leaves the times as they were, and the run reports it
                    self.follow(load_settings(self.folder), now, zone)
                self.tick(now, zone)
            except Exception:  # a full disk today must not cost tomorrow's run
                log.exception("The schedule could not be kept. Trying again shortly.")
            if self._stopping.wait(TICK_SECONDS):
                return

    def _write_record(self) -> None:
        write_atomically(self._record, json.dumps(self._started, default=datetime.isoformat))

    def _read_record(self) -> dict[str, datetime]:
        """When each chore last began. It is a file, so that the schedule goes on beside a damaged database."""
        try:
            return TypeAdapter(dict[str, AwareDatetime]).validate_json(self._record.read_bytes())
        except (OSError, ValueError):
            return {}


class Retry(BaseModel):
    """A run found no network, and `job-radar run --retry` makes up for it later that day."""

    failed_at: AwareDatetime
    tries: int
    pushes: int


def note_outcome(folder: Folder, problems: list[Problem], pushing: bool, now: datetime) -> None:
    said = [problem.message for problem in problems]
    if not any(map(NO_CONNECTION.search, said)):
        _retry_file(folder).unlink(missing_ok=True)
        return
    retry = _todays_retry(folder, now) or Retry(failed_at=now, tries=0, pushes=0)
    pushed = pushing and not any(NOT_PUSHED in message for message in said)
    _save_retry(folder, Retry(failed_at=now, tries=retry.tries + 1, pushes=retry.pushes + pushed))


def retry_is_due(folder: Folder, now: datetime) -> bool:
    retry = _todays_retry(folder, now)
    if retry is None or retry.pushes >= MOST_PUSHES:
        return False
    return now >= retry.failed_at + timedelta(minutes=RETRY_MINUTES[min(retry.tries, len(RETRY_MINUTES)) - 1])


def take_retry(folder: Folder, now: datetime) -> bool:
    """Whether a try is due. If that try ends before it can report, for a broken profile say, no other follows."""
    retry = _todays_retry(folder, now)
    if retry is None or not retry_is_due(folder, now):
        return False
    _save_retry(folder, retry.model_copy(update={"failed_at": now.replace(hour=23, minute=59)}))
    return True


def _todays_retry(folder: Folder, now: datetime) -> Retry | None:
    try:
        retry = Retry.model_validate_json(_retry_file(folder).read_bytes())
    except (OSError, ValueError):
        return None
    return retry if retry.failed_at.astimezone(now.tzinfo).date() == now.date() else None


def _save_retry(folder: Folder, retry: Retry) -> None:
    write_atomically(_retry_file(folder), retry.model_dump_json())


def _retry_file(folder: Folder) -> Path:
    return folder.data / "retry.json"
