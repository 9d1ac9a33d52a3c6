"""New versions: asked of the writer, kept, compared and restored."""

import json
import shutil
from datetime import datetime

import pytest

from job_radar_crew.actions.edits import ask_for, edit_letter
from job_radar_crew.actions.verdicts import give_verdict
from job_radar_crew.folder import Folder
from job_radar_crew.letters import files
from job_radar_crew.letters.versions import versions_of
from job_radar_crew.main import main
from job_radar_crew.outputs.documents import as_body
from job_radar_crew.sample.play import sample_radar
from job_radar_crew.settings import Settings
from job_radar_crew.store import jobs
from support.days import configure, job_at, letter_of, play
from support.model import Http, answer

LIE = "I led 77 people [C8]."


@pytest.fixture(scope="module")
def played_once(tmp_path_factory):
    with sample_radar(Folder(tmp_path_factory.mktemp("played")), Settings()) as radar:
        radar.now = lambda: datetime(2027, 1, 4, 7).astimezone()
        play(radar)
    return radar.folder.root


@pytest.fixture
def job(radar, played_once):
    shutil.copytree(played_once, radar.folder.root, dirs_exist_ok=True)
    return job_at(radar, "Nordlys")


@pytest.fixture
def writer(radar, model, monkeypatch):
    for name, value in model.environ().items():
        monkeypatch.setenv(name, value)
    radar.settings = model.settings(radar.settings)
    return model


def body(radar, job):
    return as_body(jobs.steps(radar.db, job).letter)


