import os
import re
import signal
import string
import subprocess
import sys

import httpx
import pytest
from filelock import FileLock
from selectolax.lexbor import LexborHTMLParser

from job_radar_crew.language.tables import DATA, table
from job_radar_crew.store import applications, calls, jobs, runs
from job_radar_crew.tracker.history import recent_dislikes
from job_radar_crew.web.visit import TEMPLATES
from support.days import ad_text, job_at, next_day

LISTS = ["/", "/jobs", "/applications", "/applications/new", "/efforts", "/runs"]


def words(response):
    assert response.status_code == 200, response.text
    return " ".join(LexborHTMLParser(response.text).body.text().split())


def listed(client, query):
    return [link.text() for link in LexborHTMLParser(client.get(f"/jobs?{query}").text).css(".job h3")]


@pytest.mark.parametrize("path", LISTS)
def test_an_empty_radar_has_every_page_and_follows_the_profile_without_a_restart(radar, client, path):
    assert "Today" in words(client.get(path))
    (radar.folder.knowledge / "profile.yaml").write_text("name: Lena Vogt\nlanguage: de\n")
    assert "Heute" in words(client.get(path))


def test_today_shows_every_job_with_its_reason_and_says_that_answers_were_recorded(played, client):
    today = words(client.get("/"))
    for job in jobs.select(played.db):
        assert " ".join(job.title.split()) in today
        assert job.status == "letter" or " ".join(job.reason.split()) in today
    for path in ("/", "/jobs", f"/jobs/{job_at(played, 'Nordlys').key}", "/runs", "/runs/1", "/calls/1"):
        assert "recorded" in words(client.get(path))


def test_a_job_shows_each_requirement_beside_its_line_or_as_a_gap(played, client):
    job = job_at(played, "Nordlys")
    shown = LexborHTMLParser(client.get(f"/jobs/{job.key}").text).css(".requirements:not(.checklist) > div")
    for needed, row in zip(jobs.steps(played.db, job).match.requirements, shown, strict=True):
        assert all(text in row.text() for text in [needed.text, *(needed.evidence.values() or ["Gap"])])


@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("q=NORDLYS", ["Machine Learning Lead"]),
        ("q=zurich+learning+lead", ["Machine Learning Lead"]),
        ("q=bearbeiter", ["Sachbearbeiter:in Stammdaten 60 %"]),
        ("q=ai+research", ["Head of AI Research"]),
        ("status=skipped&order=score", ["Analytics Lead", "Head of AI Research"]),
        ("status=skipped&score=5&verdict=none", ["Analytics Lead"]),
        ("verdict=applied", []),
        ("q=%22+OR+*+NEAR(%00", []),
        ("page=2", []),
    ],
)
def test_search_and_filters(played, client, query, titles):
    assert listed(client, query) == titles


def test_search_finds_a_key_and_a_changed_title(played, client):
    job = jobs.update(played.db, job_at(played, "Nordlys"), title="Ärztliche Leitung")
    assert listed(client, "q=ärztlich") == listed(client, f"q={job.key}") == ["Ärztliche Leitung"]
    assert listed(client, "q=nordlys+machine") == []


def test_a_reason_can_be_seen_and_removed(played, client):
    job = job_at(played, "Bergland")
    client.post(f"/jobs/{job.key}/verdict", data={"verdict": "not_interested", "note": "no trains"})
    assert "no trains" in words(client.get("/applications"))
    client.post(f"/jobs/{job.key}/forget-reason")
    assert "no trains" not in words(client.get("/applications"))
    assert recent_dislikes(played) == []


def test_bring_back_paste_and_add_make_work_due(played, client):
    dropped, closed = job_at(played, "Vertriko"), job_at(played, "Ostsee")
    jobs.update(played.db, closed, status="needs_ad")
    client.post(f"/jobs/{dropped.key}/bring-back")
    client.post(f"/jobs/{closed.key}/ad", data={"text": ad_text("Ostsee")})
    added = client.post("/add", data={"given": f"# Data Steward\n{ad_text('Ahorn')}"})
    assert "Data Steward" in words(added)
    assert {job.title for job in jobs.with_status(played.db, "new")} == {dropped.title, closed.title, "Data Steward"}


def test_model_work_goes_to_a_process_of_its_own_and_never_beside_a_run(played, client, started):
    key = job_at(played, "Bergland").key
    assert "Started" in words(client.post(f"/jobs/{key}/write"))
    client.post("/run")
    with FileLock(played.folder.run_lock):
        runs.note_progress(played.db, 1, "match: Head of Data")
        assert "Scoring: Head of Data" in words(client.post("/run"))
        assert client.get("/progress").json() == {"running": True, "progress": "Scoring: Head of Data", "run": 1}
    assert started == [("score", key, "--resume"), ()]


def test_write_anyway_says_when_there_is_no_model(played, client):
    assert "until MODEL is set" in words(client.post(f"/jobs/{job_at(played, 'Bergland').key}/write"))


