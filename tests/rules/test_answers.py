import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.models import SourcedLine
from job_radar_crew.tasks.answers import Answer, Rejected, by_job, read_answer
from job_radar_crew.tasks.briefs import as_data
from job_radar_crew.tasks.citations import cited
from job_radar_crew.tasks.matching import MatchEntry, to_match
from job_radar_crew.tasks.prefiltering import PrefilterEntry
from job_radar_crew.tasks.prompts import PLACEHOLDER
from job_radar_crew.tasks.researching import ResearchEntry, to_research

GOOD = '{"jobs":[{"job":"a1","keep":true}]}'
DRAFT = GOOD.replace("true", "false")


@pytest.mark.parametrize(
    "raw",
    [
        GOOD,
        f"```json\n{GOOD}\n```",
        f"<think>Perhaps {DRAFT}</think>{GOOD}",
        f"Perhaps {DRAFT}</think>\n{GOOD}",
        f"Sure! Here it is: {GOOD} Let me know {{if}} that helps.",
        f"First {DRAFT}, but on reflection {GOOD}",
        GOOD + "\t" * 100_000,
    ],
    ids=lambda raw: raw[:20],
)
def test_json_is_found_in_its_wrapping(raw):
    assert read_answer(raw, Answer[PrefilterEntry]).jobs[0].keep is True


@pytest.mark.parametrize(
    "raw",
    [
        '{"jobs":[{"job":"a1","keep":true,"why":"Fits, it seems.",},]}',
        "{'jobs': [{'job': 'a1', 'keep': True, 'why': 'Fits, it seems.'}]}",
        '```json\n{"jobs":[{"job":"a1","keep":true,"why":"Fits, it seems."}]\n```',
        '{"jobs":[{"job":"a1","keep":true\n"why":"Fits, it seems."}]}',
        '{"jobs":[{"job":"a1","keep":false,}]} Sorry: {"jobs":[{"job":"a1","keep":true,"why":"Fits, it seems."}]}',
    ],
)
def test_a_slip_in_the_syntax_costs_no_call(raw):
    (entry,) = read_answer(raw, Answer[PrefilterEntry]).jobs
    assert (entry.keep, entry.why) == (True, "Fits, it seems.")


def test_an_unescaped_quotation_stays_whole():
    raw = '{"jobs":[{"job":"a1","keep":false,"why":"The title says "Praktikum" twice."}]}'
    assert read_answer(raw, Answer[PrefilterEntry]).jobs[0].why == 'The title says "Praktikum" twice.'


def test_each_job_may_have_a_line_of_its_own():
    raw = '{"job":"a1","keep":true}\n{"job":"a2","keep":false}'
    assert [entry.keep for entry in read_answer(raw, Answer[PrefilterEntry]).jobs] == [True, False]


def test_a_break_with_only_white_space_around_it_is_not_quoted():
    with pytest.raises(Rejected) as refusal:
        read_answer('{"jobs": [' + "\t" * 100, Answer[PrefilterEntry])
    assert refusal.value.complaint == "not_json"


def test_a_draft_does_not_stand_in_for_its_broken_correction():
    with pytest.raises(Rejected) as refusal:
        read_answer(f"{DRAFT} No, rather: {GOOD[:-5]}", Answer[PrefilterEntry])
    assert refusal.value.complaint == "broken_json"


@given(st.data())
def test_an_answer_that_was_cut_off_is_refused_or_has_only_whole_entries(data):
    entries = [{"job": f"a{n}", "keep": False, "promise": 1, "why": 'Too junior, "Trainee" {sic}'} for n in range(3)]
    whole = json.dumps({"jobs": entries}, indent=data.draw(st.sampled_from([None, 2])))
    with suppress(Rejected):
        read = read_answer(whole[: data.draw(st.integers(0, len(whole)))], Answer[PrefilterEntry]).jobs
        assert [entry.model_dump() for entry in read] == entries[: len(read)]


@pytest.mark.parametrize(
    "raw",
    ["", "yes", GOOD[:-3], f"<think>{GOOD}", '{"jobs":[{"job":"a1"}]}', '{"a":' * 50_000],
    ids=lambda raw: raw[:20],
)
def test_a_broken_answer_is_never_repaired_into_one(raw):
    with pytest.raises(Rejected):
        read_answer(raw, Answer[PrefilterEntry])


@given(st.text(), st.text('{}[]":,jobskeptru1 '))
def test_any_text_is_read_or_rejected(text, jsonish):
    with suppress(Rejected):
        assert isinstance(read_answer(text + jsonish, Answer[PrefilterEntry]), Answer[PrefilterEntry])
    wrapped = json.dumps({"jobs": [{"job": "a1", "keep": True, "why": text.replace("think", "")}]})
    assert read_answer(wrapped, Answer[PrefilterEntry]).jobs[0].job == "a1"


@given(st.text("{}<>/ cvjob_"))
def test_outside_text_holds_no_placeholder_and_no_tag(text):
    assert not PLACEHOLDER.search(as_data(text))
    assert "</job" not in as_data(text)


