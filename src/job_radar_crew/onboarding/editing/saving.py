"""Saves a form over the very file that it showed, and tells which jobs that moves."""

import threading
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace

from job_radar_crew.actions import schedule
from job_radar_crew.actions.edits import WRITTEN, recheck_letters
from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.folder import version_of
from job_radar_crew.language.tables import said
from job_radar_crew.models import Job
from job_radar_crew.onboarding.editing.fields import Editor, Typed
from job_radar_crew.pipeline.rejudging import follow_profile
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs
from job_radar_crew.store.letters import present

SAVING = threading.Lock()


class Stale(UsageError):
    """The file has changed since the form was opened."""


class _Rehearsed(Exception):
    """Rolls a transaction back."""


@dataclass
class Saved:
    moved: list[Job] = field(default_factory=list)  # as they are now
    is_forecast: bool = False  # a run is under way, so the next one moves them


def save(radar: Radar, editor: Editor, typed: Typed, version: str) -> Saved:
    """A form that changes nothing is never stale, so a double tap does no harm."""
    folder = radar.folder
    with SAVING:
        changes, path = editor.changes(folder, typed), editor.path(folder)
        if not changes:
            return Saved()
        if version != version_of(path):
            raise Stale(said("errors.stale", file=path.name))
        moves_jobs = path.parent == folder.knowledge and folder.database.exists()
        if not moves_jobs:
            editor.write(radar, changes, typed)
            return Saved()
        running = schedule.is_running(folder)
        before = _follow(radar, running)[1]  # so that only this change is reported
        editor.write(radar, changes, typed)
        moved, after = _follow(radar, running)
        # A ban takes a sentence out of a letter, or makes it a draft.
        keys = [key for key, letter in after.items() if before.get(key, letter) != letter]
        return Saved(moved + [jobs.get(radar.db, key) for key in keys if key not in (j.key for j in moved)], running)


def _follow(radar: Radar, running: bool) -> tuple[list[Job], dict[str, object]]:
    """The jobs that the files, as they are now, move; and how each unsent letter then stands."""
    moved: list[Job] = []
    # Another file may be broken, which its own page says.
    with closing(replace(radar)) as fresh, suppress(UsageError, InputError):
        with suppress(_Rehearsed), fresh.db.transaction():
            moved = follow_profile(fresh)
            if running:  # it works by the profile that it began with
                raise _Rehearsed
        recheck_letters(fresh)
        unsent = (job for job in jobs.with_status(fresh.db, *WRITTEN) if not job.verdict)
        letters = ((job, present(fresh.db, job)) for job in unsent)
        return moved, {job.key: (job.status, [one.text for one in text.sentences]) for job, text in letters if text}
    return moved, {}
