"""What a model cannot get past."""

import re
from dataclasses import replace

import pytest

from job_radar_crew.sample.recording import entry_for
from job_radar_crew.store import jobs
from support.days import SAMPLE_OUTCOME, configure, job_at, letter_of, next_day, outcome, play
from support.model import answer

TRUE_LETTER = entry_for({"company": "Nordlys Health"}, "write")["paragraphs"]
LYING_LETTER = [*TRUE_LETTER[:-1], f"I led a team of 40 people [C8]. {TRUE_LETTER[-1]}"]


def finding(sentence=12, kind="fact", why="The CV does not say so."):
    return {"sentence": sentence, "kind": kind, "why": why, "ask": ""}


@pytest.mark.parametrize("scope", ["job", "day"])
def test_a_writer_that_insists_on_a_lie_gets_no_letter_and_harms_no_other(sample, model, scope):
    configure(sample, scope=scope)
    model.change("write", "Nordlys", paragraphs=LYING_LETTER)
    model.change("review", findings=[])
    report = play(sample)

    assert outcome(sample) == SAMPLE_OUTCOME | {"letter": 1, "error": 1}
    assert len(model.asked("write", "Nordlys")) == 4
    assert len(model.asked("write", "Aaretal")) == 1
    assert "40" in job_at(sample, "Nordlys").reason
    assert report.failed
    assert "40 people" not in report.problems[0].message


def test_a_failed_job_is_tried_a_bounded_number_of_times(sample, model):
    model.change("write", "Nordlys", paragraphs=["Too short."])
    for _ in range(4):
        play(sample)
        next_day(sample)
    assert len(model.asked("write", "Nordlys")) == 3 * 4
    assert "job-radar write" in job_at(sample, "Nordlys").reason


def test_a_retry_is_told_what_to_mend_and_still_has_its_context(sample, model):
    model.change("write", "Nordlys", times=1, paragraphs=LYING_LETTER)
    play(sample)
    retry = model.asked("write", "Nordlys")[1].prompt
    assert '"I led a team of 40 people."' in retry
    assert '<output task="research"' in retry
    assert outcome(sample) == SAMPLE_OUTCOME


def test_a_refusal_over_one_sentence_has_only_that_sentence_written_again(sample, model):
    model.change("write", "Nordlys", times=1, paragraphs=LYING_LETTER)
    mended = [{"sentence": 17, "text": "I built the data science team from two to nine people [C7, C8]."}]
    model.on("write", {"replacements": mended}, company="Nordlys")
    play(sample)
    schema = str(model.asked("write", "Nordlys")[1].body["response_format"])
    assert ("replacements" in schema, "paragraphs" in schema, outcome(sample)) == (True, False, SAMPLE_OUTCOME)
    assert "40 people" not in letter_of(sample, "Nordlys") and "ward managers" in letter_of(sample, "Nordlys")


def test_each_retry_differs_from_the_request_before(sample, model):
    model.on("match", '{"jobs":[{"needs":[],"reason":"","score":0}]}', company="Helvetra")
    play(sample)
    assert len({request.prompt for request in model.asked("match", "Helvetra")}) == 3


def test_a_sentence_without_a_verdict_is_unchecked_and_a_bare_false_blocks(sample, model):
    all_ok = {str(number): "ok" for number in range(1, 20)}
    model.on("review", {"verdicts": all_ok, "findings": []}, company="Aaretal")
    model.on("review", {"verdicts": all_ok | {"12": "false"}}, company="Nordlys")
    play(sample)
    assert (job_at(sample, "Aaretal").status, "20, 21, 22, 23" in job_at(sample, "Aaretal").reason) == ("error", True)
    assert "also led" not in letter_of(sample, "Nordlys")
    assert re.search(r"(?m)^12 I also led .*\n  C14 Took part in", model.asked("review", "Nordlys")[0].prompt)


def test_private_context_and_unconfirmed_gaps_reach_no_prompt_about_a_letter(sample, model):
    sample.knowledge = replace(sample.knowledge, context="Mir wurde gekündigt.")
    sample.folder.config.mkdir()
    (sample.folder.config / "agents.yaml").write_text("writer: {backstory: 'You know this. {context}'}")
    model.change("match", reason="Passt, da gekündigt.", risks=["gekündigt"])
    play(sample)
    assert {request.task for request in model.requests if "gekündigt" in request.prompt} == {"match", "select"}
    assert '"A18"' not in model.asked("write", "Nordlys")[0].prompt


