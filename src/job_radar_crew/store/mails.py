"""What is remembered about mail: hashes of what was read, alerts that wait for a model, and who delivered when."""

from datetime import date
from hashlib import blake2b

from job_radar_crew.store.db import Database

BATCH = 500


def _digest(content: bytes) -> bytes:
    return blake2b(content, digest_size=16).digest()


def unread(db: Database, contents: list[bytes]) -> list[bytes]:
    """Those of these mails, file stamps or ids that were not yet noted as read."""
    digests = [_digest(content) for content in contents]
    known = set()
    for start in range(0, len(digests), BATCH):
        batch = digests[start : start + BATCH]
        sql = f"SELECT digest FROM read_already WHERE digest IN ({', '.join('?' * len(batch))})"
        known |= {row["digest"] for row in db.rows(sql, batch)}
    return [content for content, digest in zip(contents, digests, strict=True) if digest not in known]


def note_read(db: Database, content: bytes) -> None:
    db.execute("INSERT OR IGNORE INTO read_already VALUES (?)", [_digest(content)])


def keep_unsure(db: Database, mail_id: str, label: str, numbered: str) -> None:
    db.execute("INSERT OR IGNORE INTO unsure_alerts VALUES (?, ?, ?)", [mail_id, label, numbered])


def unsure(db: Database) -> dict[str, str]:
    return {row["mail_id"]: row["numbered"] for row in db.rows("SELECT * FROM unsure_alerts ORDER BY rowid")}


def settle(db: Database, mail_id: str) -> str | None:
    """Forgets the alert and returns its label."""
    label: str | None = db.value("DELETE FROM unsure_alerts WHERE mail_id = ? RETURNING label", [mail_id])
    return label


def note_delivery(db: Database, source: str, day: date) -> None:
    db.execute("INSERT OR IGNORE INTO source_days VALUES (?, ?)", [source, day])


def delivery_days(db: Database) -> dict[str, list[date]]:
    """Each source's days, oldest first."""
    rows = db.rows("SELECT source, group_concat(day) AS days FROM source_days GROUP BY source")
    return {row["source"]: sorted(map(date.fromisoformat, row["days"].split(","))) for row in rows}
