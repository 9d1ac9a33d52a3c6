import pytest

from job_radar_crew import google_auth
from job_radar_crew.actions.senders import decide
from job_radar_crew.errors import SourceError
from job_radar_crew.intake.collecting import unsure_alerts
from job_radar_crew.sources.mail import gmail
from support.google import FakeGoogle
from support.inbox import alert_mail, numbered_jobs, odd_alert, plain_mail

GET, LIST = "gmail.users.messages.get", "gmail.users.messages.list"


def alert(number):
    return alert_mail(numbered_jobs(2, 2 * number))


@pytest.fixture
def google(day, monkeypatch):
    monkeypatch.setattr(google_auth, "pause", lambda seconds: None)
    day.settings(GMAIL="true")
    with FakeGoogle() as fake:
        fake.sign_in(day.radar.folder)
        yield fake


def test_every_page_is_read_and_each_mail_fetched_once(day, google):
    google.mail_page_size = 2
    for number in range(4):
        google.add_mail(alert(number), day.ago(1))
    google.add_mail(plain_mail("Zahnarzttermin", "Deine Diagnose"), day.ago(1))
    assert day.run() == day.run() == []
    assert (day.titles, len(google.called(GET))) == ([title for title, *_ in numbered_jobs(8)], 5)
    assert b"Zahnarzt" not in day.stored_bytes()


def test_the_first_look_back_is_bounded_and_the_users_query_is_kept_together(day, google):
    day.settings(GMAIL_QUERY="label:jobs OR label:stellen")
    google.add_mail(alert(0), day.ago(15))
    assert (day.run(), day.jobs) == ([], [])
    assert google.called(LIST)[0].query["q"].endswith(" (label:jobs OR label:stellen)")


def test_a_mail_that_turns_up_late_is_found(day, google):
    day.run()
    google.add_mail(alert(0), day.ago(1))
    assert (day.run(), len(day.jobs)) == ([], 2)


@pytest.mark.parametrize(("status", "stored"), [(429, 4), (500, 4), (404, 2)])
def test_a_busy_server_is_asked_again_and_a_deleted_mail_passed_over(day, google, status, stored):
    google.add_mail(alert(0), day.ago(1))
    google.add_mail(alert(1), day.ago(1))
    google.fail(GET, status)
    assert (day.run(), len(day.jobs)) == ([], stored)


def test_an_expired_sign_in_is_reported_and_loses_nothing_however_long_it_lasts(day, google):
    google.add_mail(alert(0), day.ago(1))
    google.revoked = True
    assert day.run() == [google_auth.SIGN_IN_AGAIN]
    with pytest.raises(SourceError, match="job-radar google"):
        gmail.check(day.radar.folder, day.radar.settings)
    day.wait(30)
    google.sign_in(day.radar.folder)
    day.run()
    assert len(day.jobs) == 2


def test_check_counts_the_mails(day, google):
    google.add_mail(alert(0))
    assert gmail.check(day.radar.folder, day.radar.settings) == "1 mail in the last 14 days"


def test_a_mail_is_fetched_again_once_its_sender_is_confirmed(day, google):
    sender = "alerts@odd.example.com"
    google.add_mail(odd_alert(sender))
    day.run()
    assert unsure_alerts(day.radar) == []
    decide(day.radar, sender, True)
    day.wait(5)
    day.run()
    assert (len(unsure_alerts(day.radar)), day.run()) == (1, [])
