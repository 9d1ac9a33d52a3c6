"""The user's word on who sends job alerts."""

from dataclasses import dataclass, field

from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.intake.receiving import Senders
from job_radar_crew.knowledge.senders_file import sender_in, write_answer
from job_radar_crew.language.tables import said
from job_radar_crew.radar import Radar
from job_radar_crew.store import mails
from job_radar_crew.store.mails import Held

ANSWERS = {"yes": True, "no": False, "undo": None}


@dataclass
class SenderList:
    asked: dict[str, list[Held]] = field(default_factory=dict)  # senders and their mails, the latest first
    confirmed: list[str] = field(default_factory=list)
    declined: list[str] = field(default_factory=list)
    learned: list[str] = field(default_factory=list)  # from their alerts


def overview(radar: Radar) -> SenderList:
    senders, found = Senders(radar), SenderList()
    for mail in senders.questions():
        found.asked.setdefault(mail.sender, []).append(mail)
    for sender, answer in senders.answers.items():
        (found.confirmed if answer else found.declined).append(sender)
    found.learned = [sender for sender in mails.alert_senders(radar.db) if senders.answer(sender) is None]
    return found


def overview_if_readable(radar: Radar) -> SenderList:
    """A mistake in senders.txt is among a run's problems, and must not hide its letters."""
    try:
        return overview(radar)
    except InputError:
        return SenderList()


def decide(radar: Radar, given: str, sends_alerts: bool | None) -> str:
    """None takes the answer back. After a yes, the next run reads the sender's mails again. Returns the sender."""
    sender = sender_in(given)
    if not sender:
        raise UsageError(said("errors.no_address", given=repr(given)))
    write_answer(radar.folder, sender, sends_alerts)
    Senders(radar).follow_answers()
    return sender
