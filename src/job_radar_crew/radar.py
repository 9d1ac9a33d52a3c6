"""One user's radar: the objects that commands build once and hand down."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.load import Knowledge, load_knowledge
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.sample import is_unconfigured
from job_radar_crew.settings import Settings, find_folder, load_settings
from job_radar_crew.store.db import Database


def local_now() -> datetime:
    return datetime.now().astimezone()


@dataclass
class Radar:
    folder: Folder
    settings: Settings
    now: Callable[[], datetime] = local_now

    @cached_property
    def knowledge(self) -> Knowledge:
        return load_knowledge(self.folder)

    @cached_property
    def db(self) -> Database:
        return Database(self.folder.database)

    @property
    def profile(self) -> Profile:
        return self.knowledge.profile

    @property
    def today(self) -> date:
        return self.now().date()

    @property
    def own_addresses(self) -> tuple[str, str]:
        return self.profile.email.lower(), self.settings.imap_user.lower()

    def close(self) -> None:
        if db := self.__dict__.pop("db", None):
            db.close()


def own_radar() -> Radar:
    """For a command that stores something of the user's, which the next sample day must not wipe."""
    folder = find_folder()
    return Radar(folder, load_settings(folder))


def open_radar() -> Radar:
    """The radar that a command works on. Where the user has set up nothing, that is the sample day, once played."""
    radar = own_radar()
    if radar.folder.sample.database.exists() and is_unconfigured(radar.folder, radar.settings):
        return Radar(radar.folder.sample, radar.settings)
    if not (radar.folder.knowledge.exists() or radar.folder.database.exists()):
        raise UsageError(
            f"{radar.folder.root} is no radar folder. Set JOB_RADAR_HOME to yours, make one with `job-radar init`, "
            "or play the sample day with `job-radar run`."
        )
    return radar
