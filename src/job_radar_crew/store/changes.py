"""Tells cheaply whether the store holds anything new."""

from job_radar_crew.store.db import Database


def stamp(db: Database) -> list[object]:
    """Changes with whatever the user decided, was sent or paid for, so it tells whether a backup is due.

    A run that finds nothing leaves it as it is. So does a job that only waits or lapses, which any run works out again.
    """
    sql = """SELECT (SELECT revision FROM jobs
                     WHERE status NOT IN ('new', 'waitlist', 'expired') OR wanted OR write_anyway
                     ORDER BY revision DESC LIMIT 1),
                    (SELECT max(id) FROM jobs),
                    (SELECT count(*) || '/' || total(joined_to) FROM jobs WHERE joined_to IS NOT NULL),
                    (SELECT max(rowid) FROM steps),
                    (SELECT max(id) FROM postings),
                    (SELECT max(id) FROM calls),
                    (SELECT max(rowid) FROM state WHERE name > 'cv:' AND name < 'cv:~'),
                    (SELECT count(*) FROM unsure_alerts),
                    (SELECT count(*) || '/' || total(settled) FROM replies)"""
    # What the user types in changes a row without moving any counter.
    corrections = db.rows("SELECT id, title, company, location, contact, language FROM jobs WHERE corrected != ''")
    return [db.rows(sql), decisions(db), corrections, db.column("SELECT answer FROM form_answers")]


def decisions(db: Database) -> str:
    """Differs after each verdict, entry or undo."""
    return str(db.value("SELECT count(*) || '/' || total(id) FROM decisions"))


def results(db: Database) -> int:
    """Grows with each ad, answer or letter that is stored."""
    return int(db.value("SELECT coalesce(max(rowid), 0) FROM steps"))
