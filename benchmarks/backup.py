"""Backup and restore of a folder after two years: `python -m benchmarks.backup`."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks.radars import add_two_years, open_folder, played_sample
from job_radar_crew.actions.restore import restore
from job_radar_crew.folder import Folder
from job_radar_crew.pipeline.backup import make_backup


@contextmanager
def timed(what: str) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    print(f"{what}: {time.perf_counter() - wall:.1f} s, {time.process_time() - cpu:.1f} s of CPU")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, closing(open_folder(played_sample(Path(scratch)))) as radar:
        add_two_years(radar)
        with timed("backup"):
            archive = make_backup(radar)
        with timed("restore"):
            restore(archive, Folder(Path(scratch, "new")), radar.now())
        for name, path in (("database", radar.folder.database), ("archive", archive)):
            print(f"{name}: {path.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
