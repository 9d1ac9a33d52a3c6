"""What release 0.1.0 stored of private mail is gone after the next run, and nothing else is."""

import gzip
import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from job_radar_crew.actions.senders import overview
from job_radar_crew.intake.collecting import unsure_alerts
from support.checkout import ROOT
from support.inbox import SECRET, all_bytes, odd_alert, read_mail

SETTLED = "No job could be read from the alert “Neue Stellen, Herzklinik” (klinik.example, 2027-01-02). Open it."
STILL_THERE = odd_alert("alerts@odd.example.com")


def waiting(db, mail_id, subject, portal, text):
    numbered = json.dumps({"text": text, "urls": {"1": "https://t.example.com/c/1"}, "portal": portal})
    db.execute("INSERT INTO unsure_alerts VALUES (?, ?, ?)", [mail_id, f"“{subject}” ({portal}, 2027-01-02)", numbered])


@pytest.fixture
def old(day):
    folder = day.radar.folder
    for directory in (folder.backups / "before-restore-1" / "data", folder.logs):
        directory.mkdir(parents=True)
    folder.database.write_bytes(gzip.decompress((ROOT / "tests/releases/0.1.0.sqlite.gz").read_bytes()))
    with closing(sqlite3.connect(folder.database)) as db, db:
        db.execute("PRAGMA secure_delete = OFF")
        traces = db.execute("SELECT count(*) FROM call_texts").fetchone()[0]
        waiting(db, "bank", "New positions", "bank.example", SECRET)
        waiting(db, "message", "New jobs?", "linkedin", f"Tim sent you a message\n{SECRET}")
        waiting(db, "real", "New jobs for you", "linkedin", "Wizard of Light [1]")
        waiting(db, read_mail(STILL_THERE).id, "3 new jobs", "odd.example.com", SECRET)
        waiting(db, "settled", "Termin", "klinik.example", f"{SECRET} " * 3000)
        call = db.execute(
            """INSERT INTO calls (day, started_at, task, agent, model, prompt_hash, cost_usd, error)
               VALUES ('2027-01-02', '2027-01-02T07:00:00', 'alert', 'prefilter', 'm', '', 0.25, ?)""",
            [SECRET],
        ).lastrowid
        db.execute("INSERT INTO call_texts VALUES (?, ?, ?)", [call, SECRET, SECRET])
        db.execute("UPDATE runs SET problems = ?", [json.dumps([{"message": SETTLED, "failure": False}])])
        db.execute("REPLACE INTO state VALUES ('push.missed', ?)", [json.dumps({"day": "", "problems": [SETTLED]})])
        db.execute("DELETE FROM unsure_alerts WHERE mail_id = 'settled'")
    (folder.logs / "2027-01-02.log").write_text(f"INFO judging\nWARNING {SETTLED}\n", "utf-8")
    (folder.backups / "before-restore-1/data/radar.db").write_bytes(folder.database.read_bytes())
    with zipfile.ZipFile(folder.backups / "radar-2027-01-02-070000.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = b"stamp"
        archive.write(folder.database, "data/radar.db")
        archive.writestr("knowledge/cv.md", "My CV")
    day.save("odd.eml", STILL_THERE)
    return traces


def test_private_text_goes_from_every_file_and_the_rest_stays(day, old):
    folder = day.radar.folder
    (warning,) = day.run()
    assert "`job-radar senders`" in warning
    assert [word for word in (SECRET, "Herzklinik") if word.encode() in all_bytes(folder.data)] == []
    assert [mail_id for mail_id, _ in unsure_alerts(day.radar)] == ["real"]
    assert set(overview(day.radar).asked) == {"alerts@odd.example.com", "?@bank.example", "?@linkedin"}
    assert day.radar.db.value("SELECT count(*) FROM call_texts") == old
    assert day.radar.db.value("SELECT cost_usd FROM calls WHERE task = 'alert'") == 0.25
    assert "INFO judging" in (folder.logs / "2027-01-02.log").read_text("utf-8")
    with zipfile.ZipFile(folder.backups / "radar-2027-01-02-070000.zip") as archive:
        assert (archive.comment, archive.read("knowledge/cv.md")) == (b"stamp", b"My CV")
        assert b"Wizard of Light" in archive.read("data/radar.db")
    assert day.run() == []


def test_no_model_gets_an_old_text_before_it_was_looked_at(day, old):
    assert unsure_alerts(day.radar) == []


def test_a_damaged_backup_is_named_once(day, old):
    (day.radar.folder.backups / "radar-2027-01-01-070000.zip").write_bytes(b"PK broken")
    assert "radar-2027-01-01-070000.zip may hold private mail" in day.run()[0]
    assert day.run() == []
