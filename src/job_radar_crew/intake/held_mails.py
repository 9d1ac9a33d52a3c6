"""Whose mail may be kept as an alert, and the mails that wait for the user's word on their sender."""

from datetime import timedelta

from job_radar_crew.knowledge.senders_file import answer_for, read_answers
from job_radar_crew.radar import Radar
from job_radar_crew.store import mails
from job_radar_crew.store.mails import Held

HELD_FOR = timedelta(90)  # by then its jobs are gone


class Senders:
    """Raises InputError if `senders.txt` cannot be understood."""

    def __init__(self, radar: Radar) -> None:
        self._radar = radar
        self.answers = read_answers(radar.folder)

    def answer(self, sender: str) -> bool | None:
        return answer_for(sender, self.answers)

    def learn(self, sender: str) -> None:
        if sender not in (self._radar.profile.email.lower(), self._radar.settings.imap_user.lower()):
            mails.note_sender(self._radar.db, sender)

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
