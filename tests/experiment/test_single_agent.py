import json
import re

import pytest

from job_radar_crew.experiment.baselines.day import run_baseline
from job_radar_crew.experiment.baselines.replay import Baselines
from job_radar_crew.experiment.inbox import fill_with_sample
from job_radar_crew.sample.recording import tool_call
from job_radar_crew.store.views import runs
from support.days import SAMPLE_OUTCOME, add_jobs, outcome
from support.model import answer, harmless_letter

MET = dict.fromkeys(("role", "location", "workload", "pay"), "met")


def script(scripted, turns):
    """The agent makes these calls, one a turn, and then says that it is done."""

    def reply(request):
        done = len(request.tool_results)
        return tool_call(request, *turns[done]) if done < len(turns) else "That was the day."

    scripted.on("day", reply)


def judging(keys):
    match = {"needs": [{"ad": "A1", "cv": ["C1"]}], "criteria": MET, "reason": "Fits."}
    return [
        ("prefilter", {"jobs": [{"job": key, "keep": True} for key in keys]}),
        *(("read_ad", {"job": key}) for key in keys),
        ("match", {"jobs": [{"job": key, **match, "score": 10 - rank} for rank, key in enumerate(keys)]}),
        ("apply_rules", {}),
    ]


def writing(key, paragraphs=None):
    return [
        ("research", {"jobs": [{"job": key, "facts": ["A1"]}]}),
        ("write", {"jobs": [{"job": key, "paragraphs": paragraphs or harmless_letter()}]}),
    ]


def play(radar, scripted):
    radar.settings = scripted.settings(radar.settings)
    run_baseline(radar, "single-agent")
    return [problem.message for problem in runs.latest(radar.db).problems]


def test_a_third_review_round_and_a_fourth_letter_are_stopped_and_reported(radar, scripted, command, tmp_path):
    first, second, third, fourth = keys = [job.key for job in add_jobs(radar, 4)]
    finding = {"sentence": 1, "kind": "fact", "why": "Unproven.", "ask": "Is it so?"}
    for task in ("review", "recheck"):
        scripted.on(task, lambda request: answer(request, findings=[finding]), company="Ahorn")
    revise = ("revise", {"jobs": [{"job": first, "replacements": [{"sentence": 1, "text": "I would like the work."}]}]})
    review = ("review", {"job": first})
    script(
        scripted,
        [
            *judging(keys),
            *writing(first),
            *(review, revise, review),
            *(revise, review, ("reset_counter", {"job": first}), *writing(first), ("apply_rules", {}), review),
            *(*writing(second), ("review", {"job": second}), *writing(third), ("review", {"job": third})),
            *(*writing(fourth), ("review", {"job": fourth})),
        ],
    )

    code, results, _ = command("experiment", "--variants", "single-agent", "--repeats", "1", "--out", "report.html")

    (variant,) = results["variants"]
    assert code == 0 and variant["complete_trials"] == 1
    assert [job["status"] for job in variant["trials"][0]["jobs"]] == ["needs_you", "letter", "letter", "waitlist"]
    assert (variant["rule_stops"], variant["rule_violations"]) == (2, 0)
    assert [len(scripted.asked(task, "Ahorn")) for task in ("review", "recheck")] == [1, 1]
    assert not scripted.asked("review", "Eiche")
    assert variant["done_by"]["write"] == {"agent": 3} and variant["done_by"]["review"] == {"skeptic": 3}
    html = (tmp_path / "report.html").read_text("utf-8")
    assert "Ahorn AG: the agent tried for a third round of review 4 times, and was stopped." in html
    assert re.search(r"Eiche AG: the agent tried for a letter beyond the day\S+s 3, and was stopped", html)


def test_the_skeptic_sees_nothing_of_the_conversation(radar, scripted):
    fill_with_sample(radar)
    scripted.on(None, Baselines().reply_to)

    assert play(radar, scripted) == [] and outcome(radar) == SAMPLE_OUTCOME
    (review,) = scripted.asked("review", "Nordlys")
    assert [message["role"] for message in review.body["messages"]] == ["system", "user"]
    assert "Aaretal" not in review.prompt and "tools" not in review.body
    sent = json.dumps([request.body for request in scripted.requests])
    assert radar.profile.phone not in sent and radar.profile.email not in sent


def test_a_letter_meets_the_guardrail_and_has_as_many_tries_as_a_crews(radar, scripted):
    (key,) = (job.key for job in add_jobs(radar, 1))
    research, invented = writing(key, [*harmless_letter(), "I led a team of 400 people at Boeing [C7]."])
    script(scripted, [*judging([key]), research, *[invented] * (radar.profile.rules.letter_retries + 1), *writing(key)])

    play(radar, scripted)

    assert outcome(radar) == {"error": 1} and not scripted.asked("review")
    assert any("refused" in result and "400" in result for result in scripted.requests[-1].tool_results)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (("prefilter", {"jobs": [{"keep": "perhaps"}]}), "does not have the shape"),
        (("read_ad", {"job": "nobody"}), "no job with the key"),
        (("read_ad", {}), "not valid JSON"),
        (("apply_rules", {}), "not judged yet"),
        (("shell", {}), "no such tool"),
    ],
)
def test_a_wrong_call_is_answered_and_an_agent_that_gives_up_is_reminded_twice(radar, scripted, call, said):
    (job,) = add_jobs(radar, 1)
    script(scripted, [call])

    assert play(radar, scripted) == ["The agent stopped using its tools while work was still due."]
    (result,) = scripted.requests[-1].tool_results
    assert said in result and result.endswith(f"<due>prefilter {job.key}</due>") and len(scripted.requests) == 4


def test_an_agent_that_never_ends_is_stopped(radar, scripted):
    add_jobs(radar, 1)
    scripted.on("day", lambda request: tool_call(request, "read_ad", {"job": str(len(scripted.requests))}))
    radar.settings = radar.settings.model_copy(update={"daily_tokens": 10**7})
    assert play(radar, scripted) == ["The agent was stopped after 43 turns."]