AD = {"A1": "Knows SQL", "A2": "Nous ne recrutons plus pour ce poste."}
CV = {f"C{number}": f"line {number}" for number in range(1, 6)}
ENTRY = {"job": "a", "needs": [{"ad": "A1", "cv": ["C3"]}], "criteria": {"Pay": "met"}, "reason": "Fits.", "score": 8}


def match(settled=None, **fields):
    (entry,) = read_answer(json.dumps({"jobs": [ENTRY | fields]}), Answer[MatchEntry]).jobs
    return to_match(entry, ["pay"], AD, CV, settled or {})


@pytest.mark.parametrize(
    "fields",
    [
        {"criteria": {}},
        {"criteria": {"pay": "failed"}},
        {"criteria": {"pay": "failed: A9"}},
        {"state": "closed"},
        {"needs": [{"ad": "A7"}]},
        {"needs": [{"ad": "A1", "cv": ["C1", "C9"]}]},
        {"needs": [{"ad": "A1", "cv": ["Led a team of 3 people"]}]},
        {"needs": [{"ad": "A1", "evidence": ["C3"]}]},
        {"status": "closed: A2"},
        {"needs": []},
        {"reason": " "},
        {"score": "80/100"},
    ],
    ids=str,
)
def test_a_match_that_lacks_its_grounds_or_cites_no_real_line_is_asked_again(fields):
    with pytest.raises(Rejected):
        match(**fields)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (["cv:3"], "C3"),
        (["3"], "C3"),
        ([3, "c 4"], "C3 C4"),
        ("C3, C4", "C3 C4"),
        (["[C2-C4]"], "C2 C3 C4"),
        (["C1", "A1"], "C1"),
        (["C3: ran 35 hospitals"], "C3"),
        (["line 4"], "C4"),
        (None, ""),
        (["none"], ""),
    ],
)
def test_evidence_is_read_however_it_is_written(written, meant):
    (need,) = match(needs=[{"AD": "a1", "cv": written}]).requirements
    assert (need.text, list(need.evidence)) == ("Knows SQL", meant.split())


def test_a_language_level_is_no_label():
    assert cited(["C2: German C1"], {"C1": "Lena Berger", "C2": "German C1"}, "C") == ["C2"]


@pytest.mark.parametrize("score", [8, 8.5, "8", "8/10", "8,5 / 10"])
def test_a_score_is_read_however_it_is_written(score):
    assert match(score=score, risks=None).score == 8


@pytest.mark.parametrize(
    "raw",
    [
        '[{"job":"a1","keep":true}]',
        '{"job":"a1","keep":true,"why":null}',
        '{"Jobs":[{"Job":"A1","KEEP":"true","Promise":"2"}]}',
        '{"jobs":[{"keep":true}]}',
        '{"jobs":[{"key":"a2","keep":false},{"key":"a1","keep":true}]}',
    ],
)
def test_a_harmless_slip_in_the_shape_costs_no_call(raw):
    assert by_job(read_answer(raw, Answer[PrefilterEntry]).jobs, ["a1"])["a1"].keep is True


def test_a_failed_criterion_and_a_closed_ad_keep_their_line_and_python_has_the_last_word():
    judged = match(criteria={"pay": {"verdict": "Failed", "line": "A1"}}, state="closed: A2", partly=["A1"])
    assert (judged.against, judged.closed_by, judged.requirements[0].partly) == ({"pay": AD["A1"]}, AD["A2"], True)
    assert match({"pay": "met"}, criteria={"pay": "failed"}).criteria == {"pay": "met"}


@pytest.mark.parametrize(
    ("line", "ask", "kept", "limit"),
    [
        ("Höchstens 1'600 Zeichen, bitte.", {"kind": "max_characters", "value": "1600"}, True, 200),
        ("At most 150 words.", {"kind": "max_words", "value": "150 words"}, True, 150),
        ("At most 150 words.", {"kind": "max_words", "value": "100"}, False, None),
        ("Citez la référence RH-27/4.", {"kind": "reference", "value": "RH-27/4"}, True, None),
        ("En quinze lignes au plus.", {"kind": "short"}, True, 220),
        ("37 hours a week.", {"kind": "max_characters", "value": "37 hours"}, False, None),
        ("Citez la référence RH-27/4.", {"kind": "reference", "value": "RH-99"}, False, None),
    ],
)
def test_what_the_ad_asks_counts_only_as_its_line_says_it(line, ask, kept, limit):
    entry = ResearchEntry.model_validate({"facts": [], "asks": [ask | {"line": "A1"}]})
    research = to_research(entry, {"A1": SourcedLine(text=line)})
    assert (bool(research.asks), research.max_words) == (kept, limit)


@pytest.mark.parametrize(
    ("name", "line", "kept"),
    [("Anna Meier", "A1", True), ("Anna Meier", "A2", False), ("Ann", "A1", False), ("jobs@example.org", "A1", False)],
)
def test_a_contact_must_be_a_name_that_stands_in_its_line(name, line, kept):
    offered = {"A1": SourcedLine(text="Ask Anna Meier at jobs@example.org"), "A2": SourcedLine(text="We make pumps.")}
    research = to_research(ResearchEntry(job="a", facts=[], contact=name, contact_line=line), offered)
    assert bool(research.contact) == kept
