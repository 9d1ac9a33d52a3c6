"""Brings a backup back. Whatever it replaces is set aside first."""

import filecmp
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from job_radar_crew.errors import InputError, RadarError
from job_radar_crew.folder import Folder
from job_radar_crew.pipeline.backup import archives, differences, newest_with_content
from job_radar_crew.pipeline.backup.contents import FOLDERS, OVERVIEW
from job_radar_crew.store import database_files, losses

LOCK_SECONDS = 1
NAMED = (database_files.IN_ARCHIVE, OVERVIEW, "data/", differences.MANIFEST, differences.BLOCKS)


@dataclass(frozen=True)
class Restored:
    files: int  # besides the database; those that were already the same do not count
    kept: int  # files that differ from the backup's and were left as they are
    set_aside: Path | None


def restore(backup: Path, folder: Folder, now: datetime, everything: bool = False) -> Restored:
    """`backup` is an archive, or a copy of the database alone. All of it is checked before anything changes.

    Where the database is what needs mending, the user's files are the newer ones, and stay unless `everything`.
    """
    if not backup.is_file():
        raise InputError(f"There is no file {backup}.")
    with _no_run(folder), tempfile.TemporaryDirectory(dir=folder.data) as scratch:
        staged = Folder(Path(scratch))
        _unpack(backup, staged)
        keep = not everything and _needs_mending(folder)
        aside = _new_aside(folder, "restore", now)
        _restore_database(staged, folder, Folder(aside))
        losses.forget(folder.database)
        if not database_files.is_unused(folder.database):
            losses.note_use(folder.database)
        files, kept = _restore_files(staged, folder, aside, keep)
    return Restored(files, kept, _unless_empty(aside))


def newest_backup(folder: Folder) -> Path | None:
    """One of an empty radar counts only where there is no other."""
    return newest_with_content(folder) or max(archives(folder), default=None)


def start_afresh(folder: Folder, now: datetime) -> Path | None:
    """Sets database, letters and backups aside, where no later backup pushes them out. Returns that place."""
    with _no_run(folder):
        aside = _new_aside(folder, "afresh", now)
        for path in [
            *_database_files(folder),
            *folder.data.glob("jobs"),
            *folder.root.glob(OVERVIEW),
            *folder.backups.glob("radar-*.zip"),
            *folder.backups.glob(f"radar-*{differences.SUFFIX}"),
        ]:
            shutil.move(path, aside)
        losses.forget(folder.database)
    return _unless_empty(aside)


@contextmanager
def _no_run(folder: Folder) -> Iterator[None]:
    for directory in (folder.root, folder.data, folder.backups):
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with FileLock(folder.run_lock, timeout=LOCK_SECONDS):
            yield
    except Timeout as error:
        raise RadarError("A run is at work in this folder. Restore when it has ended.") from error


def _new_aside(folder: Folder, event: str, now: datetime) -> Path:
    return Path(tempfile.mkdtemp(prefix=f"before-{event}-{now:%Y-%m-%d-%H%M%S}-", dir=folder.backups))


def _unless_empty(aside: Path) -> Path | None:
    if any(aside.iterdir()):
        return aside
    aside.rmdir()
    return None


def _database_files(folder: Folder) -> list[Path]:
    return [path for suffix in ("-wal", "-shm", "") if (path := Path(f"{folder.database}{suffix}")).exists()]


def _needs_mending(folder: Folder) -> bool:
    database = folder.database
    if not database.exists():
        return losses.is_lost(database)
    with tempfile.TemporaryDirectory(dir=folder.data) as scratch:  # opening a damaged file can discard its log
        for path in _database_files(folder):
            shutil.copy2(path, scratch)
        copy = Path(scratch, database.name)
        emptied = database_files.is_unused(copy) and bool(archives(folder))
        return emptied or losses.was_found_damaged(database) or not database_files.is_sound(copy)


def _unpack(backup: Path, staged: Folder) -> None:
    staged.data.mkdir()
    if backup.suffix == ".db":
        shutil.copyfile(backup, staged.database)
    else:
        _extract(backup, staged)
    if not database_files.is_sound(staged.database):
        raise InputError(f"{backup} holds no undamaged database of the radar. Try an older backup.")
    if database_files.is_newer(staged.database):
        raise InputError(f"{backup} is from a newer version of job-radar. Upgrade to restore it.")


def _extract(backup: Path, staged: Folder) -> None:
    try:
        with zipfile.ZipFile(backup) as archive:
            _check_members(archive.infolist(), backup, shutil.disk_usage(staged.root).free)
            if differences.MANIFEST not in archive.namelist():
                archive.extractall(staged.root)
                return
            whole = backup.with_name(differences.manifest_of(archive).whole)
            if not whole.is_file():
                raise InputError(f"{backup} holds only the changes since {whole.name}. Put that file beside it.")
            _extract(whole, staged)
            if not (staged.database.exists() and differences.apply(archive, staged)):
                raise InputError(f"{backup} does not fit the {whole.name} beside it. Try an older backup.")
    except differences.UNREADABLE as error:
        raise InputError(f"{backup} is damaged or not a backup ({error}). Try an older one.") from error


def _check_members(members: list[zipfile.ZipInfo], backup: Path, free_bytes: int) -> None:
    for name in (member.filename for member in members):
        ours = name in NAMED or name.startswith(tuple(f"{top}/" for top in FOLDERS))
        if not ours or ".." in name.split("/") or "\\" in name:
            raise InputError(f"{backup} holds {name!r}, which has no place in a backup. Nothing was restored.")
    if sum(member.file_size for member in members) > free_bytes:
        raise InputError(f"{backup} is larger when unpacked than the free space on this disk.")


def _restore_database(staged: Folder, folder: Folder, aside: Folder) -> None:
    present = _database_files(folder)
    # Byte for byte and before it is opened: SQLite discards the log of a database that it cannot make sense of.
    for path in present:
        aside.data.mkdir(exist_ok=True)
        shutil.copy2(path, aside.data)
    if database_files.is_sound(folder.database):
        database_files.copy(staged.database, folder.database)
        staged.database.unlink()
        return
    for path in present:
        path.unlink(missing_ok=True)
    staged.database.replace(folder.database)


def _restore_files(staged: Folder, folder: Folder, aside: Path, keep: bool) -> tuple[int, int]:
    """How many files were brought back, and how many were kept in their place."""
    restored = kept = 0
    # Deleting a file in config/ is how a user goes back to the packaged prompts.
    tops = [top for top in FOLDERS if not (keep and top == "config" and folder.knowledge.is_dir())]
    found = [staged.root / OVERVIEW, *(path for top in tops for path in (staged.root / top).rglob("*"))]
    for source in filter(Path.is_file, found):
        name = source.relative_to(staged.root)
        target = folder.root / name
        if target.is_file() and filecmp.cmp(source, target, shallow=False):
            continue
        if keep and target.is_file():
            kept += 1
            continue
        if target.exists() or target.is_symlink():
            (aside / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(target, aside / name)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(source, target)
        restored += 1
    return restored, kept
