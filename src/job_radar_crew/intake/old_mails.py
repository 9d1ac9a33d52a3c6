"""Release 0.1.0 could take private mail for an alert. The first run after it removes what that left in `data/`."""

import os
import re
import tempfile
import zipfile
import zlib
from datetime import date
from pathlib import Path

from job_radar_crew.errors import StoreError
from job_radar_crew.language.tables import say
from job_radar_crew.models import Problem
from job_radar_crew.radar import Radar
from job_radar_crew.store import mails, state
from job_radar_crew.store.mails import Held
from job_radar_crew.store.old_mails import TO_CLEAN, clean_database

DATABASE = "data/radar.db"
LABEL = re.compile(r"“(?P<subject>.*)” \((?:(?P<portal>[^\s()]+), )?(?P<day>\d{4}-\d\d-\d\d)\)")
# The provider's or the validator's complaint may quote the mail.
FAILED_CALL = re.compile(r"(An alert in an unknown layout could not be read, and is tried again\.).*")


def clean_up(radar: Radar) -> tuple[list[Held], list[Problem]]:
    """Returns the mails that lost their text. They should be read again, which shows who really sent them."""
    if not state.get(radar.db, TO_CLEAN):
        return [], []
    folder, problems, is_done = radar.folder, [], True
    copies = [path for path in sorted(folder.backups.rglob("*")) if path.suffix in (".db", ".zip")]
    for path in [folder.database, *copies, *folder.logs.glob("*.log*")]:
        try:
            _clean_file(path)
        except (OSError, StoreError, zipfile.BadZipFile, zlib.error, EOFError, KeyError) as error:
            # A damaged copy will not get better, and is the user's to delete. All else is tried again.
            is_done &= path != folder.database and not isinstance(error, OSError)
            message = say(radar.profile.language, "intake.not_cleaned", path=path.relative_to(folder.root))
            problems.append(Problem(message=message, failure=False))
    with radar.db.transaction():
        lost = [mail for row in mails.without_sender(radar.db) if not (mail := _adopt(radar, *row)).allowed]
        state.put(radar.db, TO_CLEAN, not is_done)
    return lost, problems


def _adopt(radar: Radar, mail_id: str, label: str, numbered: str) -> Held:
    """Only the sender's domain was stored."""
    found = LABEL.fullmatch(label)
    subject, portal, day = found.groups("") if found else ("", "", str(radar.today))
    mail = Held(mail_id=mail_id, sender=f"?@{portal or 'unknown'}", subject=subject, received=date.fromisoformat(day))
    mail.allowed = "known" if numbered and _may_stay(label, numbered, mails.sources(radar.db)) else ""
    mails.hold(radar.db, mail)
    return mail


def _clean_file(path: Path) -> None:
    if path.suffix == ".db":
        clean_database(path, _may_stay, _reworded)
    elif path.suffix == ".zip":
        _clean_archive(path)
    elif (text := path.read_text("utf-8", "replace")) != (cleaned := _reworded(text)):
        # In place, because this run is appending to today's log.
        path.write_text(cleaned, "utf-8")


def _clean_archive(path: Path) -> None:
    with tempfile.TemporaryDirectory(prefix=".cleaning-", dir=path.parent) as scratch:
        rewritten = Path(scratch, "backup.zip")
        with zipfile.ZipFile(path) as old:
            database = Path(old.extract(DATABASE, scratch))
            if not clean_database(database, _may_stay, _reworded):
                return
            with zipfile.ZipFile(rewritten, "w") as new:
                new.comment = old.comment
                for member in old.infolist():
                    new.writestr(member, database.read_bytes() if member.filename == DATABASE else old.read(member))
        with rewritten.open("r+b") as file:
            os.fsync(file.fileno())
        rewritten.replace(path)


def _may_stay(label: str, numbered: str, sources: set[str]) -> bool:
    from job_radar_crew.sources.alerts import NumberedMail
    from job_radar_crew.sources.alerts.signs import was_an_alert

    found, mail = LABEL.fullmatch(label), NumberedMail.model_validate_json(numbered)
    return bool(found and was_an_alert(found["subject"], mail.text, mail.portal, sources))


def _reworded(text: str) -> str:
    return FAILED_CALL.sub(r"\1", LABEL.sub(r"“…” (\g<day>)", text))
