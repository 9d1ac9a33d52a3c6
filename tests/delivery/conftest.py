import pytest

from job_radar_crew import google_auth
from support.google import FakeGoogle
from support.ntfy import running_ntfy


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


@pytest.fixture(scope="session")
def ntfy(tmp_path_factory):
    with running_ntfy(tmp_path_factory.mktemp("ntfy")) as server:
        yield server


@pytest.fixture
def phone(radar, ntfy):
    """A topic of its own on a real ntfy server, set as the radar's NOTIFY_URL."""
    topic = ntfy.topic()
    radar.settings.notify_url = topic.url
    return topic
