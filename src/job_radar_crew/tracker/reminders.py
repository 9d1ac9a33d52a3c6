"""What waits for the user: replies to confirm, and applications that nobody has answered."""

from datetime import date

from job_radar_crew.radar import Radar
from job_radar_crew.store import applications
from job_radar_crew.store.applications import Effort
from job_radar_crew.tables import say

LAPSE_DAYS = 45  # a reminder that was ignored for this long stops by itself
LINES_OF_A_KIND = 3


def silent_since(effort: Effort) -> date | None:
    return max((day for day in (effort.sent, effort.last_contact) if day), default=None)


def unanswered(radar: Radar) -> list[Effort]:
    """Newest first. A call or a visit was answered on the spot."""
    after = radar.profile.efforts.remind_after_days
    return [
        effort
        for effort in applications.awaiting_answer(radar.db)
        if (since := silent_since(effort)) and after <= (radar.today - since).days < after + LAPSE_DAYS
    ]


def due(radar: Radar) -> list[str]:
    language = radar.profile.language
    replies = [
        say(language, f"tracker.{reply.kind}", about=_name(reply.candidates[0]))
        for reply in applications.open_replies(radar.db)
    ]
    silences = [
        say(language, "tracker.silence", about=_name(effort), since=silent_since(effort))
        for effort in unanswered(radar)
    ]
    lines = replies[:LINES_OF_A_KIND] + silences[:LINES_OF_A_KIND]
    if more := len(replies) + len(silences) - len(lines):
        lines.append(say(language, "tracker.more", count=more))
    return lines


def _name(effort: Effort) -> str:
    return ", ".join(filter(None, (effort.company, effort.title)))
