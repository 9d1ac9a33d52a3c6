from dataclasses import replace
from datetime import timedelta

import pytest

from job_radar_crew.intake.collecting import take_in
from job_radar_crew.settings import load_settings
from job_radar_crew.store import jobs


class Day:
    """Drives the intake of the test's radar."""

    def __init__(self, radar):
        self.radar = radar

    def run(self, fetcher=None):
        """The problems' messages."""
        self.problems = take_in(self.radar, fetcher, lambda: None)
        return [problem.message for problem in self.problems]

    @property
    def jobs(self):
        return jobs.select(self.radar.db)

    @property
    def titles(self):
        return [job.title for job in self.jobs]

    def save(self, name, content):
        path = self.radar.folder.inbox / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return path

    def wait(self, days):
        now = self.radar.now() + timedelta(days)
        self.radar.now = lambda: now

    def ago(self, days):
        return self.radar.now() - timedelta(days)

    def settings(self, **variables):
        self.radar.settings = load_settings(self.radar.folder, self.radar.settings.variables | variables)

    def profile(self, **fields):
        knowledge = self.radar.knowledge
        self.radar.knowledge = replace(knowledge, profile=knowledge.profile.model_copy(update=fields))

    def stored_bytes(self):
        return b"".join(path.read_bytes() for path in self.radar.folder.data.rglob("*") if path.is_file())


@pytest.fixture
def day(radar):
    return Day(radar)
