"""What the user did before: applications from both books, and the jobs that they turned down."""

from datetime import date, timedelta
from typing import get_args

from job_radar_crew.language.employers import employer_key
from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.roles import provably_other_role
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Application, Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications
from job_radar_crew.store.applications import Dislike, Effort, Result
from job_radar_crew.tracker.decisions import remember, snapshot

DISLIKES_SHOWN = 10
DISLIKE_DAYS = 90
TITLE_CHARACTERS = 80


def all_efforts(radar: Radar) -> list[Effort]:
    """Newest first."""
    return _merged(applications.efforts(radar.db), radar.knowledge.applications)


def efforts_in(radar: Radar, month: date) -> list[Effort]:
    """Oldest first."""
    lines = [line for line in radar.knowledge.applications if line.sent and line.sent.replace(day=1) == month]
    return _merged(applications.sent_in(radar.db, month), lines)[::-1]


def same_application(one: Application | Effort, other: Effort) -> bool:
    return (
        one.sent == other.sent
        and employer_key(one.company) == employer_key(other.company)
        and not provably_other_role(one.title, other.title)
    )


def earlier_applications(radar: Radar) -> list[Application]:
    return [Application.model_validate(effort, from_attributes=True) for effort in all_efforts(radar)]


def shown_dislikes(radar: Radar) -> list[Dislike]:
    """Exactly the reasons that the prefilter and the matcher get to see."""
    return applications.dislikes(radar.db, radar.today - timedelta(DISLIKE_DAYS), DISLIKES_SHOWN)


def recent_dislikes(radar: Radar) -> list[str]:
    return [f"{dislike.title[:TITLE_CHARACTERS]}: {dislike.reason}" for dislike in shown_dislikes(radar)]


def forget_dislike(radar: Radar, job: Job) -> int:
    """The verdict stays. Returns the number that `undo` takes."""
    with radar.db.transaction():
        before = snapshot(radar.db, job, None)
        applications.remove_dislike(radar.db, job.id)
        return remember(radar.db, before)


def _merged(tracked: list[Effort], lines: list[Application]) -> list[Effort]:
    """The tracker's entries, and those lines of applications.csv that it does not hold too."""
    by_day: dict[date | None, list[Effort]] = {}
    for effort in tracked:
        by_day.setdefault(effort.sent, []).append(effort)
    listed = [
        _from_file(line)
        for line in lines
        if not any(same_application(line, effort) for effort in by_day.get(line.sent, []))
    ]
    return sorted(tracked + listed, key=lambda effort: effort.sent or date.min, reverse=True)


def _from_file(line: Application) -> Effort:
    """The file's result is free text. Words that are not known stay, as the note."""
    written = phrase(line.result) or line.result.strip()  # a lone sign, such as a tick, is the user's note
    result = next((result for result in get_args(Result) if written in vocabulary(f"results.{result}")), None)
    return Effort(
        company=line.company,
        title=line.title,
        sent=line.sent,
        result=result or "open",
        note="" if result else line.result,
        remind=False,
    )
