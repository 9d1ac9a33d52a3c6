"""What the user did before: the applications in the store and in applications.csv, and the jobs turned down."""

import re
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple, get_args

from job_radar_crew.knowledge.applications import Listed, ListedLine, is_yes
from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Application, Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, changes
from job_radar_crew.store.applications import Details, Dislike, Effort, Method, Result
from job_radar_crew.tracker.pairing import completed, joined_notes, merged

DISLIKES_SHOWN = 10
DISLIKE_DAYS = 90
TITLE_CHARACTERS = 80

# "Absage nach Gespräch" is a rejection: what comes later in an application's life counts.
LATEST_FIRST: tuple[Result, ...] = ("withdrawn", "rejected", "offer", "interview")
CLAUSE_END = re.compile(r"[,;.(]")


class FileFaults(NamedTuple):
    lost: list[str]  # lines of applications.csv that could not be read at all
    undated: dict[str, str]


def all_efforts(radar: Radar) -> list[Effort]:
    """Newest first."""
    return merged(applications.efforts(radar.db), efforts_of(radar.knowledge.listed))


def efforts_in(radar: Radar, month: date) -> list[Effort]:
    """Oldest first."""
    efforts = all_efforts(radar) if radar.knowledge.applications else applications.sent_in(radar.db, month)
    return [effort for effort in reversed(efforts) if effort.sent and effort.sent.replace(day=1) == month]


def find(radar: Radar, ref: str) -> Effort | None:
    """By its `ref`. A line is still found once an entry stands for it."""
    found = [one for one in all_efforts(radar) if ref in (one.ref, one.line and one.line.line_ref)]
    return min(found, key=lambda effort: effort.ref != ref, default=None)


def effort_of(radar: Radar, job: Job) -> Effort | None:
    """The job's application, with what its line in applications.csv adds."""
    stored = applications.of_job(radar.db, job)
    return find(radar, stored.ref) if stored and (radar.knowledge.applications or stored.line) else stored


def state_of_efforts(radar: Radar) -> str:
    """Differs after each verdict, entry, undo or change to applications.csv."""
    return f"{changes.decisions(radar.db)}/{radar.knowledge.listed.digest}"


def file_faults(radar: Radar) -> FileFaults:
    return FileFaults(radar.knowledge.listed.faults, badly_dated(radar))


def badly_dated(radar: Radar) -> dict[str, str]:
    """What to tell the user about each line whose date is unreadable and was not given elsewhere, by its `ref`."""
    lines = {_details(line).line_ref: line for line in radar.knowledge.listed.lines if line.bad_date}
    efforts = all_efforts(radar) if lines else []
    undated = {effort.line.line_ref for effort in efforts if effort.line and not effort.sent}
    return {
        ref: say(radar.profile.language, "tracker.bad_date", line=line.number, company=line.company, text=line.bad_date)
        for ref, line in lines.items()
        if ref in undated
    }


def earlier_applications(radar: Radar) -> list[Application]:
    """For the rules, which must not go by a part of them."""
    radar.knowledge.listed.require_whole()
    return [Application.model_validate(effort, from_attributes=True) for effort in all_efforts(radar)]


def shown_dislikes(radar: Radar) -> list[Dislike]:
    """Exactly the reasons that the prefilter and the matcher get to see."""
    return applications.dislikes(radar.db, radar.today - timedelta(DISLIKE_DAYS), DISLIKES_SHOWN)


def recent_dislikes(radar: Radar) -> list[str]:
    return [f"{dislike.title[:TITLE_CHARACTERS]}: {dislike.reason}" for dislike in shown_dislikes(radar)]


@lru_cache(maxsize=1)
def efforts_of(listed: Listed) -> list[Effort]:
    """A written application that is listed twice, with the same day and role, counts once."""
    found: dict[object, Details] = {}
    for line in listed.lines:
        details = _details(line)
        is_distinct = details.method == "written" and details.sent and details.title
        key = (phrase(details.company), phrase(details.title), details.sent) if is_distinct else line.number
        found[key] = completed(details, found[key]) if key in found else details
    return [Effort(**details.details, line=details, remind=False) for details in found.values()]


def _details(line: ListedLine) -> Details:
    # A lone sign, such as a tick, and a guess with a question mark are the user's note.
    written = line.result if "?" in line.result else phrase(line.result) or line.result
    exact = next((result for result in get_args(Result) if written in vocabulary(f"results.{result}")), None)
    return Details(
        **line.model_dump(include={"company", "title", "sent", "address", "contact", "phone", "workload"}),
        method=_method(line.method),
        assigned=is_yes(line.assigned),
        result=exact or _result(line.result),
        note=joined_notes("" if exact else line.result, line.note),
    )


def _result(cell: str) -> Result:
    stated = [clause for clause in CLAUSE_END.split(cell) if not _is_doubtful(clause)]
    return next((result for result in LATEST_FIRST if any(_holds(clause, result) for clause in stated)), "open")


def _is_doubtful(clause: str) -> bool:
    """Asked or denied. But the "not" in "not selected" denies nothing."""
    text = f" {phrase(clause)} "
    for words in vocabulary("results.rejected"):
        text = text.replace(f" {words} ", " ")
    return "?" in clause or _holds(text, "doubt")


def _method(cell: str) -> Method:
    return next((method for method in get_args(Method) if _holds(cell, method)), "written")


def _holds(text: str, words: str) -> bool:
    text = f" {phrase(text)} "
    return any(f" {word} " in text for word in vocabulary(f"results.{words}"))
