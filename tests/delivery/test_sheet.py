from copy import deepcopy

import pytest

from job_radar_crew.models import Salary
from job_radar_crew.pipeline.deliver import overview, pull_verdicts
from job_radar_crew.store import jobs
from job_radar_crew.tracker.history import earlier_applications
from job_radar_crew.tracker.verdicts import mark
from support.deliveries import judged, run, verdicts
from support.google import DROP, LOSE
from support.google_drive import SHEET, Tab

WRITE = "sheets.spreadsheets.batchUpdate"
KEYS = ["001234", "12e456", "ccc333"]  # two of them would be numbers if they were parsed
A, B, C = KEYS


@pytest.fixture
def drive(radar, google):
    """A sheet with three jobs."""
    for key in KEYS:
        judged(radar, key)
    assert run(radar) == []
    return google.drive


def column(drive, header):
    at = drive.tab.column(header)
    return [line[at] if at < len(line) else "" for line in drive.tab.values()[1:]]


def test_a_row_for_each_matched_job_newest_first(radar, drive):
    salary = Salary(min=120_000, max=140_000, currency="CHF", period="year")
    judged(radar, "ddd444", "hint", salary=salary, risks=["No workload stated", "Travel"], location="Zürich", score=7)
    judged(radar, "eee555", "filtered", score=None)
    run(radar)
    header, newest, *_ = drive.tab.values()
    assert column(drive, "Key") == ["ddd444", C, B, A]
    assert dict(zip(header[:-1], newest, strict=False)) == {
        "Job": "Leitung Analytik ddd444",
        "Company": "Müller & Söhne AG",
        "Score": 7,
        "Radar status": "hint",
        "Verdict": "",
        "Letter": "",
        "Apply at": "https://jobs.example.com/ddd444",
        "Pay": "120,000 to 140,000 CHF a year",
        "Risks": "No workload stated · Travel",
        "Reason": "Leads a team, as you did.",
        "Place": "Zürich",
        "Found on": "2027-01-04",
    }
    dropdown = drive.tab.cell("ddd444", "Verdict")["dataValidation"]["condition"]["values"]
    assert [choice["userEnteredValue"] for choice in dropdown][:2] == ["applied", "not interested"]
    assert drive.tab.cell(A, "Apply at")["userEnteredFormat"]["textFormat"]["link"]["uri"].endswith(A)


def test_outside_text_stays_text(radar, drive):
    formula = '=HYPERLINK("https://example.com","x")'
    judged(radar, "ddd444", title=formula, reason="x" * 60_000, url="javascript:alert(1)")
    assert run(radar) == []
    assert drive.tab.cell("ddd444", "Job") == {"userEnteredValue": {"stringValue": formula}}
    assert drive.tab.cell("ddd444", "Apply at") == {}


@pytest.mark.parametrize("typed", ["applied", " Applied ", "beworben", "POSTULE"])
def test_applied_in_the_sheet_is_an_earlier_application_before_the_rules_run(radar, drive, typed):
    drive.tab.type(B, "Verdict", typed)
    assert pull_verdicts(radar) == []
    assert B in [application.job_key for application in earlier_applications(radar)]


def test_a_rearranged_sheet_keeps_everything_with_its_job(radar, drive):
    drive.tab.title = "Lena's jobs"
    drive.tab.insert_column(0, "My notes")
    drive.tab.type(A, "My notes", "call Tuesday")
    drive.tab.type(A, "Verdict", "not interested")
    drive.tab.delete_column("Risks")
    drive.tab.reverse()
    drive.tab.rows.insert(2, {1: {"userEnteredValue": {"stringValue": "A job of my own"}}})
    mark(radar, C, "interview")
    jobs.update(radar.db, jobs.get(radar.db, B), status="expired")
    judged(radar, "ddd444")
    assert run(radar) == []
    assert verdicts(radar) == {A: "not_interested", C: "interview"}
    assert column(drive, "Key") == ["ddd444", A, "", B, C]
    assert column(drive, "Verdict") == ["", "not interested", "", "", "interview"]
    assert column(drive, "My notes") == ["", "call Tuesday", "", "", ""]
    assert column(drive, "Radar status") == ["skipped", "skipped", "", "expired", "skipped"]
    assert "Risks" not in drive.tab.values()[0]


