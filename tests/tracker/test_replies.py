import json
from datetime import date, datetime

import pytest

from job_radar_crew.models import Mail
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import Effort
from job_radar_crew.tracker import history, reminders
from job_radar_crew.tracker.replies import confirm, dismiss, note_reply, waiting
from job_radar_crew.tracker.verdicts import mark, save_effort, undo
from support.days import next_day
from support.inbox import read_mail

SENT = {
    "engineer": ("Nordlicht AG", "Data Engineer"),
    "senior": ("Nordlicht AG", "Senior Data Engineer (m/w/d)"),
    "helvetra": ("Helvetra Versicherungen AG", "Leiter:in Analytics 80–100 %"),
    "bahnen": ("Bergland Bahnen (BLB)", "Statistician"),
    "müller": ("Müller & Söhne GmbH", "Controller"),
    "rhône": ("Rhône Médical S.A.", "Chargé·e d'études"),
    "next": ("Next", "Buyer"),
    "google": ("Google", "Analyst"),
    "zurich": ("Zurich", "Actuary"),
    "uni": ("Universität Bern", "Lecturer"),
    "bahn": ("Deutsche Seebahn AG", "Lokführer"),
    "rüegg": ("Amsler-La Rüegg Ltd", "Scientist II"),
    "mobility": ("Tessera Mobility GmbH", "Planner"),
    "grid": ("Tessera Grid GmbH", "Fitter"),
    "carewell": ("CareWell", "Nurse"),
}
ATS = "no-reply@ats.example.com"


def suggested(radar):
    return [(one.company, one.title) for reply in applications.open_replies(radar.db) for one in reply.candidates]


def receive(radar, text, kind="rejection", **fields):
    note_reply(radar, Mail(**{"id": text, "sender": ATS, "text": text} | fields), kind)
    return next(iter(applications.open_replies(radar.db)), None)


@pytest.mark.parametrize(
    ("sender", "text", "expected"),
    [
        (ATS, "Thank you for applying to Nordlicht as a Data Engineer.", ["engineer"]),
        (ATS, "Your application as Senior Data Engineer at NORDLICHT AG", ["senior"]),
        (ATS, "Thank you for your interest in Nordlicht.", ["engineer", "senior"]),
        (ATS, "Ihre Bewerbung als Leiterin Analytics.\nIhr Helvetra Recruiting Team", ["helvetra"]),
        (ATS, "Danke für Ihr Interesse an der Helvetra. Leider …", ["helvetra"]),
        (ATS, "Freundliche Grüsse\nBLB Personal", ["bahnen"]),
        (ATS, "Ihre Bewerbung bei Bergland-Bahnen", ["bahnen"]),
        (ATS, "Mit freundlichen Grüßen, Mueller und Soehne", ["müller"]),
        (ATS, "Merci de l'intérêt porté à Rhone Medical.", ["rhône"]),
        (ATS, "We at Care Well have decided otherwise.", ["carewell"]),
        (ATS, "Helvetra invites you on Google Meet.\nNext steps follow.\n8004 Zürich", ["helvetra"]),
        (ATS, "Ihre Bewerbung bei der Deutschen Seebahn", ["bahn"]),
        (ATS, "Your interest in Rüegg and the Scientist II position", ["rüegg"]),
        (ATS, "Ihre Bewerbung bei Tessera.", ["grid", "mobility"]),
        ("Helvetra HR <hr@helvetra.example>", "Ihre Bewerbung als Leiterin Analytics", ["helvetra"]),
        ("jobs@nordlicht.example", "Helvetra Versicherungen thanks you.", ["helvetra"]),
        # The sender alone, a title alone, a tool, a town, an everyday word and a namesake decide nothing.
        ("Helvetra HR <hr@helvetra.example>", "We have decided otherwise.", []),
        (ATS, "Your application as Data Engineer at Südwind AG", []),
        (ATS, "Join on Google Meet. https://google.example/x", []),
        (ATS, "Südwind AG, Seestrasse 4, 8002 Zürich", []),
        (ATS, "Next steps: we write to you next week.", []),
        (ATS, "Ihre Bewerbung beim Bergland Spital", []),
        (ATS, "Ihre Bewerbung an der Universität Basel", []),
        (ATS, "Leiterin Analytics bei den Südwind Versicherungen", []),
        (ATS, "Die Nordlichter AG dankt.", []),
    ],
)
def test_a_reply_is_matched_by_what_it_says(radar, sender, text, expected):
    for company, title in SENT.values():
        save_effort(radar, Effort(company=company, title=title, sent=radar.today))
    receive(radar, text, sender=sender)
    assert sorted(suggested(radar)) == [SENT[name] for name in expected]
    assert bool(applications.reply_in(radar.db, text).excerpt) == bool(expected)


