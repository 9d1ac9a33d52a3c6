"""Of a reply that names no application, no text is kept. So a run reads it again once the applications have changed."""

from email.utils import parseaddr

from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, state
from job_radar_crew.store.mails import Held
from job_radar_crew.tracker.history import state_of_efforts

READ_WITH = "replies_read_with"


def to_read_again(radar: Radar) -> list[Held]:
    unmatched = [reply for reply in applications.open_replies(radar.db) if not reply.excerpt]
    if not unmatched or state.get(radar.db, READ_WITH) == state_of_efforts(radar):
        return []
    return [
        Held(mail_id=reply.mail_id, sender=parseaddr(reply.sender)[1], subject="", received=reply.received)
        for reply in unmatched
    ]


def note_read_again(radar: Radar) -> None:
    state.put(radar.db, READ_WITH, state_of_efforts(radar))
