from html import escape
from pathlib import Path

import pytest
import yaml

from job_radar_crew.models import Mail
from job_radar_crew.sources.alerts import read_alert
from job_radar_crew.sources.mail.replies import body_of

KINDS = yaml.safe_load(Path(__file__).with_name("mail_kinds.yaml").read_bytes())
CASES = [(kind, *[*mail, "Jobs <no-reply@ats.example>"][:3]) for kind, mails in KINDS.items() for mail in mails]


@pytest.mark.parametrize(("kind", "subject", "text", "sender"), CASES, ids=[case[2][:40] for case in CASES])
def test_a_mail_gets_its_kind_as_text_and_as_html(kind, subject, text, sender):
    for body in ({"text": text}, {"html": escape(text).replace("\n", "<br>")}):
        reading = read_alert(Mail(id="1", sender=sender, subject=subject, **body))
        assert (reading.kind, reading.postings, reading.unsure) == (kind, [], None)


def test_the_body_is_what_the_sender_wrote():
    mail = Mail(
        id="1", subject="AW: Bewerbung", html="<style>p{}</style><p>Guten <b>Tag</b></p><p>Von: r@example.org</p>Alt"
    )
    assert body_of(mail) == "Guten Tag"


@pytest.mark.parametrize("sender", ["(" * 2000, "a:" * 1000], ids=["comments", "groups"])
def test_a_sender_that_cannot_be_parsed_does_not_hide_an_invitation(sender):
    text = "Thank you for your application. We would like to invite you to an interview on Monday."
    assert read_alert(Mail(id="1", sender=sender, subject="Your application", text=text)).kind == "interview"
