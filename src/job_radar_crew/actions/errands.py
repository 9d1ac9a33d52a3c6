"""What the user asks of a model from the dashboard: one thing after the other, in a process that has CrewAI loaded.

Loading takes seconds and much memory. So that process starts when a form is touched, and ends when it is not used.
The work itself is noted in the store, where the next run finds whatever a restart makes this queue forget.
"""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from job_radar_crew.errors import RadarError
from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.settings import HOME, load_settings

IDLE_SECONDS = 600  # time enough to read an ad between opening it and sending it
LOOK_SECONDS = 0.1
KILLED = -9
DAY = ""  # the subject of an errand that is about no one job

Arguments = tuple[str, ...]  # of `job-radar`; the second is the job's key


class ErrandState(NamedTuple):
    pending: bool
    waits: bool  # for a run or another errand
    failure: str


class Errands:
    def __init__(self, folder: Folder, is_busy: Callable[[], bool]) -> None:
        self._folder, self._is_busy = folder, is_busy
        self._changed = threading.Condition()
        self._queue: list[Arguments] = []
        self._current: Arguments | None = None
        self._failures: dict[str, str] = {}
        self._idle_until = 0.0
        self._thread: threading.Thread | None = None
        self._process: subprocess.Popen[str] | None = None
        self._started_with: object = None

    def ask(self, arguments: Arguments) -> None:
        """Returns at once. Asked twice while it waits, a thing is done once."""
        with self._changed:
            self._note(arguments, "")
            try:
                load_settings(self._folder)
            except RadarError as error:
                self._note(arguments, str(error))
                return
            if arguments not in self._queue:
                self._queue.append(arguments)
            self.get_ready()

    def get_ready(self) -> None:
        with self._changed:
            self._idle_until = time.monotonic() + IDLE_SECONDS
            if not self._thread:
                self._thread = threading.Thread(target=self._serve, name="errands", daemon=True)
                self._thread.start()
            self._changed.notify()

    def close(self) -> None:
        """Forgets what waits. What has begun is finished."""
        with self._changed:
            self._queue, self._idle_until, thread = [], 0, self._thread
            self._changed.notify()
        if thread:
            thread.join()

    @property
    def is_pending(self) -> bool:
        with self._changed:
            return bool(self._current or self._queue)

    def state_of(self, subject: str) -> ErrandState:
        with self._changed:
            under_way = self._current is not None and _subject(self._current) == subject
            queued = subject in map(_subject, self._queue)
            waits = queued and not under_way and (self._current is not None or self._is_busy())
            failure = self._failures.get(subject, "") if subject else last_failure(self._folder)
            return ErrandState(under_way or queued, waits, failure)

    def _serve(self) -> None:
        while arguments := self._next():
            try:
                failure = self._do(arguments)
            except OSError as error:
                failure = str(error)
            with self._changed:
                if failure is None:
                    self._queue.insert(0, arguments)
                else:
                    self._note(arguments, failure)
                self._current = None
                self._idle_until = self._idle_until and time.monotonic() + IDLE_SECONDS

    def _next(self) -> Arguments | None:
        """Waits for the next errand's turn. Beside a run nothing is loaded, as two would need twice the memory."""
        with self._changed:
            while self._queue or time.monotonic() < self._idle_until:
                if (self._queue or not self._process) and self._is_busy():
                    self._changed.wait(LOOK_SECONDS)
                elif self._queue:
                    self._current = self._queue.pop(0)
                    return self._current
                else:
                    with suppress(OSError):  # the first errand reports it
                        self._worker()
                    self._changed.wait(self._idle_until - time.monotonic())
            self._dismiss()
            self._thread = None
            return None

    def _do(self, arguments: Arguments) -> str | None:
        """The cause of its failure, or "". None if another run came first."""
        worker = self._worker()
        assert worker.stdin and worker.stdout
        with suppress(BrokenPipeError):
            print(json.dumps(arguments), file=worker.stdin, flush=True)
        if not (line := worker.stdout.readline()):
            return cause_of_exit(worker.wait())
        failure: str | None = json.loads(line)
        # A day that got as far as its report has stored its problems, and one that did not has noted why.
        return last_failure(self._folder) if failure and _subject(arguments) == DAY else failure

    def _worker(self) -> "subprocess.Popen[str]":
        """A new one after a change to the settings or `config/`, of which a process keeps parts."""
        paths = [self._folder.env, *sorted(self._folder.config.glob("*"))]
        settings = [(path, path.stat().st_mtime_ns) for path in paths if path.exists()]
        if not self._process or self._process.poll() is not None or settings != self._started_with:
            self._dismiss()
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            self._process, self._started_with = launch(self._folder, "job_radar_crew.cli.worker", **pipes), settings
        return self._process

    def _dismiss(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()  # it is idle, or still loading
            with suppress(OSError, ValueError):
                process.communicate()

    def _note(self, arguments: Arguments, failure: str) -> None:
        if subject := _subject(arguments):
            self._failures[subject] = failure
        else:
            note_failure(self._folder, failure)


def _subject(arguments: Arguments) -> str:
    return arguments[1] if arguments[1:] and arguments[0] != "run" else DAY


def launch(folder: Folder, module: str, *arguments: str, **streams: Any) -> "subprocess.Popen[str]":
    # With -P, a stray Python file in the radar folder is not imported.
    command = [sys.executable, "-P", "-m", module, *arguments]
    return subprocess.Popen(command, cwd=folder.root, env={**os.environ, HOME: str(folder.root)}, text=True, **streams)


def cause_of_exit(code: int) -> str:
    """For a process that ended without a word."""
    if code == KILLED:
        return "The process was killed, which a system does when it runs out of memory."
    return f"The process was ended by signal {-code}." if code < 0 else f"The process ended with exit code {code}."


def note_failure(folder: Folder, cause: str) -> None:
    """Why the day's run came to no report, or "". It is a file, since the cause may be the database."""
    with suppress(OSError):
        if cause and folder.knowledge.is_dir():
            folder.data.mkdir(mode=0o700, exist_ok=True)
            write_atomically(folder.data / "failure.txt", cause)
        else:
            (folder.data / "failure.txt").unlink(missing_ok=True)


def last_failure(folder: Folder) -> str:
    try:
        return (folder.data / "failure.txt").read_text("utf-8", "replace")
    except OSError:
        return ""
