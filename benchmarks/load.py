"""Every command as a whole process: on the sample, on 1, 10 and 100 times a usual day, and after two years.

    python -m benchmarks.load [SCENE ...]

A usual day has 10 mails with 60 postings. The model is scripted and answers at once, and the ads are saved pages.
The exit code is 1 if a target is missed.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from benchmarks import radars
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.facts import add_ban, add_fact
from job_radar_crew.pipeline.backup import make_backup
from job_radar_crew.radar import local_now
from job_radar_crew.sample import SAMPLE, copy_sample
from job_radar_crew.store import jobs
from support.inbox import ad_text, alert_mail
from support.model import ScriptedModel, answer

DAYS = {"sample": 0, "1 day": 1, "10 days": 10, "100 days": 100, "2 years": 1}  # of new mail, all in one run
JOBS_IN_A_MAIL, FITTING = 6, 4  # one posting in four passes the prefilter
FIRST_FIRM = 5000  # none of those that the two years know
OLD_PAGES = 100
SERVED_RUNS, SERVE_GROWTH_MB, PATIENCE_SECONDS = 100, 3, 60
IDLE, IDLE_MORNING = "run, nothing new", "the same, next day"
CHANGED = "run, changed profile"
TARGET_SECONDS = {"--help": 0.4, "list": 0.4, "read a mail": 0.7, "read a page": 0.7, "check": 0.7}
TARGET_SECONDS |= {IDLE: 1, IDLE_MORNING: 1}
TARGET_MB = 500
# 24 hours apart, so that the second is always on the next day.
TODAY, TOMORROW = {"TZ": "WEST+12"}, {"TZ": "EAST-12"}
NO_ROOM = "\nrules: {prefilters_per_day: 0, matches_per_day: 0, letters_per_day: 0}\n"

# Linux counts the memory of a parent towards its child's peak, so a small process does the measuring.
STOPWATCH = """
import os, sys, time
started = time.perf_counter()
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, 2, 1)])
_, status, used = os.wait4(child, 0)
peak = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(os.waitstatus_to_exitcode(status), time.perf_counter() - started, used.ru_utime + used.ru_stime, peak)
"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


class Scene:
    def __init__(self, folder: Folder, model: ScriptedModel) -> None:
        self.folder, self.model = folder, model
        self.costs: dict[str, Cost] = {}

    def run(self, *arguments: object, **variables: str) -> tuple[Cost, str]:
        """What the command cost, and what it printed."""
        environment = radars.environment(self.folder, **self.model.environ() | TODAY | variables)
        program = [sys.executable, "-S", "-c", STOPWATCH, *radars.PROGRAM, *map(str, arguments)]
        done = subprocess.run(program, cwd=self.folder.root, env=environment, capture_output=True, text=True)
        code, *cost = map(float, done.stdout.split())
        if code and not (arguments[0] == "check" and code == 1):  # a finding is no failure
            raise SystemExit(f"job-radar {arguments[0]} failed:\n{done.stderr[-2000:]}")
        return Cost(*cost), done.stderr

    def measure(self, name: str, *arguments: object, **variables: str) -> str:
        self.costs[name], printed = self.run(*arguments, **variables)
        return printed


def add_mail(folder: Folder, number: int) -> None:
    """With a saved page for each of its jobs that fits."""
    cards = []
    for n in range(number * JOBS_IN_A_MAIL, (number + 1) * JOBS_IN_A_MAIL):
        title, company = "Payroll Clerk" if n % FITTING else "Head of Data", radars.firm(FIRST_FIRM + n)
        url = f"https://portal.example.com/job/{500_000 + n}"
        cards.append((title, company, "Bern", url))
        if not n % FITTING:
            save_page(folder, title, company, url)
    (folder.inbox / f"new-{number}.eml").write_bytes(alert_mail(cards))


