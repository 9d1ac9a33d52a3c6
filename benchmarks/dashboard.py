"""How fast the dashboard answers after two years: 50,000 jobs, a run a day, and an application every other day.

python -m benchmarks.dashboard

It times the real `job-radar serve` over HTTP, first alone and then while another process writes as a run does.
"""

import multiprocessing
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import httpx
from filelock import FileLock

from benchmarks.radars import (
    CALLS_A_DAY,
    DAYS,
    PROMPT,
    add_two_years,
    call_columns,
    dashboard,
    open_folder,
    played_sample,
)
from job_radar_crew.folder import Folder
from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.models import Posting
from job_radar_crew.radar import Radar
from job_radar_crew.store import calls, jobs, runs

REQUESTS, TARGET_MS = 60, 100


def write_like_a_run(folder: Folder) -> None:
    """Stores postings and calls and moves jobs every 20 ms, far more often than a run that waits for its model."""
    radar = open_folder(folder)
    with FileLock(folder.run_lock):
        run_id = runs.start(radar.db, radar.now(), "sequential", "job", recorded=False)
        for number in range(10**9):
            url = f"https://jobs.example.com/new/{number}"
            for job in store_postings(radar, [Posting(title="Data Lead", company=f"Neu {number} AG", url=url)]):
                call_id = calls.begin(radar.db, [job], PROMPT, **call_columns(radar, run_id, 0))
                calls.end(radar.db, call_id, "{}", seconds=1)
                jobs.update(radar.db, job, status="filtered", reason="Dropped.")
            runs.note_progress(radar.db, run_id, f"{number} jobs")
            time.sleep(0.02)


def pages(radar: Radar) -> dict[str, str]:
    letter = jobs.with_status(radar.db, "letter")[-1].key
    invited = jobs.select(radar.db, "verdict = 'interview'")[-1].key
    return {
        "today": "/",
        "all jobs": "/jobs",
        "all jobs, page 1000": "/jobs?page=1000",
        "search, rare word": "/jobs?q=bazunexpa",
        "search, word in every job": "/jobs?q=100",
        "search, two letters": "/jobs?q=qa",
        "search, IT": "/jobs?q=IT",
        "search, spellings": "/jobs?q=zuerich+developpeur",
        "search, town": "/jobs?q=Zurigo",
        "search and filters": "/jobs?q=data+zurich&status=skipped&verdict=none&score=5&order=score",
        "a job with its letter": f"/jobs/{letter}",
        "interview sheet": f"/jobs/{invited}/interview",
        "applications": "/applications",
        "an application": "/applications/1",
        "proof of efforts": "/efforts",
        "settings": "/settings",
        "settings, wishes": "/settings/wishes",
        "settings, model": "/settings/model",
        "settings, senders": "/settings/senders",
        "runs": "/runs",
        "a run": f"/runs/{DAYS}",
        "a call": f"/calls/{DAYS * CALLS_A_DAY}",
    }


def percentile_95(client: httpx.Client, path: str) -> float:
    client.get(path)
    times = [client.get(path).raise_for_status().elapsed.total_seconds() * 1000 for _ in range(REQUESTS)]
    return statistics.quantiles(times, n=20)[-1]


def main() -> int:
    with tempfile.TemporaryDirectory() as temporary:
        folder = played_sample(Path(temporary))
        with closing(open_folder(folder)) as radar:
            add_two_years(radar)
            paths = pages(radar)
        with dashboard(folder) as (client, _):
            alone = {name: percentile_95(client, path) for name, path in paths.items()}
            writer = multiprocessing.Process(target=write_like_a_run, args=(folder,), daemon=True)
            writer.start()
            beside = {name: percentile_95(client, path) for name, path in paths.items()}
            if not writer.is_alive():
                raise SystemExit("The writer stopped early.")
            writer.terminate()
            writer.join()
    print(f"95th percentile of {REQUESTS} requests, in ms\n{'page':28}{'alone':>8}{'beside a run':>14}")
    for name in paths:
        print(f"{name:28}{alone[name]:8.0f}{beside[name]:14.0f}")
    return int(max(*alone.values(), *beside.values()) > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
