"""What the user changes in facts.md or the CV reaches every letter that is not yet sent."""

import os
import random

import pytest

from job_radar_crew.actions.edits import edit_letter, recheck_letters, restore_version, with_edits
from job_radar_crew.actions.letters import answer, open_questions
from job_radar_crew.actions.verdicts import give_verdict
from job_radar_crew.guardrails.facts import check_facts
from job_radar_crew.guardrails.facts.bans import may_state
from job_radar_crew.letters import checking, finishing
from job_radar_crew.letters.evidence import label, lines_of
from job_radar_crew.letters.files import to_check_again
from job_radar_crew.letters.finishing import adopt_edits, finish, render_documents
from job_radar_crew.main import main
from job_radar_crew.models import Finding, Sentence, Sources
from job_radar_crew.store import applications, jobs, state
from support.claim_scores import CASES, TODAY
from support.dashboard import signed_in
from support.letters import cite, composed, paragraphs, rewrite_knowledge, stored_job

DESK = "The trading desk used them each morning."
READERS = {
    "run": lambda radar, job: adopt_edits(radar) + render_documents(radar),
    "show": with_edits,
    "list": lambda radar, job: main(["list"]),
    "dashboard": lambda radar, job: signed_in(radar).get("/"),
}


@pytest.fixture
def job(radar):
    """A ready letter whose files are years old."""
    job = stored_job(radar)
    job = finish(radar, job, composed(radar, job, paragraphs(radar)), [])
    render_documents(radar)
    home = radar.folder.job(job.key)
    for path in (*home.iterdir(), home):
        os.utime(path, (0, 0))
    return job


def ban(radar, text):
    rewrite_knowledge(radar, "facts.md", new=f"## Never claim\n- {text}\n")


def status(radar, job):
    return jobs.get(radar.db, job.key).status


def files(radar, job, pattern="*"):
    return {path.name: path.read_bytes() for path in radar.folder.job(job.key).glob(pattern)}


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
def test_a_banned_sentence_leaves_a_ready_letter(radar, job, read):
    [old_pdf] = files(radar, job, "*.pdf").values()
    ban(radar, "the trading desk used them each morning")
    read(radar, job)
    assert status(radar, job) == "letter"
    assert not any(DESK.encode() in content or content == old_pdf for content in files(radar, job).values())
    assert "taken out" in jobs.steps(radar.db, job).letter.findings[0].reason


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
@pytest.mark.parametrize("text", ["I cut the forecast error by 23 %", "Ich habe ein Team von 9 Personen geleitet."])
def test_a_ban_in_other_words_makes_it_a_draft(radar, job, read, text):
    ban(radar, text)
    read(radar, job)
    assert status(radar, job) == "needs_you"
    assert list(files(radar, job)) == ["letter.md"]
    assert open_questions(radar, jobs.get(radar.db, job.key))


def test_a_line_taken_from_the_cv_is_asked_about_until_it_is_back(radar, job):
    cv = (radar.folder.knowledge / "cv.md").read_text("utf-8")
    [line] = [line for line in cv.splitlines() if "shift planning" in line]
    rewrite_knowledge(radar, "cv.md", line, "")
    job = with_edits(radar, job)
    [question] = open_questions(radar, job)
    assert job.status == "needs_you" and "shift planning" in question.quote
    rewrite_knowledge(radar, "cv.md", new=cv)
    assert with_edits(radar, job).status == "letter"


def test_a_fact_taken_back_unsettles_the_letter_that_rests_on_it(radar):
    job = stored_job(radar)
    job = finish(radar, job, composed(radar, job, paragraphs(radar, "I trained 77 apprentices.")), [])
    assert answer(radar, job.key, 1, True).status == "letter"
    rewrite_knowledge(radar, "facts.md", new="## Facts\n")
    recheck_letters(radar)
    assert status(radar, job) == "needs_you"


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("cv.md", "shift planning", "shift planing"),
        ("cv.md", "shift planning", "weekly shift planning"),
        ("cv.md", "\n", "\n\nSpeaks Romansh.\n"),
        ("facts.md", None, "## Never claim\n- I hold a pilot's licence.\n"),
        ("profile.yaml", "language: en", "language: en\nrules: {min_words: 440}"),
    ],
)
def test_a_change_that_does_not_concern_it_leaves_a_ready_letter_alone(radar, job, name, old, new):
    before = files(radar, job)
    rewrite_knowledge(radar, name, old, new)
    assert with_edits(radar, job).status == "letter"
    assert files(radar, job) == before


def test_a_ban_that_an_earlier_release_overlooked_is_applied(radar, job):
    ban(radar, DESK)
    known = state.get(radar.db, f"letter:{job.key}")
    del known["bans"]
    state.put(radar.db, f"letter:{job.key}", known)
    recheck_letters(radar)
    assert DESK.encode() not in files(radar, job)["letter.md"]


