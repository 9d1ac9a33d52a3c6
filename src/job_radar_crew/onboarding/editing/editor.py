"""What a settings form is made of, and saving one over the very file that it showed."""

import threading
from abc import ABC, abstractmethod
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from job_radar_crew.actions import schedule
from job_radar_crew.actions.edits import WRITTEN, recheck_letters
from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.folder import Folder, version_of
from job_radar_crew.language.tables import said
from job_radar_crew.models import Job
from job_radar_crew.pipeline.rejudging import follow_profile
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs
from job_radar_crew.store.letters import present

Kind = Literal["line", "lines", "text", "number", "time", "language", "secret", "choice"]
Typed = dict[str, str]

SAVING = threading.Lock()


@dataclass(frozen=True)
class Field:
    name: str
    kind: Kind = "line"
    value: str = ""  # never that of a secret
    default: str = ""  # what holds while it is empty
    label: str = ""  # of a choice; the others have theirs among the phrases
    is_set: bool = False  # of a secret
    is_fixed: bool = False  # by the process's environment, which overrides .env


class Refused(UsageError):
    """Nothing was saved, because of this field."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


class Editor(ABC):
    file: str

    def path(self, folder: Folder) -> Path:
        return folder.knowledge_file(self.file)

    @abstractmethod
    def fields(self, folder: Folder) -> list[Field]: ...

    def changes(self, folder: Folder, typed: Typed) -> Typed:
        """What would be different in the file. A field that was not sent stays as it is."""
        shown = {one.name: one.value.strip() for one in self.fields(folder) if one.name in typed and not one.is_fixed}
        return {name: typed[name].strip() for name, value in shown.items() if typed[name].strip() != value}

    @abstractmethod
    def write(self, radar: Radar, changes: Typed, typed: Typed) -> None:
        """Raises a UsageError before anything is written."""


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
        if path.parent != folder.knowledge or not folder.database.exists():  # no job can move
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
