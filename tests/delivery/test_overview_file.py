import subprocess
import sys

import openpyxl
import pytest
from openpyxl.chart import BarChart

from job_radar_crew.actions.restore import restore
from job_radar_crew.outputs.overview.workbook import NewWorkbook
from job_radar_crew.pipeline.backup import make_backup
from job_radar_crew.store import jobs
from job_radar_crew.tracker.verdicts import mark
from support.deliveries import judged, run, verdicts


@pytest.fixture
def path(radar):
    """An overview with bbb222 in row 2 and aaa111 in row 3. The verdict is in column E."""
    judged(radar, "aaa111", "letter")
    judged(radar, "bbb222")
    assert run(radar) == []
    return radar.folder.data / "overview.xlsx"


def sheet_of(path):
    return openpyxl.load_workbook(path)["Job overview"]


def type_in(path, **cells):
    sheet = sheet_of(path)
    for cell, text in cells.items():
        sheet[cell] = text
    sheet.parent.save(path)


def test_the_file_has_rows_links_and_a_dropdown(path):
    sheet = sheet_of(path)
    assert [cell.value for cell in sheet[3]][:5] == ["Leitung Analytik aaa111", "Müller & Söhne AG", 8, "letter", None]
    assert sheet["F3"].hyperlink.target == "jobs/aaa111/letter.md"
    assert sheet["G3"].hyperlink.target == "https://jobs.example.com/aaa111"
    (dropdown,) = sheet.data_validations.dataValidation
    assert (dropdown.formula1, "E3" in dropdown) == ('"applied,not interested,interview,rejected,offer"', True)


def test_only_the_newest_rows_have_clickable_links(radar, path, monkeypatch):
    monkeypatch.setattr("job_radar_crew.outputs.overview.workbook.CLICKABLE_ROWS", 1)
    type_in(path, N1="Mine")
    tomorrow = radar.now().replace(day=5)
    radar.now = lambda: tomorrow
    judged(radar, "ccc333")
    run(radar)
    assert [(cell.value[-6:], bool(cell.hyperlink)) for cell in sheet_of(path)["G"][1:]] == [
        ("bbb222", False),
        ("aaa111", False),
        ("ccc333", True),
    ]


def test_there_is_no_file_before_the_first_match(radar):
    judged(radar, "aaa111", "new", score=None)
    assert (run(radar), list(radar.folder.data.glob("*.xlsx"))) == ([], [])


@pytest.mark.parametrize(
    ("title", "shown"),
    [("=1+1", "=1+1"), ("+41", "+41"), ("@SUM(1)", "@SUM(1)"), ("#N/A", "#N/A"), ("\t=A1\x00\x0b\uffff", "=A1")],
)
def test_outside_text_never_becomes_a_formula(radar, path, title, shown):
    judged(radar, "ccc333", title=title)
    assert run(radar) == []
    cell = sheet_of(path)["A2"]
    assert (cell.value, cell.data_type, cell.quotePrefix) == (shown, "s", True)


def test_the_file_is_rewritten_only_when_something_in_it_changed(radar, path):
    before = path.read_bytes()
    judged(radar, "ccc333", "filtered", score=None)
    run(radar)
    assert path.read_bytes() == before
    type_in(path, E2="applied")
    typed = path.read_bytes()
    run(radar)
    assert (path.read_bytes(), verdicts(radar)) == (typed, {"bbb222": "applied"})
    path.unlink()
    run(radar)
    assert sheet_of(path)["E2"].value == "applied"


