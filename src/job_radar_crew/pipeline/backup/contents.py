"""Which files a backup holds, and how they are packed."""

import os
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from job_radar_crew.folder import Folder
from job_radar_crew.models import Steps

OWN_TEXTS = ("knowledge", "config")
JOBS = "data/jobs"
FOLDERS = (*OWN_TEXTS, JOBS)
OVERVIEW = "data/overview.xlsx"  # the user may have added columns and tabs
# Google's files belong in secrets/, but downloads end up in other places too.
SECRET_FILE = re.compile(r"(?:^|\.)env(?:\.|$)|\.partial$|^(client_secret|credentials|token).*\.json$", re.I)
# Each job has such files, tens of thousands in all, and they only repeat what the database holds.
STEP_FILES = {f"{step}.json" for step in Steps.model_fields}
PACKED = (".pdf", ".docx")

Listing = dict[str, tuple[int, int]]  # size and time of each file, by its name in the archive


def listing(folder: Folder, *tops: str) -> Listing:
    root = str(folder.root)  # no Path objects: there are thousands of files
    return dict(sorted(found for top in tops for found in _walk(f"{root}/{top}", top)))


def _walk(path: str, name: str) -> Iterator[tuple[str, tuple[int, int]]]:
    with suppress(OSError), os.scandir(path) as entries:
        for entry in entries:
            if entry.name in STEP_FILES:
                continue
            with suppress(FileNotFoundError):
                if entry.is_dir(follow_symlinks=False):
                    yield from () if entry.name.startswith(".") else _walk(entry.path, f"{name}/{entry.name}")
                elif is_wanted(entry):
                    yield f"{name}/{entry.name}", (entry.stat().st_size, entry.stat().st_mtime_ns)


def is_wanted(file: os.DirEntry[str]) -> bool:
    return file.is_file() and not SECRET_FILE.search(file.name)


@contextmanager
def new_archive(target: Path, stamp: bytes) -> Iterator[zipfile.ZipFile]:
    with target.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.comment = stamp
            yield archive
        file.flush()
        os.fsync(file.fileno())  # older backups are deleted on the strength of this one


def add_files(archive: zipfile.ZipFile, folder: Folder, names: Iterable[str]) -> None:
    for name in (*names, OVERVIEW):
        with suppress(FileNotFoundError):  # there is none, or a run has removed it meanwhile
            as_text = os.fsencode(name).decode(errors="replace")  # an archive cannot hold a name that is not UTF-8
            archive.write(folder.root / name, as_text, zipfile.ZIP_STORED if name.endswith(PACKED) else None)
