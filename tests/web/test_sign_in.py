"""Without DASHBOARD_SECRET, the dashboard makes one."""

import time
import zipfile

import pytest
from fastapi.testclient import TestClient

from job_radar_crew.pipeline.backup import make_backup
from job_radar_crew.web.app import create_app
from job_radar_crew.web.sessions import COOKIE, LINK_SECONDS
from tests.support.dashboard import sign_in_path


def newcomer(radar):
    return TestClient(create_app(radar), base_url="http://127.0.0.1:8765")


def is_in(client):
    return client.get("/").url.path == "/"


@pytest.mark.parametrize("path", ["/", "/jobs", "/calls/1", "/efforts.csv", "/?token=", "/?token=9999999999.ü"])
def test_another_user_of_the_machine_sees_only_the_sign_in(played, path):
    page = newcomer(played).get(path)
    assert page.url.path == "/login"
    assert "Nordlys" not in page.text


def test_the_link_signs_in_leaves_the_address_bar_and_a_restart_signs_nobody_out(radar):
    client = newcomer(radar)
    assert client.get(sign_in_path(radar)).url == "http://127.0.0.1:8765/"
    restarted = newcomer(radar)
    restarted.cookies.set(COOKIE, client.cookies[COOKIE])
    assert is_in(restarted)


def test_an_old_link_is_no_way_in_but_does_no_harm(radar, monkeypatch):
    link, known, other = sign_in_path(radar), newcomer(radar), newcomer(radar)
    known.get(link)
    later = time.time() + LINK_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert (known.get(link).url.path, other.get(link).url.path) == ("/", "/login")


def test_the_secret_is_private_in_no_link_or_backup_and_signs_in(radar):
    client, file = newcomer(radar), radar.folder.secrets / "dashboard.secret"
    secret = file.read_text()
    assert not any(path.stat().st_mode & 0o077 for path in (file, file.parent))
    assert secret.strip() not in sign_in_path(radar)
    with zipfile.ZipFile(make_backup(radar)) as archive:
        assert not any(secret.strip().encode() in archive.read(name) for name in archive.namelist())
    client.post("/login", data={"secret": secret})
    assert is_in(client)


def test_an_emptied_secret_is_made_anew(radar):
    link = sign_in_path(radar)
    (radar.folder.secrets / "dashboard.secret").write_text("\n")
    client = newcomer(radar)
    assert client.post("/login", data={"secret": ""}).status_code == 401
    assert client.get(link).url.path == "/login"
