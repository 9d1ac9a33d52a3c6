"""Notes that a run found no network, so that `job-radar run --retry` makes up for it later that day."""

import re
from datetime import datetime, timedelta
from pathlib import Path

from pydantic import AwareDatetime, BaseModel

from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.models import Problem

MINUTES = (5, 15, 30, 60)  # to the next try; the last one repeats
MOST_PUSHES = 2  # If pushes get through, one service is down and not the network, and each try would push again.
# How the mailbox, feeds, Google, models and pushes say so. A wrong guess costs a run that finds nothing to do.
NO_CONNECTION = re.compile(
    r"(?i)connection (error|refused|reset|to \S+ failed)|could not be reached|did not answer|not connect"
    r"|name resolution|not known|unreachable|no route|timed out|getaddrinfo"
)
NOT_PUSHED = "push was not delivered"


class Retry(BaseModel):
    failed_at: AwareDatetime
    tries: int
    pushes: int


def note_outcome(folder: Folder, problems: list[Problem], pushing: bool, now: datetime) -> None:
    said = [problem.message for problem in problems]
    if not any(map(NO_CONNECTION.search, said)):
        _record(folder).unlink(missing_ok=True)
        return
    retry = _todays(folder, now) or Retry(failed_at=now, tries=0, pushes=0)
    pushed = pushing and not any(NOT_PUSHED in message for message in said)
    _save(folder, Retry(failed_at=now, tries=retry.tries + 1, pushes=retry.pushes + pushed))


def is_due(folder: Folder, now: datetime) -> bool:
    retry = _todays(folder, now)
    if retry is None or retry.pushes >= MOST_PUSHES:
        return False
    return now >= retry.failed_at + timedelta(minutes=MINUTES[min(retry.tries, len(MINUTES)) - 1])


def take(folder: Folder, now: datetime) -> bool:
    """Whether a try is due. If that try ends before it can report, for a broken profile say, no other follows."""
    retry = _todays(folder, now)
    if retry is None or not is_due(folder, now):
        return False
    _save(folder, retry.model_copy(update={"failed_at": now.replace(hour=23, minute=59)}))
    return True


def _todays(folder: Folder, now: datetime) -> Retry | None:
    try:
        retry = Retry.model_validate_json(_record(folder).read_bytes())
    except (OSError, ValueError):
        return None
    return retry if retry.failed_at.astimezone(now.tzinfo).date() == now.date() else None


def _save(folder: Folder, retry: Retry) -> None:
    write_atomically(_record(folder), retry.model_dump_json())


def _record(folder: Folder) -> Path:
    return folder.data / "retry.json"
