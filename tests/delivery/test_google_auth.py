import io
import json
import os
import shutil
import socket
import stat
import threading
from base64 import urlsafe_b64decode
from types import SimpleNamespace

import pytest

from job_radar_crew import google_auth
from job_radar_crew.errors import RadarError, UsageError
from job_radar_crew.google_auth import CLIENT_FILE, DRIVE_SCOPE, GMAIL_SCOPE, TOKEN_FILE, SignInNeeded, execute
from job_radar_crew.main import main
from support.google import DROP, LOSE
from support.google_drive import FOLDER


@pytest.fixture
def files(radar, google):
    return google_auth.service(radar.folder, radar.settings, "drive", "v3").files()


@pytest.fixture
def sign_in(radar, google, tmp_path, monkeypatch, capsys):
    """Runs `job-radar google` in a folder that was never signed in; `browser` turns the link into what is pasted."""
    shutil.rmtree(radar.folder.secrets)
    client = tmp_path / "client_secret.json"
    client.write_text(json.dumps(google.client))
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")  # the fake speaks plain http

    def run(env, browser=google.consent, arguments=("--client", str(client))):
        radar.folder.env.write_text(env)

        def paste():
            return browser(next(line for line in capsys.readouterr().out.splitlines() if line.startswith("http")))

        monkeypatch.setattr("sys.stdin", SimpleNamespace(readline=paste))
        code = main(["google", *arguments])
        return code, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("env", "scopes", "said"),
    [
        ("GOOGLE_DRIVE=true", [DRIVE_SCOPE], "signed in for Drive."),
        ("GMAIL=true", [GMAIL_SCOPE], "signed in for Gmail."),
        ("GMAIL=true\nGOOGLE_DRIVE=true", [GMAIL_SCOPE, DRIVE_SCOPE], "signed in for Gmail and Drive."),
    ],
)
def test_sign_in_asks_only_for_the_scopes_that_the_settings_need(radar, google, sign_in, env, scopes, said):
    code, output = sign_in(env)
    assert (code, google.scopes) == (0, scopes)
    assert said in output
    assert "refresh-1" not in output
    assert sorted(path.name for path in radar.folder.secrets.iterdir()) == [CLIENT_FILE, TOKEN_FILE]
    assert os.name != "posix" or stat.S_IMODE(radar.folder.secrets.stat().st_mode) == 0o700


@pytest.mark.parametrize("pasted", ["  {} \r\n", '"{}"\n', "<{}>\n", "{}#\n", "{}&scope=a%20b\n"])
def test_the_address_is_taken_as_people_paste_it(google, sign_in, pasted):
    assert sign_in("GMAIL=true", lambda link: pasted.format(google.consent(link).removeprefix("http://")))[0] == 0


def test_a_second_sign_in_needs_no_client_file(sign_in):
    assert sign_in("GMAIL=true")[0] == 0
    assert sign_in("GMAIL=true\nGOOGLE_DRIVE=true", arguments=())[0] == 0


@pytest.mark.parametrize(
    ("browser", "cause"),
    [
        (lambda google, link: "", "holds no code"),
        (lambda google, link: link, "holds no code"),
        (lambda google, link: google.consent(link).replace("state=", "state=old"), "another attempt"),
        (lambda google, link: f"{google_auth.REDIRECT}?error=access_denied", "access_denied"),
        (lambda google, link: google.consent(link)[:-2], "invalid_grant"),
        (lambda google, link: google.consent(link, unticked=[GMAIL_SCOPE]), "Gmail was not allowed"),
    ],
)
def test_a_failed_sign_in_names_the_cause_and_saves_nothing(radar, google, sign_in, browser, cause):
    code, output = sign_in("GMAIL=true\nGOOGLE_DRIVE=true", lambda link: browser(google, link))
    assert code != 0
    assert cause in output
    assert not radar.folder.secrets.exists()


def test_sign_in_says_what_is_missing(sign_in):
    assert "GOOGLE_DRIVE=true" in sign_in("")[1]
    assert "--client FILE" in sign_in("GMAIL=true", arguments=())[1]


@pytest.mark.parametrize("content", ["", "[]", '{"web": {}}', '{"type": "service_account"}', '{"installed": {}}'])
def test_another_kind_of_client_file_is_refused(tmp_path, content):
    (tmp_path / "client.json").write_text(content)
    with pytest.raises(UsageError, match="Desktop app"):
        google_auth.read_client(tmp_path / "client.json")


