from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from job_radar_crew.errors import UsageError
from job_radar_crew.main import main
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import Effort
from job_radar_crew.tracker import history, reminders
from job_radar_crew.tracker.verdicts import RESULTS, delete_effort, forget_dislike, mark, save_effort, undo
from support.days import next_day


def sent_text(radar, job):
    sent = applications.sent_letter(radar.db, applications.of_job(radar.db, job))
    return sent and sent.letter.sentences[0].text


def standing(radar, job):
    db = radar.db
    return (
        jobs.get(db, job.key).verdict,
        applications.efforts(db),
        sent_text(radar, job),
        history.recent_dislikes(radar),
    )


def test_applied_freezes_the_letter_and_the_day(radar, make_job):
    job = make_job(letter="As it was sent.")
    mark(radar, job.key, "applied")
    later = jobs.steps(radar.db, job).letter
    later.sentences[0].text = "Changed afterwards."
    jobs.save_step(radar.db, job, "letter", later)
    next_day(radar, 9)
    mark(radar, job.key, "applied")
    mark(radar, job.key, "interview")
    mark(radar, job.key, "rejected", "filled internally")

    (effort,) = applications.efforts(radar.db)
    assert sent_text(radar, job) == "As it was sent."
    assert (effort.sent, effort.result, effort.note) == (date(2027, 1, 4), "rejected", "filled internally")
    assert effort.interviewed


@pytest.mark.parametrize(("days", "results"), [(0, []), (3, ["withdrawn"])])
def test_not_interested_corrects_a_tap_on_the_same_day_and_withdraws_later(radar, make_job, days, results):
    job = make_job()
    mark(radar, job.key, "applied")
    next_day(radar, days)
    mark(radar, job.key, "not_interested")
    assert [effort.result for effort in applications.efforts(radar.db)] == results


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(list(RESULTS)), st.sampled_from(["", "too far"]), st.integers(0, 1))))
def test_undo_walks_back_through_any_verdicts(radar, make_job, taps):
    job = make_job(letter="Sent.")
    trail = []
    for verdict, note, days in taps:
        before, last = standing(radar, job), applications.last_decision_id(radar.db, job)
        next_day(radar, days)
        mark(radar, job.key, verdict, note)
        if applications.last_decision_id(radar.db, job) != last:
            trail.append(before)
    for before in reversed(trail):
        undo(radar, applications.last_decision_id(radar.db, job))
        assert standing(radar, job) == before
    assert standing(radar, job) == (None, [], None, [])


def test_undo_refuses_a_decision_that_a_later_one_rests_on(radar, make_job):
    job = make_job()
    mark(radar, job.key, "applied")
    first = applications.last_decision_id(radar.db, job)
    mark(radar, job.key, "interview")
    with pytest.raises(UsageError, match="later change"):
        undo(radar, first)


def test_an_entry_and_its_job_change_together(radar, make_job):
    job = make_job(letter="Sent.")
    mark(radar, job.key, "applied")
    save_effort(radar, applications.of_job(radar.db, job).model_copy(update={"result": "offer"}))
    assert jobs.get(radar.db, job.key).verdict == "offer"

    before = standing(radar, job)
    decision = delete_effort(radar, applications.of_job(radar.db, job))
    assert standing(radar, job) == (None, [], None, [])
    undo(radar, decision)
    assert standing(radar, job) == before


def test_an_answer_to_an_application_on_file_is_no_new_effort(radar, make_job):
    listed = "date,company,role,result\n2026-12-01,Nordlicht,Data Engineer,\n2026-12-02,Nordlicht,Gardener,Absage\n"
    (radar.folder.knowledge / "applications.csv").write_text(listed)
    job = make_job()
    mark(radar, job.key, "interview")
    earlier = [(one.sent.day, one.result, one.job_key) for one in history.earlier_applications(radar)]
    assert earlier == [(2, "rejected", None), (1, "interview", job.key)]


def test_dislikes_are_bounded_recent_and_removable(radar, make_job):
    made = [make_job(title=f"Role {number}") for number in range(12)]
    for job in made:
        mark(radar, job.key, "not_interested", "too much\ntravel " + "x" * 500)
    lines = history.recent_dislikes(radar)
    assert len(lines) == 10
    assert lines[0].startswith("Role 11: too much travel")
    assert max(map(len, lines)) < 220

    forget_dislike(radar, made[11])
    assert history.recent_dislikes(radar)[0].startswith("Role 10")
    assert jobs.get(radar.db, made[11].key).verdict == "not_interested"
    next_day(radar, 91)
    assert history.recent_dislikes(radar) == []


@pytest.mark.parametrize(
    ("days", "changes", "reminded"),
    [
        (13, {}, False),
        (14, {}, True),
        (70, {}, False),
        (20, {"last_contact": date(2027, 1, 15)}, False),
        (20, {"remind": False}, False),
        (20, {"method": "phone"}, False),
        (20, {"result": "rejected"}, False),
    ],
)
def test_a_reminder_follows_silence(radar, days, changes, reminded):
    save_effort(radar, Effort(company="Nordlicht AG", sent=radar.today, **changes))
    next_day(radar, days)
    assert reminders.due(radar) == ["No answer since 2027-01-04: Nordlicht AG. Time to follow up?"] * reminded


def test_mark_command_sets_and_takes_back(radar, make_job, capsys):
    job = make_job(title="Lead\x1b[31m")
    assert main(["mark", job.key.upper(), "not_interested", "--note", "too far"]) == 0
    assert main(["mark", job.key, "undo"]) == 0
    assert main(["mark", job.key, "undo"]) == 2
    assert main(["mark", "nosuch", "applied"]) == 2
    name = f"{job.key} Lead[31m, Nordlicht AG"
    assert capsys.readouterr().out == f"{name}: not_interested\n{name}: no verdict\n"
