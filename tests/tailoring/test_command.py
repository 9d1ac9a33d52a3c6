import json
import zipfile
from pathlib import Path

import pytest

from job_radar_crew.actions.verdicts import give_verdict
from job_radar_crew.knowledge.facts import add_ban, add_fact
from job_radar_crew.main import main
from job_radar_crew.pipeline.backup import make_backup
from job_radar_crew.store import applications
from job_radar_crew.tailoring.keeping import make_cvs
from job_radar_crew.tracker.verdicts import undo
from support.letters import rewrite_knowledge
from tests.tailoring.test_files import pages_of

POST = "Head of Data Science, Aarewerk Logistik AG, Bern (04/2020 – 10/2026)"


@pytest.fixture
def cv(job, capsys):
    def ask(*flags):
        assert main(["cv", job.key, "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


@pytest.fixture
def refusal(job, capsys):
    def ask(*flags):
        assert main(["cv", job.key, *flags]) == 2
        return capsys.readouterr().err

    return ask


def first_point(made):
    return made["lines"][made["lines"].index(POST) + 1]


def test_the_evidence_comes_first_and_the_gap_is_named(cv, job, capsys):
    made = cv()
    assert first_point(made).startswith("Presented results")
    assert first_point(made) in made["moved_up"]
    assert made["left_out"]
    assert not set(made["left_out"]) & set(made["lines"])
    assert made["missing"] == ["Trades power"]
    assert main(["cv", job.key]) == 0
    assert "Needs that the CV does not show\n  - Trades power" in capsys.readouterr().out


def test_pins_and_drops_are_kept_and_can_be_taken_back(cv):
    plain = cv()
    cv("--pin", "route optimisation", "--drop", "Presented results")
    made = cv()
    assert first_point(made).startswith("Stopped a route")
    assert made["missing"] == ["Reports to the board", "Trades power"]
    assert "Presented results" not in " ".join(pages_of(made["pdf"]))
    assert cv("--release", "Presented results")["missing"] == ["Trades power"]
    assert cv("--reset") == plain


def test_untailored_is_the_whole_cv_and_forgets_no_choice(cv, radar):
    tailored = cv("--drop", "allotment")
    own = [line.lstrip("#- ").replace("**", "") for line in radar.knowledge.cv.splitlines() if line]
    assert cv("--untailored")["lines"] == own
    assert cv("--tailored") == tailored


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Stadtwerke Seeblick", "keeps every post"),
        ("BSc in Mathematics", "keeps every post and degree"),
        ("forecast", "fits several lines"),
        ("Kubernetes", "has no line"),
        ("", "has no line"),
    ],
)
def test_a_choice_that_cannot_be_made_changes_nothing(cv, refusal, line, message):
    before = cv()
    assert message in refusal("--pin", "allotment", "--drop", line)
    assert cv() == before


def test_a_fact_is_added_only_by_choice_and_a_banned_line_goes(cv, radar):
    fact, banned = "I hold a forklift permit.", "Mentored 4 junior colleagues, two of whom now lead teams of their own"
    add_fact(radar.folder, fact, radar.today)
    assert (cv()["facts"], fact in cv()["lines"]) == ([fact], False)
    assert pages_of(cv("--pin", "forklift")["pdf"])[-1].endswith(f"Further information • {fact}")
    add_ban(radar.folder, fact, radar.today)
    add_ban(radar.folder, banned, radar.today)
    assert not {fact, banned} & set(cv()["lines"])


def test_the_cv_in_the_ads_language_is_used_and_tailored(cv, radar):
    english = radar.knowledge.cv
    (radar.folder.knowledge / "cv.de.md").write_text("## Kenntnisse\nnie gewählt", "utf-8")
    assert cv()["source"] == "cv.md"
    (radar.folder.knowledge / "cv.en.md").write_text(english.replace("Presented results", "Showed numbers"), "utf-8")
    assert (cv()["source"], first_point(cv())[:14]) == ("cv.en.md", "Showed numbers")
    shorter = "## Skills\n- Cycling\n- Cloud: Azure, Databricks, Spark, Airflow"
    (radar.folder.knowledge / "cv.en.md").write_text(shorter, "utf-8")
    assert cv()["lines"] == ["Skills", "Cloud: Azure, Databricks, Spark, Airflow", "Cycling"]


def test_a_run_brings_a_changed_cv_to_unsent_cvs_and_keeps_the_users_word_file(cv, radar):
    made = cv()
    Path(made["docx"]).write_text("polished in Word")
    assert make_cvs(radar) == []
    assert Path(made["docx"]).read_text() == "polished in Word"
    rewrite_knowledge(radar, "cv.md", "chamber choir", "brass band")
    assert make_cvs(radar) == []
    assert "brass band" in pages_of(made["pdf"])[-1]
    assert [path.read_text() for path in Path(made["docx"]).parent.glob("*.yours-*")] == ["polished in Word"]


def test_a_run_reads_no_cv_while_nothing_changes_but_makes_a_deleted_one_again(cv, radar, monkeypatch):
    pdf = Path(cv()["pdf"])
    make_cvs(radar)
    with monkeypatch.context() as patch:
        patch.setattr("job_radar_crew.tailoring.keeping.stored", None)
        assert make_cvs(radar) == []
    pdf.unlink()
    assert (make_cvs(radar), pdf.exists()) == ([], True)


def test_applying_freezes_the_cv_and_taking_it_back_thaws_it(cv, refusal, radar, job):
    sent = cv()
    give_verdict(radar, job.key, "applied")
    rewrite_knowledge(radar, "cv.md", "chamber choir", "brass band")
    Path(sent["pdf"]).unlink()
    assert cv() == sent | {"sent": True}
    assert "chamber choir" in pages_of(sent["pdf"])[-1]
    assert "frozen" in refusal("--untailored")
    undo(radar, applications.last_decision_id(radar.db, job))
    assert "brass band" in cv()["lines"][-1]


def test_a_cv_made_after_applying_is_not_called_sent(cv, radar, job):
    give_verdict(radar, job.key, "applied")
    assert (cv()["sent"], cv("--untailored")["sent"]) == (False, False)


def test_a_cv_without_sections_is_told_once_and_loses_no_choice(cv, refusal, radar):
    before, text = cv("--drop", "allotment"), radar.knowledge.cv
    rewrite_knowledge(radar, "cv.md", new="\n".join(line for line in text.splitlines() if not line.startswith("#")))
    (problem,) = make_cvs(radar)
    assert ("has no sections" in problem.message, problem.failure, make_cvs(radar)) == (True, False, [])
    assert "## Experience" in refusal()
    assert not Path(before["pdf"]).exists()
    rewrite_knowledge(radar, "cv.md", new=text)
    assert cv() == before


def test_a_backup_holds_translations_photo_and_attachments(radar):
    names = {"knowledge/cv.fr.md", "knowledge/photo.jpg", "knowledge/attachments/Zeugnis für 2026.pdf"}
    (radar.folder.knowledge / "attachments").mkdir()
    for name in names:
        (radar.folder.root / name).write_text("kept")
    assert names <= set(zipfile.ZipFile(make_backup(radar)).namelist())
