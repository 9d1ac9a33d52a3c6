from pathlib import Path

import pytest
import yaml

from job_radar_crew.sources.alerts import read_alert
from support.alert_layouts import HTML, JOBS, LINKS, TEXT, alert, mail
from support.inbox import read_mail
from support.labelled_mails import Score, score_folder, without_portals
from support.template_alerts import templates_in

ODD_ALERTS = yaml.safe_load(Path(__file__).with_name("odd_alerts.yaml").read_bytes())
PORTAL_ALERTS = templates_in(Path(__file__).with_name("portal_alerts.yaml"))


def assert_jobs(raw, expected):
    reading = read_alert(read_mail(raw))
    assert [(job.title, job.company, job.location) for job in reading.postings] == [tuple(job[:3]) for job in expected]
    for job, (*_, mark) in zip(reading.postings, expected, strict=True):
        assert mark in job.url
        assert "SECRET" not in job.url
    assert (reading.kind, reading.unsure) == ("alert", None)


@pytest.mark.parametrize(("part", "layout"), [("html", name) for name in HTML] + [("plain", name) for name in TEXT])
def test_a_layout_is_read_in_every_language_and_with_every_kind_of_link(part, layout):
    for language in JOBS:
        for links, count in zip(LINKS, (1, 2, 6, 6), strict=True):
            invented = alert(part, layout, language, links, count)
            assert_jobs(invented.raw, invented.jobs)


@pytest.mark.parametrize("case", ODD_ALERTS, ids=lambda case: case["name"])
def test_jobs_are_found_among_clutter(case):
    raw = mail(case["subject"], case.get("html") or case["text"], "html" if "html" in case else "plain", case["from"])
    assert_jobs(raw, [job.split(" | ") for job in case["jobs"]])


@pytest.mark.parametrize("template", PORTAL_ALERTS, ids=lambda template: template.name)
def test_whole_alerts_give_their_jobs_and_look_alikes_give_none(template):
    score = template.score(Score())
    assert (score.missed, score.false, score.wrong_place) == ([], [], [])


@pytest.mark.parametrize(
    "header",
    [
        "-- Forwarded message --\nFrom: {sender}\nDate: Jan 4 at 7:02 AM\nSubject: {subject}\nTo: r@example.org",
        "Von: {sender}\nGesendet: Montag, 4. Januar 2027 07:02\nAn: r@example.org\nBetreff: {subject}",
        "De : {sender}\nObjet : {subject}\nDate : 4 janvier 2027 à 07:02\nÀ : r@example.org",
    ],
)
def test_the_signature_and_headers_above_a_forwarded_alert_are_no_job(header):
    subject = "Data Engineer (m/w/d) bei Alpwerk AG"
    quoted = header.format(sender="Job Alert <alerts@werkplatz.example>", subject=subject)
    card = "Keramik und Glasur\nTonhaus\nFrankfurt (Oder)\nView job: https://werkplatz.example/job/7301"
    body = f"Robin Beispiel\nSenior Project Manager\nBeispiel GmbH\n\n{quoted}\n\nNew jobs for you\n\n{card}"
    raw = mail(f"Fwd: {subject}", body, sender="r@example.org")
    assert_jobs(raw, [("Keramik und Glasur", "Tonhaus", "Frankfurt (Oder)", "7301")])


@pytest.mark.parametrize(
    ("card", "job"),
    [
        ("<p>{title}</p><p>Stellwerk®</p><p>Home Office</p>", ("Töpferei", "Stellwerk®", "Home Office")),
        ("<p>{title}</p><p>Peakline · Reno, NV</p>", ("Yard Jockey", "Peakline", "Reno, NV")),
        (
            "<p>{title}</p><p>GAP - Groupe des Amis du Parc, Genève</p>",
            ("Accueil", "GAP - Groupe des Amis du Parc", "Genève"),
        ),
        ("<p><i>Labora</i><i>4,1 ★</i></p><p>{title}</p><p>Alzenau</p><p>2 T</p>", ("Probenahme", "Labora", "Alzenau")),
        ("<p>{title}</p><p>Driver Hire</p><p>Leeds</p>", ("HGV Class 1", "Driver Hire", "Leeds")),
        ("<p>{title}</p><p>Fernway</p><p>Leeds</p>", ("Application Support Analyst", "Fernway", "Leeds")),
    ],
)
def test_a_lone_card_with_awkward_names_is_read(card, job):
    title = f'<a href="https://click.werkplatz.example/f/a/k7301"><b>{job[0]}</b></a>'
    body = f"<h1>Your job alert</h1><div>{card.format(title=title)}</div><p>Unsubscribe</p>"
    assert_jobs(mail(job[0], body, "html"), [(*job, "k7301")])


def test_real_mails_give_every_job_and_no_false_one(cases):
    score = score_folder(cases / "mails")
    assert score.jobs > 100
    assert (score.missed, score.false, score.wrong_place, score.wrong_kind) == ([], [], [], [])


def test_real_mails_need_no_knowledge_of_their_portals(cases):
    with without_portals():
        score = score_folder(cases / "mails")
    assert len(score.missed) <= 0.05 * score.jobs
    assert score.false == []
