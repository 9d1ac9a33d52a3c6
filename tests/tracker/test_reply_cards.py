"""What confirming a reply changes, and what becomes of one that fits nothing."""

import json
from datetime import date, datetime

import pytest

from job_radar_crew.actions import verdicts
from job_radar_crew.errors import UsageError
from job_radar_crew.intake.collecting import take_in
from job_radar_crew.main import main
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import Details, Effort
from job_radar_crew.tracker import matching, reminders
from job_radar_crew.tracker.replies import waiting
from support.days import next_day
from support.inbox import SECRET, all_bytes, plain_mail
from support.tracking import list_in_file, on_record, reply_to

SENT = date(2026, 12, 20)
ABOUT_THE_JOB = "Your application as Data Engineer at Nordlicht."


def entered(radar, **details):
    verdicts.enter(radar, Details(**{"company": "Nordlicht AG", "sent": SENT} | details))


def test_a_result_leaves_the_note_alone(radar, make_job):
    job = verdicts.give_verdict(radar, make_job().key, "applied", "asked for Mia")
    verdicts.give_verdict(radar, job.key, "interview")
    verdicts.confirm_reply(radar, reply_to(radar, ABOUT_THE_JOB).id)
    verdicts.give_verdict(radar, job.key, "rejected", "too senior")
    assert on_record(radar, "result", "note") == [("rejected", "asked for Mia; too senior")]


@pytest.mark.parametrize("role", ["", "Dateningenieur", "Senior Data Engineer 80 %"])
@pytest.mark.parametrize("is_listed", [False, True])
def test_a_rejection_goes_to_the_entry_whose_role_is_empty_or_reworded(radar, make_job, role, is_listed):
    job = make_job(letter="Sent.")
    list_in_file(radar, f"{SENT},Nordlicht,{role},") if is_listed else entered(radar, title=role)
    verdicts.confirm_reply(radar, reply_to(radar, ABOUT_THE_JOB).id)
    assert on_record(radar, "sent", "result", "job_key") == [(SENT, "rejected", job.key)]


@pytest.mark.parametrize(
    ("on_file", "has_job", "offered"),
    [
        ([("", "written"), ("Data Engineer", "phone")], False, [("", "written"), ("Data Engineer", "phone")]),
        ([("Data Engineer", "written"), ("", "phone")], False, [("Data Engineer", "written"), ("", "phone")]),
        ([("Gardener", "written")], True, [("Data Engineer", "written"), ("Gardener", "written")]),
        ([("Gardener", "written")], False, [("Gardener", "written")]),
        ([("", "in_person")], False, [("", "in_person")]),
    ],
)
def test_a_call_or_another_role_makes_it_a_choice(radar, make_job, client, on_file, has_job, offered):
    if has_job:
        make_job()
    for title, method in on_file:
        entered(radar, title=title, method=method)
    reply = reply_to(radar, ABOUT_THE_JOB)
    assert [(one.title, one.method) for one in reply.candidates] == offered
    assert client.get("/").text.count('type="radio" name="about"') == len(offered)
    with pytest.raises(UsageError, match="Choose the application"):
        verdicts.confirm_reply(radar, reply.id)
    client.post(f"/replies/{reply.id}/confirm", data={"about": reply.candidates[-1].ref})
    assert [one[:2] for one in on_record(radar, "title", "method", "result") if one[2] == "rejected"] == offered[-1:]


@pytest.mark.parametrize(("verdict", "received"), [("offer", None), ("rejected", datetime(2027, 1, 2, 12))])
def test_an_invitation_leaves_an_offer_or_a_later_rejection_as_it_is(radar, make_job, verdict, received):
    job = verdicts.give_verdict(radar, make_job().key, verdict)
    verdicts.confirm_reply(radar, reply_to(radar, ABOUT_THE_JOB, "interview", received=received).id)
    assert (jobs.get(radar.db, job.key).verdict, on_record(radar, "result")) == (verdict, [(verdict,)])


@pytest.mark.parametrize("kind", ["reply", "rejection", "confirmation"])
def test_any_kind_can_be_corrected_on_its_card(radar, client, kind):
    entered(radar)
    reply = reply_to(radar, ABOUT_THE_JOB, kind)
    assert "It is an invitation" in client.get("/").text
    assert "Confirm the invitation" in client.post(f"/replies/{reply.id}/kind", data={"kind": "interview"}).text
    assert on_record(radar, "result") == [("open",)]
    client.post(f"/replies/{reply.id}/confirm")
    assert on_record(radar, "result") == [("interview",)]


