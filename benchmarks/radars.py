"""What the benchmarks share: `job-radar` as a process, and a radar folder after two years of use."""

import os
import random
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import httpx

from job_radar_crew.folder import Folder
from job_radar_crew.models import Finding
from job_radar_crew.pipeline.ads import MOST_AD_TRIES
from job_radar_crew.radar import Radar
from job_radar_crew.settings import load_settings
from job_radar_crew.sources.mail.folder import stamped_files
from job_radar_crew.store import calls, deliveries, jobs, mails, runs, state
from job_radar_crew.tracker.verdicts import mark
from support.inbox import plain_mail

PROGRAM = [sys.executable, "-m", "job_radar_crew"]

JOBS, DAYS, MAILS_A_DAY, CALLS_A_DAY, DAYS_WITH_PROMPTS = 50_000, 730, 10, 45, 90
STATUSES = {"filtered": 35_000, "skipped": 7_500, "needs_ad": 3_000, "letter": 1_500, "expired": 1_500}
STATUSES |= {"hint": 800, "waitlist": 500, "needs_you": 150, "error": 50}
SCORED = {"skipped", "letter", "needs_you", "hint", "waitlist"}
WRITTEN = {"letter", "needs_you"}
APPLYING = 0.6  # the share of days with an application; most letters never get a verdict
LEVELS = ["Senior", "Junior", "Lead", "Head of", "Principal", "Teamleiterin"]
ROLES = ["Data Engineer", "Data Scientist", "Analytics", "HR Business Partner", "Controller", "Softwareentwicklung"]
PLACES = ["Zürich", "Bern", "Basel", "Genève", "München", "Remote"]
SYLLABLES = ["ba", "do", "fen", "gri", "hal", "ki", "lum", "mo", "nex", "pa", "ros", "sil", "tra", "vo", "wen", "zu"]
PROMPT = [{"role": "user", "content": "A line of a prompt. " * 400}]


def environment(folder: Folder, **variables: str) -> dict[str, str]:
    inherited = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    return inherited | {"HOME": str(folder.root), "JOB_RADAR_HOME": str(folder.root), **variables}


def command(folder: Folder, *arguments: str) -> subprocess.Popen[str]:
    program = [*PROGRAM, *arguments]
    return subprocess.Popen(program, cwd=folder.root, env=environment(folder), stdout=subprocess.PIPE, text=True)


def open_folder(folder: Folder) -> Radar:
    return Radar(folder, load_settings(folder, {}))


def played_sample(root: Path) -> Folder:
    home = Folder(root)
    command(home, "run").communicate()
    return Folder(home.sample.root)


@contextmanager
def dashboard(folder: Folder) -> Iterator[tuple[httpx.Client, int]]:
    """A client of the real `job-radar serve`, and that process's id."""
    with command(folder, "serve", "--port", "0") as server:
        try:
            address = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            with httpx.Client(base_url=address.partition("?")[0], trust_env=False, timeout=60) as client:
                client.get(address)
                yield client, server.pid
        finally:
            server.terminate()


def firm(number: int) -> str:
    """A name of its own for each number, which shares no word with another."""
    return "".join(SYLLABLES[int(digit, 16)] for digit in f"{number:04x}").capitalize() + " AG"


def call_columns(radar: Radar, run_id: int, number: int) -> dict[str, object]:
    when = {"run_id": run_id, "day": radar.today, "started_at": radar.now() + timedelta(seconds=2 * number)}
    return when | {"task": "match", "agent": "matcher", "model": "openai/standin", "prompt_hash": "0" * 10}


def add_two_years(radar: Radar) -> None:
    """To a played sample day, up to the radar's today."""
    history = _History(radar)
    for day in range(DAYS):
        history.add_day(day)
    with radar.db.transaction():
        deliveries.note_announced(radar.db, deliveries.open_letters(radar.db))
        for stamp in stamped_files(radar.folder.inbox):
            mails.note_read(radar.db, stamp)


