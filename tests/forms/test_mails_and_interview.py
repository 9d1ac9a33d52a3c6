from datetime import date
from typing import get_args
from urllib.parse import parse_qs, urlsplit

import pdfplumber
import pytest

from job_radar_crew.actions.forms import draft_mail
from job_radar_crew.actions.verdicts import give_verdict
from job_radar_crew.forms.mails import Kind, short_mail
from job_radar_crew.knowledge.facts import add_fact
from job_radar_crew.language.detection import DU, SIE
from job_radar_crew.models import Ad, Job, Steps
from job_radar_crew.store import jobs
from job_radar_crew.store.applications import Effort
from support.days import job_at
from support.model import Http

ADS = {
    "de-CH": ("Bern", "Wir suchen Sie für die Leitung und bieten Ihnen viel."),
    "de-DE": ("Hamburg", "Wir suchen dich für die Leitung und bieten dir viel. Schreib an jobs@acme.example."),
    "fr": ("Lyon", "Nous cherchons une personne pour la direction de notre équipe."),
    "en-US": ("Austin, Texas", "We are looking for you to lead the team."),
}


def mail_in(radar, market, kind="follow-up", **effort):
    place, text = ADS[market]
    job = Job(id=1, key="a", title="Lead R&D (m/w/d)", company="Acme", location=place, first_seen=radar.today)
    steps = Steps(ad=Ad(state="live", text=text))
    return short_mail(radar, kind, job, steps, None, Effort(sent=date(2026, 12, 1), **effort))


@pytest.mark.parametrize(
    ("market", "start", "closing"),
    [
        (
            "de-CH",
            "Sehr geehrte Damen und Herren\n\nIch habe mich am 1. Dezember 2026 bei Ihnen auf die Stelle «Lead",
            "Grüsse",
        ),
        (
            "de-DE",
            "Hallo zusammen,\n\nich habe mich am 1. Dezember 2026 bei euch auf die Stelle „Lead R&D“",
            "Viele Grüße",
        ),
        (
            "fr",
            "Madame, Monsieur,\n\nJe vous ai adressé le 1er décembre 2026 ma candidature pour le poste «\xa0",
            "agréer",
        ),
        ("en-US", "Dear Hiring Manager,\n\nI applied for the position of Lead R&D on December 1, 2026,", "Sincerely,"),
    ],
)
def test_a_mail_follows_the_market(radar, market, start, closing):
    mail = mail_in(radar, market)
    assert (mail.body[: len(start)], closing in mail.body) == (start, True)
    assert mail.to == ("jobs@acme.example" if market == "de-DE" else "")


@pytest.mark.parametrize("market", ADS)
@pytest.mark.parametrize("kind", get_args(Kind))
@pytest.mark.parametrize("interviewed", [False, True])
def test_every_mail_is_whole_and_survives_its_link(radar, market, kind, interviewed):
    mail = mail_in(radar, market, kind, interviewed=interviewed)
    assert "{" not in mail.body + mail.subject
    assert "Objet" not in mail.subject
    assert not market.startswith("de") or not (SIE if market == "de-DE" else DU).search(mail.body)
    assert parse_qs(urlsplit(mail.mailto).query) == {
        "subject": [mail.subject],
        "body": [mail.body.replace("\n", "\r\n")],
    }
    assert "+" not in mail.mailto


def test_an_application_made_elsewhere_gets_a_mail_to_its_contact(radar):
    mail = draft_mail(radar, "withdraw", Effort(company="Acme", contact="Ms Ada Byron, ada@acme.example"))
    assert (mail.to, mail.subject) == ("ada@acme.example", "Withdrawal – my application")
    assert mail.body.startswith("Dear Ms Byron,\n\nI applied for a position with you.")


def test_a_mail_greets_as_the_sent_letter_did_and_asks_no_model(played, command, scripted):
    give_verdict(played, job_at(played, "Aaretal").key, "applied")
    code, mail = command("draft", "follow-up", at="Aaretal")
    assert (code, scripted.requests) == (0, [])
    assert mail["body"].startswith("Sehr geehrte Frau Imhof\n\nIch habe mich am 4. Januar 2027")


@pytest.mark.parametrize(("employer", "probed"), [("Nordlys", "overtime fell"), ("Aaretal", "Schichtplanung")])
def test_the_samples_interview_has_only_the_users_own_lines(played, command, employer, probed):
    code, made = command("prepare", at=employer)
    assert (code, made["recorded"], len(made["likely"]), len(made["to_ask"])) == (0, True, 7, 3)
    assert all(line in played.knowledge.cv for one in made["likely"] for line in one["evidence"])
    assert probed in next(one["line"] for one in made["likely"] if one["origin"] == "letter")
    with pdfplumber.open(made["pdf"]) as pdf:
        text = pdf.pages[1].extract_text()
    assert ("You have no example yet." in text, "Questions to ask" in text, "recorded" in text) == (True,) * 3


def test_a_gap_is_never_left_out_and_an_invented_line_is_refused(command, scripted):
    scripted.on("prepare", {"likely": [{"question": "Your team?", "line": "A13", "cv": ["C99"]}]}, times=1)
    scripted.on("prepare", {"likely": [{"question": "Your team?", "line": "A13", "cv": ["C8"]}]})
    team, gap = command("prepare")[1]["likely"]
    assert team["evidence"][0].startswith("Built the data science team")
    assert ("FHIR" in gap["line"], gap["evidence"]) == (True, [])


def test_a_need_that_is_partly_met_is_a_gap_with_its_evidence(played, command, scripted):
    job = job_at(played, "Nordlys")
    match = jobs.steps(played.db, job).match
    need = match.requirements[0]
    need.partly = True
    jobs.save_step(played.db, job, "match", match)
    scripted.on("prepare", {"likely": [{"question": "Why us?", "line": "A1"}]})
    made = command("prepare")[1]
    assert next(one["evidence"] for one in made["likely"] if one["line"] == need.text) == list(need.evidence.values())
    with pdfplumber.open(made["pdf"]) as pdf:
        assert "Partly met:" in pdf.pages[0].extract_text()


def test_questions_are_paid_for_again_only_after_a_change_and_survive_a_failure(played, command, scripted):
    made = command("prepare")[1]
    assert (command("prepare"), len(scripted.requests)) == ((0, made), 1)
    add_fact(played.folder, "I have read FHIR messages.", played.today)
    scripted.on("prepare", Http(401))
    assert (command("prepare"), len(scripted.requests)) == ((1, made), 2)


def test_the_recorded_questions_follow_a_changed_letter(played, command):
    job = job_at(played, "Nordlys")
    letter = jobs.steps(played.db, job).letter
    jobs.save_step(played.db, job, "letter", letter.model_copy(update={"paragraphs": letter.paragraphs[1:2]}))
    (probed,) = (one["line"] for one in command("prepare")[1]["likely"] if one["origin"] == "letter")
    assert "overtime" in probed
