"""Whose mail is kept or shown to a model, and what becomes of the rest."""

import json

import pytest

from job_radar_crew.actions.senders import decide, overview
from job_radar_crew.intake import receiving
from job_radar_crew.intake.collecting import settle_alert, unsure_alerts
from job_radar_crew.main import main
from job_radar_crew.sources.mail import mime
from support.inbox import SECRET, alert_mail, forwarded, numbered_jobs, odd_alert, plain_mail

JOBS = numbered_jobs(6)
PORTAL = "alerts@portal.example.com"
FOOTER = '<a href="https://t.example.com/unsubscribe">Unsubscribe</a>'
CARDS = "".join(f'<div><a href="{url}">{title}</a><p>{firm}</p><p>Bern</p></div>' for title, firm, _, url in JOBS[:2])
QUOTED = "From: LinkedIn <jobalerts-noreply@linkedin.com>\nDate: today\nSubject: New jobs\nTo: lena@example.org\n\n"


def card(title, below, place):
    return (
        f'<div><a href="https://t.example.com/c/{len(title)}x71"><b>{title}</b></a><p>{below}</p><p>{place}</p></div>'
    )


PRIVATE = [
    ("Banque du Lac <noreply@banque.example>", "Nouveaux postes de dépenses", f"Solde {SECRET}. {FOOTER}"),
    (
        "Broker <alerts@broker.example>",
        "2 new positions opened",
        card(f"{SECRET} Fund", "Alpha Invest AG", "Zürich") + card("Gold Trust", "Beta Bank AG", "Basel") + FOOTER,
    ),
    ("HR <recruiting@firma.example>", "Your new role", card(f"Head of {SECRET}", "Firma AG", "Bern")),
    ('"jobalerts-noreply@linkedin.com" <noreply@x.example>', "New jobs for you", f"{SECRET} {FOOTER}"),
    ("=?utf-8?q?=3Cjobs=40linkedin=2Ecom=3E?= <noreply@x.example>", "New jobs for you", f"{SECRET} {FOOTER}"),
    ("Jobs <jobs@linkedin.com.x.example>", "New jobs for you", f"{SECRET} {FOOTER}"),
    ("Jobs <no-reply@greenhouse.io>", "New roles and what we discussed", f"{SECRET} {FOOTER}"),
    ("Eva Roth <eva.roth@arbeitsagentur.de>", "Neue Stellen für Sie", f"Ihr Attest: {SECRET} {FOOTER}"),
    ("LinkedIn <hit-reply@linkedin.com>", "New jobs at our firm?", f"Your salary of {SECRET} {FOOTER}"),
    ("XING <jobs@mail.xing.com>", "Neue Stelle für dich?", f"<p>Tim hat dir eine Nachricht geschickt</p>{SECRET}"),
    ("Indeed <noreply@indeed.com>", "New jobs await", f"<p>Reset your password</p>{SECRET} {FOOTER}"),
    ("Apec <offres@apec.fr>", "Nouveau poste", f"<p>Du nouveau sur votre candidature</p>{SECRET} {FOOTER}"),
    ("Indeed <noreply@indeed.com>", "Your new role: the terms", f"{SECRET} {FOOTER}"),
    (
        "Klinik Talblick <noreply@klinik.example>",
        "Ihre neue Anlaufstelle",
        card(f"Oberarzt {SECRET}", "Klinik Talblick AG", "Bern") + FOOTER,
    ),
    (
        "People Team <noreply@firma.example>",
        "Your new position with us",
        card(f"Senior {SECRET} Manager", "Firma AG", "Bern") + "<p>CHF 150'000</p>" + FOOTER,
    ),
    (
        "LinkedIn <messages-noreply@linkedin.com>",
        "Eva sent you a message about a job",
        card(f"{SECRET} Recruiter", "Orval AG", "Bern") + FOOTER,
    ),
    ("Lena <lena@example.org>", "Fwd: New jobs", f"<pre>{QUOTED}{SECRET}</pre>{FOOTER}"),
]


def is_kept(day):
    return SECRET.encode() in day.stored_bytes()


