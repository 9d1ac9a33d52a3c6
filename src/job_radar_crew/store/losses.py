"""Tells a database that was lost from one that never was. SQLite would silently make a new one in either case."""

from contextlib import suppress
from pathlib import Path

from job_radar_crew.errors import StoreError

SMALLEST = 512  # bytes that any database has
IN_USE = "This folder has stored jobs. With this file the radar notices if data/ goes missing.\n"


def _in_use(database: Path) -> Path:
    """Beside data/ and not in it, so that it outlives the loss of that whole folder."""
    return database.parent.parent / ".in-use"


def _found_damaged(database: Path) -> Path:
    return database.with_suffix(".damaged")


def note_use(database: Path) -> None:
    if not _in_use(database).exists():
        with suppress(OSError):
            _in_use(database).write_text(IN_USE, "utf-8")


def is_lost(database: Path) -> bool:
    if database.exists() and database.stat().st_size >= SMALLEST:
        return False
    data = database.parent
    return _in_use(database).exists() or any(data.glob("backups/radar-*.zip")) or any(data.glob("jobs/*"))


def refuse_if_lost(database: Path) -> None:
    if not is_lost(database):
        return
    backups = database.parent / "backups"
    if newest := max([*backups.glob("radar-*.zip"), *backups.glob("radar-*.changes")], default=None):
        advice = f"`job-radar restore` brings it back from the newest backup, {newest}."
    else:
        advice = f"There is no backup in {backups}. Put your copy of data/ back, or run `job-radar restore FILE`."
    state = "is damaged (the file is as good as empty)" if database.exists() else "is missing, but has been in use"
    raise StoreError(
        f"The database {database} {state}. {advice} "
        "To begin again without your jobs and verdicts, run `job-radar restore --afresh`."
    )


def damaged(database: Path, sign: str) -> StoreError:
    """The error to raise. It leaves a note for `restore`, since SQLite's own check misses damage inside a value."""
    with suppress(OSError):
        _found_damaged(database).touch()
    return StoreError(f"The database {database} is damaged ({sign}). Bring back a backup with `job-radar restore`.")


def was_found_damaged(database: Path) -> bool:
    return _found_damaged(database).exists()


def forget(database: Path) -> None:
    """For when the database has been replaced."""
    _in_use(database).unlink(missing_ok=True)
    _found_damaged(database).unlink(missing_ok=True)
