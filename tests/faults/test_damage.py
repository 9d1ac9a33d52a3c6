"""Whatever is wrong with the database, the user is told so, and `restore` mends it."""

import random
import shutil

import pytest

from job_radar_crew.errors import StoreError
from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.main import main
from job_radar_crew.pipeline.backup import archives, make_backup
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, postings, state
from support.dashboard import signed_in
from support.days import add_jobs, next_day
from support.site import Site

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
    (used.folder.knowledge / "style.md").write_text("Newer than the backup.")
    assert main(["restore"]) == 0
    assert (used.folder.knowledge / "style.md").read_text() == "Newer than the backup."
    assert jobs.select(used.db) == before


def test_damage_inside_a_stored_value_is_named(used):
    used.db.execute("UPDATE steps SET result = substr(result, 1, 40)")
    used.db.execute("INSERT INTO state VALUES ('cursor', '{\"ui')")
    first, second, _ = jobs.select(used.db)
    used.db.execute("UPDATE jobs SET first_seen = '2027-51-04' WHERE id = ?", [second.id])
    used.db.execute("UPDATE postings SET last_seen = '2027-51-04'")
    for read in (
        lambda: jobs.steps(used.db, first),
        lambda: jobs.is_overtaken(used.db, first, None),  # here SQLite itself parses the value
        lambda: jobs.get(used.db, second.key),
        lambda: postings.of(used.db, first),
        lambda: state.get(used.db, "cursor"),
    ):
        with pytest.raises(StoreError, match="is damaged"):
            read()


def test_a_first_run_that_was_killed_leaves_no_damage(radar):
    radar.folder.data.mkdir()
    radar.folder.database.touch()
    assert jobs.select(radar.db) == []


LOSSES = {
    "the file": lambda folder: folder.database.unlink(),
    "all of data/": lambda folder: shutil.rmtree(folder.data),
    "the file, in a folder of 0.1.0": lambda folder: [folder.database.unlink(), (folder.root / ".in-use").unlink()],
}


@pytest.mark.parametrize("loss", LOSSES)
def test_whatever_comes_first_after_a_loss_is_refused(used, capsys, loss):
    dashboard = signed_in(used)
    used.close()
    LOSSES[loss](used.folder)
    advice = archives(used.folder)[-1].name if used.folder.backups.exists() else "restore FILE"
    page = dashboard.get("/jobs")
    assert (page.status_code, advice in page.text) == (503, True)
    for command in ("list", "show 1", "mark 1 applied", "efforts", "backup", "doctor", "run --offline"):
        assert main(command.split()) == 1, command
        said = "".join(capsys.readouterr())
        assert all(words in said for words in ("is missing", advice, "restore --afresh")), command
    assert not used.folder.database.exists()


def test_restoring_a_lost_database_keeps_newer_files_and_brings_back_lost_ones(used):
    folder, before = used.folder, jobs.select(used.db)
    kept = [folder.knowledge / "facts.md", folder.job(before[0].key) / "letter.md"]
    lost, removed = folder.job(before[1].key) / "letter.md", folder.config / "tasks.yaml"
    for path in (*kept, lost, removed):
        write_atomically(path, "older")
    next_day(used)
    make_backup(used)
    used.close()
    for path in kept:
        path.write_text("newer")
    for path in (lost, removed, folder.database):
        path.unlink()

    assert main(["restore"]) == 0
    assert [path.read_text() for path in (*kept, lost)] == ["newer", "newer", "older"]
    assert not removed.exists()
    assert jobs.select(used.db) == before

    used.close()
    folder.database.unlink()
    assert main(["restore", "--all"]) == 0
    assert [path.read_text() for path in (*kept, removed)] == ["older"] * 3


def test_starting_afresh_keeps_the_old_backups_out_of_harms_way(used):
    (good,) = archives(used.folder)
    used.close()
    used.folder.database.unlink()
    assert main(["restore", "--afresh"]) == 0
    assert main(["run", "--offline"]) == 0
    assert jobs.select(used.db) == []
    assert len(list(used.folder.backups.glob(f"before-afresh-*/{good.name}"))) == 1


def test_an_empty_radar_is_not_backed_up_over_a_good_one_nor_restored(used, tmp_path):
    empty = Radar(Folder(tmp_path / "empty"), used.settings, used.now)
    next_day(empty)
    shutil.copy(make_backup(empty), used.folder.backups)
    empty.close()
    used.close()
    shutil.copy(empty.folder.database, used.folder.database)
    with pytest.raises(StoreError, match="is empty, but radar-2027-01-04"):
        make_backup(used)
    assert main(["restore"]) == 0
    assert len(jobs.select(used.db)) == 3
