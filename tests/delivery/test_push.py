import logging
import re
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.errors import DeliveryError, StoreError
from job_radar_crew.language.tables import table
from job_radar_crew.models import Finding, Mail, Problem
from job_radar_crew.outputs import push
from job_radar_crew.pipeline import deliver
from job_radar_crew.store import jobs, state
from job_radar_crew.tracker.replies import note_reply
from job_radar_crew.tracker.verdicts import mark
from support.deliveries import judged, reword, run


@pytest.fixture
def dead_url():
    """An address at which nothing answers; the port stays ours meanwhile."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"ntfy://127.0.0.1:{unused.getsockname()[1]}/my-secret-topic?mode=private"


def pushed(radar, phone, **report):
    """The one message of a run."""
    earlier = len(phone.messages())
    run(radar, **report)
    (message,) = phone.messages()[earlier:]
    return message


def test_a_letter_is_announced_once(radar, phone):
    judged(radar, "aaa111", "letter", title="Geschäftsführung Öl")
    message = pushed(radar, phone, cost_usd=0.0312)
    assert message["title"] == "Job radar: 1 new letter"
    assert message["message"] == (
        "Geschäftsführung Öl, Müller & Söhne AG (8/10)\nhttps://jobs.example.com/aaa111\n\nCost: $0.031."
    )
    assert "icon" not in message
    again = pushed(radar, phone)
    assert (again["title"], again["message"]) == ("Job radar: nothing new", "Cost: none.")


def test_a_tap_opens_the_doc_else_the_dashboard_else_the_ad(radar, phone, request):
    judged(radar, "aaa111", "letter")
    assert pushed(radar, phone)["click"] == "https://jobs.example.com/aaa111"
    radar.settings.dashboard_url = "https://radar.example.org"
    judged(radar, "bbb222", "letter")
    assert pushed(radar, phone)["click"] == "https://radar.example.org/jobs/bbb222"
    google = request.getfixturevalue("google")
    judged(radar, "ccc333", "letter")
    assert pushed(radar, phone)["click"] == google.drive.docs[-1]["webViewLink"]


def test_none_fits_gives_the_main_reasons_in_the_profiles_language(radar, phone):
    radar.profile.language = "de"
    for n in range(3):
        judged(radar, f"aaa11{n}", "filtered", score=None)
    for n in range(2):
        judged(radar, f"bbb22{n}", criteria={"role": "met", "workload": "failed"})
    judged(radar, "ccc333", score=4)
    message = pushed(radar, phone, prompt_tokens=900, completion_tokens=100)
    assert message["title"] == "Job radar: heute passt keine Stelle"
    assert message["message"].splitlines() == [
        "Ohne Brief:",
        "3 × Titel, Firma oder Ort passt nicht",
        "2 × Kriterium nicht erfüllt: Pensum",
        "1 × weniger als 7 Punkte",
        "",
        "Kosten: unbekannt (1000 Tokens).",
    ]


@pytest.mark.parametrize(
    ("status", "model", "problems", "title", "line"),
    [
        ("new", "", [], "jobs wait for a model", "Jobs that wait for a model: 1. Set MODEL"),
        ("new", "openai/x", [], "no new letter", "Jobs that wait for a later run: 1"),
        ("hint", "openai/x", [], "no new letter", "1 × fits, but you applied there before"),
        ("needs_ad", "openai/x", [], "1 worth a look", "Worth a look (the ad opens only"),
        ("skipped", "openai/x", [Problem(message="The budget is spent.")], "something failed", "! The budget is"),
        ("skipped", "openai/x", [Problem(message="No mail.", failure=False)], "none fits today", "! No mail."),
        ("letter", "openai/x", [Problem(message="IMAP is down.")], "1 new letter, something failed", "! IMAP is down."),
    ],
)
def test_the_title_says_only_what_is_true(radar, phone, status, model, problems, title, line):
    radar.settings.model = model
    judged(radar, "aaa111", status)
    message = pushed(radar, phone, problems=problems)
    assert message["title"] == f"Job radar: {title}"
    assert line in message["message"]


def test_open_questions_are_counted_but_never_quoted(radar, phone):
    job = judged(radar, "aaa111", "needs_you", reason="Aarewerk", risks=["Aarewerk"])
    finding = Finding(kind="fact", quote="I led Aarewerk.", reason="Aarewerk", question="Did you lead Aarewerk?")
    reword(radar, job, finding.quote, [finding, finding, Finding(kind="style", quote="", reason="Aarewerk")])
    judged(radar, "bbb222", reason="Aarewerk", criteria={"no time at Aarewerk": "failed"})
    message = pushed(radar, phone)
    assert message["title"] == "Job radar: a draft needs you"
    assert (
        "Open questions (1): Leitung Analytik aaa111, Müller & Söhne AG\njob-radar answer aaa111" in message["message"]
    )
    assert "Aarewerk" not in str(message)


def test_a_reminder_is_passed_on(radar, phone):
    judged(radar, "aaa111", "letter")
    mark(radar, "aaa111", "applied")
    later = radar.now().replace(day=25)
    radar.now = lambda: later
    message = pushed(radar, phone)
    assert message["title"] == "Job radar: nothing new"
    assert message["message"].startswith("No answer since 2027-01-04: Müller & Söhne AG")


def test_no_secret_is_pushed_even_where_a_line_is_cut(radar, phone):
    radar.settings.api_key = "sk-or-v1-0123456789abcdef"
    problems = [Problem(message=f"{'x' * length} {radar.settings.api_key} {phone.url}") for length in (5, 385)]
    body = pushed(radar, phone, problems=problems)["message"]
    assert "sk-or" not in body
    assert phone.name not in body


def test_the_longest_day_fits_and_keeps_its_failure_cost_and_notice(radar, phone):
    for n in range(40):
        url = f"https://jobs.example.com/{'ü' * 300}"
        judged(
            radar, f"{n:06}", ("letter", "needs_you")[n % 2], title='"Größe"\n' * 200, company="株式会社" * 90, url=url
        )
    problems = [Problem(message=f"{n} {'Ärger ' * 900}") for n in range(30)]
    message = pushed(radar, phone, problems=problems, recorded=True, cost_usd=0.5)
    assert message["title"] == "Job radar: 20 new letters, something failed"
    assert message["message"].startswith("! 0 Ärger Ärger")
    assert message["message"].endswith("…\nThe answers were recorded; no model ran. Cost: $0.500.")
    assert "attachment" not in message


def test_one_long_line_is_shortened_between_characters(radar, phone):
    push.send(radar.settings, "Grüße", "ä" * 9000)
    (message,) = phone.messages()
    assert (message["title"], message["message"]) == ("Grüße", "ä" * 1748 + "…")


@given(st.text("aü€😀\n", max_size=120), st.integers(20, 200))
def test_shortened_text_fits_and_begins_as_the_whole_does(body, limit):
    short = push.shortened(body, limit)
    assert len(short.encode()) <= limit
    assert body.startswith(short.partition("…")[0])
    assert (short == body) == (len(body.encode()) <= limit)


def test_a_failed_push_is_made_later_once(radar, phone, dead_url, caplog):
    caplog.set_level(logging.DEBUG, "job_radar_crew")
    judged(radar, "aaa111", "letter")
    judged(radar, "bbb222", "expired")
    radar.settings.notify_url = dead_url
    _, failure = run(radar, problems=[Problem(message="The mailbox refused the password.")])
    assert "The push was not delivered (A Connection error" in failure
    assert "my-secret-topic" not in failure + caplog.text
    run(radar)

    radar.settings.notify_url = phone.url
    message = pushed(radar, phone)
    assert message["title"] == "Job radar: 1 new letter"
    assert "2027-01-04 did not get through; this one includes it.\n! The mailbox refused" in message["message"]
    assert "1 × ad closed" in message["message"]
    assert pushed(radar, phone)["message"] == "Cost: none."


def test_a_letter_of_a_run_that_was_killed_before_its_push_is_announced_by_the_next(radar, phone):
    pushed(radar, phone)
    job = judged(radar, "aaa111", "letter")
    assert pushed(radar, phone, changed=[])["title"] == "Job radar: 1 new letter"
    jobs.update(radar.db, job, reason="Edited by you.")
    assert "aaa111" not in pushed(radar, phone)["message"]


def test_one_dead_address_does_not_double_the_message_at_the_other(radar, phone, dead_url):
    radar.settings.notify_url = f"{dead_url} {phone.url}"
    judged(radar, "aaa111", "letter")
    assert [pushed(radar, phone)["title"] for _ in "12"] == ["Job radar: 1 new letter", "Job radar: nothing new"]


def test_an_expired_google_sign_in_is_pushed_once_with_the_letter(radar, phone, google):
    google.revoked = True
    judged(radar, "aaa111", "letter")
    message = pushed(radar, phone)
    assert message["message"].count("`job-radar google` to sign in again") == 1
    assert message["click"] == "https://jobs.example.com/aaa111"


def test_a_full_disk_or_a_fault_in_another_delivery_is_pushed(radar, phone, monkeypatch):
    def full(*_):
        raise StoreError("The database cannot be written.")

    monkeypatch.setattr(deliver.Overview, "update_file", lambda self: 1 / 0)
    monkeypatch.setattr(state, "put", full)
    assert pushed(radar, phone)["message"].startswith(
        "! The database cannot be written.\n! An unexpected ZeroDivisionError"
    )


@pytest.mark.parametrize("url", ["my-secret-topic", "nosuch://127.0.0.1/my-secret-topic", " "])
def test_a_wrong_address_is_refused_without_being_quoted(radar, url):
    radar.settings.notify_url = url
    with pytest.raises(DeliveryError, match="no Apprise address") as refusal:
        push.check(radar.settings)
    assert "my-secret-topic" not in str(refusal.value)


def test_doctor_sends_a_test_message(radar, phone):
    assert push.check(radar.settings) == "a test message was sent"
    assert [message["title"] for message in phone.messages()] == ["Job radar: test"]


@pytest.mark.parametrize("file", ["push", "overview"])
def test_every_phrase_has_three_languages_with_the_same_placeholders(file):
    for phrase, words in table(f"phrases/{file}").items():
        assert list(words) == ["en", "de", "fr"], phrase
        assert len({frozenset(re.findall(r"{\w+}", text)) for text in words.values()}) == 1, phrase


@pytest.mark.parametrize(("language", "line"), [("en", "Cost: $0.019."), ("de", "Kosten: 0,019 USD.")])
def test_the_cost_has_the_languages_decimal_mark(radar, phone, language, line):
    radar.profile.language = language
    assert pushed(radar, phone, cost_usd=0.0192)["message"].splitlines()[-1] == line


@pytest.mark.parametrize(
    ("kind", "new_letter", "title"),
    [
        ("interview", False, "an invitation"),
        ("interview", True, "an invitation, 1 new letter"),
        ("rejection", False, "a reply to confirm"),
    ],
)
def test_a_reply_is_never_titled_nothing_new(radar, phone, kind, new_letter, title):
    judged(radar, "aaa111", "letter")
    mark(radar, "aaa111", "applied")
    note_reply(radar, Mail(id="1", sender="hr@example.com", text="Your application at Müller & Söhne"), kind)
    if new_letter:
        judged(radar, "bbb222", "letter")
    message = pushed(radar, phone)
    assert message["title"] == f"Job radar: {title}"
    assert message["message"].startswith("A mail reads like")
    later = radar.now().replace(day=12)
    radar.now = lambda: later
    assert pushed(radar, phone)["title"] == "Job radar: nothing new"