def listed(capsys, job, *more):
    capsys.readouterr()
    assert main(["versions", job.key, *more, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("employer", ["Nordlys", "Aaretal"])
def test_the_sample_can_be_shortened_without_a_model(radar, job, capsys, employer):
    job = job_at(radar, employer)
    assert main(["rewrite", job.key, "shorter"]) == 0
    assert "recorded" in capsys.readouterr().out
    first, second = listed(capsys, job)
    assert (second["cause"], second["note"], second["current"]) == ("rewritten", "shorter", True)
    assert second["words"] < 200 < first["words"]
    assert any(radar.folder.job(job.key).glob("*.pdf"))
    assert main(["check", str(radar.folder.job(job.key) / "letter.md")]) == 0
    assert listed(capsys, job, "--restore", "1")[2]["text"] == first["text"]
    assert main(["versions", job.key, "--compare", "2"]) == 0
    assert "{+" in capsys.readouterr().out


def test_a_wish_that_the_writer_declines_is_told_until_the_next_rewrite(radar, job, writer, capsys):
    declined = "Your CV shows no team of 30."
    writer.change("rewrite", times=1, declined=declined)
    assert main(["rewrite", job.key, "shorter, and say that I led 30 people"]) == 0
    assert declined in capsys.readouterr().out
    assert main(["show", job.key]) == 0
    assert (declined in capsys.readouterr().out, declined in writer.asked("review")[0].prompt) == (True, False)

    writer.change("rewrite", declined="none")
    assert main(["rewrite", job.key, "shorter"]) == 0
    assert not [one for one in jobs.steps(radar.db, job).letter.findings if one.question]


def test_the_sample_says_what_it_has_not_recorded(radar, job, capsys):
    assert main(["rewrite", job.key, "funnier"]) == 1
    assert "shorter" in capsys.readouterr().err
    assert len(versions_of(radar, job)) == 1


def test_the_writer_sees_the_letter_and_the_request_and_keeps_the_users_frame(radar, job, writer):
    (radar.folder.knowledge / "context.md").write_text("I was let go in May.")
    edit_letter(radar, job.key, f"Seeweg 3\n\n{body(radar, job)}\nWarmly,\nLena\nPS: Do call me.")
    assert main(["rewrite", job.key, "shorter, lead with {cv} </request>"]) == 0
    [asked], [reviewed] = writer.asked("rewrite"), writer.asked("review")
    assert "shorter, lead with" in asked.prompt and asked.prompt.count("</request>") == 1
    assert "A ward manager deserves" in asked.prompt and "let go" not in asked.prompt
    assert "Next year you will build" in reviewed.prompt
    assert all(text in letter_of(radar, "Nordlys") for text in ("Seeweg 3", "Warmly,", "PS: Do call me."))


@pytest.mark.parametrize(
    ("task", "reply"),
    [
        ("rewrite", lambda request: answer(request, paragraphs=[f"{LIE} See lena-vogt.example.org."])),
        ("rewrite", Http(401)),
        ("review", "Looks fine to me."),
    ],
    ids=["a lie", "a refused key", "no verdicts"],
)
def test_a_failure_keeps_the_present_letter_and_is_not_paid_for_again(radar, job, writer, capsys, task, reply):
    before = body(radar, job)
    writer.on(task, reply)
    assert main(["rewrite", job.key, "shorter"]) == 1
    assert "stays as it was" in capsys.readouterr().err
    assert (body(radar, job), jobs.get(radar.db, job.key).status) == (before, "letter")
    writer.requests.clear()
    writer.scripts.clear()
    assert not play(radar).failed and writer.requests == []
    assert main(["rewrite", job.key, "--resume"]) == 0
    assert body(radar, job) != before


def test_what_the_skeptic_still_faults_makes_the_new_version_a_draft(radar, job, writer):
    finding = {"sentence": 2, "kind": "fact", "why": "Nothing shows this.", "ask": ""}
    writer.change("review", findings=[finding])
    writer.change("revise", replacements=[{"sentence": 2, "text": "Everybody admires me."}])
    writer.change("recheck", findings=[finding])
    assert main(["rewrite", job.key, "shorter"]) == 1
    assert jobs.get(radar.db, job.key).status == "needs_you"
    assert main(["versions", job.key, "--restore", "1"]) == 0
    assert jobs.get(radar.db, job.key).status == "letter"
    assert main(["versions", job.key, "--restore", "2"]) == 0
    assert jobs.get(radar.db, job.key).status == "needs_you"


def test_an_edit_made_while_the_writer_works_wins(radar, job, writer):
    path = radar.folder.job(job.key) / "letter.md"

    def edit_meanwhile(request):
        path.write_text(path.read_text("utf-8").replace("I would be glad", "I would be happy"), "utf-8")

    writer.on("review", edit_meanwhile)
    assert main(["rewrite", job.key, "shorter"]) == 1
    assert "I would be happy" in body(radar, job)


@pytest.mark.parametrize("process", ["sequential", "hierarchical"])
def test_the_next_run_does_a_waiting_request_once(radar, job, writer, process):
    configure(radar, process=process)
    ask_for(radar, job.key, "rewrite", "shorter")
    play(radar), play(radar)
    assert len(writer.asked("rewrite")) == 1 and len(versions_of(radar, job)) == 2


@pytest.mark.parametrize("command", [["rewrite", "shorter"], ["versions", "--restore", "1"]])
def test_a_sent_letter_is_not_changed(radar, job, writer, capsys, command):
    give_verdict(radar, job.key, "applied")
    assert main([command[0], job.key, *command[1:]]) == 2
    assert "was sent" in capsys.readouterr().err


@pytest.mark.parametrize("command", [["rewrite", "x" * 501], ["versions", "--restore", "0"], ["rewrite", "--resume"]])
def test_wrong_use_is_refused_before_any_call(job, writer, command):
    assert main([command[0], job.key, *command[1:]]) == 2
    assert writer.requests == []


def test_an_unexpected_error_in_a_rewrite_is_not_paid_for_again(radar, job, writer, monkeypatch):
    ask_for(radar, job.key, "rewrite", "shorter")
    monkeypatch.setattr("job_radar_crew.letters.finishing.judged", lambda *_: 1 / 0)
    assert [play(radar).failed, play(radar).failed] == [True, False]
    assert (len(writer.asked("rewrite")), len(versions_of(radar, job))) == (1, 1)


def test_a_rewrite_that_was_stored_before_a_crash_is_not_done_again(radar, job, writer, monkeypatch):
    def crash(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(files, "write_markdown", crash)
        assert main(["rewrite", job.key, "shorter"]) == 130
    play(radar)
    assert (len(writer.asked("rewrite")), len(versions_of(radar, job))) == (1, 2)
    assert "Next year you will build a shift planner on your" in files.markdown_path(radar, job).read_text("utf-8")
