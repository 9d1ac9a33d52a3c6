"""A large folder's daily backup holds only what changed, and must restore exactly what a whole one would."""

import random
import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest

from job_radar_crew.actions.restore import newest_backup, restore
from job_radar_crew.errors import InputError
from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.main import main
from job_radar_crew.pipeline import backup
from job_radar_crew.pipeline.backup import archives, backup_if_due, differences, make_backup
from job_radar_crew.pipeline.backup.contents import FOLDERS, OVERVIEW, listing
from job_radar_crew.store import jobs, state
from job_radar_crew.store.old_mails import TO_CLEAN
from support.days import next_day
from support.deliveries import judged

NAMES = [
    *(f"data/jobs/{key}/{name}" for key in ("aaa", "bbb", "ccc") for name in ("letter.md", "Brief ü.pdf", "cv/CV.pdf")),
    *("data/jobs/notes.txt", "config/tasks.yaml", "knowledge/style.md", OVERVIEW),
]


@pytest.fixture
def large(radar, monkeypatch):
    monkeypatch.setattr(backup, "LARGE", 0)
    judged(radar, "aaa")
    for name in NAMES[::2]:
        write_atomically(radar.folder.root / name, name)
    make_backup(radar)
    return radar


def a_day_with_news(radar):
    next_day(radar)
    judged(radar, f"{radar.today:%y%m%d}")
    assert backup_if_due(radar) == []
    return archives(radar.folder)[-1]


def content(folder):
    paths = [*listing(folder, *FOLDERS), *[OVERVIEW] * (folder.root / OVERVIEW).exists()]
    with closing(sqlite3.connect(folder.database)) as db:
        rows = [db.execute(f"SELECT * FROM {table}").fetchall() for table in ("jobs", "steps", "state")]
    return rows, {name: (folder.root / name).read_bytes() for name in paths}


@pytest.mark.parametrize("seed", range(3))
def test_each_day_comes_back_as_it_was(large, tmp_path, seed):
    chance, days = random.Random(seed), {}
    for _ in range(4):
        for path in (large.folder.root / name for name in chance.sample(NAMES, 5)):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.name != "notes.txt" and chance.random() < 0.4:
                path.unlink(missing_ok=True)
            else:
                path.write_bytes(chance.randbytes(20))  # in place, which leaves the folder's time as it is
        if chance.random() < 0.3:
            shutil.rmtree(large.folder.job("aaa"), ignore_errors=True)
        state.put(large.db, "filler", chance.randbytes(chance.choice((10, 200_000))).hex())
        if chance.random() < 0.3:
            large.db.execute("VACUUM")
        archive = a_day_with_news(large)
        days[archive] = content(large.folder)

    for archive, held in days.items():
        assert archive.suffix == ".changes"
        restore(archive, new := Folder(tmp_path / archive.stem), large.now())
        assert content(new) == held


def test_it_holds_nothing_that_stayed_the_same_and_no_secret(large):
    state.put(large.db, "filler", random.Random(1).randbytes(500_000).hex())
    next_day(large)
    make_backup(large)
    write_atomically(large.folder.job("bbb") / "letter.md", "new")
    write_atomically(large.folder.job("bbb") / "token.json", "hunter22")
    with zipfile.ZipFile(a_day_with_news(large)) as archive:
        held = [name for name in archive.namelist() if name.startswith("data/jobs/") and name.count("/") > 2]
        assert held == ["data/jobs/bbb/Brief ü.pdf", "data/jobs/bbb/letter.md"]
        assert archive.getinfo(differences.BLOCKS).file_size < 300_000


def test_a_week_on_it_is_whole_again_and_the_one_that_is_built_on_stays(large):
    large.settings.backups_kept = 3
    kinds = [a_day_with_news(large).suffix for _ in range(8)]
    assert kinds == [".changes"] * 6 + [".zip", ".changes"]
    assert [path.name[14:16] for path in archives(large.folder)] == ["04", "10", "11", "12"]
    a_day_with_news(large)
    assert [path.name[14:16] for path in archives(large.folder)] == ["11", "12", "13"]


SPOILERS = {
    "gone": lambda radar, whole: whole.unlink(),
    "cut": lambda radar, whole: whole.write_bytes(whole.read_bytes()[:-10]),
    "unknown": lambda radar, whole: (radar.folder.backups / ".newest-whole").write_text("{"),
    "to be cleaned": lambda radar, whole: state.put(radar.db, TO_CLEAN, True),
}


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_nothing_is_built_on_a_doubtful_whole_one(large, spoil):
    spoil(large, archives(large.folder)[0])
    assert a_day_with_news(large).suffix == ".zip"


def test_the_command_always_writes_a_whole_one(large, capsys):
    assert main(["backup"]) == 0
    assert capsys.readouterr().out.strip().endswith(".zip")


def test_without_its_whole_one_it_says_so_and_the_next_run_makes_up_for_it(large, tmp_path):
    whole, changes = archives(large.folder)[0], a_day_with_news(large)
    whole.unlink()
    with pytest.raises(InputError, match=f"only the changes since {whole.name}"):
        restore(changes, Folder(tmp_path / "new"), large.now())
    next_day(large)
    assert backup_if_due(large) == []
    assert newest_backup(large.folder).suffix == ".zip"


def test_beside_another_whole_one_it_changes_nothing(large, tmp_path):
    whole, changes = archives(large.folder)[0], a_day_with_news(large)
    state.put(large.db, "filler", "later")
    make_backup(large).replace(whole)
    with pytest.raises(InputError, match="does not fit"):
        restore(changes, large.folder, large.now())
    assert state.get(large.db, "filler") == "later"


def test_a_lost_database_comes_back_from_the_newest_changes(large, capsys):
    changes = a_day_with_news(large)
    before = jobs.select(large.db)
    large.close()
    large.folder.database.unlink()
    assert main(["list"]) == 1
    assert changes.name in capsys.readouterr().err
    assert main(["restore"]) == 0
    assert jobs.select(large.db) == before
    assert main(["restore", "--afresh"]) == 0
    assert archives(large.folder) == []
