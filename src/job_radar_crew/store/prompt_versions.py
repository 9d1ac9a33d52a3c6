"""The prompt files of every version that ran or was replaced."""

import json
from datetime import datetime

from job_radar_crew.errors import UsageError
from job_radar_crew.store.db import Database, Row


def keep(db: Database, version: str, files: dict[str, str], now: datetime) -> None:
    db.execute("INSERT OR IGNORE INTO prompt_versions VALUES (?, ?, ?)", [version, now, json.dumps(files)])


def history(db: Database) -> list[Row]:
    """The one that ran last comes first."""
    sql = """SELECT hash AS version, first_used, coalesce(calls, 0) AS calls, last_day FROM prompt_versions
             LEFT JOIN (SELECT prompt_hash, count(*) AS calls, max(day) AS last_day, max(id) AS last_call
                        FROM calls GROUP BY prompt_hash) ON prompt_hash = hash
             ORDER BY last_call DESC, first_used DESC"""
    return db.rows(sql)


def files_of(db: Database, version: str) -> dict[str, str]:
    """The first few characters of a version are enough."""
    found = db.rows("SELECT files FROM prompt_versions WHERE substr(hash, 1, length(?1)) = ?1", [version.lower()])
    if len(found) != 1:
        raise UsageError(f"{version!r} names no single prompt version. `job-radar prompts` lists them.")
    return dict(json.loads(found[0]["files"]))
