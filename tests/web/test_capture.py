"""From a job that only a browser can open to its score, and the work that the dashboard starts."""

import json
import os
import re
import threading
import time
from html import unescape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from job_radar_crew.actions import schedule
from job_radar_crew.actions.add import add_job
from job_radar_crew.actions.corrections import edit_job
from job_radar_crew.actions.errands import cause_of_exit, note_failure
from job_radar_crew.actions.verdicts import give_verdict
from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.models import Posting
from job_radar_crew.store import jobs, postings, runs
from job_radar_crew.web.sessions import Sessions
from support.days import ad_text, job_at
from support.model import Hang, Http

STRICT = "default-src 'none'; script-src 'self'; frame-src 'self'; form-action 'none'"
BODY = "".join(f"<p>{line}</p>" for line in ad_text("Zeder").splitlines())
DATA = {"@type": "JobPosting", "title": "Data Steward", "hiringOrganization": {"name": "Zeder AG"}, "description": BODY}
MENU = "<nav><a href=/>Home</a> <a href=/>Sign in</a></nav><p hidden>Never shown</p>"
HEAD = "<h1>Data Steward</h1><p>Zeder AG</p><p>Thun</p>"
PAGES = {
    "/structured/4711": f'<script type="application/ld+json">{json.dumps(DATA)}</script>{MENU}{HEAD}{BODY}',
    "/scripted": f"{MENU}<job-ad></job-ad><script src=/app.js></script>",
    "/app.js": f"document.querySelector('job-ad').attachShadow({{mode: 'open'}}).innerHTML = '{HEAD}{BODY}'",
    "/framed": f"{MENU}{HEAD}<iframe src=/inner></iframe>",
    "/inner": BODY,
}
PASTE = f"Data Steward\nZeder AG, Thun\n\n{ad_text('Zeder')}"


