"""A simulated first morning: real mails, and portals on loopback that refuse as the real ones do."""

import random
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import httpx

from job_radar_crew.folder import Folder
from job_radar_crew.intake.origins import name_of, origin_of
from job_radar_crew.language.places import read_place
from job_radar_crew.language.text import fold
from job_radar_crew.models import Job
from job_radar_crew.pipeline import day
from job_radar_crew.radar import Radar
from job_radar_crew.settings import Settings
from job_radar_crew.store import jobs, postings
from support.checkout import ROOT
from support.model import ScriptedModel, answer
from support.portals import HANG, Opening, Portals

MAILS = ROOT.parent / "shared" / "cases" / "mails"
WALLS = {"indeed.": 403, "glassdoor.": 403, "stepstone.": HANG, "monster.": 403, "ziprecruiter.": 403}
PASSES_PREFILTER = 0.5
LINKEDIN_REFUSES = 0.15
IN_REGISTER = {"DE": 0.3, "CH": 0.5}
HAS_BOARD = 0.27  # under a name that can be guessed
FOUND_BY_SEARCH = 0.3
UNCAPPED = 1000


def draw(what: str, about: str) -> float:
    """The same for one thing in every play."""
    return random.Random(f"{what} {about}").random()


def opening_of(job: Job) -> Opening:
    return Opening(job.title, job.company, job.location, seed=job.id)


def publish(web: Portals, radar: Radar) -> None:
    web.walls |= WALLS
    for job in jobs.select(radar.db):
        opening = opening_of(job)
        for url in map(httpx.URL, postings.urls(radar.db, job)):
            address = f"https://{url.host}{url.raw_path.decode()}"
            web.pages[address] = opening
            if "linkedin." in url.host and draw("refusal", job.key) < LINKEDIN_REFUSES:
                web.walls[address] = 999
        for country, register in (("DE", web.arbeitsagentur), ("CH", web.job_room)):
            if country in read_place(job.location).countries and draw("register", job.key) < IN_REGISTER[country]:
                register.append(opening)
        if draw("board", job.company) < HAS_BOARD:
            web.greenhouse.setdefault(fold("".join(name_of(job.company))), []).append(opening)
        if draw("search", job.key) < FOUND_BY_SEARCH:
            web.indexed.append(f"https://stellen.example/job/{10_000 + job.id}")
            web.pages[web.indexed[-1]] = opening


def graded(request) -> dict:
    reply = answer(request)
    for entry in reply["jobs"]:
        keep = draw("keep", entry["job"]) < PASSES_PREFILTER
        entry |= {"keep": keep, "why": "", "promise": 1 + int(3 * draw("promise", entry["job"])) if keep else 0}
    return reply


def violations(passed: list[Job]) -> Iterator[str]:
    yield from (f"{job.key} has neither score nor promise" for job in passed if job.score is None and not job.promise)
    lowest_scored = min((job.promise or 0 for job in passed if job.score is not None), default=3)
    for job in passed:
        if job.status == "new" and (job.promise or 0) > lowest_scored:
            yield f"{job.key} waits with promise {job.promise}, while one with {lowest_scored} was scored"


def morning(matches: int | None = None, elsewhere: bool = True, search: str = "") -> tuple[Counter[str], list[str]]:
    """The jobs that passed the prefilter, counted by what became of them, and what went wrong."""
    with tempfile.TemporaryDirectory() as root, Portals() as web, ScriptedModel().running() as model:
        folder = Folder(Path(root))
        shutil.copytree(ROOT / "knowledge", folder.knowledge)
        shutil.copytree(MAILS, folder.inbox, ignore=shutil.ignore_patterns("*.json", "*.md"))
        model.on("prefilter", graded)
        model.change("match", score=5)  # the letters are not what is measured
        with closing(Radar(folder, Settings())) as radar, patch.object(day, "Fetcher", lambda: web.fetcher(seconds=3)):
            day.run_day(radar, offline=True)  # with no model, only to learn which jobs the hosts have to show
            publish(web, radar)
            radar.settings = model.settings(radar.settings, searxng_url=search, daily_tokens=10**7)
            radar.profile.look_elsewhere = elsewhere
            radar.profile.rules = radar.profile.rules.model_copy(update={"matches_per_day": matches} if matches else {})
            report = day.run_day(radar)
            everything = jobs.select(radar.db)
            passed = [job for job in everything if job.status != "filtered"]
            counts = Counter({"jobs": len(everything), "passed": len(passed)})
            wrong = [*(problem.message for problem in report.problems if problem.failure), *violations(passed)]
            for job in passed:
                ad = jobs.steps(radar.db, job).ad
                if ad and ad.route and opening_of(job).text.splitlines()[-1] not in ad.text:
                    wrong.append(f"{job.key} got another job's ad")
                origin = job.score is not None and origin_of(radar, job, ad)
                counts[origin.route if origin else "waiting" if job.status == "new" else job.status] += 1
        counts["requests"] = len(web.requests)
        counts["to walls"] = sum(count for host, count in web.asked.items() if any(wall in host for wall in WALLS))
    return counts, wrong
