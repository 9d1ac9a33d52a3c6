"""Notices a source that has stopped delivering, so that silence is not taken for "no jobs"."""

from datetime import date
from itertools import pairwise
from statistics import median

from job_radar_crew.language.tables import say
from job_radar_crew.models import Problem
from job_radar_crew.radar import Radar
from job_radar_crew.store import mails, state

MAILBOX, PORTAL, FEED = "mailbox", "portal", "feed"
REGULAR = 3  # days with a delivery before a source has a rhythm
RECENT = 20  # deliveries from which the rhythm is taken
SHORTEST_SILENCE = 5  # days; a long weekend is not unusual
WITHOUT_RHYTHM = 10
REMIND_EVERY = 7
GIVEN_UP = 45  # after so long the user has heard it, and has probably ended the alert


def note_alert(radar: Radar, portal: str, day: date) -> None:
    mails.note_delivery(radar.db, f"{MAILBOX}:", day)
    if portal:
        mails.note_delivery(radar.db, f"{PORTAL}:{portal}", day)


def note_feed(radar: Radar, name: str) -> None:
    mails.note_delivery(radar.db, f"{FEED}:{name}", radar.today)


def usual_silence(days: list[date]) -> int:
    """The number of days without a delivery from which on it is unusual."""
    gaps = [(later - earlier).days for earlier, later in pairwise(days[-RECENT:])]
    return max(SHORTEST_SILENCE, round(3 * median(gaps))) if len(days) >= REGULAR else WITHOUT_RHYTHM


def warnings(radar: Radar, mail_read: bool, has_mailbox: bool, empty_feeds: list[str]) -> list[Problem]:
    """Only for what this run did read: a source that failed has been reported as such."""
    db, today = radar.db, radar.today
    history = mails.delivery_days(db)
    watched = [f"{FEED}:{name}" for name in empty_feeds]
    if mail_read:
        watched += [source for source, days in history.items() if source.startswith(PORTAL) and len(days) >= REGULAR]
        watched += [f"{MAILBOX}:"] if has_mailbox else []
    notes: dict[str, dict[str, str]] = state.get(db, "quiet", {})
    problems = []
    for source in watched:
        note = notes.setdefault(source, {"watched": str(today)})
        days = history.get(source) or [date.fromisoformat(note["watched"])]
        silence = (today - days[-1]).days
        warned = date.fromisoformat(note.get("warned", str(date.min)))
        kind, _, name = source.partition(":")
        remind = (today - warned).days >= REMIND_EVERY and (silence < GIVEN_UP or kind == MAILBOX)
        if silence >= usual_silence(days) and (warned <= days[-1] or remind):
            note["warned"] = str(today)
            message = say(radar.profile.language, f"intake.quiet_{kind}", source=name, days=silence)
            problems.append(Problem(message=message, failure=False))
    if watched:
        state.put(db, "quiet", notes)
    return problems