def test_invalid_grant_is_never_offered_again(radar, google):
    google.revoked = True
    for _ in range(3):
        with pytest.raises(SignInNeeded, match=r"sign in again.*seven days"):
            google_auth.check(radar.folder, radar.settings)
    assert len(google.token_requests) == 1


def test_a_deleted_client_is_named(google, files):
    google.fail("token", (401, "deleted_client"))
    with pytest.raises(SignInNeeded, match="OAuth client"):
        execute(files.list())


@pytest.mark.parametrize(
    ("token", "cause"),
    [(None, "not signed in"), ("{", "damaged"), ('{"refresh_token": "r", "scopes": []}', "does not cover Drive")],
)
def test_an_unusable_sign_in_is_refused_before_any_request(radar, google, token, cause):
    path = radar.folder.secrets / TOKEN_FILE
    path.write_text(token) if token else path.unlink()
    with pytest.raises(SignInNeeded, match=cause):
        google_auth.check(radar.folder, radar.settings)


@pytest.mark.parametrize(
    ("faults", "waits"),
    [([429], [3]), ([(403, "userRateLimitExceeded"), 429, 429], [2, 10, 50]), ([503, LOSE], [2, 10])],
)
def test_a_read_is_tried_again(google, files, pauses, faults, waits):
    google.fail("drive.files.list", *faults)
    assert execute(files.list()) == {"files": []}
    assert pauses == waits


@pytest.mark.parametrize(("fault", "sent", "made"), [(DROP, 1, 1), (LOSE, 1, 0), (503, 1, 0), (429, 2, 1)])
def test_a_create_is_sent_again_only_after_a_rate_limit(google, files, fault, sent, made):
    google.fail("drive.files.create", fault)
    try:
        execute(files.create(body={"mimeType": FOLDER}), repeatable=False)
    except google_auth.GoogleError as error:
        assert error.unclear
    assert (len(google.calls), len(google.drive.files)) == (sent, made)


@pytest.mark.parametrize(
    ("name", "fault", "advice"),
    [
        ("drive.files.list", (403, "accessNotConfigured"), "Enable the Drive API"),
        ("sheets.spreadsheets.get", (403, "SERVICE_DISABLED"), "Enable the Sheets API"),
        ("drive.files.list", (403, "storageQuotaExceeded"), "Drive is full"),
        ("drive.files.list", 429, "rate limit"),
    ],
)
def test_a_refusal_says_what_to_do(radar, google, name, fault, advice):
    google.fail(name, fault)
    with pytest.raises(RadarError, match=advice):
        google_auth.check(radar.folder, radar.settings)


@pytest.mark.parametrize("address", ["token_uri", "api_root"])
def test_https_goes_through_the_proxy_whose_password_stays_secret(radar, google, monkeypatch, address):
    client = google.client
    client["installed"][address] = client["installed"][address].replace("http:", "https:")
    (radar.folder.secrets / CLIENT_FILE).write_text(json.dumps(client))
    asked = io.BytesIO()

    def refuse():
        with proxy.accept()[0] as connection:
            asked.write(connection.recv(4096))
            connection.sendall(b"HTTP/1.1 403 Forbidden\r\n\r\n")

    with socket.create_server(("127.0.0.1", 0)) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", f"http://radar:hunter22@127.0.0.1:{proxy.getsockname()[1]}")
        threading.Thread(target=refuse, daemon=True).start()
        with pytest.raises(RadarError, match=r"ProxyError.*HTTPS_PROXY") as refusal:
            google_auth.check(radar.folder, radar.settings)
    assert asked.getvalue().startswith(f"CONNECT {google.url[7:-1]}".encode())
    assert "hunter22" not in str(refusal.value)


def test_gmail_is_read_with_the_same_sign_in(radar, google):
    radar.settings.gmail = True
    google.sign_in(radar.folder)
    google.add_mail(b"Subject: Jobs\n\nHello")
    messages = google_auth.service(radar.folder, radar.settings, "gmail", "v1").users().messages()
    (listed,) = execute(messages.list(userId="me"))["messages"]
    raw = execute(messages.get(userId="me", id=listed["id"], format="raw"))["raw"]
    assert urlsafe_b64decode(raw + "==") == b"Subject: Jobs\n\nHello"


@pytest.mark.parametrize(
    "arguments", [{"body": {"title": "x"}}, {"body": {"name": 1}}, {"body": {"mimeType": FOLDER}, "fields": "link"}]
)
def test_the_fake_refuses_what_the_discovery_document_does_not_allow(google, files, arguments):
    with pytest.raises(RadarError, match="400"):
        execute(files.create(**arguments))
    assert google.violations.pop()
