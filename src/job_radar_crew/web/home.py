"""Which radar the dashboard shows. It follows `.env`, and leaves the sample day once the user sets up their own."""

from contextlib import suppress
from dataclasses import replace

from job_radar_crew.errors import RadarError
from job_radar_crew.folder import version_of
from job_radar_crew.knowledge.text import as_saved
from job_radar_crew.onboarding.checks import Trial
from job_radar_crew.onboarding.editing.saving import Saved
from job_radar_crew.radar import Radar
from job_radar_crew.sample import is_unconfigured
from job_radar_crew.settings import load_settings


class Home:
    def __init__(self, radar: Radar) -> None:
        self.folder = radar.folder.own
        self.last_saved = "", Saved()  # a file's version, and what saving it did
        self.trials: dict[str, Trial] = {}
        self._shown = radar
        self._env = version_of(as_saved(self.folder.env))

    def radar(self) -> Radar:
        """A radar of its own reads the profile afresh, and no request waits for another's connection."""
        if (version := version_of(as_saved(self.folder.env))) != self._env:
            with suppress(RadarError):  # a mistake in .env must not hide the letters; the settings name it
                self._shown = replace(self._shown, settings=load_settings(self.folder))
            self._env = version
        if self._shown.folder.home and not is_unconfigured(self.folder, self._shown.settings):
            self._shown = replace(self._shown, folder=self.folder)
        return replace(self._shown)