@pytest.mark.parametrize(("sender", "subject", "body"), PRIVATE)
def test_private_mail_is_neither_stored_nor_a_job(day, sender, subject, body):
    day.save("a.eml", plain_mail(subject, body, sender=sender, subtype="html"))
    assert not any(subject in message for message in day.run())
    assert (day.jobs, unsure_alerts(day.radar), is_kept(day)) == ([], [], False)


def test_a_private_mail_gets_no_trust_from_an_alert_that_is_forwarded_with_it(day):
    decide(day.radar, f"{PORTAL} via lena.vogt@example.org", True)
    unread = plain_mail("New jobs for you", f"Ask Orval. {FOOTER}", sender=PORTAL, subtype="html")
    day.save("a.eml", forwarded(unread, plain_mail("Sunday", f"It is {SECRET}.")))
    day.run()
    assert (len(unsure_alerts(day.radar)), is_kept(day)) == (1, False)


def test_a_mail_that_trips_the_reader_does_not_stop_others_from_being_read_again(day, monkeypatch):
    monkeypatch.setattr(receiving, "read_mails", lambda raw: [][0] if b"Subject: odd" in raw else mime.read_mails(raw))
    day.save("a.eml", plain_mail("odd", "text"))
    day.save("b.eml", plain_mail("New jobs for you", f"Ask Orval. {FOOTER}", sender=PORTAL, subtype="html"))
    day.run()
    decide(day.radar, PORTAL, True)
    day.run()
    assert len(unsure_alerts(day.radar)) == 1


@pytest.mark.parametrize("sender", ["jobalerts-noreply@linkedin.com", "info@jobagent.stepstone.de", PORTAL])
def test_a_portal_and_a_sender_of_earlier_alerts_need_no_question(day, sender):
    day.save("a.eml", alert_mail(JOBS[:2]))
    day.save("b.eml", odd_alert(sender))
    day.run()
    assert (len(unsure_alerts(day.radar)), overview(day.radar).asked) == (1, {})


@pytest.mark.parametrize(
    ("sender", "subject"),
    [
        ("Job Alerts <jobs.for.lena@gmail.com>", "New jobs"),
        ("Tom Jobst <tom.jobst@kanzlei.example>", "New jobs"),
        ("info@kanzlei.example", "WG: New jobs"),
        ("Job Alerts <lena.vogt@example.org>", "New jobs"),
    ],
)
def test_passing_an_alert_on_makes_nobody_a_sender_of_alerts(day, sender, subject):
    day.profile(email="Lena.Vogt@example.org")
    day.save("a.eml", alert_mail(JOBS[:3], subject).replace(f"Job Alerts <{PORTAL}>".encode(), sender.encode()))
    day.save("b.eml", odd_alert(sender))
    day.run()
    assert (len(day.jobs), unsure_alerts(day.radar), is_kept(day)) == (3, [], False)


def test_another_address_of_the_same_domain_is_asked_about(day):
    day.save("a.eml", alert_mail(JOBS[:2]))
    day.save("b.eml", odd_alert("noreply@portal.example.com"))
    day.run()
    assert (list(overview(day.radar).asked), is_kept(day)) == (["noreply@portal.example.com"], False)


def test_a_yes_has_the_mail_read_again_and_can_be_taken_back(day):
    path = day.save("a.eml", odd_alert(PORTAL))
    assert "`job-radar senders`" in day.run()[0]
    assert day.run() == []
    path.rename(path.with_name("moved.eml"))
    decide(day.radar, f"Portal <{PORTAL.upper()}>", True)
    day.run()
    assert (len(unsure_alerts(day.radar)), overview(day.radar).asked) == (1, {})
    decide(day.radar, PORTAL, None)
    assert (unsure_alerts(day.radar), list(overview(day.radar).asked)) == ([], [PORTAL])
    day.radar.close()
    assert not is_kept(day)


