import json
import os
import shutil
import subprocess
import sys

import pytest

from job_radar_crew.main import main
from job_radar_crew.models import TASKS
from job_radar_crew.sample import SAMPLE
from job_radar_crew.store import jobs
from support.checkout import ROOT
from support.days import SAMPLE_OUTCOME, configure, job_at, letter_of, outcome, play

# Runs a command and reports every address that it connected to, and whether it loaded CrewAI.
WATCHED = """
import json, sys
seen = set()
sys.addaudithook(lambda event, args: seen.add(str(args[1][0] if event == "socket.connect" else args[0]))
                 if event in ("socket.connect", "socket.getaddrinfo") else None)
from job_radar_crew.main import main
code = main(sys.argv[1:])
print(json.dumps({"code": code, "hosts": sorted(seen), "crewai": "crewai" in sys.modules}), file=sys.stderr)
"""


def watched(*arguments, **environ):
    done = subprocess.run(
        [sys.executable, "-c", WATCHED, *arguments], env=os.environ | environ, capture_output=True, text=True
    )
    *other, last = done.stderr.splitlines()
    return json.loads(last) | {"out": done.stdout, "err": other}


@pytest.mark.parametrize("process", ["sequential", "hierarchical"])
@pytest.mark.parametrize("scope", ["job", "day"])
def test_every_variant_gives_the_same_outcome(sample, model, process, scope):
    configure(sample, process=process, scope=scope)
    report = play(sample)

    assert (outcome(sample), report.problems) == (SAMPLE_OUTCOME, [])
    assert {request.task for request in model.requests} == set(TASKS)
    assert "took part in the company's working group" in letter_of(sample, "Nordlys").replace("’", "'")
    assert "also led" not in letter_of(sample, "Nordlys")
    assert sample.db.rows("SELECT rejected FROM calls WHERE rejected IS NOT NULL") == []
    reviewers = sample.db.rows("SELECT DISTINCT agent FROM calls WHERE task IN ('review', 'recheck')")
    assert reviewers == [{"agent": "skeptic"}]
    assert any(request.from_manager for request in model.requests) == (process == "hierarchical")
    assert all(job.reason for job in jobs.select(sample.db))


@pytest.mark.parametrize("scope", ["job", "day"])
def test_second_run_makes_no_call_and_changes_nothing(sample, scope):
    configure(sample, scope=scope)
    play(sample)
    before = jobs.select(sample.db)
    again = play(sample)
    assert (again.calls, again.changed, again.cost_usd) == (0, [], 0)
    assert jobs.select(sample.db) == before


def test_letters_follow_their_market_and_every_step_is_readable(sample):
    report = play(sample)
    assert "Sehr geehrte Frau Imhof\n" in letter_of(sample, "Aaretal")
    assert "Dear Robin Achterberg" in letter_of(sample, "Nordlys")
    files = {path.stem for path in sample.folder.job(job_at(sample, "Nordlys").key).glob("*.json")}
    assert files >= {*TASKS, "ad"}
    assert "Aaretal Energie" in report.briefing
    assert "write: Machine Learning Lead" in (sample.folder.logs / "2027-01-04.log").read_text()


def test_with_nothing_configured_it_plays_the_sample_and_keeps_to_itself(tmp_path):
    (home := tmp_path / "home").mkdir()
    (temporary := tmp_path / "temporary").mkdir()
    ran = watched("run", "--json", HOME=str(home), TMPDIR=str(temporary), XDG_DATA_HOME="")

    figures = json.loads(ran["out"])
    assert (ran["code"], ran["err"], ran["hosts"]) == (0, [], ["127.0.0.1"])
    assert {status: count for status, count in figures["counts"].items() if count} == SAMPLE_OUTCOME
    assert "recorded" in figures["notice"]
    outside = [path for folder in (home, temporary) for path in folder.rglob("*") if path.is_file()]
    assert [path for path in outside if b"Aarewerk" in path.read_bytes()] == []

    listed = watched("list", "--json")
    letters = [job for job in json.loads(listed["out"]) if job["letter"]]
    assert (len(letters), listed["crewai"]) == (2, False)
    assert all("recorded" in (tmp_path / job["letter"]).read_text().lower() for job in letters)
    shown = watched("show", letters[0]["key"])
    assert ("46 depots" in shown["out"], shown["crewai"]) == (True, False)


def test_looking_around_first_does_not_keep_the_sample_from_playing(tmp_path, capsys):
    shutil.copytree(ROOT / "knowledge", tmp_path / "knowledge")
    assert [main([command]) for command in ("efforts", "list", "run")] == [0, 0, 0]
    assert "2 letter" in capsys.readouterr().out
    main(["prompts", "copy"])
    assert (tmp_path / "config" / "tasks.yaml").exists()


@pytest.mark.parametrize("command", [["list"], ["show", "abc123"], ["efforts"]])
def test_outside_a_radar_folder_a_command_says_so_and_leaves_nothing(tmp_path, capsys, command):
    assert main(command) == 2
    assert "JOB_RADAR_HOME" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_an_idle_day_does_not_load_crewai(sample, model):
    play(sample)
    assert watched("run", "--offline", **model.environ())["crewai"] is False


def test_without_a_model_jobs_wait_ranked(sample, capsys):
    assert main(["run", "--offline"]) == 0
    assert "18 jobs wait for a model" in capsys.readouterr().out
    main(["list", "--json"])
    titles = [job["title"] for job in json.loads(capsys.readouterr().out)]
    assert titles.index("Data Science Lead") < titles.index("Leiter:in Pflege")


def test_a_real_mailbox_is_not_judged_against_the_sample_applicant(radar, monkeypatch, capsys):
    monkeypatch.setenv("IMAP_HOST", "127.0.0.1")
    assert main(["run"]) == 2
    assert "invented applicant" in capsys.readouterr().err


def test_the_repository_and_the_package_hold_the_same_applicant():
    def files(folder):
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    assert files(ROOT / "knowledge") == files(SAMPLE / "knowledge")
