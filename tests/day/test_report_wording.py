import pytest

from job_radar_crew.cli.run import print_report
from job_radar_crew.models import Mail, RunReport
from job_radar_crew.store.applications import Effort
from job_radar_crew.tracker.replies import note_reply
from job_radar_crew.tracker.verdicts import save_effort


@pytest.mark.parametrize(
    ("count", "calls", "waiting"), [(1, "1 model call,", "1 job waits"), (2, "2 model calls,", "2 jobs wait ")]
)
def test_the_report_counts_in_the_right_number(radar, capsys, count, calls, waiting):
    print_report(radar, RunReport(run_id=1, day=radar.today, calls=count, counts={"new": count, "needs_you": 0}))
    printed = capsys.readouterr().out
    assert calls in printed
    assert waiting in printed


def test_the_report_names_a_reply_that_waits(radar, capsys):
    save_effort(radar, Effort(company="Nordlicht AG", sent=radar.today))
    note_reply(radar, Mail(id="1", sender="hr@example.com", text="Nordlicht invites you."), "interview")
    print_report(radar, RunReport(run_id=1, day=radar.today, counts={"new": 0, "needs_you": 0}))
    assert "reads like an invitation: Nordlicht AG" in capsys.readouterr().out