def test_a_no_removes_the_subject_and_loses_nothing_if_the_user_thinks_again(day):
    day.save("a.eml", odd_alert(PORTAL))
    day.run()
    decide(day.radar, PORTAL, False)
    day.save("b.eml", alert_mail(JOBS[:2]))
    assert (day.run(), day.jobs, overview(day.radar).asked) == ([], [], {})
    day.radar.close()
    assert b"for your job alert" not in day.stored_bytes()
    decide(day.radar, PORTAL, True)
    day.run()
    assert (len(day.jobs), len(unsure_alerts(day.radar))) == (2, 1)


def test_a_mail_that_is_gone_is_named_once_and_read_when_it_is_back(day):
    path = day.save("a.eml", odd_alert(PORTAL))
    raw = path.read_bytes()
    day.run()
    path.unlink()
    decide(day.radar, PORTAL, True)
    assert ("no longer in the mailbox" in day.run()[0], day.run()) == (True, [])
    day.save("again.eml", raw)
    day.run()
    assert len(unsure_alerts(day.radar)) == 1


@pytest.mark.parametrize(
    "saved",
    [
        f"\ufeff# mine\r\nJa  {PORTAL}  # portal\r\n".encode(),
        f"Portal <{PORTAL}>: yes".encode("utf-16"),
        b"oui @portal.example.com",
    ],
)
def test_the_file_may_be_edited(day, saved):
    (day.radar.folder.knowledge / "senders.txt").write_bytes(saved)
    day.save("a.eml", odd_alert(PORTAL))
    day.run()
    assert len(unsure_alerts(day.radar)) == 1


def test_a_line_without_an_answer_is_named_and_the_mail_waits(day):
    (path := day.radar.folder.knowledge / "senders.txt").write_text(f"# mine\n{PORTAL}\n")
    day.save("a.eml", alert_mail(JOBS[:2]))
    assert ("senders.txt, line 2" in day.run()[0], day.jobs) == (True, [])
    path.unlink()
    assert (day.run(), len(day.jobs)) == ([], 2)


def test_the_command_lists_confirms_and_takes_back(day, capsys):
    def output(*arguments):
        assert main(["senders", *arguments]) == 0
        return capsys.readouterr().out

    day.save("a.eml", odd_alert(PORTAL))
    day.run()
    assert PORTAL in (listed := output()) and "for your job alert" in listed
    output("--no", PORTAL, "jobs@xing.com", "via", "lena@example.org")
    assert json.loads(output("--json"))["declined"] == [PORTAL, "jobs@xing.com via lena@example.org"]
    output("--undo", PORTAL)
    assert json.loads(output("--json"))["asked"][0]["sender"] == PORTAL
    assert main(["senders", "--yes", "portal"]) == 2


@pytest.mark.parametrize(
    ("subject", "rest"),
    [
        ("3 nouvelles offres d'emploi", '<p>Et aussi <a href="https://t.example.com/c/77x1">Orval</a>.</p>'),
        (
            "Ihr Job-Abo",
            '<p>Orval stellt ein, wie Sie <a href="https://portal.example.com/job/777001">dort</a> lesen.</p>',
        ),
    ],
)
@pytest.mark.parametrize("is_known", [True, False])
def test_an_alert_that_is_read_in_part_keeps_its_jobs_and_warns(day, subject, rest, is_known):
    if is_known:
        day.save("a.eml", alert_mail(JOBS[:1]))
    day.save("b.eml", plain_mail(subject, CARDS + rest + FOOTER, sender=PORTAL, subtype="html"))
    (warning,) = day.run()
    assert "more jobs than were read" in warning
    assert (len(day.jobs), len(unsure_alerts(day.radar))) == (2, is_known)
    for mail_id, mail in unsure_alerts(day.radar):
        problem = settle_alert(day.radar, mail_id, mail.postings([(1, *JOBS[0][:3]), (3, "Orval", "", "")]))
        assert (problem, len(day.jobs)) == (None, 3)


def test_the_top_of_a_longer_list_is_a_whole_alert(day):
    rest = '<a href="https://portal.example.com/search">See all jobs</a>'
    day.save("a.eml", plain_mail("38 new jobs for you", CARDS + rest + FOOTER, sender=PORTAL, subtype="html"))
    assert (day.run(), len(day.jobs)) == ([], 2)
