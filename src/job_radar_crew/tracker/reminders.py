"""What waits for the user: replies to confirm, and applications that nobody has answered."""

from datetime import date, timedelta

from job_radar_crew.language.tables import say
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications
from job_radar_crew.store.applications import Effort, Reply
from job_radar_crew.tracker.history import all_efforts, badly_dated
from job_radar_crew.tracker.replies import waiting

LONGEST_WAIT = 36_500  # days; "never" written as a huge number must not overflow the calendar
LAPSE = timedelta(45)  # a reminder that was ignored for this long stops by itself
LINES_OF_A_KIND = 3


def unanswered(radar: Radar) -> list[Effort]:
    """Not those with a reply that waits to be confirmed, unless that is only an old receipt."""
    latest = radar.today - timedelta(min(radar.profile.efforts.remind_after_days, LONGEST_WAIT))
    silent = applications.silent_since(radar.db, latest - LAPSE, latest)
    news = (reply for reply in waiting(radar) if reply.kind != "confirmation" or reply.received > latest)
    answered = {effort.id for reply in news for effort in reply.candidates}
    if silent and radar.knowledge.applications:  # the answer may stand in the file
        answered |= {effort.id for effort in all_efforts(radar) if effort.result != "open"}
    return [effort for effort in silent if effort.id not in answered]


def due(radar: Radar) -> list[str]:
    language = radar.profile.language
    replies = [say(language, f"tracker.{reply.kind}", about=_about(reply, language)) for reply in waiting(radar)]
    silences = [say(language, "tracker.silence", about=one.name, since=_last_heard(one)) for one in unanswered(radar)]
    lines = replies[:LINES_OF_A_KIND] + silences[:LINES_OF_A_KIND]
    if more := len(replies) + len(silences) - len(lines):
        lines.append(say(language, "tracker.more", count=more))
    return lines + list(badly_dated(radar).values())[:1]


def _last_heard(effort: Effort) -> date:
    return max(filter(None, (effort.sent, effort.last_contact)))


def _about(reply: Reply, language: str) -> str:
    """These lines go into the push, so they name no sender and no subject."""
    if not reply.candidates:
        return say(language, "tracker.unmatched")
    return reply.candidates[0].name if reply.sure else reply.candidates[0].company