def test_an_idle_delivery_loads_no_heavy_library(radar, path):
    script = """
import sys
from job_radar_crew.radar import open_radar
from job_radar_crew.models import RunReport
from job_radar_crew.pipeline.deliver import deliver, pull_verdicts
radar = open_radar()
assert pull_verdicts(radar) + deliver(radar, RunReport(run_id=1, day=radar.today)) == []
print(*{"openpyxl", "apprise", "googleapiclient", "google.auth", "requests", "docx"} & set(sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "\n"


def test_what_the_user_added_survives_later_runs(radar, path):
    sheet = sheet_of(path)
    sheet["N1"], sheet["N3"], sheet["E3"] = "Mine", "=C3*2", "Not interested"
    sheet.parent.create_sheet("Notes", 0)["A1"] = "call Tuesday"
    sheet.parent.save(path)
    for key in ("ccc333", "ddd444"):
        judged(radar, key)
        assert run(radar) == []
    sheet = sheet_of(path)
    assert (sheet["N3"].value, sheet.parent["Notes"]["A1"].value) == ("=C3*2", "call Tuesday")
    assert [cell.value for cell in sheet["M"][1:]] == ["bbb222", "aaa111", "ccc333", "ddd444"]
    assert verdicts(radar) == {"aaa111": "not_interested"}


def test_a_file_that_stayed_open_for_days_adds_its_verdict_and_reverts_none(radar, path):
    left_open = sheet_of(path)
    left_open["E3"] = "interview"
    left_open.parent.save(path)
    run(radar)
    mark(radar, "aaa111", "not_interested")
    judged(radar, "ccc333")
    run(radar)
    left_open["E2"] = "applied"
    left_open.parent.save(path)
    assert (run(radar), verdicts(radar)) == ([], {"aaa111": "not_interested", "bbb222": "applied"})
    assert [cell.value for cell in sheet_of(path)["E"][1:]] == ["applied", "not interested", None]


def test_a_save_while_the_radar_writes_is_not_overwritten(radar, path, monkeypatch):
    write = NewWorkbook.write
    judged(radar, "ccc333")
    with monkeypatch.context() as patch:
        patch.setattr(NewWorkbook, "write", lambda *a, **k: type_in(path, E2="applied") or write(*a, **k))
        run(radar)
    assert (run(radar), verdicts(radar), sheet_of(path).max_row) == ([], {"bbb222": "applied"}, 4)


@pytest.mark.parametrize("spoil", [lambda data: data[:900], lambda data: b"", lambda data: b"Job;Verdict\n"])
def test_an_unreadable_file_is_set_aside(radar, path, spoil):
    spoilt = spoil(path.read_bytes())
    path.write_bytes(spoilt)
    (warning,) = run(radar)
    (aside,) = path.parent.glob("overview-unreadable-*.xlsx")
    assert aside.name in warning
    assert (aside.read_bytes(), sheet_of(path).max_row) == (spoilt, 3)


def test_a_verdict_typed_before_the_switch_to_google_reaches_the_sheet(radar, path, request):
    type_in(path, E2="applied")
    google = request.getfixturevalue("google")
    assert (run(radar), google.drive.tab.read("bbb222", "Verdict")) == ([], "applied")


def test_a_file_with_a_chart_is_copied_once_before_it_is_rewritten(radar, path):
    sheet = sheet_of(path)
    sheet.add_chart(BarChart(), "R2")
    sheet.parent.save(path)
    theirs = path.read_bytes()
    judged(radar, "ccc333")
    (warning,) = run(radar)
    (copy,) = path.parent.glob("overview-yours-*")
    assert (copy.name in warning, copy.read_bytes()) == (True, theirs)
    judged(radar, "ddd444")
    assert run(radar) == []


def test_the_users_own_column_is_in_a_backup(radar, path):
    type_in(path, P1="Mine")
    archive = make_backup(radar)
    path.unlink()
    restore(archive, radar.folder, radar.now())
    assert sheet_of(path)["P1"].value == "Mine"


def keys_in(path):
    return [cell.value for cell in sheet_of(path)["M"][1:]]


@pytest.fixture
def one_latest(monkeypatch):
    monkeypatch.setattr("job_radar_crew.pipeline.deliver.overview.LATEST_IN_FILE", 1)


def test_the_file_holds_the_latest_jobs_and_all_with_a_verdict(radar, path, one_latest):
    mark(radar, "aaa111", "applied")
    judged(radar, "ccc333")
    assert (run(radar), keys_in(path)) == ([], ["ccc333", "aaa111"])


def test_a_saved_file_keeps_its_older_rows_up_to_date(radar, path, one_latest):
    type_in(path, N1="Mine")
    for key in ("ccc333", "ddd444"):
        judged(radar, key)
        run(radar)
    jobs.update(radar.db, jobs.get(radar.db, "bbb222"), title="Renamed")
    assert (run(radar), keys_in(path)) == ([], ["bbb222", "aaa111", "ccc333", "ddd444"])
    assert sheet_of(path)["A2"].value == "Renamed"


def test_a_saved_file_that_has_grown_long_is_kept_and_begun_anew(radar, path, one_latest):
    type_in(path, E3="applied")
    for key in ("ccc333", "ddd444"):
        judged(radar, key)
        assert run(radar) == []
    judged(radar, "eee555")
    type_in(path, E2="not interested")
    judged(radar, "fff666")
    assert run(radar) == []
    judged(radar, "ggg777")
    (told,) = run(radar)
    (aside,) = radar.folder.data.glob("overview-yours-*.xlsx")
    assert aside.name in str(told)
    assert keys_in(aside) == ["bbb222", "aaa111", "ccc333", "ddd444", "fff666"]
    assert set(keys_in(path)) == {"ggg777", "aaa111", "bbb222"}
    type_in(path, **{f"E{keys_in(path).index('ggg777') + 2}": "offer"})
    assert run(radar) == []
    assert verdicts(radar) == {"aaa111": "applied", "bbb222": "not_interested", "ggg777": "offer"}
