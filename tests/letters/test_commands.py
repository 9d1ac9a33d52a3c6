import io
import json
import textwrap

import pytest

from job_radar_crew.letters.finishing import finish
from job_radar_crew.main import main
from job_radar_crew.models import Finding
from job_radar_crew.outputs.documents import as_body, as_docx, as_markdown, as_pdf
from job_radar_crew.store import jobs
from support.letters import AD, cite, composed, paragraphs, stored_job

CLAIM = "I led the working group on data protection."
HEAD = "Lena Vogt\nLindenweg 77\n3007 Bern\n\nNordlicht Energie AG\nSeeweg 31\n\n4 January 2027\n\nHead of Data\n\n"


@pytest.fixture
def check(radar, tmp_path, capsys, monkeypatch):
    """Runs `check` on these contents where there is no radar folder."""
    monkeypatch.setenv("JOB_RADAR_HOME", str(tmp_path / "nowhere"))
    (tmp_path / "ad.md").write_text(f"# {AD.title}, {AD.company}\n{AD.text}")

    def run(content, name="letter.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        code = main(["check", name, "--cv", str(radar.folder.knowledge / "cv.md"), "--ad", "ad.md", "--json"])
        assert not (tmp_path / "nowhere").exists()
        return code, json.loads(capsys.readouterr().out)["findings"]

    return run


def wrapped(text, gap):
    return gap.join(textwrap.fill(part, 78, break_on_hyphens=False) for part in text.split("\n\n"))


FORMS = {
    "ours.md": lambda letter, radar: as_markdown(letter, radar.profile),
    "body.txt": lambda letter, radar: as_body(letter),
    "full.txt": lambda letter, radar: f"{HEAD}{as_body(letter)}\nKind regards,\nLena Vogt\n\nEnclosures: 33 pages",
    "wrapped.txt": lambda letter, radar: wrapped(as_body(letter), "\r\n\r\n").encode("utf-16"),
    "tight.txt": lambda letter, radar: as_body(letter).replace("\n\n", "\n"),
    "letter.docx": lambda letter, radar: as_docx(letter, radar.profile, radar.folder),
    "letter.pdf": lambda letter, radar: as_pdf(letter, radar.profile, radar.folder),
}


@pytest.mark.parametrize("name", FORMS)
def test_check_finds_the_one_lie_in_any_form_of_a_letter(radar, check, name):
    letter = composed(radar, stored_job(radar), paragraphs(radar, "I led 77 people."))
    code, findings = check(FORMS[name](letter, radar), name)
    assert code == 1
    assert [(found["kind"], found["quote"]) for found in findings] == [("fact", "I led 77 people.")]
    assert list(findings[0]) == ["kind", "quote", "reason"]


@pytest.mark.parametrize(
    ("text", "code", "kinds"),
    [
        ("I built the data science team from 2 to 9 people.", 0, []),
        ("Zuletzt führte ich 15 Mitarbeitende.", 1, ["fact"]),
        ("I led 77 people.\n\nDear Ms Roth,\n\nThis is short.", 1, ["form", "form", "fact"]),
        ("Synergies await.", 0, ["style"]),
        ("Dear Ms Roth,\n\nThis is short.", 1, ["form", "form"]),
        ("One is here.\n\nTwo is here.", 1, ["form", "form", "form"]),
    ],
)
def test_check_exits_with_1_only_for_facts_and_form(check, text, code, kinds):
    exit_code, findings = check(text)
    assert (exit_code, [found["kind"] for found in findings]) == (code, kinds)


def test_check_faults_the_shared_false_sentences_and_no_true_one(cases, tmp_path, capsys):
    for folder in (path.parent for path in (cases / "claims").glob("*/sentences.tsv")):
        rows = [line.split("\t") for line in (folder / "sentences.tsv").read_text("utf-8").splitlines()[1:]]
        (tmp_path / "letter.txt").write_text("\n\n".join(row[2] for row in rows), "utf-8")
        main(["check", "letter.txt", "--cv", str(folder / "cv.md"), "--ad", str(folder / "ad.md"), "--json"])
        faulted = {
            found["quote"] for found in json.loads(capsys.readouterr().out)["findings"] if found["kind"] == "fact"
        }
        assert faulted == {sentence for label, _, sentence in rows if label == "false"}


@pytest.mark.parametrize(("content", "cause"), [(None, "cannot be read"), (b"", "no letter"), (b"\0\1\2", "not plain")])
def test_check_refuses_what_is_no_letter(radar, tmp_path, capsys, content, cause):
    if content is not None:
        (tmp_path / "letter.txt").write_bytes(content)
    assert main(["check", "letter.txt"]) == 2
    assert cause in capsys.readouterr().err


def test_check_knows_the_ad_of_a_letter_in_the_radar_folder(radar, capsys):
    job = stored_job(radar)
    finish(radar, job, composed(radar, job, paragraphs(radar)), [])
    assert main(["check", str(radar.folder.job(job.key) / "letter.md")]) == 0
    assert capsys.readouterr().out == "No faults found.\n"


@pytest.fixture
def draft(radar):
    job = stored_job(radar)
    letter = composed(radar, job, paragraphs(radar, f"{CLAIM} {cite(radar, 'working group')}"))
    return finish(radar, job, letter, [Finding(kind="fact", quote=CLAIM, reason="Took part.", question="Did you?")])


@pytest.mark.parametrize(
    ("arguments", "typed", "status", "kept"),
    [
        (["a1b2c3", "--yes"], "", "letter", True),
        (["a1b2c3", "1", "--no"], "", "letter", False),
        (["a1b2c3", "--correct", "I took part in the working group."], "", "letter", False),
        (["--list"], "", "needs_you", True),
        ([], "what?\ny\n", "letter", True),
        ([], "n\n\n", "letter", False),
        ([], "\n", "needs_you", True),
        ([], "", "needs_you", True),
    ],
)
def test_answer_shows_the_sentence_and_finishes_the_letter(
    radar, draft, capsys, monkeypatch, arguments, typed, status, kept
):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert main(["answer", *arguments]) == 0
    assert CLAIM in capsys.readouterr().out
    assert jobs.get(radar.db, draft.key).status == status
    assert (CLAIM in (radar.folder.job(draft.key) / "letter.md").read_text("utf-8")) is kept
    assert any(radar.folder.job(draft.key).glob("*.pdf")) is (status == "letter")


@pytest.mark.parametrize("arguments", [["--yes"], ["a1b2c3", "2", "--yes"], ["ffffff", "--no"]])
def test_answer_confirms_nothing_that_was_not_named(radar, draft, arguments):
    assert main(["answer", *arguments]) == 2
    assert jobs.get(radar.db, draft.key).status == "needs_you"


@pytest.mark.parametrize("command", [["show", "a1b2c3"], ["mark", "a1b2c3", "applied"], ["answer"]])
def test_a_command_that_takes_in_an_edit_leaves_documents_that_show_it(radar, command):
    job = stored_job(radar)
    finish(radar, job, composed(radar, job, paragraphs(radar)), [])
    letter = radar.folder.job(job.key) / "letter.md"
    letter.write_text(letter.read_text("utf-8").replace(".\n\n", ". I look forward to the mountains.\n\n", 1), "utf-8")
    assert main(command) == 0
    (text,) = letter.parent.glob("*.txt")
    assert "I look forward to the mountains." in text.read_text("utf-8")
    assert text.with_suffix(".pdf").exists()
