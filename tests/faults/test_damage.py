"""Whatever is wrong with the database, the user is told so, and `restore` mends it."""

import random

import pytest

from job_radar_crew.errors import StoreError
from job_radar_crew.main import main
from job_radar_crew.pipeline.backup import make_backup
from job_radar_crew.store import jobs, state
from tests.support.days import add_jobs
from tests.support.site import Site

PAGE = 4096
DAMAGE = {
    "empty": lambda content: b"",
    "one byte": lambda content: content[:1],
    "truncated": lambda content: content[: len(content) // 2],
    "unknown format": lambda content: content[:47] + b"\x09" + content[48:],
    "version lost": lambda content: content[:60] + bytes(4) + content[64:],
    "schema garbled": lambda content: content.replace(b"CREATE TABLE runs", b"CREATE \xff\xfeBLE runs"),
    "last page": lambda content: content[:-PAGE] + random.Random(1).randbytes(PAGE),
    "a title's bytes": lambda content: content.replace(b"Head of Data", b"Head \xff\xfe Data"),
    "a job's date": lambda content: content.replace(b"2027-01-04", b"2027-51-04"),
}


@pytest.fixture
def used(radar):
    radar.folder.inbox.mkdir()
    add_jobs(radar, 3)
    make_backup(radar)
    return radar


@pytest.mark.parametrize("how", DAMAGE)
def test_damage_is_named_and_pushed_and_restore_mends_it(used, monkeypatch, capsys, how):
    before, path = jobs.select(used.db), used.folder.database
    used.close()
    path.write_bytes(DAMAGE[how](path.read_bytes()))
    with Site() as site:
        monkeypatch.setenv("NOTIFY_URL", site.serve("/push", "").replace("http", "json"))
        assert main(["run", "--offline"]) == 1
    assert "is damaged" in capsys.readouterr().err
    assert b"job-radar restore" in site.requests[0].body
    assert main(["restore"]) == 0
    assert jobs.select(used.db) == before


def test_damage_inside_a_stored_value_is_named(used):
    used.db.execute("UPDATE steps SET result = substr(result, 1, 40)")
    used.db.execute("INSERT INTO state VALUES ('cursor', '{\"ui')")
    for read in (lambda: jobs.steps(used.db, jobs.select(used.db)[0]), lambda: state.get(used.db, "cursor")):
        with pytest.raises(StoreError, match="is damaged"):
            read()


def test_a_first_run_that_was_killed_leaves_no_damage(radar):
    radar.folder.data.mkdir()
    radar.folder.database.touch()
    assert jobs.select(radar.db) == []
