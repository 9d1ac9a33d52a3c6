"""Backup and restore of a folder after two years: 60 postings, 15 matches and 2 letters a day."""

import os
import random
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from job_radar_crew.backup import make_backup
from job_radar_crew.folder import Folder
from job_radar_crew.models import Ad, Job
from job_radar_crew.radar import Radar
from job_radar_crew.restore import restore
from job_radar_crew.sample import SAMPLE
from job_radar_crew.settings import Settings
from job_radar_crew.store import jobs

DAYS = 730
DOCUMENT_BYTES = 35_000


def fill(radar: Radar) -> None:
    shutil.copytree(SAMPLE / "knowledge", radar.folder.knowledge)
    words, chance = radar.knowledge.cv.split(), random.Random(1)
    with radar.db.transaction():
        for number in range(DAYS * 60):
            fields = {"key": f"{number:06x}", "title": " ".join(chance.choices(words, k=4)), "first_seen": radar.today}
            job = Job(id=radar.db.insert("jobs", **fields), **fields)
            home = radar.folder.job(job.key)
            home.mkdir(parents=True)
            (home / "prefilter.json").write_text("{}")
            if number % 4 == 0:
                jobs.save_step(radar.db, job, "ad", Ad(state="live", text=" ".join(chance.choices(words, k=900))))
            if number % 30 == 0:
                (home / "letter.md").write_text(" ".join(chance.choices(words, k=330)), "utf-8")
                for name in ("letter.pdf", "letter.docx"):
                    (home / name).write_bytes(os.urandom(DOCUMENT_BYTES))


@contextmanager
def timed(what: str) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    print(f"{what}: {time.perf_counter() - wall:.1f} s, {time.process_time() - cpu:.1f} s of CPU")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, closing(Radar(Folder(Path(scratch, "old")), Settings())) as radar:
        fill(radar)
        with timed("backup"):
            archive = make_backup(radar)
        with timed("restore"):
            restore(archive, Folder(Path(scratch, "new")), radar.now())
        for name, path in (("database", radar.folder.database), ("archive", archive)):
            print(f"{name}: {path.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