def test_the_sent_letter_is_the_edited_file_and_stays_so(played, client):
    job = job_at(played, "Nordlys")
    path = played.folder.job(job.key) / "letter.md"
    path.write_text(path.read_text().replace("I would be glad", "I would be delighted"))
    client.post(f"/jobs/{job.key}/verdict", data={"verdict": "applied"})
    (played.folder.knowledge / "profile.yaml").write_text("name: Lena Vogt\naddress: [Elsewhere 1]\n")

    refused = client.post(f"/jobs/{job.key}/letter", data={"text": "Dear all,\n\nmy afterthought"})
    assert refused.status_code == 400
    assert "my afterthought" in refused.text
    sent = client.get(f"/jobs/{job.key}/letter.md").text
    assert "I would be delighted" in sent
    assert "Lindenweg 12" in sent


@pytest.mark.parametrize(("suffix", "start"), [("pdf", b"%PDF"), ("docx", b"PK"), ("txt", b"")])
def test_only_a_ready_letter_can_be_downloaded_for_sending(played, client, suffix, start):
    job = job_at(played, "Nordlys")
    response = client.get(f"/jobs/{job.key}/letter.{suffix}")
    assert response.content.startswith(start)
    assert response.headers["content-disposition"].endswith(f"Nordlys-Health-AG.{suffix}")
    jobs.update(played.db, job, status="needs_you")
    assert client.get(f"/jobs/{job.key}/letter.{suffix}").status_code == 404


def test_an_entry_counts_is_reminded_of_and_can_be_followed_up(radar, client):
    client.post("/applications/new", data={"company": "Seeland AG", "sent": "2027-01-03", "assigned": "on"})
    assert applications.efforts(radar.db)[0].assigned
    assert "1 effort" in words(client.get("/efforts"))
    next_day(radar, 15)
    assert "sent 16 days ago" in words(client.get("/"))
    assert "No answer yet" not in words(client.post("/applications/1/followed-up"))


def test_a_run_lists_its_calls_and_a_call_its_texts_while_they_are_kept(played, client):
    timeline = LexborHTMLParser(client.get("/runs/1").text).css(".timeline a")
    assert len(timeline) == calls.totals(played.db, 1)["calls"]
    exchange = words(client.get(timeline[0].attributes["href"]))
    assert "<jobs" in exchange
    assert '"keep"' in exchange
    next_day(played)
    calls.forget_texts(played.db, played.today)
    assert "no longer kept" in words(client.get("/calls/1"))


def test_an_unknown_cost_is_never_shown_as_zero(played, client):
    played.db.execute("UPDATE calls SET cost_usd = NULL")
    page = words(client.get("/runs"))
    assert "Tokens per day" in page
    assert "$" not in page
    played.db.execute("UPDATE calls SET cost_usd = 0.25 * (id = 1)")
    assert "The most was $0.25" in words(client.get("/runs"))


@pytest.mark.parametrize(
    ("request_line", "data", "status"),
    [
        ("GET /jobs/nosuch", None, 404),
        ("GET /runs/99", None, 404),
        (f"GET /calls/{10**30}", None, 400),
        ("GET /jobs?status=lost", None, 400),
        ("GET /efforts?month=soon", None, 400),
        ("POST /add", {"given": "/etc/hostname"}, 400),
        ("POST /add", {"given": "x" * 1_100_000}, 413),
        ("POST /undo/7", None, 400),
        ("POST /replies/7/confirm", None, 400),
        ("POST /applications/new", {"company": " ", "sent": "2027-01-01"}, 400),
        ("POST /applications/new", {"company": "A", "sent": "2027-02-01"}, 400),
    ],
)
def test_bad_input_gets_a_refusal(client, request_line, data, status):
    assert client.request(*request_line.split(), data=data).status_code == status


def test_a_broken_profile_is_named_on_the_page(radar, client):
    (radar.folder.knowledge / "profile.yaml").write_text("name: [")
    assert "profile.yaml" in client.get("/").text


def test_every_phrase_exists_in_every_language_with_the_same_fields():
    phrases = {
        f"{path.stem}.{key}": wordings
        for path in (DATA / "phrases" / "web").iterdir()
        for key, wordings in table(f"phrases/web/{path.stem}").items()
    }
    for name, wordings in phrases.items():
        assert list(wordings) == ["en", "de", "fr"], name
        english, *others = ({part[1] for part in string.Formatter().parse(text)} - {None} for text in wordings.values())
        assert all(fields == english for fields in others), name
    source = "".join(path.read_text() for path in TEMPLATES.rglob("*.html"))
    assert set(re.findall(r"""\bt\(["'](\w+\.\w*[a-z])["'][,)]""", source)) <= set(phrases)


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot send Ctrl-C to one process")
def test_serve_answers_without_crewai_and_ends_on_ctrl_c(played):
    script = "import sys; from job_radar_crew.main import main; print(main(sys.argv[1:]), 'crewai' in sys.modules)"
    with subprocess.Popen([sys.executable, "-c", script, "serve", "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            link = re.search(r"(http://[\d.]+:\d+)\S+", server.stdout.readline().decode())
            with httpx.Client(base_url=link[1], timeout=30) as client:
                client.get(link[0])
                page = client.get(f"/jobs/{job_at(played, 'Nordlys').key}")
        finally:
            server.send_signal(signal.SIGINT)
        assert server.stdout.read().split()[-2:] == [b"0", b"False"]
    assert "Machine Learning Lead" in page.text
