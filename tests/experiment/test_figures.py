from datetime import date

import pytest

from job_radar_crew.experiment import wording
from job_radar_crew.experiment.conduct import Handled, add_verdicts, violations
from job_radar_crew.experiment.figures import Counts, Measured, Usage, Variant
from job_radar_crew.models import Job, Match, Research, Selection, Steps
from support.days import FIRMS, configure


def selected(number, score, verdict, company=""):
    company = company or FIRMS[number]
    job = Job(id=number, key=str(number), title="Lead", company=company, score=score, first_seen=date(2027, 1, 4))
    match = Match(score=score, criteria={}, requirements=[], risks=[], reason="")
    return Handled(job, Steps(match=match, select=Selection(verdict=verdict, why="")), {})


@pytest.mark.parametrize(
    ("verdicts", "broken"),
    [
        ([(9, "letter"), (8, "letter"), (7, "waitlist"), (7, "letter"), (6, "skipped")], []),
        ([(6, "letter")], ["letter, where the rules say skipped"]),
        ([(6, "waitlist")], ["waitlist, where the rules say skipped"]),
        ([(8, "hint")], ["hint, where the rules say letter"]),
        ([(8, "letter")] * 4, ["4 jobs were chosen"]),
        ([(8, "letter"), (8, "waitlist")], ["its score earns"]),
        ([(7, "letter")] * 3 + [(9, "waitlist")], ["its score earns"]),
        ([(9, "letter", "Zeder AG"), (8, "hint", "Zeder")], []),
        ([(8, "hint", "Zeder AG"), (8, "letter", "Zeder")], []),
        ([(9, "letter", "Zeder AG"), (8, "letter", "Zeder")], ["letter, where the rules say hint"]),
        ([(6, "skipped", "Zeder AG"), (8, "hint", "Zeder")], ["hint, where the rules say letter"]),
    ],
)
def test_the_coordinator_is_judged_by_the_python_rules(radar, verdicts, broken):
    configure(radar, scope="day")
    add_verdicts(radar, handled := [selected(number, *pair) for number, pair in enumerate(verdicts)])
    found = list(violations(radar, handled))
    assert len(found) == len(broken) and all(part in line for part, line in zip(broken, found, strict=True))


def test_research_beside_the_match_is_no_choice_of_a_letter(radar):
    one = selected(0, 3, "skipped")
    one.job.status, one.steps.research = "skipped", Research()
    add_verdicts(radar, [one])
    assert (one.given, one.due) == ("skipped", "skipped")


def summary(*trials):
    empty = dict.fromkeys(Usage.model_fields | Counts.model_fields, 0)
    empty |= {"ending": "finished", "tokens": 1, "done_by": {}}
    measured = [
        Measured(**empty | {"jobs": []} | trial, violations=[], stops=[], problems=[], timeline=[]) for trial in trials
    ]
    return Variant(model="m", variant="job-sequential", scope="job", process="sequential", trials=measured).summary()


def test_a_broken_trial_does_not_make_a_variant_look_quick_and_its_faults_still_count():
    figures = summary({"seconds": 30}, {"seconds": 40}, {"seconds": 1, "ending": "crashed", "jobs_lost": 18})
    assert (figures["seconds"], figures["complete_trials"], figures["jobs_lost"]) == (35, 2, 6)
    assert wording.spread(figures, "seconds") == "30.0–40.0"


def test_an_unknown_cost_stays_unknown():
    assert wording.figure(summary({"cost_usd": None}, {"cost_usd": 0.1}), "cost_usd") == "unknown"


def test_only_complete_trials_are_compared_and_an_overlap_is_said():
    default = summary({"seconds": 10}, {"seconds": 30})
    close, broken = wording.comparisons([default, summary({"seconds": 25}), summary({"ending": "timed out"})])
    assert "1.25 times the default's time" in close and "overlap" in close
    assert "no comparison" in broken


def test_the_table_of_jobs_shows_each_trials_outcome_against_its_own_scores():
    def trial(status, score, rules):
        fate = {"key": "a", "name": "Lead", "status": status, "score": score, "rules": rules, "lost": False}
        return {"jobs": [fate | {"agrees": status == rules}]}

    steady = summary(trial("skipped", 6, "skipped"), trial("skipped", 6, "skipped"))
    unruly = summary(trial("letter", 8, "letter"), trial("letter", 6, "skipped"))
    assert wording.job_rows([steady, unruly]) == [
        ("Lead", "skipped or letter", [("skipped 6", False), ("1 × letter 8; 1 × letter 6, not skipped", True)])
    ]
    assert (wording.agreement(steady), wording.agreement(unruly)) == ("2 of 2", "1 of 2")
