"""Verdicts, entries and replies, from the terminal or the dashboard. After each, unsent letters are ruled on again."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, Literal, ParamSpec, TypeVar

from job_radar_crew.actions.edits import as_it_stands, rule_again
from job_radar_crew.errors import UsageError
from job_radar_crew.language.tables import said
from job_radar_crew.models import Job, MailKind, Verdict
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs
from job_radar_crew.tracker import entries, replies, verdicts

Shown = Verdict | Literal["none"]  # the verdict on the page that held the form
Given = ParamSpec("Given")
Returned = TypeVar("Returned")


class VerdictChanged(UsageError):
    """The form was made for another state than the job is in."""


def _then_ruled(
    change: Callable[Concatenate[Radar, Given], Returned],
) -> Callable[Concatenate[Radar, Given], Returned]:
    @wraps(change)
    def action(radar: Radar, /, *args: Given.args, **named: Given.kwargs) -> Returned:
        returned = change(radar, *args, **named)
        rule_again(radar)
        return returned

    return action


@_then_ruled
def give_verdict(radar: Radar, key: str, verdict: Verdict, note: str = "", shown: Shown | None = None) -> Job:
    job = jobs.get(radar.db, key)
    if verdict != "not_interested":
        # The version to freeze may be a letter.md that was edited since the last run.
        as_it_stands(radar, job)
    with radar.db.transaction():
        job = jobs.get(radar.db, key)
        if job.verdict != verdict:  # a second tap asks for what is so already
            _require_as_shown(job, shown)
        return verdicts.mark(radar, key, verdict, note)


@_then_ruled
def take_back(radar: Radar, key: str, shown: Shown | None = None) -> int:
    with radar.db.transaction():
        _require_as_shown(jobs.get(radar.db, key), shown)
        return verdicts.take_back(radar, key)


@_then_ruled
def confirm_reply(radar: Radar, reply_id: int, ref: str = "", kind: MailKind | None = None) -> int:
    if key := replies.chosen(radar, replies.open_reply(radar, reply_id), ref).job_key:
        as_it_stands(radar, jobs.get(radar.db, key))
    return replies.confirm(radar, reply_id, ref, kind)


@_then_ruled
def delete_entry(radar: Radar, ref: str) -> int:
    with radar.db.transaction():
        return verdicts.delete_effort(radar, entries.existing(radar, ref))


enter = _then_ruled(entries.enter)
change_entry = _then_ruled(entries.change)
part_from_line = _then_ruled(entries.part_from_line)
undo = _then_ruled(verdicts.undo)


def _require_as_shown(job: Job, shown: Shown | None) -> None:
    if shown and shown != (job.verdict or "none"):
        raise VerdictChanged(said("tracker.verdict_changed"))
