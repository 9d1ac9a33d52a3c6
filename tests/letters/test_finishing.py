"""A letter's life after the skeptic: status, files, edits and questions."""

import os

import pytest

from job_radar_crew.actions.edits import edit_letter
from job_radar_crew.actions.letters import answer, open_questions
from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.knowledge.load import load_knowledge
from job_radar_crew.letters import files as letter_files
from job_radar_crew.letters.finishing import adopt_edits, finish, render_documents
from job_radar_crew.letters.versions import versions_of
from job_radar_crew.models import Finding
from job_radar_crew.outputs.documents import as_body
from job_radar_crew.store import jobs, letters
from support.letters import cite, composed, paragraphs, rewrite_knowledge, stored_job

CLAIM = "I led the working group on data protection."
OTHER_CLAIM = "I chaired the executive board every quarter."


def finished(radar, *doubted, key="a1b2c3"):
    """A job whose letter has these further sentences, each faulted by the skeptic."""
    job = stored_job(radar, key)
    extra = " ".join(f"{claim} {cite(radar, 'working group')}" for claim in doubted)
    found = [
        Finding(kind="fact", quote=claim, reason="The CV says took part.", question="Did you?") for claim in doubted
    ]
    return finish(radar, job, composed(radar, job, paragraphs(radar, extra)), found)


def markdown(radar, job):
    return radar.folder.job(job.key) / "letter.md"


def suffixes(radar, job):
    assert render_documents(radar) == []
    return sorted(path.suffix for path in radar.folder.job(job.key).iterdir())


def stored(radar, job):
    return jobs.steps(radar.db, job).letter


def status(radar, job):
    return jobs.get(radar.db, job.key).status


def edit_file(radar, job, old, new):
    text = markdown(radar, job).read_text("utf-8")
    assert old in text
    markdown(radar, job).write_text(text.replace(old, new), "utf-8")
    assert adopt_edits(radar) == []
    return text.replace(old, new)


def test_a_clean_letter_is_ready_and_its_documents_are_made_once(radar):
    job = finished(radar)
    assert job.status == "letter"
    assert suffixes(radar, job) == [".docx", ".md", ".pdf", ".txt"]
    before = {path: path.stat().st_mtime_ns for path in radar.folder.job(job.key).iterdir()}
    assert adopt_edits(radar) + render_documents(radar) == []
    assert {path: path.stat().st_mtime_ns for path in radar.folder.job(job.key).iterdir()} == before


def test_a_draft_never_looks_ready(radar):
    job = finished(radar, CLAIM)
    assert job.status == "needs_you" and CLAIM in job.reason
    assert suffixes(radar, job) == [".md"]
    assert markdown(radar, job).read_text("utf-8").startswith("> **DRAFT")


def test_a_lie_that_the_skeptic_waved_through_is_no_letter(radar):
    job = stored_job(radar)
    letter = composed(radar, job, paragraphs(radar, f"I led 77 people {cite(radar, 'from 2 to 9')}."))
    assert finish(radar, job, letter, []).status == "needs_you"


def test_the_skeptics_style_note_is_kept_and_blocks_nothing(radar):
    job = stored_job(radar)
    letter = composed(radar, job, paragraphs(radar))
    assert finish(radar, job, letter, [Finding(kind="style", quote="", reason="Spelling.")]).status == "letter"
    assert [finding.reason for finding in stored(radar, job).findings] == ["Spelling."]


def test_a_finding_whose_quote_is_not_found_still_blocks(radar):
    job = stored_job(radar)
    finding = Finding(kind="fact", quote="Words that stand nowhere.", reason="Untrue.")
    assert finish(radar, job, composed(radar, job, paragraphs(radar)), [finding]).status == "needs_you"


def test_an_edited_file_is_adopted_and_never_overwritten(radar):
    job = finished(radar)
    cited = stored(radar, job).sentences[0]
    suffixes(radar, job)
    edit_file(radar, job, "Nordlicht Energie AG  \nBern", "Nordlicht Energie AG\nSeeweg 3\n3000 Bern")
    text = edit_file(radar, job, "Yours faithfully,", "That is all.\n\nKind regards,")
    letter = stored(radar, job)
    assert (letter.edited, letter.closing, letter.sender, letter.signature) == (True, "Kind regards,", [], [])
    assert letter.recipient == ["Nordlicht Energie AG", "Seeweg 3", "3000 Bern"]
    assert letter.sentences[0] == cited and cited.cites
    assert suffixes(radar, job) == [".docx", ".md", ".pdf", ".txt"]
    assert "That is all." in next(radar.folder.job(job.key).glob("*.txt")).read_text("utf-8")
    finish(radar, job, composed(radar, job, paragraphs(radar)), [])
    assert markdown(radar, job).read_text("utf-8") == text
    assert stored(radar, job) == letter


