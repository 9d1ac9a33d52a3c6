import os
import shutil
import sys
import threading
import zipfile
from contextlib import closing
from datetime import timedelta

import pytest
from filelock import FileLock

from job_radar_crew.actions import restore as restoring
from job_radar_crew.actions.restore import restore
from job_radar_crew.errors import InputError, RadarError
from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.main import main
from job_radar_crew.models import Posting, Prefiltered
from job_radar_crew.pipeline.backup import archives, backup_if_due, make_backup
from job_radar_crew.store import forms, jobs, runs, state
from job_radar_crew.store.applications import Effort
from job_radar_crew.store.db import Database
from job_radar_crew.store.forms import FormAnswer
from job_radar_crew.tracker.verdicts import mark, save_effort
from support.days import next_day


@pytest.fixture
def used(radar):
    [job] = store_postings(radar, [Posting(title="Head of Data", company="Acme", url="https://jobs.example.org/1")])
    write_atomically(radar.folder.job(job.key) / "letter.md", "Dear Acme")
    write_atomically(radar.folder.config / "tasks.yaml", "mine")
    state.put(radar.db, "mark", "backed up")
    return radar


def mark_in(folder):
    with closing(Database(folder.database)) as db:
        return state.get(db, "mark")


def test_a_backup_restores_into_an_empty_folder(used, tmp_path, monkeypatch, capsys):
    main(["list", "--json"])
    listed = capsys.readouterr().out
    assert main(["backup"]) == 0
    archive = capsys.readouterr().out.strip()

    monkeypatch.setenv("JOB_RADAR_HOME", str(tmp_path / "new"))
    assert main(["restore", archive]) == 0
    capsys.readouterr()
    main(["list", "--json"])
    assert capsys.readouterr().out == listed
    assert "Acme" in listed
    assert [path.read_text() for path in (tmp_path / "new").rglob("letter.md")] == ["Dear Acme"]
    assert (tmp_path / "new/config/tasks.yaml").read_text() == "mine"


def test_a_backup_is_consistent_while_another_connection_writes(used, tmp_path):
    done, begun = threading.Event(), threading.Event()

    def write():
        with closing(Database(used.folder.database)) as db:
            while not done.is_set():
                with db.transaction():
                    for name in ("first", "second"):
                        state.put(db, name, state.get(db, name, 0) + 1)
                begun.set()

    writer = threading.Thread(target=write)
    writer.start()
    try:
        begun.wait()
        archive = make_backup(used)
    finally:
        done.set()
        writer.join()
    restore(archive, new := Folder(tmp_path / "new"), used.now())
    with closing(Database(new.database)) as db:
        assert state.get(db, "first") == state.get(db, "second") > 0


def test_a_backup_holds_no_secret(used):
    for name in (".env", "secrets/token.json", "config/client_secret_1.json", "knowledge/.env.old"):
        write_atomically(used.folder.root / name, "hunter22")
    with zipfile.ZipFile(make_backup(used)) as archive:
        assert "knowledge/cv.md" in archive.namelist()
        assert not any(b"hunter22" in archive.read(name) for name in archive.namelist())


def test_one_backup_a_day_and_the_last_days_are_kept(used):
    used.settings.backups_kept, start = 2, used.now()
    write_atomically(used.folder.backups / "before-migration-2.db", "stays")
    for hours in (0, 1, 24, 48, 49):
        used.now = lambda hours=hours: start + timedelta(hours=hours)
        store_postings(used, [Posting(title="Head of Data", company=f"Firma {hours} AG")])
        assert backup_if_due(used) == []
    make_backup(used)
    assert [path.name[6:16] for path in archives(used.folder)] == ["2027-01-05", "2027-01-06", "2027-01-06"]
    assert (used.folder.backups / "before-migration-2.db").exists()


