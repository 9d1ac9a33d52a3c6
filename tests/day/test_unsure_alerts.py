import json

from job_radar_crew.actions.senders import decide
from job_radar_crew.store import jobs
from support.days import empty_inbox, play
from support.inbox import odd_alert

SENDER = "alerts@odd.example.com"


def test_a_model_reads_a_strangers_alert_only_after_the_users_yes_and_only_once(sample, model):
    empty_inbox(sample)
    (sample.folder.inbox / "a.eml").write_bytes(odd_alert(SENDER))
    model.on("alert", json.dumps({"jobs": [{"link": 1, "title": "Wizard of Light", "company": "", "place": ""}]}))
    assert play(sample).calls == 0
    decide(sample, SENDER, True)
    play(sample)
    play(sample)
    assert (len(model.asked("alert")), [job.title for job in jobs.select(sample.db)]) == (1, ["Wizard of Light"])


def test_the_message_quotes_no_broken_answer_about_a_mail(sample, model):
    empty_inbox(sample)
    (sample.folder.inbox / "a.eml").write_bytes(odd_alert(SENDER))
    model.on("alert", '{"jobs": [{"title": "A secret of the ma')
    play(sample)
    decide(sample, SENDER, True)
    told = " ".join(problem.message for problem in play(sample).problems)
    assert "no usable answer" in told and "secret" not in told