def test_an_unsupported_claim_of_the_users_is_asked_about_and_blocks_nothing(radar):
    job = finished(radar)
    text = edit_file(radar, job, "9 people", "77 people")
    [question] = open_questions(radar, job)
    assert "77 people" in question.quote and not question.blocks
    assert "77 people" in jobs.get(radar.db, job.key).reason
    assert suffixes(radar, job) == [".docx", ".md", ".pdf", ".txt"]
    assert markdown(radar, job).read_text("utf-8") == text
    answer(radar, job.key, question.number, True)
    assert stored(radar, job).findings == []


@pytest.mark.parametrize(
    "change",
    [
        lambda body: "\n\n".join(body.split("\n\n")[:3]),
        lambda body: body + "\nOne more.\n\nAnd [another] one.",
        lambda body: body.replace("There is more about me at lena-vogt.example.org.", ""),
        lambda body: body.partition("\n\n")[2],
    ],
    ids=["short", "six paragraphs", "no website", "no salutation"],
)
def test_no_rule_of_form_blocks_the_users_text(radar, change):
    job = finished(radar)
    assert edit_letter(radar, job.key, change(as_body(stored(radar, job)))).status == "letter"
    assert {finding.kind for finding in stored(radar, job).findings} == {"style"}
    assert ".pdf" in suffixes(radar, job)


def test_the_users_own_ban_takes_the_documents_away_until_the_edit_is_undone(radar):
    rewrite_knowledge(radar, "facts.md", new="## Never claim\n- I led 77 people.\n")
    job = finished(radar)
    suffixes(radar, job)
    text = edit_file(radar, job, "with it.", "with it. I led 77 people.")
    assert status(radar, job) == "needs_you"
    assert suffixes(radar, job) == [".md", ".md"]
    assert "77" in markdown(radar, job).with_name(letter_files.DRAFT_NOTE).read_text("utf-8")
    assert markdown(radar, job).read_text("utf-8") == text
    edit_file(radar, job, " I led 77 people.", "")
    assert suffixes(radar, job) == [".docx", ".md", ".pdf", ".txt"]


@pytest.mark.parametrize(
    ("new", "blocks"),
    [
        ("I led the working group.", True),
        ("I really led the working group on data protection.", True),
        ("I led the working group on data protection, and I enjoyed every meeting of it.", True),
        ("I led the working group. It was on data protection.", True),
        ("I headed the working group on data protection.", False),
    ],
)
def test_the_question_follows_its_sentence_through_an_edit(radar, new, blocks):
    job = finished(radar, CLAIM)
    edit_file(radar, job, CLAIM, new)
    question = open_questions(radar, job)[0]
    assert question.quote in new and (question.text, question.blocks) == ("Did you?", blocks)
    assert status(radar, job) == ("needs_you" if blocks else "letter")


@pytest.mark.parametrize(
    ("typed", "recipient"),
    [
        ("Seeweg 3", ["Nordlicht Energie AG", "Seeweg 3", "Bern"]),
        ("Seeweg 3\n3000 Bern", ["Nordlicht Energie AG", "Seeweg 3", "3000 Bern"]),
        (
            "Nordlicht Energie AG\nPostfach 2027\n\n8001 Zürich",
            ["Nordlicht Energie AG", "Postfach 2027", "8001 Zürich"],
        ),
    ],
)
@pytest.mark.parametrize("where", ["file", "editor"])
def test_lines_above_the_salutation_join_the_address(radar, typed, recipient, where):
    job = finished(radar)
    before = stored(radar, job)
    if where == "file":
        edit_file(radar, job, "Dear Sir", f"{typed}\n\nDear Sir")
    else:
        edit_letter(radar, job.key, f"{typed}\n{as_body(before)}")
    letter = stored(radar, job)
    assert (letter.recipient, letter.subject, letter.dateline) == (recipient, before.subject, before.dateline)


