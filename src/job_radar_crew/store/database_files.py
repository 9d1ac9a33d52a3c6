"""Database files as a whole, for backups. Nothing here migrates what it opens."""

import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import AbstractContextManager, closing
from pathlib import Path

from job_radar_crew.errors import StoreError
from job_radar_crew.store import losses
from job_radar_crew.store.db import BUSY_SECONDS, MIGRATIONS, USERS_OWN

IN_ARCHIVE = "data/radar.db"
UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)  # the latter where the error quotes a garbled schema


def connected(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=BUSY_SECONDS))


def is_sound(path: Path) -> bool:
    """Whether the file is an undamaged database of the radar, of whichever version."""
    if not path.is_file():
        return False
    try:
        with connected(path) as database:
            database.execute("SELECT key FROM jobs LIMIT 1")
            return bool(database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except UNREADABLE:
        return False


def is_unused(path: Path) -> bool:
    """Whether there never was a database, or one that a command made without storing anything in it."""
    if not path.exists():
        return not losses.is_lost(path)
    try:
        with connected(path) as database:
            return not any(database.execute(f"SELECT 1 FROM {table}").fetchone() for table in USERS_OWN)
    except UNREADABLE:
        return False


def is_empty_backup(archive: Path) -> bool:
    """Whether the archive's database holds nothing of the user's. One that cannot be read is not known to be empty."""
    try:
        with zipfile.ZipFile(archive) as opened, tempfile.TemporaryDirectory(dir=archive.parent) as scratch:
            return is_unused(Path(opened.extract(IN_ARCHIVE, scratch)))
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError):
        return False


def is_newer(path: Path) -> bool:
    with connected(path) as database:
        return bool(database.execute("PRAGMA user_version").fetchone()[0] > len(list(MIGRATIONS.glob("*.sql"))))


def copy(source: Path, target: Path) -> None:
    """Replaces the target's content in one transaction, so that a dashboard that has it open sees the change."""
    try:
        with connected(source) as origin, connected(target) as destination:
            origin.backup(destination)
    except sqlite3.DatabaseError as error:
        raise StoreError(
            f"The database {target} cannot be written ({error}). Check that the disk is not full."
        ) from error
