"""Each release leaves a database here, with what `list --json` said of it. Every later release must open it whole."""

import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest

from job_radar_crew.actions.restore import restore
from job_radar_crew.folder import Folder
from job_radar_crew.main import main
from job_radar_crew.radar import Radar, local_now
from job_radar_crew.settings import Settings
from job_radar_crew.store import jobs
from job_radar_crew.store.db import MIGRATIONS
from support.days import play

RELEASES = sorted(Path(__file__).parent.glob("*.sqlite.gz"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def listed(request, radar):
    radar.folder.data.mkdir()
    radar.folder.database.write_bytes(gzip.decompress(request.param.read_bytes()))
    return json.loads(request.param.with_name(request.param.name.replace(".sqlite.gz", ".json")).read_text("utf-8"))


def test_every_job_verdict_letter_and_call_is_still_there(radar, listed, capsys):
    def output(*arguments):
        assert main(list(arguments)) == 0
        return capsys.readouterr().out

    now = {job["key"]: job for job in json.loads(output("list", "--json"))}
    assert len(now) == len(listed)
    for job in listed:
        assert job.items() <= now[job["key"]].items()
        assert job["title"] in " ".join(output("show", job["key"]).split())
        assert json.loads(output("trace", job["key"], "--json"))[0]["messages"]
    assert "Aaretal Energie AG" in output("efforts", "--month", "2027-01")


def test_a_run_on_it_pays_for_nothing_again_and_brings_back_the_letters(sample, listed):
    report = play(sample)
    assert (report.calls, report.failed) == (0, False)
    (ready,) = jobs.with_status(sample.db, "letter")
    assert "Frau Imhof" in (sample.folder.job(ready.key) / "letter.md").read_text()


def test_a_later_migration_keeps_the_data_and_leaves_a_copy(radar, listed, tmp_path, monkeypatch):
    (later := tmp_path / "migrations").mkdir()
    for step in MIGRATIONS.glob("*.sql"):
        (later / step.name).write_bytes(step.read_bytes())
    (later / "999_later.sql").write_text("ALTER TABLE jobs ADD COLUMN later TEXT;\n")
    monkeypatch.setattr("job_radar_crew.store.db.MIGRATIONS", later)
    assert radar.db.value("SELECT count(*) FROM jobs WHERE later IS NULL") == len(listed)
    assert len(list(radar.folder.backups.glob("before-migration-*.db"))) == 1


def test_a_days_changes_from_0_3_0_restore_with_their_whole_backup(tmp_path):
    [changes] = (Path(__file__).parent / "backups-0.3.0").glob("*.changes")
    restore(changes, folder := Folder(tmp_path / "restored"), local_now())
    assert (folder.job("bbb") / "letter.md").read_text() == "newer"
    assert (folder.job("aaa") / "letter.md").exists()
    with closing(Radar(folder, Settings())) as radar:
        assert len(jobs.select(radar.db, "score IS NOT NULL")) == 2
