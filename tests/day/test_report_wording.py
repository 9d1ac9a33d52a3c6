import pytest

from job_radar_crew.cli.report import print_report
from job_radar_crew.models import RunReport


@pytest.mark.parametrize(
    ("count", "calls", "waiting"), [(1, "1 model call,", "1 job waits"), (2, "2 model calls,", "2 jobs wait ")]
)
def test_the_report_counts_in_the_right_number(radar, capsys, count, calls, waiting):
    print_report(radar, RunReport(run_id=1, day=radar.today, calls=count, counts={"new": count, "needs_you": 0}))
    printed = capsys.readouterr().out
    assert calls in printed
    assert waiting in printed
