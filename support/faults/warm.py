"""Imported once by the fork server, so that no run pays for imports and first-use caches again."""

import gc
import tempfile
import threading
from contextlib import closing
from importlib import import_module
from pathlib import Path

from job_radar_crew.folder import Folder
from job_radar_crew.llm import slim_crewai
from job_radar_crew.pipeline.day import run_day
from job_radar_crew.sample.play import sample_radar
from job_radar_crew.settings import Settings

LAZY = ("apprise", "docxtpl", "googleapiclient.discovery", "imap_tools", "openpyxl", "typst", "support.faults.trial")


def _play_a_day() -> None:
    """As a trial, which renders no PDF: typst's own threads could not be stopped again."""
    with tempfile.TemporaryDirectory() as home, sample_radar(Folder(Path(home)), Settings()) as radar, closing(radar):
        run_day(radar, offline=True, trial=True)


def _rewind_event_bus() -> None:
    """Threads do not survive a fork. CrewAI 1.15.30 starts them again with the first event, and keeps its handlers."""
    from crewai.events.event_bus import crewai_event_bus as bus

    bus.flush()
    bus._loop.call_soon_threadsafe(bus._loop.stop)
    bus._loop_thread.join()
    bus._loop.close()
    bus._sync_executor.shutdown()
    bus._executor_initialized = False


slim_crewai.install()
for name in LAZY:
    import_module(name)
import_module("apprise").Apprise().add("json://127.0.0.1")  # loads its plugins
_play_a_day()
_rewind_event_bus()
gc.collect()
for thread in set(threading.enumerate()) - {threading.current_thread()}:
    thread.join(10)
assert threading.active_count() == 1, threading.enumerate()
gc.freeze()