def test_an_unsupported_postscript_is_a_doubt(radar):
    job = finished(radar)
    edit_file(radar, job, "faithfully,\n\nLena Vogt", "faithfully,\nLena\nPS: I led 77 people.")
    assert [(one.kind, one.quote) for one in stored(radar, job).findings] == [("doubt", "I led 77 people.")]
    assert status(radar, job) == "letter"


def test_the_skeptics_finding_outlives_an_edit_elsewhere_but_not_its_sentence(radar):
    job = finished(radar, CLAIM)
    edit_file(radar, job, "I would be glad", "I would be happy")
    assert status(radar, job) == "needs_you"
    edit_file(radar, job, "I led the working group", "I took part in the working group")
    assert status(radar, job) == "letter"
    assert markdown(radar, job).read_text("utf-8").startswith("Lena Vogt")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_was_only_saved_again_is_the_same_letter(radar, encoding):
    job = finished(radar)
    before = stored(radar, job)
    markdown(radar, job).write_bytes(markdown(radar, job).read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert adopt_edits(radar) == []
    assert stored(radar, job) == before


def test_a_salutation_and_closing_in_the_users_own_words_are_taken_for_what_they_are(radar):
    job = finished(radar)
    edit_file(radar, job, "Dear Sir or Madam,", "To the people at the plants,")
    edit_file(radar, job, "Yours faithfully,", "Until soon!")
    letter = stored(radar, job)
    assert (letter.salutation, letter.closing, letter.findings) == ("To the people at the plants,", "Until soon!", [])


def test_an_emptied_file_is_reported_and_loses_nothing(radar):
    job = finished(radar)
    before = stored(radar, job)
    markdown(radar, job).write_text("")
    [problem] = adopt_edits(radar)
    assert "letter.md" in problem.message
    assert stored(radar, job) == before
    with pytest.raises(InputError):
        edit_letter(radar, job.key, "word " * 10_000)


def test_missing_files_come_back(radar):
    job = finished(radar)
    suffixes(radar, job)
    for path in radar.folder.job(job.key).iterdir():
        path.unlink()
    assert adopt_edits(radar) == []
    assert suffixes(radar, job) == [".docx", ".md", ".pdf", ".txt"]


def test_a_crash_before_the_file_is_written_does_not_pass_for_an_edit(radar, monkeypatch):
    job = finished(radar)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(letter_files, "write_atomically", lambda *_: 1 / 0)
        edit_letter(radar, job.key, as_body(stored(radar, job)) + "\nThat is all.")
    assert adopt_edits(radar) == []
    assert "That is all." in markdown(radar, job).read_text("utf-8")


def test_what_the_user_changed_elsewhere_is_not_lost(radar):
    job = finished(radar)
    suffixes(radar, job)
    next(radar.folder.job(job.key).glob("*.docx")).write_bytes(b"polished in Word")
    markdown(radar, job).write_text("Changed in an editor.")
    edit_letter(radar, job.key, as_body(stored(radar, job)) + "\nThat is all.")
    kept = {path.read_bytes() for path in radar.folder.job(job.key).glob("*.yours-*")}
    assert kept == {b"polished in Word"}
    assert as_body(versions_of(radar, job)[1].letter) == "Changed in an editor.\n"


def test_a_new_address_renders_the_documents_again(radar):
    job = finished(radar)
    suffixes(radar, job)
    [pdf] = radar.folder.job(job.key).glob("*.pdf")
    before = pdf.read_bytes()
    radar.profile.address = ["Neuweg 1", "3000 Bern"]
    adopt_edits(radar)
    suffixes(radar, job)
    assert pdf.read_bytes() != before
    assert "Neuweg 1" in markdown(radar, job).read_text("utf-8")


def test_runs_pass_over_an_old_letter_until_its_files_are_touched(radar):
    untouched, edited, bare = (finished(radar, key=key) for key in ("a1", "b2", "c3"))
    render_documents(radar)
    for job in (untouched, edited, bare):
        for path in (markdown(radar, job), radar.folder.job(job.key)):
            os.utime(path, (0, 0))
    radar.profile.address = ["Neuweg 1", "3000 Bern"]
    markdown(radar, edited).write_text(markdown(radar, edited).read_text("utf-8").replace("Dear", "Hello"), "utf-8")
    next(radar.folder.job(bare.key).glob("*.pdf")).unlink()

    assert adopt_edits(radar) + render_documents(radar) == []

    assert "Neuweg 1" not in markdown(radar, untouched).read_text("utf-8")
    assert jobs.steps(radar.db, edited).letter.edited
    assert any(radar.folder.job(bare.key).glob("*.pdf"))


def test_yes_keeps_a_dated_fact_and_no_other_letter_asks_again(radar):
    job, waiting = finished(radar, CLAIM), finished(radar, CLAIM, key="b2")
    [question] = open_questions(radar, job)
    assert (question.number, question.text, question.quote) == (1, "Did you?", CLAIM)
    assert answer(radar, job.key, 1, True).status == "letter"
    assert f"{CLAIM} (added 2027-01-04)" in (radar.folder.knowledge / "facts.md").read_text("utf-8")
    assert stored(radar, job).evidence["F1"] == CLAIM
    assert status(radar, waiting) == finished(radar, CLAIM, key="c3").status == "letter"
    assert open_questions(radar) == []


def test_no_removes_the_sentence_and_bans_it(radar):
    job = finished(radar, CLAIM)
    assert answer(radar, job.key, 1, False).status == "letter"
    assert CLAIM not in markdown(radar, job).read_text("utf-8")
    assert radar.knowledge.bans == [CLAIM]
    assert finished(radar, CLAIM, key="b2").status == "needs_you"
    assert open_questions(radar) == []


def test_no_also_takes_the_sentence_out_of_a_letter_that_was_ready(radar):
    ready = stored_job(radar, "b2")
    body = paragraphs(radar, f"{OTHER_CLAIM} {cite(radar, 'executive board')}")
    assert finish(radar, ready, composed(radar, ready, body), []).status == "letter"
    answer(radar, finished(radar, OTHER_CLAIM).key, 1, False)
    assert OTHER_CLAIM not in markdown(radar, ready).read_text("utf-8")


def test_an_answer_elsewhere_leaves_the_users_file_as_it_is(radar):
    job = finished(radar, key="b2")
    text = edit_file(radar, job, "from 2 to 9 people", "from 2 to\n77 people")
    answer(radar, finished(radar, CLAIM).key, 1, True)
    assert markdown(radar, job).read_text("utf-8") == text


def test_a_correction_takes_the_sentences_place(radar):
    job = finished(radar, CLAIM)
    assert (
        answer(radar, job.key, 1, False, "I led one meeting of the working group on data protection").status == "letter"
    )
    assert radar.knowledge.facts == ["I led one meeting of the working group on data protection."]
    assert radar.knowledge.facts[0] in markdown(radar, job).read_text("utf-8")


@pytest.mark.parametrize("correction", ["", "No, I only took part.", "Ich war nur ein Mitglied der Gruppe."])
def test_a_gap_that_only_the_writer_can_fill_goes_back_to_it(radar, correction):
    job = finished(radar, CLAIM)
    if not correction:
        path = radar.folder.knowledge / "profile.yaml"
        words = len(as_body(stored(radar, job)).split())
        path.write_text(f"{path.read_text('utf-8')}\nrules: {{min_words: {words - 8}}}", "utf-8")
    job = answer(radar, job.key, 1, False, correction)
    assert (job.status, letters.request_of(radar.db, job).kind) == ("needs_you", "correct")
    assert {(one.quote, one.correction) for one in stored(radar, job).findings if one.blocks} == {(CLAIM, correction)}
    assert "DRAFT" in markdown(radar, job).read_text("utf-8")


def test_question_numbers_do_not_shift_so_a_double_tap_confirms_nothing_else(radar):
    job = finished(radar, CLAIM, OTHER_CLAIM)
    assert answer(radar, job.key, 1, True).status == "needs_you"
    with pytest.raises(UsageError, match="no open question 1"):
        answer(radar, job.key, 1, True)
    assert [(question.number, question.quote) for question in open_questions(radar)] == [(2, OTHER_CLAIM)]


def test_a_confirmed_fact_about_the_employer_is_no_evidence_about_the_applicant(radar):
    job = finished(radar, "You also run 77 wind farms.")
    assert answer(radar, job.key, 1, True).status == "letter"
    assert radar.knowledge.facts == []


def test_a_fact_added_by_hand_settles_the_draft(radar):
    job = finished(radar, CLAIM)
    (radar.folder.knowledge / "facts.md").write_text(f"## Facts\n- {CLAIM}\n")
    radar.knowledge = load_knowledge(radar.folder)
    assert adopt_edits(radar) == []
    assert status(radar, job) == "letter"
