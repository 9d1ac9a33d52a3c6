"""Tells cheaply whether the store holds anything new."""

from job_radar_crew.store.db import Database


def stamp(db: Database) -> list[object]:
    """Differs after whatever the user decided, was sent or paid for. A run that finds nothing leaves it as it is."""
    sql = """SELECT (SELECT max(revision) FROM jobs),
                    (SELECT max(rowid) FROM steps),
                    (SELECT max(id) FROM postings),
                    (SELECT max(id) FROM calls),
                    (SELECT max(rowid) FROM state WHERE name > 'cv:' AND name < 'cv:~'),
                    (SELECT count(*) FROM unsure_alerts),
                    (SELECT count(*) || '/' || total(id) FROM decisions),
                    (SELECT count(*) || '/' || total(settled) FROM replies)"""
    return list(db.rows(sql)[0].values())


def decisions(db: Database) -> str:
    """Differs after each verdict, entry or undo."""
    return str(db.value("SELECT count(*) || '/' || total(id) FROM decisions"))
