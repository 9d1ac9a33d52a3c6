import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.models import SourcedLine
from job_radar_crew.tasks.answers import Rejected, read_answer
from job_radar_crew.tasks.briefs import as_data
from job_radar_crew.tasks.matching import MatchEntry, to_match
from job_radar_crew.tasks.prefiltering import PrefilterAnswer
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
    assert read_answer(raw, PrefilterAnswer).jobs[0].keep is True


@pytest.mark.parametrize(
    "raw",
    ["", "yes", GOOD[:-3], f"<think>{GOOD}", '{"jobs":[{"job":"a1"}]}', '{"a":' * 50_000],
    ids=lambda raw: raw[:20],
)
def test_a_broken_answer_is_never_repaired_into_one(raw):
    with pytest.raises(Rejected):
        read_answer(raw, PrefilterAnswer)


@given(st.text(), st.text('{}[]":,jobskeptru1 '))
def test_any_text_is_read_or_rejected(text, jsonish):
    with suppress(Rejected):
        assert isinstance(read_answer(text + jsonish, PrefilterAnswer), PrefilterAnswer)
    wrapped = json.dumps({"jobs": [{"job": "a1", "keep": True, "why": text.replace("think", "")}]})
    assert read_answer(wrapped, PrefilterAnswer).jobs[0].job == "a1"


@given(st.text("{}<>/ cvjob_"))
def test_outside_text_holds_no_placeholder_and_no_tag(text):
    assert not PLACEHOLDER.search(as_data(text))
    assert "</job" not in as_data(text)


def match(**fields):
    entry = MatchEntry.model_validate({"job": "a", "needs": [], "met": ["Pay"], "reason": "", "score": 8} | fields)
    return to_match(entry, ["pay"], {"A1": "Knows SQL"}, {"C1": "SQL daily"})


@pytest.mark.parametrize("fields", [{"met": []}, {"failed": ["pay"]}, {"needs": [{"ad": "A7"}]}])
def test_a_match_names_each_criterion_once_and_only_real_ad_lines(fields):
    with pytest.raises(Rejected):
        match(**fields)


def test_only_the_applicants_real_lines_are_evidence():
    (need,) = match(needs=[{"ad": "a1", "cv": ["C1", "C9", "A1"]}]).requirements
    assert (need.text, need.evidence) == ("Knows SQL", {"C1": "SQL daily"})


@pytest.mark.parametrize(
    ("name", "line", "kept"),
    [("Anna Meier", "A1", True), ("Anna Meier", "A2", False), ("Ann", "A1", False), ("jobs@example.org", "A1", False)],
)
def test_a_contact_must_be_a_name_that_stands_in_its_line(name, line, kept):
    offered = {"A1": SourcedLine(text="Ask Anna Meier at jobs@example.org"), "A2": SourcedLine(text="We make pumps.")}
    research = to_research(ResearchEntry(job="a", facts=[], contact=name, contact_line=line), offered)
    assert bool(research.contact) == kept
