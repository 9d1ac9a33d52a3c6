"""A whole folder as release 0.1.0 left it: the sample day with copied prompts, two verdicts and an edited letter."""

import json
import tarfile
from datetime import datetime
from pathlib import Path

import pytest

from job_radar_crew.main import main
from job_radar_crew.tasks.prompts import load_prompts
from support.dashboard import signed_in
from support.days import job_at, letter_of, play

HERE = Path(__file__).parent
LISTED = json.loads((HERE / "folder-0.1.0.json").read_text("utf-8"))  # `list --json` then, and each job's calls
EDIT = "Über Ihre Antwort freue ich mich besonders."


@pytest.fixture
def upgraded(sample):
    with tarfile.open(HERE / "folder-0.1.0.tar.xz") as archive:
        archive.extractall(sample.folder.root, filter="data")
    sample.now = lambda: datetime(2027, 1, 3, 7).astimezone()
    return sample


@pytest.fixture
def as_it_is(upgraded, capsys):
    def output(*arguments):
        assert main([*arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    def as_it_is(fields):
        jobs = {job["key"]: job | {"calls": len(output("trace", job["key"]))} for job in output("list")}
        return [{name: jobs[job["key"]][name] for name in fields} for job in LISTED]

    return as_it_is


def test_it_opens_whole(upgraded, as_it_is):
    assert as_it_is(LISTED[0]) == LISTED
    assert load_prompts(upgraded.folder).version == load_prompts().version  # an unedited copy follows the upgrade
    dashboard = signed_in(upgraded)
    for path in ("/", "/runs/1", "/calls/1", "/efforts", *(f"/jobs/{job['key']}" for job in LISTED)):
        assert dashboard.get(path).status_code == 200, path
    assert EDIT in dashboard.get(f"/jobs/{job_at(upgraded, 'Aaretal').key}").text
    assert "Too much travel" in dashboard.get("/applications").text


def test_its_next_runs_pay_for_nothing_and_change_no_letter(upgraded, as_it_is, model):
    letters = {path: path.read_bytes() for path in upgraded.folder.data.glob("jobs/*/letter.md")}
    sent = {path: path.read_bytes() for path in upgraded.folder.job(job_at(upgraded, "Nordlys").key).glob("*.pdf")}
    assert (len(letters), len(sent)) == (2, 1)

    assert [play(upgraded).problems for _ in range(2)] == [[], []]

    assert model.requests == []
    assert as_it_is(LISTED[0]) == LISTED
    assert {path: path.read_bytes() for path in letters | sent} == letters | sent
    assert EDIT in letter_of(upgraded, "Aaretal")