@pytest.mark.parametrize("name", ["confirmation-1", "rejection-1"])
def test_real_replies_find_their_application(radar, cases, name):
    expected = json.loads((cases / "mails" / f"{name}.expected.json").read_bytes())
    wanted = tuple(expected["application"].values())
    for company, title in [wanted, *SENT.values()]:
        save_effort(radar, Effort(company=company, title=title, sent=date(2015, 1, 1)))
    note_reply(radar, read_mail((cases / "mails" / f"{name}.eml").read_bytes()), expected["kind"])
    assert suggested(radar) == [wanted]


def test_a_reply_changes_nothing_until_confirmed_and_comes_once(radar, make_job):
    job = mark(radar, make_job().key, "applied")
    receive(radar, "Nordlicht regrets.")
    reply = receive(radar, "Nordlicht regrets.")
    assert jobs.get(radar.db, job.key).verdict == "applied"
    assert len(reminders.due(radar)) == 1

    decision = confirm(radar, reply.id)
    assert jobs.get(radar.db, job.key).verdict == "rejected"
    assert receive(radar, "Nordlicht regrets.") is None
    assert receive(radar, "Nordlicht regrets it once more.") is None

    undo(radar, decision)
    assert jobs.get(radar.db, job.key).verdict == "applied"
    dismiss(radar, reply.id)
    assert reminders.due(radar) == []


def test_a_confirmation_records_an_application_that_was_never_marked(radar, make_job):
    job = make_job(letter="Sent.")
    next_day(radar, 5)
    reply = receive(radar, "Nordlicht has your application.", "confirmation", received=datetime(2027, 1, 6, 12))
    confirm(radar, reply.id)
    effort = applications.of_job(radar.db, job)
    assert (jobs.get(radar.db, job.key).verdict, effort.sent) == ("applied", date(2027, 1, 6))
    assert applications.sent_letter(radar.db, effort)


def test_a_job_that_was_only_seen_needs_its_title_too(radar, make_job):
    make_job()
    receive(radar, "Nordlicht regrets.")
    assert suggested(radar) == []
    receive(radar, "Nordlicht regrets: Data Engineer.")
    assert suggested(radar) == [SENT["engineer"]]


def test_a_late_confirmation_does_not_undo_an_invitation(radar, make_job):
    job = mark(radar, make_job().key, "interview")
    confirm(radar, receive(radar, "Nordlicht has your application.", "confirmation").id)
    assert jobs.get(radar.db, job.key).verdict == "interview"


def test_a_mail_from_long_before_the_application_is_not_about_it(radar, make_job):
    mark(radar, make_job().key, "applied")
    assert receive(radar, "Nordlicht regrets.", received=datetime(2026, 10, 1)).candidates == []
    assert waiting(radar)[0].candidates == []


def test_replies_reach_a_line_of_applications_csv_without_doubling_it(radar):
    (radar.folder.knowledge / "applications.csv").write_text("date,company,role\n2026-12-01,Nordlicht AG,Lead\n")
    receive(radar, "Nordlicht has it.", "confirmation")
    receive(radar, "Nordlicht invites you.", "interview")
    for reply in applications.open_replies(radar.db):
        confirm(radar, reply.id)
    assert [(one.sent, one.result) for one in history.all_efforts(radar)] == [(date(2026, 12, 1), "interview")]


@pytest.mark.parametrize(
    ("kind", "verdict", "settled"),
    [("rejection", "rejected", True), ("interview", "interview", True), ("interview", "rejected", False)],
)
def test_marking_a_job_settles_the_reply_that_says_the_same_until_it_is_undone(radar, make_job, kind, verdict, settled):
    job = mark(radar, make_job().key, "applied")
    reply = receive(radar, "News from Nordlicht.", kind)
    mark(radar, job.key, verdict)
    assert applications.open_replies(radar.db) == ([] if settled else [reply])
    undo(radar, applications.last_decision_id(radar.db, job))
    assert applications.open_replies(radar.db) == [reply]


def test_marking_again_settles_the_invitation_to_a_second_round(radar, make_job):
    job = mark(radar, make_job().key, "interview")
    assert receive(radar, "Nordlicht invites you again.", "interview")
    mark(radar, job.key, "interview")
    assert applications.open_replies(radar.db) == []


def test_an_invitation_is_not_hidden_behind_older_receipts(radar, make_job):
    mark(radar, make_job().key, "applied")
    for number in range(reminders.LINES_OF_A_KIND):
        receive(radar, f"Nordlicht has document {number}.", "confirmation")
    receive(radar, "Nordlicht invites you.", "interview")
    assert "an invitation" in reminders.due(radar)[0]
