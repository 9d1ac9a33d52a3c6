"""Plays the sample day: the real pipeline, with the stand-in as its model."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager

from job_radar_crew.folder import Folder
from job_radar_crew.llm.endpoints import STANDIN, has_model
from job_radar_crew.radar import Radar
from job_radar_crew.sample import copy_sample
from job_radar_crew.sample.standin import StandIn
from job_radar_crew.settings import Settings


def on_standin(settings: Settings, standin: StandIn) -> Settings:
    """Nothing of the sample goes to the user's models, mailbox or Drive."""
    own = {"model": STANDIN, "base_url": standin.base_url, "api_key": "", "variables": {}}
    return settings.model_copy(update=own | {"imap_host": "", "gmail": False, "google_drive": False})


@contextmanager
def sample_radar(home: Folder, settings: Settings) -> Iterator[Radar]:
    folder = home.sample
    shutil.rmtree(folder.root, ignore_errors=True)
    copy_sample(folder)
    with StandIn().running() as standin, closing(Radar(folder, on_standin(settings, standin))) as radar:
        yield radar


@contextmanager
def with_a_model(radar: Radar) -> Iterator[None]:
    """The user's own or, on a played sample, the stand-in."""
    if has_model(settings := radar.settings):
        yield
        return
    with StandIn().running() as standin:
        radar.settings = on_standin(settings, standin)
        try:
            yield
        finally:
            radar.settings = settings
