"""What happens to a mail or a feed's postings, wherever they came from."""

import logging
from collections.abc import Callable

from job_radar_crew.errors import InputError, RadarError
from job_radar_crew.intake import silence
from job_radar_crew.intake.linking import Linker
from job_radar_crew.language.tables import say
from job_radar_crew.models import Mail, Posting, Problem
from job_radar_crew.radar import Radar
from job_radar_crew.store import mails

MAX_NEW_POSTINGS = 10_000
PER_TRANSACTION = 200
SUBJECT_SHOWN = 80

log = logging.getLogger(__name__)


class RunIsFull(Exception):
    """What was being read is not noted as read, so the next run begins with it."""


class Receiver:
    """One run's intake. Everything that it does may be done twice without harm."""

    def __init__(self, radar: Radar, on_new: Callable[[], None]) -> None:
        self.radar = radar
        self.problems: list[Problem] = []
        self._linker = Linker(radar)
        self._on_new = on_new

    def fail(self, message: str) -> None:
        self.problems.append(Problem(message=message))

    def warn(self, phrase: str, **values: object) -> None:
        self.problems.append(Problem(message=say(self.radar.profile.language, phrase, **values), failure=False))

    def take_mail(self, raw: bytes, origin: str) -> None:
        """Of a mail that is neither an alert nor a reply to an application, only a hash remains."""
        db = self.radar.db
        if not mails.unread(db, [raw]):
            return
        from job_radar_crew.sources.mail.mime import read_mail

        try:
            self._take(read_mail(raw))
        except InputError as error:
            self.fail(f"{origin}: {error}")
        except (RunIsFull, RadarError):
            raise
        except Exception as error:  # a stranger's mail must not stop the others, on this run or any later one
            log.error("%s could not be read: %s", origin, type(error).__name__)
            self.fail(f"{origin} could not be read ({type(error).__name__}). If it is an alert, open it yourself.")
        mails.note_read(db, raw)

    def take_postings(self, found: list[Posting]) -> None:
        linker = self._linker
        for start in range(0, len(found), PER_TRANSACTION):
            jobs_before = linker.new_jobs
            with self.radar.db.transaction():
                complete = all(self._link(posting) for posting in found[start : start + PER_TRANSACTION])
            if linker.new_jobs > jobs_before:
                self._on_new()
            if not complete:
                raise RunIsFull

    def _link(self, posting: Posting) -> bool:
        if self._linker.new_postings >= MAX_NEW_POSTINGS and not self._linker.knows(posting):
            return False
        self._linker.link(posting)
        return True

    def _take(self, mail: Mail) -> None:
        from job_radar_crew.sources.alerts import read_alert

        radar = self.radar
        reading = read_alert(mail)
        if reading.kind != "alert":
            if reading.kind != "other":
                from job_radar_crew.tracker.replies import note_reply

                note_reply(radar, mail, reading.kind)
            return
        self.take_postings(reading.postings)
        received = min(mail.received.date(), radar.today) if mail.received else radar.today
        silence.note_alert(radar, reading.portal, received)
        label = f"“{mail.subject[:SUBJECT_SHOWN]}” ({', '.join(filter(None, [reading.portal, str(received)]))})"
        if reading.unsure:
            mails.keep_unsure(radar.db, mail.id, label, reading.unsure.model_dump_json())
            if not radar.settings.model:
                self.warn("intake.unsure_alert", mail=label)
        elif not reading.postings:
            self.warn("intake.empty_alert", mail=label)
