"""What the user enters or changes by hand: checked, and never over something that they have not seen."""

from datetime import date

from job_radar_crew.errors import UsageError
from job_radar_crew.language.tables import say
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications
from job_radar_crew.store.applications import Details, Effort
from job_radar_crew.tracker import replies
from job_radar_crew.tracker.history import all_efforts, find
from job_radar_crew.tracker.pairing import completed, joined_notes, twin_of, with_edits
from job_radar_crew.tracker.verdicts import refusal, save_effort

FIRST_YEAR = 1990


class OnRecordAlready(UsageError):
    def __init__(self, radar: Radar, twin: Effort) -> None:
        super().__init__(say(radar.profile.language, "tracker.on_record", about=twin.name))
        self.twin = twin


class ChangedMeanwhile(UsageError):
    """`merged` is the effort as it stands, with the user's changes on top."""

    def __init__(self, radar: Radar, current: Effort, merged: Effort) -> None:
        super().__init__(say(radar.profile.language, "tracker.changed_meanwhile"))
        self.current, self.merged = current, merged


def enter(radar: Radar, typed: Details, is_same: bool | None = None, reply_id: int | None = None) -> int:
    """`is_same` answers OnRecordAlready. `reply_id` is settled with it. Returns the number that `undo` takes."""
    effort = Effort(**_checked(radar, typed).details)
    with radar.db.transaction():
        twin = twin_of(effort, all_efforts(radar))
        if twin and is_same is None:
            raise OnRecordAlready(radar, twin)
        if twin and is_same:
            both = completed(effort, twin).details | {"note": joined_notes(twin.note, effort.note)}
            effort = twin.model_copy(update=both)
        elif twin and twin.line:
            save_effort(radar, twin)  # or its line might be taken for the new entry's
        if reply_id:
            return replies.settle(radar, replies.open_reply(radar, reply_id), effort)
        return save_effort(radar, effort)


def change(radar: Radar, ref: str, typed: Details, shown: Details | None = None) -> int:
    """`shown` is what the form held when it was opened. Returns the number that `undo` takes."""
    typed = _checked(radar, typed)
    with radar.db.transaction():
        current = existing(radar, ref)
        if shown and current.details not in (shown.details, typed.details):
            raise ChangedMeanwhile(radar, current, with_edits(current, shown, typed))
        return save_effort(radar, current.model_copy(update=typed.details))


def part_from_line(radar: Radar, ref: str) -> None:
    """The user's word that an entry and the line that it was taken for are two efforts."""
    with radar.db.transaction():
        effort = existing(radar, ref)
        if effort.id and effort.line:
            save_effort(radar, Effort(**effort.line.details, line=effort.line, remind=False))
            stored = applications.by_id(radar.db, effort.id) or effort
            save_effort(radar, stored.model_copy(update={"line": None}))


def follow_up(radar: Radar, ref: str) -> int:
    with radar.db.transaction():
        days = {"last_contact": radar.today, "followed_up": radar.today}
        return save_effort(radar, existing(radar, ref).model_copy(update=days))


def mute(radar: Radar, ref: str) -> int:
    with radar.db.transaction():
        return save_effort(radar, existing(radar, ref).model_copy(update={"remind": False}))


def existing(radar: Radar, ref: str) -> Effort:
    if effort := find(radar, ref):
        return effort
    raise refusal(radar, "entry_gone")


def _checked(radar: Radar, typed: Details) -> Details:
    sent = typed.sent
    if sent and sent.year < 100:  # a browser sends a year typed as 26 as 0026
        sent = date(2000 + sent.year, sent.month, sent.day)
    if not typed.company:
        raise refusal(radar, "needs_employer")
    if not sent or sent.year < FIRST_YEAR or sent > radar.today:
        raise refusal(radar, "needs_date")
    return typed.model_copy(update={"sent": sent})