CHANGES = {
    "a job": lambda radar: store_postings(radar, [Posting(title="Analyst", company="Birke AG")]),
    "a verdict": lambda radar: mark(radar, jobs.select(radar.db)[0].key, "applied"),
    "an application made elsewhere": lambda radar: save_effort(radar, Effort(company="Eiche AG")),
    "a result": lambda radar: jobs.save_step(radar.db, jobs.select(radar.db)[0], "prefilter", Prefiltered(keep=True)),
    "a deleted job": lambda radar: jobs.set_deleted(radar.db, jobs.select(radar.db)[0], True),
    "a corrected title": lambda radar: jobs.correct(radar.db, jobs.select(radar.db)[0], title="Head of Analytics"),
    "a corrected contact": lambda radar: jobs.correct(radar.db, jobs.select(radar.db)[0], contact="Frau Meier"),
    "a form's answer": lambda radar: forms.save(radar.db, jobs.select(radar.db)[0], FormAnswer(question="Why us?")),
    "the CV": lambda radar: write_atomically(radar.folder.knowledge / "cv.md", "a later CV"),
    "a deleted prompt": lambda radar: (radar.folder.config / "tasks.yaml").unlink(),
    "a broken backup": lambda radar: archives(radar.folder)[-1].write_text("no archive"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_the_daily_backup_waits_for_a_change(used, change):
    first = make_backup(used)
    next_day(used)
    runs.start(used.db, used.now(), "sequential", "job", recorded=False)
    assert backup_if_due(used) == []
    assert archives(used.folder) == [first]

    CHANGES[change](used)

    assert backup_if_due(used) == []
    assert len(archives(used.folder)) == 2


def test_restoring_keeps_what_it_replaces_and_an_open_dashboard_sees_it(used):
    archive = make_backup(used)
    state.put(used.db, "mark", "later")
    write_atomically(used.folder.knowledge / "cv.md", "a later CV")
    write_atomically(used.folder.job("later") / "letter.md", "a later letter")

    restored = restore(archive, used.folder, used.now())

    assert state.get(used.db, "mark") == "backed up"
    assert "Lena Vogt" in (used.folder.knowledge / "cv.md").read_text()
    assert (used.folder.job("later") / "letter.md").exists()
    assert (restored.set_aside / "knowledge/cv.md").read_text() == "a later CV"
    assert mark_in(Folder(restored.set_aside)) == "later"


@pytest.mark.parametrize("start", [0, 8192])
def test_a_damaged_database_is_not_backed_up_but_set_aside(used, start):
    good = make_backup(used)
    used.close()
    with used.folder.database.open("r+b") as file:
        file.seek(start)
        file.write(b"\xff" * 40_000)
    damaged, tomorrow = used.folder.database.read_bytes(), used.now() + timedelta(1)
    used.now = lambda: tomorrow

    assert "is damaged" in backup_if_due(used)[0].message
    assert archives(used.folder) == [good]
    used.close()
    assert main(["restore"]) == 0
    assert mark_in(used.folder) == "backed up"
    assert [path.read_bytes() for path in used.folder.backups.glob("before-restore-*/data/radar.db")] == [damaged]


def test_a_copy_from_before_a_migration_restores_too(used, tmp_path):
    used.db.copy_to(tmp_path / "before-migration-6.db")
    state.put(used.db, "mark", "later")
    assert restore(tmp_path / "before-migration-6.db", used.folder, used.now()).files == 0
    assert mark_in(used.folder) == "backed up"


@pytest.mark.parametrize("name", ["../escaped", "/escaped", "knowledge/../../escaped", ".env", "knowledge/..\\escaped"])
def test_an_unsafe_path_is_refused_before_anything_changes(used, tmp_path, name):
    path = make_backup(used)
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr(name, "x")
    with pytest.raises(InputError, match="has no place in a backup"):
        restore(path, new := Folder(tmp_path / "new"), used.now())
    assert not new.database.exists()
    assert not list(tmp_path.rglob("*escaped"))


def test_what_is_no_usable_backup_changes_nothing(used, tmp_path):
    (tmp_path / "cut.zip").write_bytes(make_backup(used).read_bytes()[:2000])
    shutil.copy(used.folder.knowledge / "cv.md", tmp_path / "text.db")
    with closing(Database(tmp_path / "newer.db")) as newer:
        newer.execute("PRAGMA user_version = 999")
    for name, message in {"cut.zip": "damaged", "text.db": "no undamaged database", "newer.db": "newer"}.items():
        with pytest.raises(InputError, match=message):
            restore(tmp_path / name, used.folder, used.now())
    assert mark_in(used.folder) == "backed up"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_in_an_old_encoding_stops_no_backup(used):
    (used.folder.knowledge / os.fsdecode("Zeugnis Zürich.txt".encode("latin-1"))).write_text("very good")
    with zipfile.ZipFile(make_backup(used)) as archive:
        assert archive.read("knowledge/Zeugnis Z\ufffdrich.txt") == b"very good"


def test_nothing_is_restored_under_a_run(used, monkeypatch):
    monkeypatch.setattr(restoring, "LOCK_SECONDS", 0)
    with FileLock(used.folder.run_lock), pytest.raises(RadarError, match="A run is at work"):
        restore(make_backup(used), used.folder, used.now())


def test_a_job_that_lapses_makes_no_backup_due(used):
    first = make_backup(used)
    next_day(used)
    jobs.update(used.db, jobs.select(used.db)[0], status="expired", reason="Lapsed.")
    assert (backup_if_due(used), archives(used.folder)) == ([], [first])
