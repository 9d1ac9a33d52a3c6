"""What happens to a mail or a feed's postings, wherever they came from, and whose mail may be kept as an alert."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from job_radar_crew.errors import InputError, RadarError
from job_radar_crew.intake import silence
from job_radar_crew.intake.linking import Linker
from job_radar_crew.knowledge.senders_file import answer_for, read_answers
from job_radar_crew.language.tables import say
from job_radar_crew.models import Mail, Posting, Problem
from job_radar_crew.radar import Radar
from job_radar_crew.sources.mail.mime import read_mails
from job_radar_crew.sources.mail.senders import sender_of
from job_radar_crew.store import mails
from job_radar_crew.store.mails import Held
from job_radar_crew.tracker.replies import note_reply

if TYPE_CHECKING:
    from job_radar_crew.sources.alerts import MailReading

MAX_NEW_POSTINGS = 10_000
PER_TRANSACTION = 200
SUBJECT_SHOWN = 80
HELD_FOR = timedelta(90)  # by then its jobs are gone

log = logging.getLogger(__name__)


class RunIsFull(Exception):
    """What was being read is not noted as read, so the next run begins with it."""


class Senders:
    """The user's word on senders, and the mails that wait for it. Raises InputError for a fault in `senders.txt`."""

    def __init__(self, radar: Radar) -> None:
        self._radar = radar
        self.answers = read_answers(radar.folder)

    def answer(self, sender: str) -> bool | None:
        return answer_for(sender, self.answers)

    def questions(self) -> list[Held]:
        return [mail for mail in self._unread() if self.answer(mail.sender) is None]

    def to_read_again(self) -> list[Held]:
        return [mail for mail in self._unread() if self.answer(mail.sender)]

    def follow_answers(self) -> None:
        """Removes the text that may no longer be kept, and the subjects that need no asking about."""
        db = self._radar.db
        for mail in mails.held(db):
            answer = self.answer(mail.sender)
            if answer is False and (mail.subject or mail.allowed):
                mails.hold(db, mail.model_copy(update={"subject": "", "allowed": ""}))
            elif answer is None and mail.allowed == "confirmed":
                mails.hold(db, mail.model_copy(update={"allowed": ""}))
            elif not answer and not mail.allowed and mail.received < self._radar.today - HELD_FOR:
                mails.settle(db, mail.mail_id)

    def _unread(self) -> list[Held]:
        return [mail for mail in mails.held(self._radar.db) if not mail.allowed]


class Receiver:
    """One run's intake. Everything that it does may be done twice without harm."""

    def __init__(self, radar: Radar, on_new: Callable[[], None]) -> None:
        self.radar = radar
        self.problems: list[Problem] = []
        self.asked: set[str] = set()  # the senders of the mails that this run has held back
        self.sought: dict[str, Held] = {}  # by id: mails to read again, until they have turned up
        self._linker = Linker(radar)
        self._on_new = on_new

    @cached_property
    def senders(self) -> Senders:
        return Senders(self.radar)

    def fail(self, message: str) -> None:
        self.problems.append(Problem(message=message))

    def warn(self, phrase: str, **values: object) -> None:
        self.problems.append(Problem(message=say(self.radar.profile.language, phrase, **values), failure=False))

    def take_mail(self, raw: bytes, origin: str) -> None:
        """Of a mail that is neither an alert nor a reply, a hash remains, and at most its sender and subject."""
        if not mails.unread(self.radar.db, [raw]):
            return
        waits = False
        with self._going_on(origin):
            for mail in read_mails(raw):
                with self._going_on(origin):
                    waits |= self._take(mail)
        if not waits:  # else, should it leave the mailbox, a copy in inbox/ must still count
            mails.note_read(self.radar.db, raw)

    def take_again(self, raw: bytes) -> None:
        """Reads this mail if it is one of those sought. A fault in it was reported when it came."""
        with self._going_on():
            for mail in read_mails(raw):
                if mail.id in self.sought:
                    self._take(mail)

    @contextmanager
    def _going_on(self, origin: str = "") -> Iterator[None]:
        """A stranger's mail must not stop the others, on this run or any later one. With an origin it is reported."""
        try:
            yield
        except InputError as error:
            if origin:
                self.fail(f"{origin}: {error}")
        except (RunIsFull, RadarError):
            raise
        except Exception as error:
            if origin:
                log.error("%s could not be read: %s", origin, type(error).__name__)
                self.fail(f"{origin} could not be read ({type(error).__name__}). If it is an alert, open it yourself.")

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

    def _take(self, mail: Mail) -> bool:
        """Returns whether it waits for the user's word on its sender."""
        from job_radar_crew.sources.alerts import read_alert

        radar, sender = self.radar, sender_of(mail)
        answer = self.senders.answer(sender)
        is_known = sender in mails.alert_senders(radar.db)
        reading = read_alert(mail, "confirmed" if answer else "known" if is_known else "unknown")
        received = mail.day(radar.today)
        held = Held(mail_id=mail.id, sender=sender, subject=mail.subject[:SUBJECT_SHOWN], received=received)
        if reading.kind != "alert" and not reading.withheld:
            note_reply(radar, mail, reading.kind)
        if answer is False and (reading.kind == "alert" or reading.withheld):
            mails.hold(radar.db, held.model_copy(update={"subject": ""}))  # for the day that the user thinks again
        else:
            self._keep(held, reading, "confirmed" if answer else "known")
        self.sought.pop(mail.id, None)
        return answer is False or reading.withheld == "sender"

    def _keep(self, held: Held, reading: "MailReading", allowed: Literal["known", "confirmed"]) -> None:
        radar = self.radar
        if reading.kind == "alert":
            from job_radar_crew.sources.alerts.details import without_reader

            own = [name for name in (radar.profile.name, radar.profile.email) if " " in name or "@" in name]
            self.take_postings([without_reader(posting, own) for posting in reading.postings])
            silence.note_alert(radar, reading.portal, held.received)
        if reading.proves_sender and held.sender not in radar.own_addresses:
            mails.note_sender(radar.db, held.sender)
        if reading.unsure:
            label = f"“{held.subject}” ({', '.join(filter(None, [reading.portal, str(held.received)]))})"
            held.allowed = allowed
            mails.keep_unsure(radar.db, held, label, reading.unsure.model_dump_json())
            if not radar.settings.model:
                self.warn("intake.partly_read" if reading.postings else "intake.unsure_alert", mail=label)
        elif reading.withheld == "sender":
            mails.hold(radar.db, held)
            self.asked.add(held.sender)
        else:
            if reading.withheld:
                self.warn("intake.seems_personal", portal=reading.portal, day=held.received)
            if held.mail_id in self.sought:
                mails.settle(radar.db, held.mail_id)
