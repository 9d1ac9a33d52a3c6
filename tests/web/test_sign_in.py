"""Without DASHBOARD_SECRET, the dashboard makes one."""

import os
import time
import zipfile

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from job_radar_crew.pipeline.backup import make_backup
from job_radar_crew.web.app import create_app
from job_radar_crew.web.sessions import COOKIE, LINK_SECONDS
from support.dashboard import serving, sign_in_path, signed_in
from support.days import job_at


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
    assert os.name != "posix" or not any(path.stat().st_mode & 0o077 for path in (file, file.parent))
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


def secret_of(radar):
    return (radar.folder.secrets / "dashboard.secret").read_text().strip()


def test_signing_out_ends_a_copied_cookie_too_but_no_other_device(radar):
    phone, laptop = signed_in(radar), signed_in(radar)
    copied = phone.cookies[COOKIE]
    assert phone.post("/logout").url.path == "/login"
    for cookie, admitted in [(copied, False), (laptop.cookies[COOKIE], True)]:
        restarted = newcomer(radar)
        restarted.cookies.set(COOKIE, cookie)
        assert is_in(restarted) == admitted
    phone.get(sign_in_path(radar))
    assert is_in(phone)


def test_query_fragment_and_a_sent_form_outlast_the_sign_in(browser, played):
    def sign_in(*secrets):
        for secret in secrets:
            page.get_by_label("Secret").fill(secret)
            page.get_by_role("button", name="Sign in").click()

    with serving(played) as address, browser.new_context(base_url=address) as context:
        page = context.new_page()
        page.goto("/jobs?q=Z%C3%BCrich&order=score#a=1&b=%20two")
        sign_in("wrong", secret_of(played))
        assert page.url == f"{address}/jobs?q=Z%C3%BCrich&order=score#a=1&b=%20two"

        page.goto("/applications/new")
        page.get_by_label("Employer").fill('Müller & "Söhne" <AG>')
        context.clear_cookies()
        page.get_by_role("button", name="Save").click()
        sign_in("wrong", secret_of(played))
        page.get_by_role("button", name="Send it now").click()
        expect(page.get_by_role("main")).to_contain_text('Müller & "Söhne" <AG>')

        key = job_at(played, "Nordlys").key
        page.goto(f"/jobs/{key}")
        context.clear_cookies()
        page.get_by_role("button", name="I applied").click()
        sign_in(secret_of(played))
        page.get_by_role("button", name="Send it now").click()
        expect(page.get_by_role("status")).to_contain_text("applied")
        assert f"/jobs/{key}" in page.url
