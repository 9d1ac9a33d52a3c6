import io
import json
from functools import partialmethod

import httpx
import pytest

from job_radar_crew.actions.add import add_capture, add_job
from job_radar_crew.errors import InputError, SourceError, UsageError
from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.main import main
from job_radar_crew.models import Ad, Match, Posting
from job_radar_crew.sources.fetch import Fetcher
from job_radar_crew.store import jobs
from support.inbox import ad_text, alert_mail

URL = "http://127.0.0.1/job/4711"
TEXT = f"Leiterin Qualität (m/w/d)\nSeeland Robotik AG, Biel\n\n{ad_text(1)}"


def page(title="Head of Data", head=""):
    data = {"@type": "JobPosting", "title": title, "hiringOrganization": {"name": "Aare AG"}, "description": ad_text(2)}
    script = f'<script type="application/ld+json">{json.dumps(data)}</script>'
    return f"<!doctype html><html><head>{head}{script}</head><body><h1>{title}</h1></body></html>"


@pytest.fixture
def web(monkeypatch):
    """Sets what every address answers."""

    def answer(status, content=""):
        def reply(request):
            return httpx.Response(status, content=iter([content.encode()]), headers={"content-type": "text/html"})

        options = {"pause": 0, "may_reach": lambda address: True, "transport": httpx.MockTransport(reply)}
        monkeypatch.setattr(Fetcher, "__init__", partialmethod(construct, **options))

    construct = Fetcher.__init__
    return answer


def waiting(radar, title="Leiter:in Qualität", company="Seeland Robotik", status="needs_ad", url=URL):
    (job,) = store_postings(radar, [Posting(title=title, company=company, location="Bienne", url=url)])
    return jobs.update(radar.db, job, status=status)


def test_a_link_becomes_a_wanted_job_with_its_ad_and_only_once(day, web):
    web(200, page())
    job = add_job(day.radar, f" {URL}?utm_source=friend\n")
    assert (job.title, job.company, job.url, job.status, job.wanted) == ("Head of Data", "Aare AG", URL, "new", True)
    assert jobs.steps(day.radar.db, job).ad.text.split() == ad_text(2).split()
    assert day.jobs == [job] == [add_job(day.radar, URL)]


def test_a_link_that_will_not_load_is_kept_and_completed_later(day, web):
    web(403)
    job = add_job(day.radar, URL)
    assert (job.status, job.url, job.wanted, "403" in job.reason) == ("needs_ad", URL, True, True)
    with pytest.raises(SourceError, match="403"):
        add_job(day.radar, URL, job.key)
    job = add_job(day.radar, TEXT, job.key)
    assert (job.title, job.company, job.url) == ("Leiterin Qualität (m/w/d)", "Seeland Robotik AG", URL)
    assert (job.status, day.jobs) == ("new", [job])


def test_a_link_that_loads_the_second_time_is_the_same_job(day, web):
    web(403)
    first = add_job(day.radar, "http://127.0.0.1/jobs/head-of-data")
    web(200, page())
    job = add_job(day.radar, "http://127.0.0.1/jobs/head-of-data")
    assert (job.key, job.title, job.status) == (first.key, "Head of Data", "new")


def test_a_closed_ad_is_said_to_be_closed(radar, web):
    web(410)
    assert add_job(radar, URL).status == "expired"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_text_file_as_people_save_it(radar, tmp_path, encoding):
    path = tmp_path / "Inserat.TXT"
    path.write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    job = add_job(radar, path)
    assert (job.title, job.company) == ("Leiterin Qualität (m/w/d)", "Seeland Robotik AG")


def test_a_str_is_never_a_path(radar, tmp_path):
    (tmp_path / "ad.txt").write_text(TEXT)
    with pytest.raises(InputError, match="too short"):
        add_job(radar, str(tmp_path / "ad.txt"))


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        f"Zur Startseite\nAnmelden\nLeiter/in Qualität 80-100%\n{ad_text(1)}\nWir sind Seeland Robotik.",
        page("Responsable qualité", f'<link rel="canonical" href="{URL}/?lang=fr">'),
    ],
    ids=["by its names", "copied with clutter", "by its address"],
)
def test_the_ad_of_a_waiting_job_is_recognised_without_a_key(day, text):
    known = waiting(day.radar)
    job = add_job(day.radar, text)
    assert (job.key, job.title, job.status, len(day.jobs)) == (known.key, known.title, "new", 1)
    assert jobs.steps(day.radar.db, job).ad


@pytest.mark.parametrize("names", [{"title": "Stv. Leiterin Qualität"}, {"company": "Jura Robotik AG"}])
def test_the_ad_of_another_job_is_not_taken_for_it(radar, names):
    known = waiting(radar, **names)
    assert add_job(radar, TEXT).key != known.key
    assert jobs.get(radar.db, known.key).status == "needs_ad"


def test_adding_overrules_the_prefilter_and_excluded_words_but_no_match(day):
    day.profile(exclude=["Qualität"])
    known = waiting(day.radar, status="filtered")
    assert add_job(day.radar, TEXT).status == "new"
    jobs.update(day.radar.db, known, status="skipped")
    assert add_job(day.radar, TEXT).status == "skipped"


def test_another_ad_under_the_same_names_is_a_job_of_its_own(radar):
    known = waiting(radar, status="skipped")
    jobs.save_step(radar.db, known, "ad", Ad(state="live", text=ad_text(5)))
    job = add_job(radar, TEXT)
    assert (job.key != known.key, job.status, add_job(radar, TEXT)) == (True, "new", job)