def test_an_unreadable_file_does_not_shield_the_letter(radar, job):
    (radar.folder.job(job.key) / "letter.md").write_text("\n")
    ban(radar, DESK)
    recheck_letters(radar)
    assert DESK not in [sentence.text for sentence in jobs.steps(radar.db, job).letter.sentences]


@pytest.mark.parametrize("ban_first", [False, True])
def test_a_sent_letter_stays_as_sent(radar, job, ban_first):
    before = files(radar, job)
    if ban_first:
        ban(radar, DESK)
    job = give_verdict(radar, job.key, "applied")
    ban(radar, DESK)
    for read in READERS.values():
        read(radar, job)
    assert files(radar, job) == before
    sent = applications.sent_letter(radar.db, applications.of_job(radar.db, job)).letter
    assert DESK in [sentence.text for sentence in sent.sentences]


def test_a_ban_on_an_overstatement_spares_the_true_sentence(radar):
    job = stored_job(radar)
    true = f"I took part in the working group on data protection {cite(radar, 'working group')}."
    job = finish(radar, job, composed(radar, job, paragraphs(radar, true)), [])
    ban(radar, "I led the working group on data protection.")
    assert with_edits(radar, job).status == "letter"


def test_an_old_version_does_not_bring_a_banned_claim_back(radar, job):
    edit_letter(radar, job.key, "Dear all,\n\nDo call me.")
    ban(radar, "Ich habe ein Team von 9 Personen geleitet.")
    assert with_edits(radar, job).status == "letter"
    assert restore_version(radar, job.key, 1).status == "needs_you"


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("profile.yaml", "language: en", "language: en\nrules: {min_score: 3, letters_per_day: 9}"),
        ("facts.md", None, "## Facts\n- I sail.\n"),
        ("facts.md", None, "## Never claim\n- I hold a pilot's licence.\n"),
    ],
)
def test_a_letter_that_a_change_cannot_concern_is_not_checked(radar, job, monkeypatch, name, old, new):
    rewrite_knowledge(radar, name, old, new)
    monkeypatch.setattr(finishing, "_rechecked", None)
    recheck_letters(radar)
    assert (to_check_again(radar), status(radar, job)) == ([], "letter")


@pytest.fixture
def draft(radar):
    job = stored_job(radar)
    return finish(radar, job, composed(radar, job, paragraphs(radar, "I trained 77 apprentices.")), [])


def test_a_draft_at_rest_follows_when_it_is_opened(radar, draft):
    for path in (radar.folder.job(draft.key), radar.folder.job(draft.key) / "letter.md"):
        os.utime(path, (0, 0))
    rewrite_knowledge(radar, "facts.md", new="## Facts\n- I trained 77 apprentices.\n")
    recheck_letters(radar)
    assert status(radar, draft) == "needs_you"
    assert with_edits(radar, draft).status == "letter"


def test_a_draft_with_only_the_skeptics_question_is_checked_once_that_is_answered(radar, monkeypatch):
    job = stored_job(radar)
    letter = composed(radar, job, paragraphs(radar))
    doubted = letter.sentences[2].text
    finish(radar, job, letter, [Finding(kind="fact", quote=doubted, reason="Not in the CV.")])
    with monkeypatch.context() as patch:
        patch.setattr(finishing, "checked", None)
        patch.setattr(checking, "check_letter", None)
        rewrite_knowledge(radar, "facts.md", new="## Facts\n- I sail.\n## Never claim\n- I hold a pilot's licence.\n")
        recheck_letters(radar)
    assert (to_check_again(radar), status(radar, job)) == ([], "needs_you")
    rewrite_knowledge(radar, "facts.md", new=f"## Facts\n- {doubted}\n")
    recheck_letters(radar)
    assert status(radar, job) == "letter"


def test_an_upgrade_alone_checks_no_draft_by_new_rules(radar, draft, monkeypatch):
    name = f"letter:{draft.key}"
    state.put(radar.db, name, state.get(radar.db, name) | {"knowledge": "0123456789abcdef"})
    monkeypatch.setattr(finishing, "checked", None)
    recheck_letters(radar)
    assert (to_check_again(radar), status(radar, draft)) == ([], "needs_you")


@pytest.mark.parametrize(
    "applicant", sorted(CASES.glob("overstatements/*/sentences.tsv"))[::2], ids=lambda p: p.parent.name
)
def test_the_quick_look_misses_no_ban_that_the_fact_check_finds(applicant):
    texts = [line.split("\t")[-1] for line in applicant.read_text("utf-8").splitlines()[1:]]
    cv = lines_of(applicant.with_name("cv.md").read_text("utf-8"))
    bans, sentences = texts + cv, [Sentence(text=text, cites=["C1"]) for text in texts]
    found = 0
    for text in random.Random(1).sample(bans, 12):
        for finding in check_facts(sentences, Sources(label("C", cv), {}, [text]), TODAY):
            if "facts.md bans" in finding.reason:
                found += 1
                assert may_state([finding.quote], [text]), (finding.quote, text)
    assert found