def save_page(folder: Folder, title: str, company: str, url: str) -> Path:
    text = "".join(f"<p>{line}</p>" for line in ad_text(url, 600).splitlines())
    posting = {"@type": "JobPosting", "title": title, "hiringOrganization": {"name": company}, "description": text}
    head = f'<link rel="canonical" href="{url}"><script type="application/ld+json">{json.dumps(posting)}</script>'
    path = folder.pages / f"{title} at {company}.html"
    path.write_text(f"<html><head><title>{title}</title>{head}</head><body><h1>{title}</h1>{text}</body></html>")
    return path


def prefilter(request):
    reply = answer(request)
    for job, entry in zip(request.jobs, reply["jobs"], strict=True):
        if job["title"] == "Payroll Clerk":
            entry |= {"keep": False, "why": "Another field."}
    return reply


def set_up(name: str, root: Path) -> Folder:
    if name == "2 years":
        folder = radars.played_sample(root)
        with closing(radars.open_folder(folder)) as radar:
            radar.db.execute("UPDATE jobs SET matched_on = NULL, letter_on = NULL")  # or they take up today's caps
            radar.now = lambda: local_now() - timedelta(2)
            radars.add_two_years(radar)
        for n in range(OLD_PAGES):
            save_page(folder, "Analytics Lead", radars.firm(n), f"https://old.example.com/job/{n}")
    else:
        copy_sample(folder := Folder(root))
    if name != "sample":
        for mail in (SAMPLE / "inbox").iterdir():
            (folder.inbox / mail.name).unlink()
    return folder


def catch_up(scene: Scene) -> None:
    """The rows of the two years are made up, so this makes the CVs, overview and backup that earlier runs would have.

    Once a week a run's backup is whole, which adds the time of `backup`.
    """
    scene.run("run", "--offline")
    shutil.rmtree(scene.folder.backups)
    with closing(radars.open_folder(scene.folder)) as radar:
        for cap in ("matched_on", "letter_on"):  # or that run takes up today's
            latest = f"{cap} = (SELECT max({cap}) FROM jobs)"
            radar.db.execute(f"UPDATE jobs SET {cap} = date({cap}, '-1 day') WHERE {latest}")
        radar.now = lambda: local_now() - timedelta(3)
        make_backup(radar)


def measure_runs(scene: Scene) -> None:
    if "Letter: " not in scene.measure("run", "run", "--offline"):
        raise SystemExit("The run wrote no letter.")
    scene.measure(IDLE, "run", "--offline")
    # With no room under the caps, a backlog does not keep the next day from being one with nothing new.
    with (scene.folder.knowledge / "profile.yaml").open("a") as profile:
        profile.write(NO_ROOM)
    scene.measure(CHANGED, "run", "--offline")
    if " crewai" in scene.run("run", "--offline", PYTHONPROFILEIMPORTTIME="1")[1]:
        raise SystemExit("A day with nothing new loaded CrewAI.")
    scene.measure("backup", "backup")
    scene.measure(IDLE_MORNING, "run", "--offline", **TOMORROW)


def measure_commands(scene: Scene) -> None:
    folder = scene.folder
    with closing(radars.open_folder(folder)) as radar:
        key = jobs.select(radar.db, "status = 'letter' AND verdict IS NULL")[-1].key
    new_page = save_page(folder, "Analytics Lead", "Morgenrot AG", "https://morgenrot.example.com/job/4711")
    commands = {
        "--help": ["--help"],
        "list": ["list"],
        "list --json": ["list", "--json"],
        "show": ["show", key],
        "trace": ["trace", key],
        "prompts": ["prompts"],
        "cv": ["cv", key],
        "versions": ["versions", key],
        "edit": ["edit", key, "--place", "Thun"],
        "check": ["check", folder.job(key) / "letter.md"],
        "delete": ["delete", key],
        "delete --undo": ["delete", key, "--undo"],
        "mark": ["mark", key, "applied"],
        "draft": ["draft", key, "withdraw"],
        "senders": ["senders"],
        "replies": ["replies"],
        "add": ["add", new_page],
        "efforts": ["efforts"],
        "read a mail": ["read", SAMPLE / "inbox" / "1-table.eml"],
        "read a page": ["read", SAMPLE / "pages" / "nordlys-health.html"],
    }
    for name, arguments in commands.items():
        scene.measure(name, *arguments)
    # The next command after such a change holds every unsent letter against it.
    add_fact(folder, "I hold a sailing licence.", local_now().date())
    scene.measure("list, new fact", "list")
    add_ban(folder, "I have managed a budget for a hospital.", local_now().date())
    scene.measure("list, new ban", "list")