def test_a_title_above_the_header_is_no_obstacle(radar, drive):
    drive.tab.type(A, "Verdict", "applied")
    drive.tab.rows[:0] = [{0: {"userEnteredValue": {"stringValue": "Job"}}}, {}]
    judged(radar, "ddd444")
    assert (run(radar), verdicts(radar)) == ([], {A: "applied"})
    assert drive.tab.values()[3][-1] == "ddd444"


def test_a_header_that_was_sorted_away_or_an_emptied_key_loses_no_verdict(radar, drive):
    drive.tab.type(B, "Verdict", "applied")
    drive.tab.type(C, "Verdict", "offer")
    drive.tab.cell(C, "Key").clear()
    drive.tab.rows.insert(3, drive.tab.rows.pop(0))
    assert (run(radar), verdicts(radar)) == ([], {B: "applied", C: "offer"})
    assert [line[-1][:6] for line in drive.tab.values()[:3]] == [C, B, A]


def test_a_sort_between_the_read_and_the_write_sets_no_wrong_verdict(radar, google, drive):
    mark(radar, A, "applied")
    google.fail(WRITE, lambda: drive.tab.reverse())
    assert run(radar) == run(radar) == []
    assert verdicts(radar) == {A: "applied"}
    assert dict(zip(column(drive, "Key"), column(drive, "Verdict"), strict=True)) == {A: "applied", B: "", C: ""}


@pytest.mark.parametrize("fault", [DROP, LOSE, 429, 503])
def test_a_failed_write_is_planned_again_from_a_fresh_read(radar, google, drive, fault, monkeypatch):
    monkeypatch.setattr("job_radar_crew.google_auth.pause", lambda seconds: drive.tab.reverse())
    mark(radar, A, "applied")
    judged(radar, "ddd444")
    google.fail(WRITE, fault)
    assert run(radar) == []
    assert sorted(column(drive, "Key")) == [*KEYS, "ddd444"]
    assert verdicts(radar) == {A: "applied"}
    assert drive.tab.read(A, "Verdict") == "applied"


def test_a_sheet_that_could_not_be_written_reverts_nothing(radar, google, drive):
    drive.tab.type(A, "Verdict", "interview")
    pull_verdicts(radar)
    mark(radar, A, "applied")
    google.fail(WRITE, *[429] * 4)
    (problem,) = run(radar)
    assert "rate limit" in problem
    assert (run(radar), verdicts(radar), drive.tab.read(A, "Verdict")) == ([], {A: "applied"}, "applied")


def test_an_old_version_of_the_sheet_reverts_nothing(radar, drive):
    mark(radar, A, "interview")
    run(radar)
    old = deepcopy(drive.tab.rows)
    mark(radar, A, "not_interested")
    judged(radar, "ddd444")
    run(radar)
    drive.tab.rows = old
    assert (run(radar), verdicts(radar)) == ([], {A: "not_interested"})
    assert "ddd444" in column(drive, "Key")


@pytest.mark.parametrize(("there", "here"), [("interview", "applied"), ("applied", "interview")])
def test_where_both_sides_changed_the_later_stage_wins_and_the_user_is_told(radar, drive, there, here):
    drive.tab.type(A, "Verdict", there)
    mark(radar, A, here)
    (warning,) = run(radar)
    assert f'the overview said "{there}" and the radar "{here}". Kept: "interview"' in warning
    assert (run(radar), verdicts(radar), drive.tab.read(A, "Verdict")) == ([], {A: "interview"}, "interview")


def test_a_verdict_can_be_corrected_in_the_sheet_but_not_emptied(radar, drive):
    for typed, stored in [("offer", "offer"), ("applied", "applied"), ("", "applied")]:
        drive.tab.type(A, "Verdict", typed)
        assert (run(radar), verdicts(radar), drive.tab.read(A, "Verdict")) == ([], {A: stored}, stored)


