"""What the user did before: applications from both books, and the jobs that they turned down."""

from datetime import date, timedelta
from typing import NamedTuple

from job_radar_crew.language.tables import say
from job_radar_crew.models import Application, Job
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, changes
from job_radar_crew.store.applications import Dislike, Effort
from job_radar_crew.tracker.decisions import remember, snapshot
from job_radar_crew.tracker.listed import efforts_of, line_with_bad_date
from job_radar_crew.tracker.pairing import merged

DISLIKES_SHOWN = 10
DISLIKE_DAYS = 90
TITLE_CHARACTERS = 80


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
    lines = line_with_bad_date(radar.knowledge.listed)
    undated = (
        {effort.line.line_ref for effort in all_efforts(radar) if effort.line and not effort.sent} if lines else ()
    )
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


def forget_dislike(radar: Radar, job: Job) -> int:
    """The verdict stays. Returns the number that `undo` takes."""
    with radar.db.transaction():
        before = snapshot(radar.db, job, None)
        applications.remove_dislike(radar.db, job.id)
        return remember(radar.db, before)
