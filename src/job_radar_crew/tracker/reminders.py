"""What waits for the user: replies to confirm, and applications that nobody has answered."""

from datetime import timedelta

from job_radar_crew.language.tables import say
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications
from job_radar_crew.store.applications import Effort

LONGEST_WAIT = 36_500  # days; "never" written as a huge number must not overflow the calendar
LAPSE = timedelta(45)  # a reminder that was ignored for this long stops by itself
LINES_OF_A_KIND = 3


def unanswered(radar: Radar) -> list[Effort]:
    latest = radar.today - timedelta(min(radar.profile.efforts.remind_after_days, LONGEST_WAIT))
    return applications.silent_since(radar.db, latest - LAPSE, latest)


def due(radar: Radar) -> list[str]:
    language = radar.profile.language
    replies = [
        say(language, f"tracker.{reply.kind}", about=_name(reply.candidates[0]))
        for reply in applications.open_replies(radar.db)
    ]
    silences = [
        say(
            language,
            "tracker.silence",
            about=_name(effort),
            since=max(filter(None, (effort.sent, effort.last_contact))),
        )
        for effort in unanswered(radar)
    ]
    lines = replies[:LINES_OF_A_KIND] + silences[:LINES_OF_A_KIND]
    if more := len(replies) + len(silences) - len(lines):
        lines.append(say(language, "tracker.more", count=more))
    return lines


def _name(effort: Effort) -> str:
    return ", ".join(filter(None, (effort.company, effort.title)))
