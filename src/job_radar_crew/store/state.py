"""Small JSON values that outlive a run."""

import json
from datetime import date
from typing import Any

from job_radar_crew.store.db import Database, Model


def get(db: Database, name: str, default: Any = None) -> Any:
    stored = db.value("SELECT value FROM state WHERE name = ?", [name])
    with db.decoding():
        return default if stored is None else json.loads(stored)


def get_as(db: Database, name: str, kind: type[Model]) -> Model:
    """The value as a model, whose defaults stand in for a missing one."""
    return db.document(kind, "SELECT value FROM state WHERE name = ?", [name]) or kind()


def put(db: Database, name: str, value: Any) -> None:
    db.execute("INSERT OR REPLACE INTO state VALUES (?, ?)", [name, json.dumps(value)])


def undecided_jobs_under(db: Database, prefix: str, since: date) -> list[str]:
    """The keys of the recent jobs without a verdict that have a value named `prefix` and their key."""
    sql = """SELECT key FROM state JOIN jobs ON key = substr(name, length(?1) + 1)
             WHERE name > ?1 AND name < ?1 || '~' AND verdict IS NULL AND joined_to IS NULL AND first_seen >= ?2"""
    return db.column(sql, [prefix, since])
