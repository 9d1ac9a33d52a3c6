import json
import shutil

import pytest

from job_radar_crew.actions.senders import decide
from job_radar_crew.intake import collecting, receiving
from job_radar_crew.intake.collecting import settle_alert, store_postings, take_in, unsure_alerts
from job_radar_crew.models import Posting
from job_radar_crew.pipeline.rejudging import follow_profile
from job_radar_crew.sources import alerts
from job_radar_crew.sources.mail import mime
from job_radar_crew.store import applications, jobs, postings
from support.inbox import alert_mail, forwarded, mbox, numbered_jobs, plain_mail

JOBS = numbered_jobs(12)
ODD_ALERT = plain_mail(
    "3 new jobs for your job alert",
    '<p>Have a look at <a href="https://t.example.com/c/a1b2c3d4e5">Wizard of Light</a>, which Aare AG wants.</p>'
    '<a href="https://t.example.com/unsubscribe">Unsubscribe</a>',
    sender="alerts@odd.example.com",
    subtype="html",
)


def test_mail_files_are_read_in_any_letter_case_and_subfolder(day):
    day.save("a.eml", alert_mail(JOBS[:2]))
    day.save("B.EML", alert_mail(JOBS[2:4]))
    day.save("2026/März.Mbox", mbox(alert_mail(JOBS[4:6]), alert_mail(JOBS[5:8])))
    day.save("._a.eml", b"\x00\x05\x16\x07")
    assert day.run() == []
    assert sorted(day.titles) == [title for title, *_ in JOBS[:8]]


def test_a_new_job_has_a_reason_in_the_profiles_language(day):
    day.profile(language="de")
    day.save("a.eml", alert_mail(JOBS[:2]))
    day.run()
    assert (day.jobs[0].status, day.jobs[0].reason) == (
        "new",
        "Über portal.example.com gefunden; wartet auf die Prüfung.",
    )


def test_the_caller_hears_of_new_jobs_only(day):
    calls = []
    for name, subject in (("a.eml", "New jobs"), ("b.eml", "New jobs, once more")):
        day.save(name, alert_mail(JOBS[:2], subject))
        take_in(day.radar, None, lambda: calls.append(len(day.jobs)))
    assert calls == [2]


def test_no_mail_is_parsed_twice(day, monkeypatch):
    first, second = alert_mail(JOBS[:2]), alert_mail(JOBS[2:4])
    day.save("all.mbox", mbox(first))
    day.run()
    parsed = []
    monkeypatch.setattr(receiving, "read_mails", lambda raw: parsed.append(raw) or mime.read_mails(raw))
    day.save("all.mbox", mbox(first, second))
    day.run()
    assert (len(parsed), len(day.jobs)) == (1, 4)
    monkeypatch.delattr(collecting, "mails_in")  # an unchanged file is not even opened
    assert day.run() == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\x00\x01 no mail", "no mail"), (b"", "no mail"), (b"Subject: x\n\n" + b"x" * mime.MAX_BYTES, "25 MB")],
    ids=["binary", "empty", "oversize"],
)
def test_a_broken_mail_is_reported_once_and_stops_nothing(day, content, cause):
    day.save("a.eml", content)
    day.save("b.eml", alert_mail(JOBS[:2]))
    (message,) = day.run()
    assert message.startswith("inbox/a.eml: ") and cause in message
    assert (len(day.jobs), day.run()) == (2, [])


def test_a_mail_that_trips_the_reader_stops_no_other(day, monkeypatch):
    read_alert = alerts.read_alert
    monkeypatch.setattr(alerts, "read_alert", lambda mail, _: [][0] if mail.subject == "odd" else read_alert(mail))
    day.save("all.mbox", mbox(alert_mail(JOBS[:2]), plain_mail("odd", "text"), alert_mail(JOBS[2:4])))
    (message,) = day.run()
    assert message.startswith("Mail 2 of inbox/all.mbox could not be read")
    assert len(day.jobs) == 4


def test_a_mailbox_that_apple_mail_exported_is_read(day):
    day.save("Jobs.mbox/mbox", mbox(alert_mail(JOBS[:2]), alert_mail(JOBS[2:4])))
    day.save("Jobs.mbox/table_of_contents", b"\0")
    assert (day.run(), len(day.jobs)) == ([], 4)


def test_mails_forwarded_at_once_each_get_their_kind(day):
    body = "Thank you for applying to Bergland Bahnen. We would like to invite you to an interview on Monday."
    invitation = plain_mail("Your application", body, sender="no-reply@ats.example.com")
    day.save("a.eml", forwarded(alert_mail(JOBS[:2]), invitation, alert_mail(JOBS[2:4])))
    assert (day.run(), len(day.jobs)) == ([], 4)
    assert [reply.kind for reply in applications.open_replies(day.radar.db)] == ["interview"]


def test_other_files_are_named_once(day):
    day.save("alert.msg", b"x")
    assert (day.run(), day.run()) == (["Only .eml and .mbox files in inbox/ are read. Left alone: alert.msg."], [])


def test_private_mail_leaves_no_trace(day):
    day.save("a.eml", plain_mail("Zahnarzttermin", "Deine Diagnose liegt bei. Und wie läuft die Jobsuche?"))
    assert (day.run(), day.jobs, unsure_alerts(day.radar)) == ([], [], [])
    assert not any(word in day.stored_bytes() for word in (b"Zahnarzt", b"Diagnose", b"mia@"))


