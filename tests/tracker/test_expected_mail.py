from email.message import EmailMessage

import pytest

from job_radar_crew.intake.receiving import Receiver
from job_radar_crew.sources.alerts import read_alert
from job_radar_crew.sources.mail import replies as reader
from job_radar_crew.store.applications import Effort
from job_radar_crew.tracker.replies import waiting
from job_radar_crew.tracker.verdicts import save_effort
from support.inbox import read_mail

SECRET = "The door code is 4711."
QUOTED = "\n\nOn 1 January Lena wrote:\n> I am writing to apply for the position of Nurse."


def receive(radar, sender, subject, text="", result="open", **headers):
    save_effort(radar, Effort(company="Nordlicht Energie AG", title="Data Engineer", sent=radar.today, result=result))
    mail = EmailMessage()
    for name, value in {"From": sender, "Subject": subject, **headers}.items():
        mail[name] = value
    mail.set_content(f"{SECRET} {text}")
    assert read_alert(read_mail(bytes(mail))).kind == "other"
    receiver = Receiver(radar, lambda: None)
    receiver.take_mail(bytes(mail), "inbox")
    assert receiver.problems == []
    return waiting(radar)


@pytest.fixture
def blind_reader(monkeypatch):
    monkeypatch.setattr(reader, "decide", lambda *_: "other")


@pytest.mark.parametrize(
    ("sender", "subject", "text", "employers"),
    [
        ("eva@nordlicht.example", "Thursday", "", 1),
        ("eva@mail.nordlicht-energie.example", "Donnerstag", "Eva, Nordlicht Energie", 1),
        ("nordlicht.energie@gmail.com", "Jeudi", "", 1),
        ("kim@agency.example", "Thursday", "It is about Data Engineer at Nordlicht.", 1),
        ("eva@ward.example", "Re: Hello", QUOTED, 0),
        ("praxis.ney@gmx.de", "AW: Bewerbung als Buchhalterin", "", 0),
    ],
)
def test_expected_mail_is_shown_without_its_text(radar, blind_reader, sender, subject, text, employers):
    (reply,) = receive(radar, sender, subject, text)
    assert (reply.kind, reply.subject, len(reply.candidates)) == ("reply", subject, employers)
    assert "4711" not in reply.model_dump_json()


@pytest.mark.parametrize(
    ("sender", "subject", "text", "more"),
    [
        ("eva@nordlicht.example", "Thursday", "", {"result": "rejected"}),
        ("news@nordlicht.example", "Our new tariffs", "", {"List-Unsubscribe": "<mailto:off@nordlicht.example>"}),
        ("eva@nordlichter.example", "Thursday", "", {}),
        ("Nordlicht <eva@other.example>", "Thursday", "", {}),
        ("tom@gmail.com", "Thursday", "Any news on Data Engineer at Nordlicht?", {}),
        ("mum@family.example", "Sunday", "Fingers crossed for Data Engineer at Nordlicht!", {}),
        ("shop@velo.example", "Your bill", "Power by Nordlicht Energie.", {}),
        ("tom@gmail.com", "Re: Can you read this?", QUOTED, {}),
        ("amt@wohnen.example", "AW: Bewerbung für die Wohnung", "", {}),
    ],
)
def test_other_mail_stays_out(radar, blind_reader, sender, subject, text, more):
    assert receive(radar, sender, subject, text, **more) == []


def test_the_private_mails_that_once_failed_stay_out(radar, cases):
    save_effort(radar, Effort(company="Nordlicht AG", title="Data Engineer", sent=radar.today))
    mails = [path.read_bytes() for path in (cases / "found" / "private").glob("*.eml")]
    assert {read_alert(read_mail(raw)).kind for raw in mails} == {"other"}
    for raw in mails:
        Receiver(radar, lambda: None).take_mail(raw, "inbox")
    assert waiting(radar) == []