def test_an_unknown_verdict_is_left_and_named(radar, drive):
    drive.tab.type(B, "Verdict", "maybe")
    (warning,) = run(radar)
    assert "no known verdict in row 3. Choose one of: applied, not interested," in warning
    assert (verdicts(radar), drive.tab.read(B, "Verdict")) == ({}, "maybe")


def test_a_deleted_row_returns_only_when_its_job_changes(radar, drive):
    drive.tab.type(A, "Verdict", "applied")
    run(radar)
    del drive.tab.rows[1:]
    run(radar)
    assert (column(drive, "Key"), verdicts(radar)) == ([], {A: "applied"})
    mark(radar, A, "interview")
    assert (run(radar), column(drive, "Key")) == ([], [A])


def test_a_copied_row_follows_its_twin(radar, drive):
    mark(radar, A, "interview")
    run(radar)
    drive.tab.rows.insert(1, deepcopy(drive.tab.row(A)))
    drive.tab.type(A, "Verdict", "applied")
    assert (run(radar), verdicts(radar)) == ([], {A: "applied"})
    assert column(drive, "Verdict") == ["applied", "", "", "applied"]


@pytest.mark.parametrize("header", ["Key", "Verdict"])
def test_the_two_columns_that_the_radar_needs_come_back(radar, drive, header):
    drive.tab.type(A, "Verdict", "applied")
    if header == "Verdict":
        run(radar)
    drive.tab.delete_column(header)
    drive.tab.width = 12
    assert (run(radar), verdicts(radar)) == ([], {A: "applied"})
    assert (column(drive, "Key"), column(drive, "Verdict")) == ([C, B, A], ["", "", "applied"])
    assert "dataValidation" in drive.tab.cell(B, "Verdict")


@pytest.mark.parametrize(
    ("change", "cause"),
    [(lambda tab: tab.rows.pop(0), "lost its header row"), (lambda tab: tab.insert_column(0, "pay"), 'mean "Pay"')],
)
def test_a_sheet_that_cannot_be_understood_is_left_alone(radar, drive, change, cause):
    change(drive.tab)
    before = drive.tab.values()
    judged(radar, "ddd444")
    (problem,) = run(radar)
    assert cause in problem
    assert drive.tab.values() == before


def test_a_sheet_in_the_trash_gives_up_its_verdicts_and_is_replaced(radar, drive):
    drive.tab.type(A, "Verdict", "applied")
    drive.of_type(SHEET)[0]["trashed"] = True
    (warning,) = run(radar)
    assert drive.of_type(SHEET)[0]["webViewLink"] in warning
    assert (run(radar), len(column(drive, "Key")), drive.tab.read(A, "Verdict")) == ([], 3, "applied")


def test_a_deleted_tab_is_added_again(radar, drive):
    drive.contents[drive.of_type(SHEET)[0]["id"]] = [Tab(7, "Mine")]
    assert (run(radar), column(drive, "Key")) == ([], [C, B, A])


def test_a_joined_job_points_to_the_other_and_shares_its_verdict(radar, drive):
    radar.db.update("jobs", jobs.get(radar.db, A).id, joined_to=jobs.get(radar.db, B).id)
    drive.tab.type(A, "Verdict", "applied")
    assert (run(radar), verdicts(radar)) == ([], {B: "applied"})
    assert (drive.tab.read(A, "Radar status"), column(drive, "Verdict")) == (f"same as {B}", ["", "applied", "applied"])


def test_a_new_language_translates_the_sheet_in_several_writes(radar, google, drive, monkeypatch):
    monkeypatch.setattr(overview, "JOBS_PER_WRITE", 2)
    drive.tab.type(A, "Verdict", "rejected")
    radar.profile.language = "de"
    for key in ("ddd444", "eee555"):
        judged(radar, key)
    google.calls.clear()
    assert (run(radar), len(google.called(WRITE))) == ([], 3)
    assert column(drive, "Entscheidung") == ["", "", "", "", "Absage"]
    assert set(column(drive, "Radar-Status")) == {"übersprungen"}
    assert sorted(column(drive, "Schlüssel")) == [*KEYS, "ddd444", "eee555"]