def test_a_reply_reaches_the_tracker(day):
    body = "Thank you for applying to Bergland Bahnen. Unfortunately, we have decided not to move forward with you."
    day.save("a.eml", plain_mail("Your application", body, day.ago(1), "no-reply@ats.example.com"))
    day.run()
    assert [reply.kind for reply in applications.open_replies(day.radar.db)] == ["rejection"]


def test_an_unknown_layout_waits_for_a_model(day):
    decide(day.radar, "alerts@odd.example.com", True)
    day.save("a.eml", ODD_ALERT)
    (message,) = day.run()
    assert "3 new jobs for your job alert" in message and "waits for a model" in message
    ((mail_id, numbered),) = unsure_alerts(day.radar)
    problem = settle_alert(day.radar, mail_id, numbered.postings([(1, "Wizard of Light", "Aare AG", "")]))
    assert "announces 3 jobs, and 1 could be read" in problem.message
    assert (day.titles, unsure_alerts(day.radar)) == (["Wizard of Light"], [])


def test_an_alert_that_yields_no_job_is_reported(day):
    decide(day.radar, "alerts@odd.example.com", True)
    day.save("a.eml", ODD_ALERT)
    day.run()
    problem = settle_alert(day.radar, unsure_alerts(day.radar)[0][0], [])
    assert problem.message.startswith("No job could be read from the alert “3 new jobs for your job alert” (odd.")


def test_postings_past_the_limit_are_refused_and_come_in_the_next_run(day, monkeypatch):
    monkeypatch.setattr(receiving, "MAX_NEW_POSTINGS", 5)
    day.save("all.mbox", mbox(alert_mail(JOBS[:3]), alert_mail(JOBS[3:10])))
    day.save("b.eml", alert_mail(JOBS[10:]))
    for stored in (5, 10):
        (message,) = day.run()
        assert "The rest come with the next run" in message
        assert len(day.jobs) == stored
    assert (day.run(), len(day.jobs)) == ([], 12)


@pytest.mark.parametrize(
    ("title", "word"),
    [
        ("Head of M&amp;A", "m&a"),
        ("Leiter F&#38;E", "F&E"),
        ("Responsable d&#039;&eacute;quipe", "équipe"),
        ("GeschÃ¤ftsfÃ¼hrer:in", "Geschäftsführer"),
    ],
)
def test_an_excluded_word_drops_a_title_however_it_was_encoded(day, title, word):
    day.profile(exclude=[word])
    day.save("a.eml", alert_mail([(title, *JOBS[0][1:]), *JOBS[1:3]]))
    day.run()
    assert [job.status for job in day.jobs] == ["filtered", "new", "new"]
    assert word in day.jobs[0].reason


def test_waiting_jobs_follow_a_changed_profile(day):
    day.profile(exclude=["Unit 0"])
    day.save("a.eml", alert_mail(JOBS[:3]))
    day.run()
    before = day.jobs[2].closeness
    day.profile(exclude=["Unit 1"], roles=["Data Engineer"])
    follow_profile(day.radar)
    assert [job.status for job in day.jobs] == ["new", "filtered", "new"]
    assert day.jobs[2].closeness > before


def test_real_alerts_lose_no_job_and_merge_only_the_repeated_one(day, cases):
    shutil.copytree(cases / "mails", day.radar.folder.inbox, ignore=shutil.ignore_patterns("*.json", "*.md"))
    labels = [json.loads(path.read_bytes()) for path in (cases / "mails").glob("*.expected.json")]
    labelled = [job for label in labels if label["kind"] == "alert" for job in label["jobs"]]
    assert day.run() == []
    assert len(day.jobs) == len({(job["title"], job["company"], job["location"]) for job in labelled})
    assert sum(len(postings.of(day.radar.db, job)) for job in day.jobs) == len(labelled)
    revision = jobs.revision(day.radar.db)
    assert (day.run(), jobs.revision(day.radar.db)) == ([], revision)


def test_a_job_has_the_fullest_of_what_its_postings_say(day):
    job = Posting(title="Koch", company="Linde AG", location="Bern", url="https://a.example/job/1001")
    guessed = {"teaser": "Sie kochen für 200 Gäste am Tag", "pay": "CHF 70'000 (geschätzt)", "pay_estimated": True}
    stated = {"url": "https://b.example/job/2002", "teaser": "Sie kochen", "pay": "CHF 65'000", "workload": "80%"}
    first, _ = store_postings(day.radar, [job.model_copy(update=guessed), job.model_copy(update=stated)])
    card = postings.fullest(day.radar.db, first)
    assert (card.teaser, card.pay, card.pay_estimated, card.workload) == (guessed["teaser"], "CHF 65'000", False, "80%")


def test_the_ad_in_a_mail_is_the_jobs_ad(day, cases):
    day.profile(name="React Native")  # stands in one line of the ad
    day.save("a.eml", (cases / "mails" / "stepstone-single-1.eml").read_bytes())
    day.run()
    text = jobs.steps(day.radar.db, day.jobs[0]).ad.text
    assert "Nice to have" in text and "React Native" not in text