def serve_memory(root: Path) -> dict[int, float]:
    """In MB, by the number of runs. Each run reads a new mail; with no model it loads no page."""
    folder = radars.played_sample(root)
    with closing(radars.open_folder(folder)) as radar:
        key = jobs.with_status(radar.db, "letter")[0].key
    found = {}
    with radars.dashboard(folder) as (client, process_id):
        for number in range(1, SERVED_RUNS + 1):
            add_mail(folder, number)
            finished = client.get("/progress").json()["run"]
            client.post("/run")
            for path in ("/", "/jobs", "/jobs?q=data", f"/jobs/{key}", "/applications", "/runs", f"/runs/{finished}"):
                client.get(path).raise_for_status()
            deadline = time.monotonic() + PATIENCE_SECONDS
            while (status := client.get("/progress").json())["running"] or status["run"] == finished:
                if time.monotonic() > deadline:
                    raise SystemExit("A run that the dashboard started did not end.")
                time.sleep(0.1)
            if number in (SERVED_RUNS // 10, SERVED_RUNS // 2, SERVED_RUNS):
                found[number] = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process_id)])) / 1024
    return found


def report(table: dict[str, dict[str, Cost]]) -> list[str]:
    """Prints the table, and returns the targets that were missed."""
    print(f"{'wall s, CPU s, peak MB':22}", *(f"{scene:>16}" for scene in table))
    for name in next(iter(table.values())):
        print(f"{name:22}", *("{:6.2f}{:6.2f}{:4.0f}".format(*costs[name]) for costs in table.values()))
    return [
        f"{name} ({scene})"
        for scene, costs in table.items()
        for name, cost in costs.items()
        if cost.wall > TARGET_SECONDS.get(name, cost.wall) or (DAYS[scene] <= 1 and cost.megabytes > TARGET_MB)
    ]


def main() -> int:
    known = [*DAYS, "serve"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", default=known, help=f"all of {known} unless given")
    chosen = parser.parse_args().scenes
    if unknown := set(chosen) - set(known):
        parser.error(f"no such scene: {', '.join(unknown)}")
    table = {}
    for name in (name for name in DAYS if name in chosen):
        with tempfile.TemporaryDirectory() as root, ScriptedModel().running() as model:
            model.on("prefilter", prefilter)
            scene = Scene(set_up(name, Path(root)), model)
            if name == "2 years":
                catch_up(scene)
            for number in range(DAYS[name] * radars.MAILS_A_DAY):
                add_mail(scene.folder, number)
            measure_runs(scene)
            measure_commands(scene)
            table[name] = scene.costs
    missed = report(table) if table else []
    if "serve" in chosen:
        with tempfile.TemporaryDirectory() as root:
            memory = serve_memory(Path(root))
        print("serve:", ", ".join(f"{megabytes:.0f} MB after {runs} runs" for runs, megabytes in memory.items()))
        # The second half counts: until then, pages are still filling up and threads being started.
        missed += ["serve"] * (memory[SERVED_RUNS] - memory[SERVED_RUNS // 2] > SERVE_GROWTH_MB)
    print(f"Missed: {', '.join(missed)}." if missed else "Every target is met.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