@pytest.fixture(scope="module")
def portal():
    """Its pages forbid every request and form, and cut the tie to any window that they open."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = self.path.partition("?")[0]
            self.send_response(302 if path.startswith("/click") else 200)
            self.send_header("Location", path.removeprefix("/click/4711"))
            self.send_header("Content-Type", "text/javascript" if path.endswith(".js") else "text/html; charset=utf-8")
            self.send_header("Content-Security-Policy", STRICT)
            self.send_header("Cross-Origin-Opener-Policy", "same-origin")
            self.end_headers()
            self.wfile.write(PAGES.get(path, "").encode())

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def matcher(played, model, done_at_once):
    played.folder.env.write_text("".join(f"{name}={value}\n" for name, value in model.environ().items()))
    model.change("match", score=5)
    return model


@pytest.fixture
def worker(played, model):
    """The real process. The model is the only thing that it asks, since a score of 5 leads to no research."""
    played.folder.env.write_text("".join(f"{name}={value}\n" for name, value in model.environ().items()))
    model.change("match", score=5)
    yield (errands := schedule.errands_of(played.folder))
    errands.close()


def blocked(radar, url, title="Data Steward", promise=3):
    (job,) = store_postings(radar, [Posting(title=title, company="Zeder AG", location="Thun", url=url)])
    return jobs.update(radar.db, job, status="needs_ad", promise=promise)


def words(response):
    return " ".join(unescape(re.sub("<[^>]+>", " ", response.text)).split())


def bookmark(page):
    page.get_by_role("link", name="Add a job").click()
    address = page.get_by_role("link", name="Send to radar").get_attribute("href")
    page.goto("/")
    return address


def tap_bookmark(page, address):
    """As a bookmark does it: the browser, not the page, goes to the javascript: address."""
    session = page.context.new_cdp_session(page)
    with page.context.expect_page() as opened:
        session.send("Page.navigate", {"url": address, "transitionType": "auto_bookmark"})
    return opened.value


def finished(client):
    deadline = time.monotonic() + 90
    while client.get("/progress").json()["running"]:
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.mark.parametrize("path", ["/structured/4711", "/click/4711/scripted", "/click/4711/framed"])
def test_three_taps_lead_from_worth_a_look_to_a_score(visit, played, matcher, portal, path):
    job = blocked(played, portal + path)
    today = visit(390, has_touch=True)
    address = bookmark(today)
    with today.context.expect_page() as opened:
        today.get_by_role("article", name="Data Steward").get_by_role("link", name="Open the ad").tap()
    opened.value.wait_for_load_state()
    page = tap_bookmark(opened.value, address)
    page.get_by_role("button", name="Add and score").tap()
    expect(page.get_by_role("img", name="Score 5 of 10")).to_be_visible(timeout=60_000)
    assert f"/jobs/{job.key}" in page.url
    text = jobs.steps(played.db, job).ad.text
    assert (text.count("part 11."), "Never shown" in text) == (1, False)


def test_a_capture_outlasts_the_sign_in_and_makes_a_new_job(visit, played, matcher, portal):
    today = visit(390)
    address = bookmark(today)
    today.context.clear_cookies()
    with today.context.expect_page() as opened:
        today.evaluate("url => open(url)", f"{portal}/framed")
    opened.value.wait_for_load_state()
    page = tap_bookmark(opened.value, address)
    for secret in ("wrong", Sessions("", played.folder)._secret.decode()):
        page.get_by_label("Secret").fill(secret)
        page.get_by_role("button", name="Sign in").click()
    assert jobs.select(played.db, "company = 'Zeder AG'") == []
    page.get_by_role("button", name="Add and score").click()
    expect(page.get_by_role("img", name="Score 5 of 10")).to_be_visible(timeout=60_000)
    assert job_at(played, "Zeder").url == f"{portal}/framed"


def test_today_shows_the_few_most_promising_and_no_pile(played, client):
    for number in range(30):
        blocked(
            played, f"https://jobs.example.com/view/{1000 + number}", f"Steward {number}x", 3 if number == 17 else 1
        )
    titles = re.findall(r"Steward \d+x", words(client.get("/")).partition("Worth a look")[2])
    assert (titles[0], len(titles)) == ("Steward 17x", 4)


def test_a_share_fills_the_form_and_adds_nothing(played, client):
    target = client.get("/static/manifest.json").json()["share_target"]
    shared = client.get(target["action"], params={"title": "A job", "text": "Look <b>: https://a.example/1"})
    assert ">Look &lt;b&gt;: https://a.example/1</textarea>" in shared.text
    assert jobs.with_status(played.db, "needs_ad") == []


@pytest.mark.parametrize(
    ("state", "notice"),
    [("skipped", "judged this job before"), ("decided", "You have decided"), ("closed", "is closed")],
)
def test_adding_a_closed_skipped_or_decided_job_says_what_will_happen(played, client, started, state, notice):
    form = {"given": PASTE}
    if state == "closed":
        form = {"given": "Data Steward\nThis job has expired.", "url": "https://a.example/job/4711"}
    elif state == "decided":
        give_verdict(played, add_job(played, PASTE).key, "not_interested")
    else:
        jobs.update(played.db, add_job(played, PASTE), status="skipped", reason="Too far.")
    shown = words(client.post("/add", data=form))
    assert (notice in shown, "next run judges" in shown, started) == (True, False, [])


def test_a_job_without_a_title_asks_for_it_on_its_page(played, client, matcher):
    matcher.scripts.clear()
    matcher.change("match", title="Chief Steward")
    page = client.post("/add", data={"given": ad_text("our")})
    assert ("What is this job's title?" in words(page), 'value="Chief Steward"' in page.text) == (True, True)
    assert "What is this job's title?" in words(client.get("/"))
    assert "Chief Steward" in words(client.post(f"{page.url.path}/edit", data={"title": "Chief Steward"}))
    assert jobs.select(played.db, "title = 'Chief Steward'")[0].status == "letter"


def test_a_stale_form_changes_only_what_was_typed(played, client):
    job = job_at(played, "Nordlys")
    form = {"title": "", "shown_title": "", "location": "Thun", "shown_location": job.location}
    assert "Corrected." in words(client.post(f"/jobs/{job.key}/edit", data=form))
    assert jobs.steps(played.db, job).letter.recipient[-1] == "Thun"
    assert job_at(played, "Nordlys").title == job.title


def test_join_split_delete_and_undelete_each_bear_a_second_tap(played, client):
    job, other = job_at(played, "Nordlys"), job_at(played, "Vertriko")
    here, count = f"/jobs/{job.key}", len(jobs.select(played.db))

    def twice(action, **form):
        assert [client.post(f"{here}/{action}", data=form).status_code for _ in "12"] == [200, 200]
        return len(jobs.select(played.db)) - count

    assert twice("join", other=f"http://127.0.0.1:8765/jobs/{other.key}#work") == -1
    assert twice("split", shown=len(postings.of(played.db, job))) == 0
    assert twice("delete") == -1
    assert [job.title in words(client.get(path)) for path in ("/jobs", "/deleted", here)] == [False, True, True]
    assert twice("undelete") == 0
    assert job_at(played, "Nordlys") == job


def test_run_now_with_a_mistake_in_the_settings_gives_the_cause_on_today(played, client):
    played.folder.env.write_text("MODLE=openai/standin\n")
    page = client.post("/run")
    assert (page.url.path, "MODLE is not a setting" in words(page), "Started" in words(page)) == ("/", True, False)
    assert "MODLE is not a setting" in words(client.post(f"/jobs/{job_at(played, 'Bergland').key}/write"))


def test_a_broken_off_run_says_where_it_stopped(played, client):
    runs.note_progress(played.db, runs.start(played.db, played.now(), "sequential", "job", False), "match: Cook")
    assert "Its last step: Scoring: Cook. It left no word" in words(client.get("/"))
    note_failure(played.folder, cause_of_exit(-9))
    for path in ("/", "/runs/2"):
        shown = words(client.get(path))
        assert ("runs out of memory" in shown, "Scoring: Cook" in shown, "left no word" in shown) == (True, True, False)


def test_work_waits_for_a_run_and_its_page_gives_the_cause_of_each_failure(played, client, model, worker):
    """One test, since each new process takes seconds."""
    with FileLock(played.folder.run_lock):
        page = client.post("/add", data={"given": PASTE})
        assert "Starts when the run under way has ended" in words(page)
        time.sleep(0.3)
        assert worker._process is None
    finished(client)
    assert "Why 5 of 10" in words(client.get(page.url.path))

    model.scripts.clear()
    model.on(None, Http(401, {"error": {"message": "Incorrect API key provided"}}), times=1)
    first, key = worker._process, job_at(played, "Zeder").key
    jobs.update(played.db, jobs.get(played.db, key), company="")  # then nothing is looked up about the employer
    client.post(f"/jobs/{key}/write")
    finished(client)
    assert re.search(r'role="alert"><span>[^<]*key', client.get(page.url.path).text)
    assert worker._process is first

    model.on(None, Hang(5))
    asked = len(model.requests)
    client.post(f"/jobs/{key}/resume")
    while len(model.requests) == asked and worker.is_pending:
        time.sleep(0.05)
    os.kill(first.pid, 9)
    finished(client)
    assert "The process was killed" in words(client.get(page.url.path))


def test_typing_while_a_run_ends_gives_finished_and_keeps_the_text(visit, played):
    with FileLock(played.folder.run_lock):
        page = visit(390)
        page.get_by_label("Its link or its text").fill("half a link")
        expect(page.locator(".progress progress")).to_be_visible()
    expect(page.locator(".progress")).to_contain_text("Finished")
    expect(page.locator(".progress progress")).to_have_count(0)
    expect(page.get_by_label("Its link or its text")).to_have_value("half a link")


def test_the_scores_reasons_are_on_a_phones_first_screen(visit, played):
    page = visit(390)
    page.goto(f"/jobs/{job_at(played, 'Nordlys').key}")
    expect(page.get_by_text(jobs.steps(played.db, job_at(played, "Nordlys")).match.reason)).to_be_in_viewport()


def test_the_unused_process_ends(played, worker, monkeypatch):
    monkeypatch.setattr("job_radar_crew.actions.errands.IDLE_SECONDS", 0.5)
    worker.get_ready()
    thread = worker._thread
    while not (process := worker._process):
        time.sleep(0.01)
    thread.join(10)
    assert process.poll() is not None


def test_loading_begins_when_an_ad_is_opened_and_not_with_every_page(visit, played, worker, monkeypatch):
    readied = []
    monkeypatch.setattr(schedule, "get_ready", readied.append)
    blocked(played, "https://jobs.example.com/view/4711")
    page = visit(390)
    page.wait_for_load_state("networkidle")
    assert readied == []
    with page.expect_response("**/ready"):
        page.get_by_role("link", name="Open the ad").focus()
    assert readied == [played.folder]
    with page.expect_response("**/ready"):  # back from the ad, an hour later
        page.evaluate("const later = Date.now() + 3600e3; Date.now = () => later; dispatchEvent(new Event('focus'))")
    assert readied == [played.folder] * 2


def test_a_corrected_contact_reaches_the_proof_and_the_mails(played, client):
    here = f"/jobs/{job_at(played, 'Nordlys').key}"
    edit_job(played, job_at(played, "Nordlys").key, contact="Ms Anna Meier")
    client.post(f"{here}/verdict", data={"verdict": "applied", "shown": "none"})
    for path in ("/efforts.csv?month=2027-01", f"{here}/mail/follow-up"):
        text = client.get(path).text
        assert "Meier" in text and "Achterberg" not in text
