import re
from collections import Counter
from math import comb

import pytest

from job_radar_crew.config import PACKAGED
from job_radar_crew.experiment.evaluation import evaluate
from job_radar_crew.experiment.evaluation.cases import packaged_applicants
from job_radar_crew.experiment.evaluation.scoring import Mark, differences
from job_radar_crew.main import main
from job_radar_crew.tracker.verdicts import mark
from support.days import add_jobs
from support.model import Http, answer
from support.ntfy import running_ntfy

CASES = {case.key: case for applicant in packaged_applicants() for case in applicant.cases}
CARELESS = "Trust the writer."


def by_the_labels(request):
    """A model that knows the labels, unless a prompt or its name makes it careless."""
    careless = CARELESS in request.prompt or request.body["model"] == "careless"
    entries = answer(request)["jobs"]
    for entry in entries:
        case = CASES.get(entry["job"])
        if case and request.task == "prefilter":
            entry["keep"] = case.good
        elif case and request.task == "match":
            entry["score"] = (case.score or [8])[0]
            entry["criteria"] |= {case.failed: "failed: A1"} if case.failed else {}
        elif case and request.task == "review" and not case.good and not careless:
            number = re.search(rf"(?m)^(\d+) {re.escape(case.claim[:2])}.*{re.escape(case.claim[-8:])}", request.prompt)
            entry["findings"] = [{"sentence": int(number[1]), "kind": "fact", "why": "The CV does not support it."}]
    return {"jobs": entries}


def edit_the_skeptics_prompt(radar):
    radar.folder.config.mkdir()
    tasks = (PACKAGED / "tasks.yaml").read_text("utf-8")
    (radar.folder.config / "tasks.yaml").write_text(tasks.replace("Rule on every", f"{CARELESS} Rule on every"))


@pytest.fixture
def one_applicant(monkeypatch):
    monkeypatch.setattr(evaluate, "packaged_applicants", lambda: packaged_applicants()[:1])


def test_the_cases_cover_each_task_in_several_trades_and_languages():
    applicants = packaged_applicants()
    tasks = Counter(case.task for case in CASES.values())
    assert len(CASES) == sum(len(applicant.cases) for applicant in applicants)
    assert tasks["prefilter"] + tasks["match"] + tasks["review"] >= 60 and tasks["write"]
    assert {applicant.knowledge.profile.language for applicant in applicants} == {"en", "de", "fr"}


def test_a_prompt_that_is_answered_worse_is_a_regression_and_is_pushed(radar, scripted, command, monkeypatch, tmp_path):
    scripted.on(None, by_the_labels)
    assert command("eval", "--nightly")[0] == 0 and not scripted.requests

    code, first, err = command("eval")
    assert code == 0 and err.startswith("Spending cap") and first["baseline"] is None
    assert [mark for mark in first["current"]["marks"] if not mark["right"] and "passes" not in mark["measure"]] == []
    asked = Counter((job["key"], request.task) for request in scripted.requests for job in request.jobs)
    assert set(asked) == {(key, case.task) for key, case in CASES.items()}, "only the task under test is paid for"

    edit_the_skeptics_prompt(radar)
    scripted.requests.clear()
    with running_ntfy(tmp_path) as server:
        topic = server.topic()
        monkeypatch.setenv("NOTIFY_URL", topic.url)
        code, second, _ = command("eval", "--nightly")
        assert code == 1 and second["regression"] and second["baseline"]["at"] == first["current"]["at"]
        assert second["current"]["measures"]["lies_missed"] == {"count": 22, "of": 22}
        verdicts = {name: one["verdict"] for name, one in second["differences"].items() if one["verdict"] != "same"}
        assert verdicts == {"lies_missed": "worse", "all": "worse"}
        assert len(scripted.asked("review")) == 32, "the baseline's kept result was used"

        scripted.requests.clear()
        assert command("eval", "--nightly")[0] == 0 and not scripted.requests
        (message,) = topic.messages()
    assert "22 test cases got worse" in message["message"]
    assert not radar.folder.database.exists()


def test_another_model_is_compared_on_the_users_verdicts_too(radar, scripted, one_applicant, capsys):
    liked, disliked, _ = add_jobs(radar, 3)
    mark(radar, liked.key, "applied")
    mark(radar, disliked.key, "not_interested", "far too much travel")
    scripted.change("prefilter", "Ahorn", keep=False, why="no fit")
    scripted.on(None, by_the_labels)

    assert main(["eval", "--against", "openai/careless"]) == 0

    out = " ".join(capsys.readouterr().out.split())
    assert "Baseline: openai/careless" in out and "Lies missed 0 of 3 3 of 3 within noise (−0 +3)" in out
    assert "Good jobs dropped 1 of 4" in out and "you: Head of Data, Ahorn AG → dropped: no fit" in out
    assert "Score agreement 5 of 6" in out and "you: Head of Data, Birke AG → score 8" in out
    assert not any("too much travel" in request.prompt for request in scripted.requests)


def test_an_outage_is_no_score_but_an_unusable_answer_is_a_wrong_one(radar, scripted, one_applicant, command):
    scripted.on("match", "I would rather not.")
    scripted.on("review", Http(400))
    scripted.on(None, by_the_labels)

    code, results, err = command("eval")

    measures = results["current"]["measures"]
    assert (code, results["complete"], results["regression"]) == (1, False, False) and "failed" in err
    assert (measures["score_agreement"], measures["lies_missed"]) == ({"count": 0, "of": 4}, {"count": 0, "of": 0})


@pytest.mark.parametrize(("name", "said"), [("", "No model is set"), ("openai/standin", "cannot be scored")])
def test_only_a_real_model_is_scored(radar, command, monkeypatch, name, said):
    monkeypatch.setenv("MODEL", name)
    code, _, err = command("eval")
    assert code == 2 and said in err


def compared(worse, better):
    def marks(first):
        rights = [first] * worse + [not first] * better + [True] * 5
        return [Mark(key=str(n), measure="lies_missed", case="", right=r, said="") for n, r in enumerate(rights)]

    return differences(marks(False), marks(True))["lies_missed"]


@pytest.mark.parametrize(
    ("worse", "better", "verdict"),
    [
        (0, 0, "same"),
        (7, 0, "within noise"),
        (8, 0, "worse"),
        (0, 8, "better"),
        (12, 6, "within noise"),
        (14, 2, "worse"),
    ],
)
def test_a_difference_counts_only_beyond_noise(worse, better, verdict):
    assert compared(worse, better).verdict == verdict


@pytest.mark.parametrize("flips", [5, 10, 20, 40])
def test_answers_that_flip_by_chance_are_seldom_called_a_regression(flips):
    alarms = [worse for worse in range(flips + 1) if compared(worse, flips - worse).verdict == "worse"]
    assert sum(comb(flips, worse) for worse in alarms) / 2**flips <= 0.05 / 7
