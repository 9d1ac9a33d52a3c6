"""Removes the mail that 0.1.0 stored as an alert from a database file of any format, without migrating it."""

import json
import sqlite3
from collections.abc import Callable
from pathlib import Path

from job_radar_crew.errors import StoreError
from job_radar_crew.store.database_files import UNREADABLE, connected

TO_CLEAN = "mail.to_clean"  # set by the migration, and so also in a copy that was made before the next run

# From the label and JSON of a waiting alert, and the sources whose jobs are stored: whether its text may stay.
MayStay = Callable[[str, str, set[str]], bool]


def clean_database(path: Path, may_stay: MayStay, reworded: Callable[[str], str]) -> bool:
    """Removes the text, and returns whether there was any. A waiting alert that loses its text keeps its row."""
    try:
        with connected(path) as db:
            if not _is_affected(db):
                return False
            with db:
                _clean_alerts(db, may_stay)
                _clean_traces(db, reworded)
            # What was deleted, now or earlier, still stands in the free pages and in the write-ahead log.
            db.execute("VACUUM")
            if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise StoreError("another program is reading it")
    except UNREADABLE as error:
        raise StoreError(getattr(error, "sqlite_errorname", "damaged")) from error
    return True


def _is_affected(db: sqlite3.Connection) -> bool:
    is_migrated = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'held_mails'").fetchone()
    if is_migrated and not db.execute("SELECT 1 FROM state WHERE name = ? AND value = 'true'", [TO_CLEAN]).fetchone():
        return False
    return bool(db.execute("SELECT 1 FROM unsure_alerts UNION SELECT 1 FROM calls WHERE task = 'alert'").fetchone())


def _clean_alerts(db: sqlite3.Connection, may_stay: MayStay) -> None:
    sources = {source for (source,) in db.execute("SELECT DISTINCT source FROM postings")}
    # Since then a row says how many jobs are announced, and is there only with good reason.
    sql = "SELECT * FROM unsure_alerts WHERE numbered != '' AND numbered NOT LIKE '%\"announced\":%'"
    for mail_id, label, numbered in db.execute(sql).fetchall():
        if not may_stay(label, numbered, sources):
            db.execute("UPDATE unsure_alerts SET numbered = '' WHERE mail_id = ?", [mail_id])
    db.execute("""DELETE FROM source_days
                  WHERE source LIKE 'portal:%.%' AND substr(source, 8) NOT IN (SELECT source FROM postings)""")


def _clean_traces(db: sqlite3.Connection, reworded: Callable[[str], str]) -> None:
    """A call does not say whose mail it was about, so all `alert` calls lose their words. Their figures stay."""
    db.execute("DELETE FROM call_texts WHERE call_id IN (SELECT id FROM calls WHERE task = 'alert')")
    for column in ("error", "rejected"):
        db.execute(f"UPDATE calls SET {column} = '(removed)' WHERE task = 'alert' AND {column} IS NOT NULL")
    for run_id, listed in db.execute("SELECT id, problems FROM runs WHERE problems != '[]'").fetchall():
        problems = [problem | {"message": reworded(problem["message"])} for problem in json.loads(listed)]
        db.execute("UPDATE runs SET problems = ? WHERE id = ?", [json.dumps(problems), run_id])
    for (value,) in db.execute("SELECT value FROM state WHERE name = 'push.missed' AND value != 'null'").fetchall():
        missed = json.loads(value)
        missed["problems"] = list(map(reworded, missed["problems"]))
        db.execute("UPDATE state SET value = ? WHERE name = 'push.missed'", [json.dumps(missed)])
