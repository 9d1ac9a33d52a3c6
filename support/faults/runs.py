"""A `job-radar` command in a process of its own, forked from one that has loaded everything."""

import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from multiprocessing import forkserver
from multiprocessing.connection import Connection, wait
from pathlib import Path
from unittest import mock

from job_radar_crew import google_auth, main, radar
from job_radar_crew.pipeline import day
from job_radar_crew.sources.fetch import Fetcher
from support.site import HOST

PAGE_SECONDS = 3
LONGEST_RUN = 180  # seconds; then it counts as hung

# Starting a process collects the exit codes of all the others, which must not meet a `join`.
_bookkeeping = threading.Lock()


@cache
def warm_forks() -> multiprocessing.context.ForkServerContext:
    """A process has one fork server, so whoever else forks in it must call this first."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["support.faults.warm"])
    with mock.patch.dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path)):  # Python 3.11 does not pass it on
        forkserver.ensure_running()
    return context


@dataclass(frozen=True)
class Ended:
    code: int  # negative for a signal
    output: str
    cpu_seconds: float
    hung: bool = False


class Run:
    def __init__(self, arguments: list[str], environ: dict[str, str], clock: datetime, site: str) -> None:
        self._output = b""
        self._cpu_seconds = 0.0
        self._deadline = time.monotonic() + LONGEST_RUN
        with _bookkeeping:
            self._pipe, theirs = warm_forks().Pipe(duplex=False)
            self._process = warm_forks().Process(target=_command, args=(arguments, environ, clock, site, theirs))
            self._process.start()
        theirs.close()
        self.pid = self._process.pid
        self._pipe.recv()

    def reach(self, cpu_seconds: float) -> bool:
        """Waits until the run has worked this long, and says whether it still lives. Load does not shift the moment."""
        while self._cpu_seconds < cpu_seconds and time.monotonic() < self._deadline:
            if wait([self._pipe], 0.005):
                if not (chunk := os.read(self._pipe.fileno(), 65536)):
                    return False
                self._output += chunk
            self._read_clock()
        return True

    def cpu_seconds(self) -> float:
        self._read_clock()
        return self._cpu_seconds

    def send(self, number: int) -> None:
        os.kill(self.pid, number)

    def end(self) -> Ended:
        if hung := self.reach(float("inf")):
            self.send(signal.SIGKILL)
        wait([self._process.sentinel])
        with _bookkeeping:
            self._process.join()
        self._pipe.close()
        return Ended(self._process.exitcode, self._output.decode(errors="replace"), self._cpu_seconds, hung)

    def _read_clock(self) -> None:
        try:
            fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        except OSError:
            return
        self._cpu_seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _command(arguments: list[str], environ: dict[str, str], clock: datetime, site: str, pipe: Connection) -> None:
    """Only the clock, the waits and the way to the ads' hosts differ from a user's run."""
    from job_radar_crew.llm import gateway

    os.environ.clear()
    os.environ.update(environ)
    os.chdir(environ["JOB_RADAR_HOME"])
    started, resolve = time.monotonic(), socket.getaddrinfo

    class Clock(datetime):
        @classmethod
        def now(cls) -> datetime:
            return clock + timedelta(seconds=time.monotonic() - started)

    class LoopbackFetcher(Fetcher):
        def __init__(self) -> None:
            super().__init__(seconds=PAGE_SECONDS, pause=0, may_reach=lambda address: str(address) == HOST)

        def fetch(self, url, *more, **options):
            return super().fetch(f"{site}/{url.partition('://')[2]}", *more, **options)

    def loopback_only(host, *more, **options):
        if not os.fsdecode(host).startswith(("127.", "localhost")):
            raise socket.gaierror(socket.EAI_NONAME, "the benchmark reaches loopback only")
        return resolve(host, *more, **options)

    radar.datetime, day.Fetcher, socket.getaddrinfo = Clock, LoopbackFetcher, loopback_only
    gateway.FIRST_PAUSE = 0.02
    google_auth.pause = lambda seconds: time.sleep(seconds / 100)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell starts background jobs with it ignored
    pipe.send("ready")
    for stream in (1, 2):
        os.dup2(pipe.fileno(), stream)
    sys.stdout, sys.stderr = (os.fdopen(stream, "w", buffering=1) for stream in (1, 2))
    main.cli(arguments)