class _History:
    """Writes rows and files directly, since real runs would take hours. Their content is one sample job's."""

    def __init__(self, radar: Radar) -> None:
        self.db, self.chance = radar.db, random.Random(6)
        self.radar, self.start = replace(radar), radar.now() - timedelta(DAYS - 1)
        self.radar.db = self.db
        self.model = jobs.with_status(self.db, "letter")[0]
        self.dropped = next(job for job in jobs.with_status(self.db, "filtered") if jobs.steps(self.db, job).prefilter)
        self.steps = jobs.steps(self.db, self.model)
        home = radar.folder.job(self.model.key)
        self.files = {str(path.relative_to(home)): path.read_bytes() for path in home.rglob("*.*")}
        self.words = radar.knowledge.cv.split()
        self.mail = plain_mail("Your job alert", "Read long ago.")

    def add_day(self, day: int) -> None:
        radar, chance = self.radar, self.chance
        radar.now = lambda: self.start + timedelta(day)
        for number in range(MAILS_A_DAY):
            (radar.folder.inbox / f"{radar.today}-{number}.eml").write_bytes(self.mail)
        with self.db.transaction():
            made = [self.add_job(n, DAYS - day) for n in range(day * JOBS // DAYS, (day + 1) * JOBS // DAYS)]
            self.add_run([job_id for job_id, _, _ in made], with_prompts=DAYS - day <= DAYS_WITH_PROMPTS)
            letters = [key for _, key, status in made if status == "letter"]
            if letters and chance.random() < APPLYING:
                mark(radar, letters[0], chance.choice(["applied", "applied", "rejected", "rejected", "interview"]))

    def add_job(self, number: int, age: int) -> tuple[int, str, str]:
        db, chance, today, key = self.db, self.chance, self.radar.today, f"b{number:06x}"
        (status,) = chance.choices(list(STATUSES), list(STATUSES.values()))
        posting = {
            "title": f"{chance.choice(LEVELS)} {chance.choice(ROLES)} (80–100 %)",
            "company": firm(chance.randrange(4000)),
            "location": chance.choice(PLACES),
            "url": f"https://jobs.example.com/view/{100_000 + number}",
        }
        columns = {"status": status, "reason": "A reason of the usual length, in plain words. " * 2}
        if status in SCORED:
            columns |= {"score": chance.randint(*(2, 6) if status == "skipped" else (7, 9)), "matched_on": today}
            columns |= {"letter_on": today} if status in WRITTEN else {}
        elif status == "needs_ad":
            columns |= {"ad_tries": min(age, MOST_AD_TRIES), "ad_tried_on": today}
        elif status == "error":
            columns |= {"tries": self.radar.profile.rules.tries}
        job_id = db.insert("jobs", key=key, first_seen=today, prefiltered_on=today, **posting, **columns)
        sighting = {"fingerprint": key, "look": key, "preference": 0, "source": "example", "portal_id": ""}
        db.insert("postings", job_id=job_id, last_seen=today, **sighting, **posting)
        self.add_results(job_id, key, status)
        return job_id, key, status

    def add_results(self, job_id: int, key: str, status: str) -> None:
        db, home = self.db, self.radar.folder.job(key)
        names = ["prefilter", "match", "select"] if status in SCORED else ["prefilter"]
        sql = f"""INSERT INTO steps SELECT ?, name, result FROM steps
                  WHERE job_id = ? AND name != 'ad' AND (? OR name IN ({", ".join("?" * len(names))}))"""
        like = self.dropped if status == "filtered" else self.model
        db.execute(sql, [job_id, like.id, status in WRITTEN, *names])
        for name in self.files if status in WRITTEN else (f"{name}.json" for name in names):
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_bytes(self.files[name])
        if status not in SCORED:
            return
        job = self.model.model_copy(update={"id": job_id, "key": key})
        # A text of its own, or a backup would pack far better than real ads do.
        text = " ".join(self.chance.choices(self.words, k=600))
        jobs.save_step(db, job, "ad", self.steps.ad.model_copy(update={"text": text}))
        if status in WRITTEN:
            for kind in ("letter", "cv"):
                state.put(db, f"{kind}:{key}", state.get(db, f"{kind}:{self.model.key}"))
            for path in (home / "letter.md", home):
                os.utime(path, (self.radar.now().timestamp(),) * 2)
        if status == "needs_you":
            doubted = self.steps.letter.sentences[3:5]
            told = {"reason": "Not in the CV.", "question": "Is it true?"}  # as the skeptic's, which a recheck keeps
            findings = [Finding(kind="fact", quote=one.text, **told) for one in doubted]
            jobs.save_step(db, job, "letter", self.steps.letter.model_copy(update={"findings": findings}))

    def add_run(self, job_ids: list[int], with_prompts: bool) -> None:
        db, chance, now = self.db, self.chance, self.radar.now()
        run_id = runs.start(db, now, "sequential", "job", recorded=False)
        for number in range(CALLS_A_DAY):
            bill = {"prompt_tokens": 2500, "completion_tokens": 300, "cost_usd": chance.random() / 1000, "seconds": 4}
            columns = call_columns(self.radar, run_id, number) | bill
            call_id = calls.begin(db, [], PROMPT, **columns) if with_prompts else db.insert("calls", **columns)
            db.execute("INSERT INTO call_jobs VALUES (?, ?)", [chance.choice(job_ids), call_id])
        runs.note_briefing(db, run_id, "Three good jobs today. " * 8)
        runs.end(db, run_id, now + timedelta(minutes=2), [])