def test_the_command_lists_corrects_confirms_and_undoes(radar, capsys):
    entered(radar)
    reply_to(radar, ABOUT_THE_JOB, "reply", subject="News\x1b[31m")
    assert main(["replies", "1", "confirm"]) == 2
    assert main(["replies", "1", "--kind", "rejection"]) == 0
    assert "1  rejection  2027-01-04  no-reply@ats.example.com\n   News[31m\n" in capsys.readouterr().out
    assert main(["replies", "1", "confirm", "--kind", "interview", "--application", "1"]) == 0
    assert capsys.readouterr().out == "Nordlicht AG: interview\n"
    assert [main(["replies", "1", action]) for action in ("confirm", "undo")] == [2, 0]
    capsys.readouterr()
    assert main(["replies", "--json"]) == 0
    (listed,) = json.loads(capsys.readouterr().out)
    assert (listed["kind"], listed["applications"][0]["result"]) == ("rejection", "open")


@pytest.mark.parametrize(
    ("sender", "subject", "sure"),
    [("no-reply@ats.example.com", "News from Nordlicht", True), ("Mia <mia@nordlicht.example>", "Thursday", False)],
)
def test_an_unmatched_reply_is_shown_without_its_text_and_matched_later(radar, client, sender, subject, sure):
    reply_to(radar, f"Come and see {SECRET}.", "interview", subject, sender, id="1")
    page = client.get("/").text
    assert (subject in page, sender.split()[-1].strip("<>") in page) == (True, True)
    assert subject not in reminders.due(radar)[0]
    list_in_file(radar, f"{SENT},Nordlicht AG,Lead,")
    assert [(reply.candidates[0].title, reply.sure) for reply in waiting(radar)] == [("Lead", sure)]
    assert SECRET.encode() not in all_bytes(radar.folder.data)


def test_an_unmatched_receipt_leaves_nothing(radar):
    assert reply_to(radar, "We have it.", "confirmation") is None


def test_a_run_reads_an_unmatched_reply_again_once_an_application_is_entered(radar):
    text = "Thank you for applying to Nordlicht. Unfortunately, we have decided to move forward with other candidates."
    radar.folder.inbox.mkdir()
    (radar.folder.inbox / "a.eml").write_bytes(plain_mail("Your application", text, sender="no-reply@ats.example.com"))
    for _ in range(2):
        take_in(radar, None, lambda: None)
    entered(radar)
    assert waiting(radar)[0].candidates == []
    assert take_in(radar, None, lambda: None) == []
    assert [(reply.sure, reply.excerpt) for reply in waiting(radar)] == [(True, text)]


def test_an_unmatched_reply_goes_to_any_application_or_a_new_one(radar, client):
    entered(radar)
    first, second = (reply_to(radar, text) for text in ("No.", "No again."))
    assert "Nordlicht AG" in client.get(f"/replies/{first.id}").text
    client.post(f"/replies/{first.id}/confirm", data={"about": "1"})
    assert client.get(f"/applications/new?reply={second.id}").status_code == 200
    client.post("/applications/new", data={"company": "Südwind", "sent": "2026-12-01", "reply": second.id})
    assert (on_record(radar, "result"), waiting(radar)) == ([("rejected",)] * 2, [])


def test_a_reply_does_not_bring_a_deleted_entry_back(radar):
    entered(radar)
    reply = reply_to(radar, ABOUT_THE_JOB)
    verdicts.delete_entry(radar, "1")
    with pytest.raises(UsageError, match="Choose the application"):
        verdicts.confirm_reply(radar, reply.id, "1")


@pytest.mark.parametrize(("kind", "later"), [("rejection", False), ("reply", False), ("confirmation", True)])
def test_no_reminder_comes_while_a_reply_waits(radar, kind, later):
    entered(radar)
    assert reminders.unanswered(radar)
    reply_to(radar, ABOUT_THE_JOB, kind)
    assert not reminders.unanswered(radar)
    next_day(radar, 15)
    assert bool(reminders.unanswered(radar)) == later


def test_a_reply_is_compared_with_few_of_many_applications(radar, monkeypatch):
    entered(radar)
    with radar.db.transaction():
        for number in range(300):
            applications.save(radar.db, Effort(company=f"Werk{number} AG", title="Data Engineer", sent=SENT))
    list_in_file(radar, *(f"{SENT},Haus{number} AG,Data Engineer," for number in range(300)))
    compared, naming = [], matching.MailText.naming
    monkeypatch.setattr(matching.MailText, "naming", lambda mail, effort: compared.append(1) or naming(mail, effort))
    assert [one.company for one in reply_to(radar, ABOUT_THE_JOB).candidates] == ["Nordlicht AG"]
    assert len(compared) < 5
