"""How fast the dashboard answers after two years: 50,000 jobs, a run a day, and an application most days.

python -m benchmarks.dashboard

It times the real `job-radar serve` over HTTP, first alone and then while another process writes as a run does.
"""

import multiprocessing
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path

import httpx
from filelock import FileLock

from job_radar_crew.folder import Folder
from job_radar_crew.models import Finding, Posting
from job_radar_crew.pipeline.intake import store_postings
from job_radar_crew.radar import Radar
from job_radar_crew.settings import load_settings
from job_radar_crew.store import calls, jobs, runs
from job_radar_crew.tracker.verdicts import mark

JOBS, DAYS, CALLS_A_DAY, DAYS_WITH_PROMPTS = 50_000, 730, 45, 90
REQUESTS, TARGET_MS = 60, 100
STATUSES = {"filtered": 770, "skipped": 150, "expired": 20, "letter": 25, "needs_you": 3, "hint": 10, "needs_ad": 15}
STATUSES |= {"waitlist": 2, "error": 1, "new": 4}
SCORED = {"skipped", "letter", "needs_you", "hint", "waitlist"}
LEVELS = ["Senior", "Junior", "Lead", "Head of", "Principal", "Teamleiterin"]
ROLES = ["Data Engineer", "Data Scientist", "Analytics", "HR Business Partner", "Controller", "Softwareentwicklung"]
PLACES = ["Zürich", "Bern", "Basel", "Genève", "München", "Remote"]
PROMPT = [{"role": "user", "content": "A line of a prompt. " * 400}]


def command(folder: Folder, *arguments: str) -> subprocess.Popen[str]:
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder.root), "JOB_RADAR_HOME": str(folder.root)}
    program = [sys.executable, "-m", "job_radar_crew", *arguments]
    return subprocess.Popen(program, cwd=folder.root, env=environment, stdout=subprocess.PIPE, text=True)


def open_folder(folder: Folder) -> Radar:
    return Radar(folder, load_settings(folder, {}))


def fill(radar: Radar) -> None:
    """Every scored job gets the ad, match and letter of one from the sample day."""
    db, chance, start = radar.db, random.Random(6), radar.now() - timedelta(DAYS - 1)
    model = jobs.with_status(db, "letter")[0]
    for day in range(DAYS):
        now = start + timedelta(day)
        radar.now = lambda now=now: now
        with db.transaction():
            made = [add_job(radar, chance, n, model.id) for n in range(day * JOBS // DAYS, (day + 1) * JOBS // DAYS)]
            add_run(radar, chance, [job_id for job_id, _, _ in made], with_prompts=DAYS - day <= DAYS_WITH_PROMPTS)
            for key in [key for _, key, status in made if status == "letter"][:1]:
                mark(radar, key, chance.choice(["applied", "applied", "rejected", "rejected", "interview"]))


def add_job(radar: Radar, chance: random.Random, number: int, model_id: int) -> tuple[int, str, str]:
    db, today, key = radar.db, radar.today, f"b{number:06x}"
    (status,) = chance.choices(list(STATUSES), list(STATUSES.values()))
    posting = {
        "title": f"{chance.choice(LEVELS)} {chance.choice(ROLES)} (80–100 %)",
        "company": f"Firma {chance.randrange(4000)} AG",
        "location": chance.choice(PLACES),
        "url": f"https://jobs.example.com/view/{number}",
    }
    judged = {"score": chance.randint(2, 9), "matched_on": today} if status in SCORED else {}
    state = {"status": status, "reason": "A reason of the usual length, in plain words. " * 2, **judged}
    job_id = db.insert("jobs", key=key, first_seen=today, prefiltered_on=today, **posting, **state)
    sighting = {"fingerprint": key, "look": key, "preference": 0, "source": "example", "portal_id": ""}
    db.insert("postings", job_id=job_id, last_seen=today, **sighting, **posting)
    if judged:
        sql = "INSERT INTO steps SELECT ?, name, result FROM steps WHERE job_id = ? AND (? OR name IN ('ad', 'match'))"
        db.execute(sql, [job_id, model_id, status in ("letter", "needs_you")])
    if status == "needs_you":
        job = jobs.get(db, key)
        letter = jobs.steps(db, job).letter
        letter.findings = [
            Finding(kind="fact", quote=one.text, reason="Not in the CV.") for one in letter.sentences[3:5]
        ]
        jobs.save_step(db, job, "letter", letter)
    return job_id, key, status


def add_run(radar: Radar, chance: random.Random, job_ids: list[int], with_prompts: bool) -> None:
    db, now = radar.db, radar.now()
    run_id = runs.start(db, now, "sequential", "job", recorded=False)
    for number in range(CALLS_A_DAY):
        bill = {"prompt_tokens": 2500, "completion_tokens": 300, "cost_usd": chance.random() / 1000, "seconds": 4}
        call_id = calls.begin(db, [], PROMPT if with_prompts else [], **call_columns(radar, run_id, number), **bill)
        db.execute("INSERT INTO call_jobs VALUES (?, ?)", [chance.choice(job_ids), call_id])
    runs.note_briefing(db, run_id, "Three good jobs today. " * 8)
    runs.end(db, run_id, now + timedelta(minutes=2), [])


def call_columns(radar: Radar, run_id: int, number: int) -> dict[str, object]:
    when = {"run_id": run_id, "day": radar.today, "started_at": radar.now() + timedelta(seconds=2 * number)}
    return when | {"task": "match", "agent": "matcher", "model": "openai/standin", "prompt_hash": "0" * 10}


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
        "search, rare word": "/jobs?q=firma+3977",
        "search, word in every job": "/jobs?q=firma",
        "search, two letters": "/jobs?q=qa",
        "search and filters": "/jobs?q=data+zurich&status=skipped&verdict=none&score=5&order=score",
        "a job with its letter": f"/jobs/{letter}",
        "interview sheet": f"/jobs/{invited}/interview",
        "applications": "/applications",
        "an application": "/applications/1",
        "proof of efforts": "/efforts",
        "runs": "/runs",
        "a run": f"/runs/{DAYS}",
        "a call": f"/calls/{DAYS * CALLS_A_DAY}",
    }


@contextmanager
def dashboard(folder: Folder) -> Iterator[httpx.Client]:
    with command(folder, "serve", "--port", "0") as server:
        try:
            address = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            with httpx.Client(base_url=address.rstrip("."), trust_env=False, timeout=60) as client:
                yield client
        finally:
            server.terminate()


def percentile_95(client: httpx.Client, path: str) -> float:
    client.get(path)
    times = [client.get(path).raise_for_status().elapsed.total_seconds() * 1000 for _ in range(REQUESTS)]
    return statistics.quantiles(times, n=20)[-1]


def main() -> int:
    with tempfile.TemporaryDirectory() as temporary:
        home = Folder(Path(temporary))
        command(home, "run").communicate()
        with closing(open_folder(home.sample)) as radar:
            fill(radar)
            paths = pages(radar)
        with dashboard(home.sample) as client:
            alone = {name: percentile_95(client, path) for name, path in paths.items()}
            writer = multiprocessing.Process(target=write_like_a_run, args=(home.sample,), daemon=True)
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
