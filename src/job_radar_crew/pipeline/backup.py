"""Copies of a radar folder: one ZIP archive a time, in `data/backups/`."""

import hashlib
import os
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

from job_radar_crew.errors import RadarError, StoreError
from job_radar_crew.folder import Folder
from job_radar_crew.models import Problem, Steps
from job_radar_crew.radar import Radar
from job_radar_crew.store import changes, database_files, losses

OWN_TEXTS = ("knowledge", "config")
FOLDERS = (*OWN_TEXTS, "data/jobs")
OVERVIEW = "data/overview.xlsx"  # the user may have added columns and tabs
ARCHIVE = re.compile(r"radar-(\d{4}-\d\d-\d\d)-\d{6}\.zip")
# Google's files belong in secrets/, but downloads end up in other places too.
SECRET_FILE = re.compile(r"(?:^|\.)env(?:\.|$)|\.partial$|^(client_secret|credentials|token).*\.json$", re.I)
# Each job has such files, tens of thousands in all, and they only repeat what the database holds.
STEP_FILES = {f"{step}.json" for step in Steps.model_fields}
PACKED = (".pdf", ".docx")


def make_backup(radar: Radar) -> Path:
    folder = radar.folder
    target = folder.backups / f"radar-{radar.now():%Y-%m-%d-%H%M%S}.zip"
    folder.backups.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(folder.data / "backup.lock"):
        for leftover in folder.backups.glob(".partial-*"):
            shutil.rmtree(leftover)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder.backups) as scratch:
            database, partial = Path(scratch, "radar.db"), Path(scratch, "backup.zip")
            stamp = _stamp(radar)  # before the copy, so that a change meanwhile makes the next backup due
            # The database comes first: the files that it speaks of were written before it said so.
            radar.db.copy_to(database)
            if not database_files.is_sound(database):  # or damaged copies would push out the good ones, night by night
                raise losses.damaged(folder.database, "it fails SQLite's check")
            if database_files.is_unused(database) and (good := newest_with_content(folder)):
                raise StoreError(
                    f"The database {folder.database} is empty, but {good.name} is not. Bring that back with "
                    "`job-radar restore`, or set it aside with `job-radar restore --afresh`."
                )
            _pack(folder, database, partial, stamp)
            partial.replace(target)
        _prune(folder, radar.settings.backups_kept)
    return target


def backup_if_due(radar: Radar) -> list[Problem]:
    """Once a day, unless the newest backup already holds all that matters."""
    found = archives(radar.folder)
    if any(_day(archive) == radar.today.isoformat() for archive in found):
        return []
    try:
        if not found or _stamp_in(found[-1]) != _stamp(radar):
            make_backup(radar)
    except (RadarError, OSError) as error:
        return [Problem(message=f"No backup was made. {error}", failure=False)]
    return []


def archives(folder: Folder) -> list[Path]:
    """Oldest first."""
    return sorted(path for path in folder.backups.glob("*.zip") if ARCHIVE.fullmatch(path.name))


def newest_with_content(folder: Folder) -> Path | None:
    return next((path for path in reversed(archives(folder)) if not database_files.is_empty_backup(path)), None)


def _day(archive: Path) -> str:
    return ARCHIVE.sub(r"\1", archive.name)


def _stamp(radar: Radar) -> bytes:
    """Job folders are too many to look through. They follow the store, which also takes in an edited letter."""
    files = sorted((str(path), path.stat().st_mtime_ns) for path in _files(radar.folder, OWN_TEXTS) if path.exists())
    return hashlib.sha256(repr([changes.stamp(radar.db), files]).encode()).hexdigest().encode()


def _stamp_in(archive: Path) -> bytes | None:
    try:
        with zipfile.ZipFile(archive) as opened:
            return opened.comment
    except zipfile.BadZipFile:
        return None


def _pack(folder: Folder, database: Path, target: Path, stamp: bytes) -> None:
    with target.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.comment = stamp
            archive.write(database, database_files.IN_ARCHIVE)
            for path in (*_files(folder, FOLDERS), folder.root / OVERVIEW):
                method = zipfile.ZIP_STORED if path.suffix in PACKED else zipfile.ZIP_DEFLATED
                try:
                    archive.write(path, path.relative_to(folder.root), method)
                except FileNotFoundError:
                    continue  # there is none, or a run has removed it meanwhile
        file.flush()
        os.fsync(file.fileno())  # older backups are deleted on the strength of this one


def _files(folder: Folder, tops: tuple[str, ...]) -> Iterator[Path]:
    for top in tops:
        for parent, children, names in os.walk(folder.root / top):
            children[:] = [child for child in children if not child.startswith(".")]
            wanted = (name for name in names if name not in STEP_FILES and not SECRET_FILE.search(name))
            yield from (Path(parent, name) for name in wanted)


def _prune(folder: Folder, days_kept: int) -> None:
    """Counts days, so that many backups on one bad day do not push out the good ones before it."""
    found = archives(folder)
    kept = sorted({_day(archive) for archive in found})[-days_kept:]
    for archive in found:
        if _day(archive) not in kept:
            archive.unlink()
