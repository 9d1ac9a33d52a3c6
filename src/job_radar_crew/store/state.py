"""Small JSON values that outlive a run."""

import json
from typing import Any

from job_radar_crew.store.db import Database


def get(db: Database, name: str, default: Any = None) -> Any:
    stored = db.value("SELECT value FROM state WHERE name = ?", [name])
    with db.decoding():
        return default if stored is None else json.loads(stored)


def put(db: Database, name: str, value: Any) -> None:
    db.execute("INSERT OR REPLACE INTO state VALUES (?, ?)", [name, json.dumps(value)])
