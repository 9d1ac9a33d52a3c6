import json

import pytest

from job_radar_crew.experiment.baselines import words
from job_radar_crew.experiment.baselines.day import run_baseline
from job_radar_crew.experiment.baselines.replay import Baselines, tutorial_task
from job_radar_crew.experiment.inbox import fill_with_sample
from job_radar_crew.letters.citations import cited_sentences
from job_radar_crew.models import TASKS
from job_radar_crew.sample.recording import recording, tool_call
from job_radar_crew.store import jobs, measures
from job_radar_crew.store.views import runs
from support.days import SAMPLE_OUTCOME, job_at, outcome
from support.model import Http

pytestmark = pytest.mark.filterwarnings("ignore:.*will prevent checkpointing")


@pytest.fixture
def play(radar, model):
    """Plays the sample day. A keyword names a task, with a function from the recorded answer to the one to give."""

    def run(recorded=None, **changes):
        recorded = recorded or Baselines()

        def reply(request):
            if not tutorial_task(request):  # CrewAI asks for an unreadable answer to be converted
                return "No."
            usual, change = recorded.reply_to(request), changes.get(tutorial_task(request))
            return change(json.loads(usual["content"])) if change and usual["content"] else usual

        model.on(None, reply)
        fill_with_sample(radar)
        radar.settings = model.settings(radar.settings, scope="day")
        run_baseline(radar, "tutorial")
        return [problem.message for problem in runs.latest(radar.db).problems]

    return run


def test_it_has_our_eight_tasks_and_says_what_our_recording_says(radar, model, play):
    assert play() == [] and outcome(radar) == SAMPLE_OUTCOME

    assert tuple(words("tutorial")["tasks"]) == TASKS
    turns = dict.fromkeys(TASKS, 1) | {"match": 7, "research": 3}  # one for each ad, and the answer
    assert [call.task for call in measures.all_calls(radar.db)] == [t for t in TASKS for _ in range(turns[t])]
    for company in ("Aaretal Energie", "Nordlys Health"):
        ours = recording()["jobs"][company]["write"]["paragraphs"]
        draft = jobs.steps(radar.db, job_at(radar, company)).write
        assert [one.text for one in draft.sentences] == [one.text for part in ours for one in cited_sentences(part)]
    steps = jobs.steps(radar.db, job_at(radar, "Nordlys"))
    (changed,) = (one.text for one in steps.revise.sentences if one not in steps.write.sentences)
    assert "took part in" in changed and steps.review.findings[0].quote.startswith("I also led")
    assert not jobs.steps(radar.db, job_at(radar, "Aaretal")).revise

    sent = json.dumps([request.body for request in model.requests])
    assert not [secret for secret in (radar.profile.phone, radar.profile.email, "Rhone Medical") if secret in sent]
    assert not [one for one in model.requests if tutorial_task(one) == "research" and "Aarewerk" in one.prompt]


def test_a_models_usual_slips_do_not_sink_it(radar, model, play):
    def fenced(answer):
        return f"<think>Let me see.</think>Here it is:\n```json\n{json.dumps(answer, indent=2)}\n```"

    tries = iter([lambda answer: {"jobs": [one | {"paragraphs": ["Hire me."]} for one in answer["jobs"]]}, fenced])

    problems = play(**dict.fromkeys(TASKS, fenced) | {"write": lambda answer: next(tries)(answer)})

    assert problems == [] and outcome(radar) == SAMPLE_OUTCOME
    (refused,) = (call for call in measures.all_calls(radar.db) if call.rejected)
    retry = [request for request in model.requests if tutorial_task(request) == "write"][1]
    assert "has 2 words" in refused.rejected and "35 hospitals" in retry.prompt


def test_a_letter_counts_only_if_its_last_review_passed_it(radar, play):
    def only_the_faulted(answer):
        return {"jobs": [one for one in answer["jobs"] if one["findings"]]}

    play(review=only_the_faulted, revise=lambda answer: {"jobs": []}, recheck=lambda answer: {"jobs": []})
    assert (job_at(radar, "Aaretal").status, job_at(radar, "Nordlys").status) == ("new", "needs_you")


@pytest.mark.parametrize(
    ("reply", "said"), [("I cannot decide.", "The crew broke off at select"), (Http(401), "refused")]
)
def test_a_crew_that_breaks_off_keeps_what_it_had_and_says_why(radar, play, reply, said):
    (problem,) = play(select=lambda answer: reply)
    assert said in problem and outcome(radar) == {"filtered": 12, "new": 6} and job_at(radar, "Aaretal").score == 9


def test_a_model_may_load_all_ads_in_one_turn_and_ask_for_one_that_is_not_there(radar, model, play):
    class AllAtOnce(Baselines):
        def reply_to(self, request):
            if tutorial_task(request) != "match" or len(request.body["messages"]) > 2:
                return super().reply_to(request)
            keys = [*jobs.keys_with_status(radar.db, "new"), "nobody"]
            calls = [tool_call(request, "load_ad", {"job": key})["tool_calls"][0] | {"id": key} for key in keys]
            return {"role": "assistant", "content": None, "tool_calls": calls}

    assert play(AllAtOnce()) == [] and outcome(radar) == SAMPLE_OUTCOME
    _, answered = (request for request in model.requests if tutorial_task(request) == "match")
    assert 'no job with the key "nobody"' in answered.prompt
