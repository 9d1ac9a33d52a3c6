"""From a run's open question, through the terminal, to a finished letter."""

import pytest

from job_radar_crew.main import main
from job_radar_crew.store import jobs
from support.days import job_at, letter_of, play

OVERSTATED = "I chaired the company's working group on the revised Swiss data protection act."


@pytest.fixture
def draft(sample, model, monkeypatch):
    """The writer's revision still overstates, and the skeptic says so again."""
    model.change("revise", times=1, replacements=[{"sentence": 12, "text": f"{OVERSTATED} [C14]"}])
    model.change("recheck", times=1, findings=[{"sentence": 12, "kind": "fact", "why": "Took part.", "ask": ""}])
    play(sample)
    for name, value in model.environ().items():
        monkeypatch.setenv(name, value)
    model.requests.clear()
    job = job_at(sample, "Nordlys")
    assert job.status == "needs_you"
    return job


@pytest.mark.parametrize(
    ("how", "tasks"),
    [(["--yes"], set()), (["--no"], set()), (["--correct", "No, only a member"], {"revise", "recheck"})],
)
def test_an_answer_finishes_the_letter_with_no_more_calls_than_it_needs(sample, model, draft, how, tasks):
    assert main(["answer", draft.key, *how]) == 0
    assert jobs.get(sample.db, draft.key).status == "letter"
    assert {request.task for request in model.requests} == tasks
    assert all("only a member" in request.prompt for request in model.asked("revise"))
    assert (OVERSTATED in letter_of(sample, "Nordlys")) is (how == ["--yes"])
    assert "DRAFT" not in letter_of(sample, "Nordlys")
    assert any(sample.folder.job(draft.key).glob("*.pdf"))
