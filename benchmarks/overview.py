"""What the overview costs with two years of matched jobs: `python -m benchmarks.overview [ROWS]`."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl

from job_radar_crew.folder import Folder
from job_radar_crew.models import Salary
from job_radar_crew.radar import Radar
from job_radar_crew.sample import copy_sample
from job_radar_crew.settings import Settings
from support.deliveries import judged, run, verdicts
from support.google import FakeGoogle

PAY = Salary(min=120_000, max=140_000, currency="CHF", period="year")


def add_jobs(radar: Radar, numbers: range) -> None:
    with radar.db.transaction():
        for n in numbers:
            reason = f"Job {n} asks for a lead who has built forecasts, which the CV shows, but not in this industry."
            judged(radar, f"{n:06x}", salary=PAY, risks=["The workload is not stated", f"Risk {n}"], reason=reason)


def measure(what: str, radar: Radar, before: Callable[[], object] = lambda: None) -> None:
    before()
    started = time.thread_time()  # the Google fake works in threads of its own
    problems = run(radar)
    print(f"{what:<52}{time.thread_time() - started:7.3f} s of CPU", *problems)


def type_a_verdict(path: Path) -> None:
    book = openpyxl.load_workbook(path)
    book.active["E2"] = "applied"
    book.save(path)


def main(rows: int) -> None:
    with TemporaryDirectory() as root, FakeGoogle() as google:
        radar = Radar(Folder(Path(root)), Settings())
        copy_sample(radar.folder)
        add_jobs(radar, range(rows))
        measure(f"file: {rows} rows, first write", radar)
        measure("file: nothing new", radar)
        measure("file: 15 new jobs", radar, lambda: add_jobs(radar, range(rows, rows + 15)))
        measure("file: a verdict typed into it", radar, lambda: type_a_verdict(radar.folder.data / "overview.xlsx"))
        measure("file: 15 new jobs, once the user has saved it", radar, lambda: add_jobs(radar, range(-15, 0)))
        radar.settings.google_drive = True
        google.sign_in(radar.folder)
        measure("sheet: first write", radar)
        google.calls.clear()
        measure("sheet: nothing new", radar)
        print(f"{len(google.calls)} requests for that; {len(verdicts(radar))} verdict read back")
        radar.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