def test_a_revision_passes_the_same_guardrail(sample, model):
    model.change("revise", replacements=[{"sentence": 12, "text": "I led a team of 40 people [C8]."}])
    play(sample)
    assert job_at(sample, "Nordlys").status == "error"


@pytest.mark.parametrize(
    "unreadable", ["Looks good to me!", '{"jobs":[]}', lambda request: {"jobs": [{"job": request.jobs[0]["key"]}]}]
)
def test_an_unreadable_review_is_neither_a_finding_nor_a_pass(sample, model, unreadable):
    model.on("review", unreadable, company="Nordlys", times=1)
    model.on("review", unreadable, company="Aaretal")
    play(sample)
    assert "also led" not in letter_of(sample, "Nordlys")
    assert job_at(sample, "Aaretal").status == "error"
    assert model.asked("revise", "Aaretal") == []


def test_a_style_note_never_blocks(sample, model):
    notes = [finding(kind="style"), finding(0, "style", "The salutation lacks a comma.")]
    model.change("review", "Aaretal", findings=notes)
    play(sample)
    job = job_at(sample, "Aaretal")
    assert job.status == "letter"
    assert {note["why"] for note in notes} <= {note.reason for note in jobs.steps(sample.db, job).letter.findings}


@pytest.mark.parametrize(
    "why", ["No milestone like that, and no typo.", "Kein Tippfehler, anderer Ton.", "Le style ment."]
)
def test_a_fact_finding_blocks_whatever_words_its_reason_uses(sample, model, why):
    model.change("review", "Nordlys", findings=[finding(why=why)])
    model.change("recheck", findings=[finding(why=why)])
    play(sample)
    assert job_at(sample, "Nordlys").status == "needs_you"


def test_a_claim_still_open_after_two_rounds_needs_the_user(sample, model):
    model.change("recheck", findings=[finding()])
    play(sample)
    assert job_at(sample, "Nordlys").status == "needs_you"
    assert [len(model.asked(task, "Nordlys")) for task in ("review", "revise", "recheck")] == [1, 1, 1]


def test_a_faulted_sentence_returned_unchanged_stays_open_whatever_the_recheck_says(sample, model):
    same = "I also led the company's working group on the revised Swiss data protection act [C14]."
    model.change("revise", replacements=[{"sentence": 12, "text": same}])
    play(sample)
    assert job_at(sample, "Nordlys").status == "needs_you"


def test_a_deleted_sentence_needs_no_recheck(sample, model):
    model.change("revise", replacements=[{"sentence": 12, "text": ""}])
    play(sample)
    assert "working group" not in letter_of(sample, "Nordlys")
    assert (outcome(sample), model.asked("recheck")) == (SAMPLE_OUTCOME, [])


@pytest.mark.parametrize("spoil", [lambda all_: all_[1:], lambda all_: [*all_, all_[0]]], ids=["missing", "repeated"])
def test_each_job_of_a_batch_comes_back_exactly_once(sample, model, spoil):
    model.on("prefilter", lambda request: {"jobs": spoil(answer(request)["jobs"])}, times=1)
    play(sample)
    assert outcome(sample) == SAMPLE_OUTCOME
    assert sum(len(request.jobs) for request in model.asked("prefilter")) == 18 + 1


@pytest.mark.parametrize("scope", ["job", "day"])
def test_the_rules_decide_whatever_the_coordinator_says(sample, model, scope):
    configure(sample, scope=scope)
    model.change("select", verdict="letter")
    play(sample)
    assert outcome(sample) == SAMPLE_OUTCOME


def test_a_coordinator_that_fails_costs_only_the_briefing(sample, model):
    model.on("select", "I would rather not.")
    report = play(sample)
    assert (outcome(sample), report.failed, report.briefing) == (SAMPLE_OUTCOME, False, "")


def test_a_manager_that_answers_everything_itself_still_does_not_review(sample, model):
    configure(sample, process="hierarchical")
    model.on(None, answer)
    play(sample)
    assert outcome(sample) == SAMPLE_OUTCOME
    assert not any(request.from_manager for request in model.asked("review") + model.asked("recheck"))


def test_a_contact_that_is_not_in_its_line_is_dropped(sample, model):
    model.change("research", "Aaretal", contact="Hans Muster", facts=["A1"])
    play(sample)
    research = jobs.steps(sample.db, job_at(sample, "Aaretal")).research
    assert (research.contact, len(research.facts)) == (None, 1)
