"""Fills a scratch folder with the jobs that every variant gets."""

import csv
import io
import shutil
from collections.abc import Sequence
from pathlib import Path

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.intake.collecting import store_postings, take_in
from job_radar_crew.knowledge.applications import HEADER
from job_radar_crew.models import Application, Job, Posting
from job_radar_crew.radar import Radar
from job_radar_crew.sample import copy_sample
from job_radar_crew.store import jobs, measures, postings
from job_radar_crew.tracker.history import earlier_applications

# About a day's worth: jobs whose ad was loaded, and jobs that never got that far.
WITH_AD, WITHOUT_AD = 10, 15


def fill_with_sample(scratch: Radar) -> None:
    copy_sample(scratch.folder)
    take_in(scratch, None, lambda: None)


def fill_from(radar: Radar, scratch: Radar) -> None:
    """The user's newest jobs with their stored ads. Before a first run, the files in `inbox/` and `pages/`."""
    if radar.folder.database.exists() and (with_ad := measures.newest_jobs(radar.db, True, WITH_AD)):
        chosen = with_ad + measures.newest_jobs(radar.db, False, WITHOUT_AD)
        # An application for one of these very jobs would turn it into a hint.
        keys = {job.key for job in chosen}
        copy_applicant(radar, scratch.folder, [one for one in earlier_applications(radar) if one.job_key not in keys])
        store_postings(scratch, [_posting(radar, job) for job in sorted(chosen, key=lambda job: job.id)])
    elif any(radar.folder.pages.glob("*")) and radar.folder.inbox.is_dir():
        radar.knowledge.listed.require_whole()
        copy_applicant(radar, scratch.folder, radar.knowledge.applications)
        shutil.copytree(radar.folder.inbox, scratch.folder.inbox)
        shutil.copytree(radar.folder.pages, scratch.folder.pages)
        take_in(scratch, None, lambda: None)
    if not jobs.select(scratch.db):
        raise UsageError(
            "There are no jobs with an ad to compare on, and a trial loads no page. Do `job-radar run` first, "
            "or use the sample's: `job-radar init DIR --sample`."
        )


def copy_applicant(radar: Radar, target: Folder, applications: Sequence[Application]) -> None:
    def old_applications(_: str, names: list[str]) -> list[str]:
        return [name for name in names if Path(name).stem.lower().startswith("applications")]

    shutil.copytree(radar.folder.knowledge, target.knowledge, ignore=old_applications)
    if radar.folder.config.is_dir():
        shutil.copytree(radar.folder.config, target.config)
    lines = io.StringIO()
    csv.writer(lines).writerows([HEADER.split(","), *([a.sent, a.company, a.title, a.result] for a in applications)])
    write_atomically(target.knowledge / "applications.csv", lines.getvalue())


def _posting(radar: Radar, job: Job) -> Posting:
    """With the teaser, pay and workload of its alerts, which the prefilter and the matcher are shown."""
    names = job.model_dump(include={"company", "location", "url"})
    return postings.fullest(radar.db, job).model_copy(update=names | {"ad": jobs.steps(radar.db, job).ad})
