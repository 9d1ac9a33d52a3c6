"""Brings a backup back. Whatever it replaces is set aside first."""

import filecmp
import shutil
import tempfile
import zipfile
import zlib
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from job_radar_crew.errors import InputError, RadarError
from job_radar_crew.folder import Folder
from job_radar_crew.pipeline.backup import DATABASE, FOLDERS
from job_radar_crew.store import database_files

LOCK_SECONDS = 1


@dataclass(frozen=True)
class Restored:
    files: int  # besides the database; those that were already the same do not count
    set_aside: Path | None


def restore(backup: Path, folder: Folder, now: datetime) -> Restored:
    """`backup` is an archive, or a copy of the database alone. All of it is checked before anything changes."""
    if not backup.is_file():
        raise InputError(f"There is no file {backup}.")
    for directory in (folder.root, folder.data, folder.backups):
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with FileLock(folder.run_lock, timeout=LOCK_SECONDS), tempfile.TemporaryDirectory(dir=folder.data) as scratch:
            staged = Folder(Path(scratch))
            _unpack(backup, staged)
            aside = Path(tempfile.mkdtemp(prefix=f"before-restore-{now:%Y-%m-%d-%H%M%S}-", dir=folder.backups))
            _restore_database(staged, folder, Folder(aside))
            files = _restore_files(staged, folder, aside)
    except Timeout as error:
        raise RadarError("A run is at work in this folder. Restore when it has ended.") from error
    if any(aside.iterdir()):
        return Restored(files, aside)
    aside.rmdir()
    return Restored(files, None)


def _unpack(backup: Path, staged: Folder) -> None:
    staged.data.mkdir()
    if backup.suffix == ".db":
        shutil.copyfile(backup, staged.database)
    else:
        try:
            with zipfile.ZipFile(backup) as archive:
                _check_members(archive.infolist(), backup, shutil.disk_usage(staged.root).free)
                archive.extractall(staged.root)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise InputError(f"{backup} is damaged or not a backup ({error}). Try an older one.") from error
    if not database_files.is_sound(staged.database):
        raise InputError(f"{backup} holds no undamaged database of the radar. Try an older backup.")
    if database_files.is_newer(staged.database):
        raise InputError(f"{backup} is from a newer version of job-radar. Upgrade to restore it.")


def _check_members(members: list[zipfile.ZipInfo], backup: Path, free_bytes: int) -> None:
    for name in (member.filename for member in members):
        ours = name in (DATABASE, "data/") or name.startswith(tuple(f"{top}/" for top in FOLDERS))
        if not ours or ".." in name.split("/") or "\\" in name:
            raise InputError(f"{backup} holds {name!r}, which has no place in a backup. Nothing was restored.")
    if sum(member.file_size for member in members) > free_bytes:
        raise InputError(f"{backup} is larger when unpacked than the free space on this disk.")


def _restore_database(staged: Folder, folder: Folder, aside: Folder) -> None:
    present = [path for suffix in ("-wal", "-shm", "") if (path := Path(f"{folder.database}{suffix}")).exists()]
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


def _restore_files(staged: Folder, folder: Folder, aside: Path) -> int:
    restored = 0
    for source in [path for top in FOLDERS for path in (staged.root / top).rglob("*") if path.is_file()]:
        name = source.relative_to(staged.root)
        target = folder.root / name
        if target.is_file() and filecmp.cmp(source, target, shallow=False):
            continue
        if target.exists() or target.is_symlink():
            (aside / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(target, aside / name)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(source, target)
        restored += 1
    return restored
