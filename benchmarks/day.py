"""Time and cost of a day on the stand-in, from the first request to the last answer.

    python -m benchmarks.day [--repeats N]

The stand-in shows structure and overhead, never how a model judges or writes.
"""

import argparse
import shutil
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from job_radar_crew.experiment.figures import timeline
from job_radar_crew.experiment.variants import SAMPLE_PRICES
from job_radar_crew.folder import Folder
from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.models import Posting
from job_radar_crew.pipeline.day import run_day
from job_radar_crew.radar import Radar
from job_radar_crew.sample import SAMPLE, copy_sample
from job_radar_crew.sample.recording import entry_for
from job_radar_crew.sample.standin import HOSTED
from job_radar_crew.settings import Settings
from job_radar_crew.sources.ads import read_page
from job_radar_crew.store import measures
from support.days import FIRMS
from support.model import ScriptedModel, answer

MORE_JOBS = 9


def fill_the_day(radar: Radar, model: ScriptedModel) -> None:
    """Nine more jobs with ads and answers of the sample's length, which makes 15 matches and 3 letters."""
    ad = read_page((SAMPLE / "pages" / "nordlys-health.html").read_bytes())
    postings = []
    for firm in FIRMS[:MORE_JOBS]:
        # Every few words differ, so that no ad is taken for a copy of another.
        text = ad.text.replace("Nordlys Health", firm).replace(" and ", f" and {firm[:2].lower()} ")
        own = ad.model_copy(update={"text": text, "company": firm, "url": None})
        postings.append(Posting(title="Machine Learning Lead", company=firm, location="Bern", ad=own))
    store_postings(radar, postings)

    def like_nordlys(request):
        entry = entry_for({"company": "Nordlys Health"}, request.task)
        return answer(request, **entry)

    for firm in FIRMS[:MORE_JOBS]:
        for task in ("match", "research", "write", "review", "revise", "recheck"):
            model.on(task, like_nordlys, company=firm)
    model.change("match", "Nordlys", score=9)


def one_day(full: bool) -> dict[str, float]:
    root = Path(tempfile.mkdtemp())
    copy_sample(Folder(root))
    with ScriptedModel(HOSTED).running() as model:
        with closing(Radar(Folder(root), model.settings(Settings(**SAMPLE_PRICES)))) as radar:
            if full:
                fill_the_day(radar, model)
            report = run_day(radar, offline=True)
            calls = measures.all_calls(radar.db)
        shutil.rmtree(root)
    return {
        "seconds": max(call.end for call in timeline(calls, radar.now())),
        "cents": 100 * report.cost_usd,
        "calls": report.calls,
        "prompt tokens": report.prompt_tokens,
        "completion tokens": report.completion_tokens,
        "matches": sum(call.task == "match" for call in calls),
        "letters": report.counts["letter"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats
    for name, full in (("sample day", False), ("full day", True)):
        days = [one_day(full) for _ in range(repeats)]
        medians = ", ".join(f"{key} {statistics.median(day[key] for day in days):.5g}" for key in days[0])
        seconds = [day["seconds"] for day in days]
        print(f"{name}: {medians} (seconds from {min(seconds):.1f} to {max(seconds):.1f}; stand-in)")


if __name__ == "__main__":
    main()
