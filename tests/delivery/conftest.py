import pytest

from job_radar_crew import google_auth
from tests.support.google import FakeGoogle


@pytest.fixture
def pauses(monkeypatch):
    """The waits that the radar would have made."""
    seconds = []
    monkeypatch.setattr(google_auth, "pause", seconds.append)
    return seconds


@pytest.fixture
def google(radar, pauses):
    """The radar is signed in for Drive alone, and GOOGLE_DRIVE is on."""
    radar.settings.google_drive = True
    with FakeGoogle() as fake:
        fake.sign_in(radar.folder, [google_auth.DRIVE_SCOPE])
        yield fake
