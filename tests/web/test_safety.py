import io
import json
import zipfile

import pdfplumber
import pytest
from fastapi.testclient import TestClient
from selectolax.lexbor import LexborHTMLParser

from job_radar_crew.errors import UsageError
from job_radar_crew.models import Mail, Problem
from job_radar_crew.store import jobs, runs
from job_radar_crew.tracker.replies import note_reply
from job_radar_crew.tracker.verdicts import mark
from job_radar_crew.web.app import create_app
from job_radar_crew.web.sessions import COOKIE
from support.days import configure, job_at

SECRET = "drei grüne Äpfel"
HOSTILE = ["<script>alert(1)</script>", '=HYPERLINK("http://x.example")', '"><img src=x onerror=alert(1)>']
PROSE = {"text", "reason", "why", "subject", "salutation", "name", "risks", "recipient"}


def guarded(radar, **settings):
    configure(radar, dashboard_secret=SECRET, **settings)
    return TestClient(create_app(radar), base_url="http://127.0.0.1:8765", follow_redirects=False)


def poisoned(value, text, name=""):
    """A stored result with the text before all of its prose, and a script for each of its addresses."""
    if isinstance(value, dict):
        return {key: poisoned(inner, text, "text" if name == "evidence" else key) for key, inner in value.items()}
    if isinstance(value, list):
        return [poisoned(inner, text, name) for inner in value]
    if isinstance(value, str):
        return "javascript:alert(1)" if name == "url" else f"{text} {value}" if name in PROSE else value
    return value


@pytest.mark.parametrize("text", HOSTILE)
def test_outside_text_is_plain_text_on_every_page_and_in_every_export(played, client, text):
    db, job, other = played.db, job_at(played, "Nordlys"), job_at(played, "Bergland")
    db.execute("UPDATE jobs SET title = ?1, location = ?1, reason = ?1, url = 'javascript:alert(1)'", [text])
    db.execute("UPDATE postings SET source = ?, url = 'data:text/html,x'", [text])
    db.execute("UPDATE call_texts SET answer = ?", [text])
    for row in db.rows("SELECT rowid, result FROM steps WHERE job_id = ?", [job.id]):
        db.update("steps", row["rowid"], result=json.dumps(poisoned(json.loads(row["result"]), text)))
    runs.note_briefing(db, 1, text)
    runs.end(db, 1, played.now(), [Problem(message=text)])
    mark(played, job.key, "interview", text)
    mark(played, other.key, "not_interested", text)
    note_reply(played, Mail(id="1", subject=text, text=f"Nordlys Health {text}"), "rejection")
    jobs.update(db, job, company=text)

    here = f"/jobs/{job.key}"
    draft = f"/jobs/{job_at(played, 'Aaretal').key}?edit"
    lists = ["/", "/jobs", "/applications", "/applications/1", "/efforts", "/runs/1", "/calls/1"]
    for path in [*lists, here, f"{here}/interview", draft, str(client.get("/jobs", params={"q": text}).url)]:
        page = LexborHTMLParser(client.get(path).raise_for_status().text)
        assert text in page.body.text() or text in [field.attributes.get("value") for field in page.css("input")], path
        assert [script.attributes["src"] for script in page.css("script")] == ["/static/dashboard.js"]
        assert not page.css("[onerror], main img")
        assert all(link.attributes["href"].startswith(("/", "#", "?", "https://")) for link in page.css("a"))

    cell = text.replace('"', '""')
    assert f'''"{"'" * text.startswith("=")}{cell}"''' in client.get("/efforts.csv").text
    for path in ("/efforts.pdf", f"{here}/interview.pdf", f"{here}/letter.pdf"):
        with pdfplumber.open(io.BytesIO(client.get(path).content)) as pdf:
            assert text[:7] in pdf.pages[0].extract_text()
            assert not any("x.example" in link["uri"] for link in pdf.hyperlinks)
    document = zipfile.ZipFile(io.BytesIO(client.get(f"{here}/letter.docx").content)).read("word/document.xml")
    assert b"<script" not in document
    assert b"<img" not in document


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost:8765"}, 200),
        ({"host": "[::1]:8765"}, 200),
        ({"host": "other.example"}, 400),
        ({"host": "localhost.other.example"}, 400),
        ({"host": "other.example@localhost"}, 400),
        ({"host": "["}, 400),
        ({"x-forwarded-for": "192.0.2.7"}, 400),
    ],
)
def test_without_a_secret_only_loopback_is_answered(client, headers, status):
    response = client.get(
        "/", headers=headers | {"cookie": f"{COOKIE}={client.cookies[COOKIE]}"}, follow_redirects=False
    )
    assert response.status_code == status
    assert "default-src 'none'" in response.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("headers", "accepted"),
    [
        ({"origin": "http://127.0.0.1:8765", "sec-fetch-site": "same-origin"}, True),
        ({"origin": "https://other.example"}, False),
        ({"origin": "http://127.0.0.1:9999"}, False),
        ({"origin": "null"}, False),
        ({"referer": "https://other.example/127.0.0.1:8765"}, False),
        ({"sec-fetch-site": "cross-site"}, False),
        ({"sec-fetch-site": "same-site"}, False),
    ],
)
def test_cross_site_posts_are_refused(client, started, headers, accepted):
    response = client.post("/run", headers=headers)
    assert (response.status_code, len(started)) == ((200, 1) if accepted else (403, 0))


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "radar.example"])
def test_another_address_refuses_to_start_without_a_secret(radar, host):
    configure(radar, dashboard_host=host)
    with pytest.raises(UsageError, match="DASHBOARD_SECRET"):
        create_app(radar)


def test_the_secret_guards_everything_and_a_new_one_signs_out(radar, started):
    client = guarded(radar, dashboard_url="https://radar.example")
    for method, path in [("GET", "/"), ("GET", "/efforts.csv"), ("GET", "/progress"), ("POST", "/run")]:
        assert client.request(method, path).headers["location"].startswith("/login")
    assert client.get("/", headers={"cookie": f"{COOKIE}=9999999999.00"}).status_code == 303
    assert client.post("/login", data={"secret": "wrong"}).status_code == 401
    assert started == []

    signed_in = client.post("/login", data={"secret": SECRET, "to": "/efforts"})
    assert signed_in.headers["location"] == "/efforts"
    assert "HttpOnly" in signed_in.headers["set-cookie"]
    cookie = {"cookie": f"{COOKIE}={client.cookies[COOKIE]}"}
    assert client.get("/", headers=cookie | {"host": "radar.example"}).status_code == 200
    assert client.get("/", headers=cookie | {"host": "other.example"}).status_code == 400
    assert guarded(radar).get("/", headers=cookie).status_code == 200
    configure(radar, dashboard_secret="another")
    assert TestClient(create_app(radar), follow_redirects=False).get("http://localhost/", headers=cookie).is_redirect


def test_guessing_is_limited(radar):
    client = guarded(radar)
    statuses = [client.post("/login", data={"secret": guess}).status_code for guess in [*"abcdef", SECRET]]
    assert statuses == [401] * 4 + [429] * 3


@pytest.mark.parametrize(
    "target", ["https://other.example", "//other.example", "/\\other.example", "/\t/other.example"]
)
def test_signing_in_never_leads_to_another_site(radar, target):
    assert guarded(radar).post("/login", data={"secret": SECRET, "to": target}).headers["location"] == "/"
