"""What is remembered about mail: hashes of what was read, mails that wait, and who delivered when."""

from datetime import date
from hashlib import blake2b
from typing import Literal

from job_radar_crew.models import Value
from job_radar_crew.store.db import Database

BATCH = 500


class Held(Value):
    """A mail that may list jobs which were not read."""

    mail_id: str
    sender: str
    subject: str
    received: date
    allowed: Literal["", "known", "confirmed"] = ""  # why its text may wait for a model


def _digest(content: bytes) -> bytes:
    return blake2b(content, digest_size=16).digest()


def unread(db: Database, contents: list[bytes]) -> list[bytes]:
    """Those of these mails, file stamps or ids that were not yet noted as read."""
    digests = [_digest(content) for content in contents]
    known = set()
    for start in range(0, len(digests), BATCH):
        batch = digests[start : start + BATCH]
        sql = f"SELECT digest FROM read_already WHERE digest IN ({', '.join('?' * len(batch))})"
        known |= set(db.column(sql, batch))
    return [content for content, digest in zip(contents, digests, strict=True) if digest not in known]


def note_read(db: Database, content: bytes) -> None:
    db.execute("INSERT OR IGNORE INTO read_already VALUES (?)", [_digest(content)])


def hold(db: Database, mail: Held) -> None:
    """Keeps the mail's sender and subject. Unless it is `allowed`, any stored text of it is deleted."""
    db.execute("PRAGMA secure_delete = ON")  # or what goes would stay in the file's free pages
    with db.transaction():
        sql = "INSERT OR REPLACE INTO held_mails VALUES (:mail_id, :sender, :subject, :received, :allowed)"
        db.execute(sql, mail.model_dump())
        if not mail.allowed:
            db.execute("DELETE FROM unsure_alerts WHERE mail_id = ?", [mail.mail_id])


def held(db: Database) -> list[Held]:
    """The latest first."""
    return db.models(Held, "SELECT * FROM held_mails ORDER BY received DESC, sender")


def keep_unsure(db: Database, mail: Held, label: str, numbered: str) -> None:
    with db.transaction():
        hold(db, mail)
        db.execute("INSERT OR IGNORE INTO unsure_alerts VALUES (?, ?, ?)", [mail.mail_id, label, numbered])


def unsure(db: Database) -> dict[str, str]:
    sql = "SELECT * FROM unsure_alerts WHERE mail_id IN (SELECT mail_id FROM held_mails) ORDER BY rowid"
    return {row["mail_id"]: row["numbered"] for row in db.rows(sql)}


def without_sender(db: Database) -> list[tuple[str, str, str]]:
    """Id, label and JSON of the alerts that 0.1.0 left waiting."""
    sql = "SELECT * FROM unsure_alerts WHERE mail_id NOT IN (SELECT mail_id FROM held_mails)"
    return [(row["mail_id"], row["label"], row["numbered"]) for row in db.rows(sql)]


def settle(db: Database, mail_id: str) -> str | None:
    """Forgets the mail, and returns its label if it waited for a model."""
    with db.transaction():
        db.execute("DELETE FROM held_mails WHERE mail_id = ?", [mail_id])
        return db.value("DELETE FROM unsure_alerts WHERE mail_id = ? RETURNING label", [mail_id])


def note_sender(db: Database, address: str) -> None:
    db.execute("INSERT OR IGNORE INTO alert_senders VALUES (?)", [address])


def alert_senders(db: Database) -> list[str]:
    return db.column("SELECT address FROM alert_senders")


def sources(db: Database) -> set[str]:
    return set(db.column("SELECT DISTINCT source FROM postings"))


def note_delivery(db: Database, source: str, day: date) -> None:
    db.execute("INSERT OR IGNORE INTO source_days VALUES (?, ?)", [source, day])


def delivery_days(db: Database) -> dict[str, list[date]]:
    """Each source's days, oldest first."""
    rows = db.rows("SELECT source, group_concat(day) AS days FROM source_days GROUP BY source")
    return {row["source"]: sorted(map(date.fromisoformat, row["days"].split(","))) for row in rows}
