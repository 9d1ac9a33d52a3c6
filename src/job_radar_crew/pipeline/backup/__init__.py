"""Copies of a radar folder: one ZIP archive a time, in `data/backups/`."""

import hashlib
import re
import shutil
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from pathlib import Path

from filelock import FileLock

from job_radar_crew.errors import RadarError, StoreError
from job_radar_crew.folder import Folder
from job_radar_crew.models import Problem
from job_radar_crew.pipeline.backup import differences
from job_radar_crew.pipeline.backup.contents import FOLDERS, OWN_TEXTS, add_files, listing, new_archive
from job_radar_crew.radar import Radar
from job_radar_crew.store import changes, database_files, losses, state
from job_radar_crew.store.old_mails import TO_CLEAN

ARCHIVE = re.compile(r"radar-(\d{4}-\d\d-\d\d)-\d{6}\.(zip|changes)")
LARGE = 20_000_000  # bytes; a smaller backup is made in a moment, and always whole
WHOLE_EVERY = timedelta(7)


def make_backup(radar: Radar, whole: bool = True) -> Path:
    """Unless `whole`, a large folder's backup may hold only what has changed since the last whole one."""
    folder = radar.folder
    folder.backups.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(folder.data / "backup.lock"):
        for leftover in folder.backups.glob(".partial-*"):
            shutil.rmtree(leftover)
        base = None if whole else _base(radar)
        target = folder.backups / f"radar-{radar.now():%Y-%m-%d-%H%M%S}{differences.SUFFIX if base else '.zip'}"
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder.backups) as scratch:
            database, partial = Path(scratch, "radar.db"), Path(scratch, "backup.zip")
            began, stamp = time.time(), _stamp(radar)  # before the copy, so that a change meanwhile counts next time
            # The database comes first: the files that it speaks of were written before it said so.
            radar.db.copy_to(database, durable=False)
            with ThreadPoolExecutor(1) as pool, new_archive(partial, stamp) as archive:
                checking = pool.submit(_check, folder, database)
                if base:
                    differences.pack(archive, folder, database, base)
                else:
                    archive.write(database, database_files.IN_ARCHIVE)
                    add_files(archive, folder, files := listing(folder, *FOLDERS))
                checking.result()
            partial.replace(target)
            if not base and target.stat().st_size >= LARGE:
                differences.note_whole(folder, target, database, files, began)
        _prune(folder, radar.settings.backups_kept)
    return target


def backup_if_due(radar: Radar) -> list[Problem]:
    """Once a day, unless the newest backup already holds all that matters."""
    found = archives(radar.folder)
    if any(_day(archive) == radar.today.isoformat() for archive in found):
        return []
    try:
        if not found or not _ends_with(found[-1], _stamp(radar)) or not _has_its_whole(found[-1]):
            make_backup(radar, whole=False)
    except (RadarError, OSError) as error:
        return [Problem(message=f"No backup was made. {error}", failure=False)]
    return []


def archives(folder: Folder) -> list[Path]:
    """Oldest first."""
    return sorted(path for path in folder.backups.glob("radar-*") if ARCHIVE.fullmatch(path.name))


def newest_with_content(folder: Folder) -> Path | None:
    usable = (path for path in reversed(archives(folder)) if _has_its_whole(path))
    return next((path for path in usable if not database_files.is_empty_backup(path)), None)


def _base(radar: Radar) -> differences.Whole | None:
    """The whole backup that the next one may build on."""
    newest = max((path for path in archives(radar.folder) if path.suffix == ".zip"), default=None)
    if not newest or not timedelta() <= radar.today - date.fromisoformat(_day(newest)) < WHOLE_EVERY:
        return None
    # Private mail that 0.1.0 stored can be taken out of whole backups only.
    return None if state.get(radar.db, TO_CLEAN) else differences.known_whole(radar.folder, newest)


def _check(folder: Folder, copy: Path) -> None:
    if not database_files.is_sound(copy):  # or damaged copies would push out the good ones, night by night
        raise losses.damaged(folder.database, "it fails SQLite's check")
    if database_files.is_unused(copy) and (good := newest_with_content(folder)):
        raise StoreError(
            f"The database {folder.database} is empty, but {good.name} is not. Bring that back with "
            "`job-radar restore`, or set it aside with `job-radar restore --afresh`."
        )


def _day(archive: Path) -> str:
    return ARCHIVE.sub(r"\1", archive.name)


def _stamp(radar: Radar) -> bytes:
    """Job folders are too many to look through. They follow the store, which also takes in an edited letter."""
    held = [changes.stamp(radar.db), listing(radar.folder, *OWN_TEXTS)]
    return hashlib.sha256(repr(held).encode()).hexdigest().encode()


def _ends_with(archive: Path, stamp: bytes) -> bool:
    """The stamp is the archive's comment. `zipfile` would first read the names of thousands of files."""
    with archive.open("rb") as file:
        file.seek(max(archive.stat().st_size - len(stamp), 0))
        return file.read() == stamp


def _whole_of(archive: Path) -> Path:
    """The archive itself, unless it names another that it builds on."""
    if archive.suffix != differences.SUFFIX:
        return archive
    try:
        with zipfile.ZipFile(archive) as opened:
            return archive.with_name(differences.manifest_of(opened).whole)
    except differences.UNREADABLE:
        return archive


def _has_its_whole(archive: Path) -> bool:
    return _whole_of(archive).exists()


def _prune(folder: Folder, days_kept: int) -> None:
    """Counts days, so that many backups on one bad day do not push out the good ones before it."""
    found = archives(folder)
    days = sorted({_day(archive) for archive in found})[-days_kept:]
    kept = {path for archive in found if _day(archive) in days for path in (archive, _whole_of(archive))}
    for archive in set(found) - kept:
        archive.unlink()
