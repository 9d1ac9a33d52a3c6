"""What a user waits for in the dashboard, at the stand-in's hosted pace: an ad's score, and a rewritten letter.

Seconds run from the tap until the page with the result has arrived, asking for progress as often as the page does.
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import httpx

from job_radar_crew.actions import schedule
from job_radar_crew.folder import Folder
from job_radar_crew.language.employers import employer_key
from job_radar_crew.llm.endpoints import STANDIN
from job_radar_crew.radar import Radar
from job_radar_crew.sample import SAMPLE, copy_sample
from job_radar_crew.sample.standin import HOSTED, INSTANT, StandIn
from job_radar_crew.settings import load_settings
from job_radar_crew.sources.ads import read_page
from job_radar_crew.store import state
from support.dashboard import serving, sign_in_path
from support.days import job_at

POLL_SECONDS = 0.2
HEAD_STARTS = (10, 3, 0)  # seconds between touching the form and the tap
AD = read_page((SAMPLE / "pages" / "nordlys-health.html").read_bytes())


def follow(client: httpx.Client, page: httpx.Response, sign: str) -> None:
    key, seen = page.url.path.rpartition("/")[2], None
    while sign not in page.text:
        time.sleep(POLL_SECONDS)
        progress = client.get("/progress", params={"job": key}).json()
        if progress["stamp"] != seen:
            page, seen = client.get(page.url.path), progress["stamp"]
            if not progress["running"] and sign not in page.text:
                raise SystemExit(f"The work on job {key} ended without its result.")


def score(radar: Radar, client: httpx.Client) -> None:
    form = {"given": f"{AD.title}\n{AD.company}\n{AD.location}\n\n{AD.text}"}
    follow(client, client.post("/add", data=form), 'id="score"')


def rewrite(radar: Radar, client: httpx.Client) -> None:
    page = client.post(f"/jobs/{job_at(radar, 'Nordlys').key}/rewrite", data={"instruction": "shorter"})
    follow(client, page, "/versions")


def timed(start: Path, standin: StandIn, tap: Callable[[Radar, httpx.Client], None], head_start: float) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Folder(Path(shutil.copytree(start, Path(scratch) / "radar")))
        folder.env.write_text(f"MODEL={STANDIN}\nBASE_URL={standin.base_url}\n")
        with (
            closing(Radar(folder, load_settings(folder))) as radar,
            serving(radar) as address,
            httpx.Client(base_url=address, follow_redirects=True, trust_env=False, timeout=60) as client,
            closing(schedule.errands_of(folder)),
        ):
            # As if the employer had been looked up, so that nothing leaves this machine.
            state.put(radar.db, f"research:{employer_key(AD.company or '')}", {"day": str(radar.today), "lines": []})
            client.get(sign_in_path(radar))
            client.post("/ready")
            time.sleep(head_start)
            began = time.monotonic()
            tap(radar, client)
            seconds = time.monotonic() - began
            standin.pace = INSTANT  # the letter that follows a score is not measured
        standin.pace = HOSTED
        return seconds


def main(repeats: int) -> None:
    with tempfile.TemporaryDirectory() as scratch, StandIn(0, HOSTED).running() as standin:
        empty, home = Folder(Path(scratch) / "empty"), Folder(Path(scratch))
        copy_sample(empty)
        schedule.spawn(home, ("run",)).join()  # plays the sample day
        print("| Result | Form touched before the tap | Seconds | Load |\n|---|---|---|---|")
        for tap, start in ((score, empty), (rewrite, home.sample)):
            for head_start in HEAD_STARTS:
                median = statistics.median(timed(start.root, standin, tap, head_start) for _ in range(repeats))
                print(f"| {tap.__name__} | {head_start} s | {median:.1f} | {os.getloadavg()[0]:.1f} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