def test_a_better_ad_under_a_key_is_matched_anew(radar):
    job = jobs.update(radar.db, add_job(radar, TEXT), status="skipped", score=3)
    jobs.save_step(radar.db, job, "match", Match(score=3, criteria={}, requirements=[], risks=[], reason=""))
    job = add_job(radar, ad_text(3), job.key)
    steps = jobs.steps(radar.db, job)
    assert (job.status, job.score, steps.match, steps.ad.text) == ("new", None, None, ad_text(3))


def test_the_user_can_name_what_the_text_does_not(radar):
    untitled = add_job(radar, ad_text(1))
    assert (untitled.title, untitled.status) == ("", "new")
    job = add_job(radar, ad_text(1), title="Koch", company="Krone")
    assert (job.key, job.title, job.company) == (untitled.key, "Koch", "Krone")


@pytest.mark.parametrize(
    "again", ["{}", "{}\r\n\r\n", "Zur Startseite\nAnmelden\n{}\nImpressum", "Koch (m/w/d)\nKrone AG, Thun\n\n{}"]
)
def test_the_same_ad_twice_is_one_job(day, again):
    assert add_job(day.radar, ad_text(1)).key == add_job(day.radar, again.format(ad_text(1))).key
    assert len(day.jobs) == 1


def test_two_untitled_ads_from_one_template_are_two_jobs(day):
    for trade in ("eine Köchin für unsere Küche", "einen Gärtner für unseren Park"):
        add_job(day.radar, f"{ad_text(1)} Darum suchen wir {trade}. {ad_text(2)}")
    assert len(day.jobs) == 2


@pytest.mark.parametrize(
    "message",
    [
        "Check out this job at Aare AG: {}",
        "Head of Data - Aare AG\n{}\nGesendet mit der App",
        "Regarde cette offre ({}), elle est pour toi !",
        "“Head of Data” {0}. Again: {0}",
    ],
)
def test_a_shared_message_is_its_link(radar, web, message):
    web(200, page())
    job = add_job(radar, message.format(URL))
    assert (job.title, job.url) == ("Head of Data", URL)


def test_an_ad_that_holds_a_link_is_not_that_link(radar, web):
    web(200, page())
    assert add_job(radar, f"{TEXT}\nBewerbung: {URL}").title == "Leiterin Qualität (m/w/d)"


def test_a_wrong_paste_is_replaced_and_leaves_nothing_behind(day):
    right = f"Koch (m/w/d)\nKrone AG, Thun\n\n{ad_text(4)}"
    job = add_job(day.radar, right, add_job(day.radar, TEXT).key)
    assert (job.title, job.company, job.location) == ("Koch (m/w/d)", "Krone AG", "Thun")
    assert add_job(day.radar, TEXT).key != job.key == add_job(day.radar, right).key


def test_an_alerts_job_keeps_its_names_and_link_when_its_ad_is_replaced(radar):
    known = waiting(radar, title="Koch", company="")
    add_job(radar, TEXT, known.key)
    job = add_job(radar, ad_text(4), known.key)
    assert (job.title, job.company, job.url) == ("Koch", "", URL)


def test_a_captured_page_finds_its_job_by_address_and_ignores_an_earlier_jobs_data(day):
    known = waiting(day.radar)
    stale = json.dumps({"@type": "JobPosting", "title": "Koch", "description": ad_text(2)})
    job = add_capture(day.radar, f"{URL}?utm_source=alert", ad_text(1), stale)
    assert (job.key, jobs.steps(day.radar.db, job).ad.text) == (known.key, ad_text(1))


def test_two_ads_captured_at_one_general_address_are_two_jobs(day):
    keys = [add_capture(day.radar, "http://127.0.0.1/careers", ad_text(number)).key for number in (1, 2, 1, 2)]
    assert (keys[:2], len(day.jobs)) == (keys[2:], 2)


def test_a_paste_past_the_limit_is_refused(day):
    with pytest.raises(InputError, match="too long"):
        add_job(day.radar, TEXT * 100)
    assert day.jobs == []


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.html", b"<html><title>Sign in</title><body><h1>Sign in</h1><input type=password></body>", "paste its text"),
        ("a.pdf", b"%PDF-1.7", "not plain text"),
        ("a.txt", b"", "too short"),
        ("a.eml", alert_mail([]), "inbox"),
    ],
    ids=["sign-in page", "pdf", "empty", "mail"],
)
def test_what_is_no_ad_is_refused_and_changes_nothing(day, tmp_path, name, content, cause):
    known = waiting(day.radar)
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        add_job(day.radar, tmp_path / name, known.key)
    assert day.jobs == [known]


def test_an_unknown_key_is_refused(radar):
    with pytest.raises(UsageError, match="no job"):
        add_job(radar, TEXT, "abcdef")


def test_the_command_reads_standard_input(day, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode())))
    assert main(["add", "-"]) == 0
    assert capsys.readouterr().out.startswith(f"{day.jobs[0].key} Leiterin Qualität (m/w/d), Seeland Robotik AG")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\xff\xfea")))
    assert [main(["add", given]) for given in ("-", "missing.html", "http://[x")] == [2, 2, 2]
    assert len(day.jobs) == 1


def test_a_better_copy_of_a_captured_ad_keeps_the_link(radar):
    job = add_job(radar, TEXT, add_capture(radar, URL, ad_text(1)).key)
    assert (job.title, job.url) == ("Leiterin Qualität (m/w/d)", URL)


def test_a_list_beside_a_captured_ad_does_not_give_it_to_a_listed_job(radar):
    listed = waiting(radar, title="Koch", url="https://www.linkedin.com/jobs/view/4000000001")
    text = f"Koch\nSeeland Robotik\nGärtner\nPark AG\nMaler\nFarben AG\n{ad_text(1)}"
    assert add_capture(radar, "https://www.linkedin.com/jobs/view/4000000002", text).key != listed.key
