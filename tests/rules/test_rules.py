from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.letters.evidence import relabel
from job_radar_crew.models import Application, Job, Match
from job_radar_crew.rules import months_between, rule_on

TODAY = date(2027, 1, 4)
JOB = Job(id=1, key="abc123", title="Head of Data", company="Nordlicht AG", first_seen=TODAY)


def verdict(score=8, earlier=(), job=JOB, **criteria):
    match = Match(score=score, criteria=criteria, requirements=[], risks=[], reason="")
    return rule_on(job, match, earlier, Profile(name="Anna"), TODAY).verdict


@pytest.mark.parametrize(
    ("score", "criteria", "expected"),
    [
        (7, {"pay": "met"}, "letter"),
        (6, {"pay": "met"}, "skipped"),
        (7, {"pay": "not_stated"}, "letter"),
        (10, {"pay": "met", "workload": "failed"}, "skipped"),
    ],
)
def test_a_recommendation_needs_the_score_and_no_failed_criterion(score, criteria, expected):
    assert verdict(score, **criteria) == expected


@pytest.mark.parametrize(
    ("company", "title", "sent", "expected"),
    [
        ("Nordlicht", "Accountant", date(2026, 10, 4), "letter"),
        ("Nordlicht", "Accountant", date(2026, 10, 5), "hint"),
        ("NORDLICHT AG", "Head of Data (m/w/d)", date(2020, 1, 1), "hint"),
        ("Nordlicht AG", "", date(2020, 1, 1), "hint"),
        ("Nordlicht AG", "Accountant", None, "hint"),
        ("Südwind AG", "Head of Data", TODAY, "letter"),
        ("F. Amrein-Nordlicht AG", "Head of Data", TODAY, "hint"),
    ],
)
def test_an_earlier_application_is_a_hint_unless_provably_another_role_and_long_ago(company, title, sent, expected):
    assert verdict(earlier=[Application(company=company, title=title, sent=sent)]) == expected


def test_an_unknown_employer_matches_no_application():
    assert verdict(earlier=[Application(company="")], job=JOB.model_copy(update={"company": ""})) == "letter"


@given(st.integers(0, 10), st.lists(st.sampled_from(["met", "failed", "not_stated"]), max_size=5), st.booleans())
def test_a_letter_is_recommended_exactly_when_all_rules_allow(score, outcomes, applied):
    earlier = [Application(company="Nordlicht")] * applied
    ruled = verdict(score, earlier, **{f"criterion{n}": outcome for n, outcome in enumerate(outcomes)})
    assert (ruled == "letter") == (score >= 7 and "failed" not in outcomes and not applied)


@given(st.dates(date(2000, 1, 1), date(2040, 1, 1)), st.integers(0, 2000))
def test_months_are_whole_and_never_counted_early(start, days):
    months = months_between(start, start + timedelta(days))
    assert months * 28 <= days < (months + 1) * 31 + 3


def test_a_citation_follows_its_line_when_the_cv_is_edited():
    cited = {"C1": "Led 8 people", "C2": "Removed since"}
    assert relabel(cited, {"C1": "A new line", "C2": "Led 8 people", "A1": "Removed since"}) == {"C1": "C2"}
