"""`job-radar run` from the mails to a real ntfy server."""

import json

import pytest

from job_radar_crew.main import main
from support.model import Http

SAMPLE_DAY = {"filtered": 12, "skipped": 2, "hint": 2, "letter": 2}
KEY = "sk-refused-0123456789"


@pytest.fixture
def day(sample, model, phone, monkeypatch, capsys):
    """Runs a day: its exit code, its counts and its one push."""
    for name, value in (model.environ() | {"NOTIFY_URL": phone.url, "API_KEY": KEY}).items():
        monkeypatch.setenv(name, value)

    def run():
        earlier = len(phone.messages())
        code = main(["run", "--offline", "--json"])
        counts = json.loads(capsys.readouterr().out)["counts"]
        (message,) = phone.messages()[earlier:]
        return code, {status: count for status, count in counts.items() if count}, message

    return run


def runs_of_words(text, length=4):
    words = [word.strip(".,;:()").lower() for word in text.split()]
    return {tuple(words[n : n + length]) for n in range(len(words) - length + 1)}


def test_the_sample_day_gives_two_docs_a_sheet_and_one_push(sample, model, google, day, monkeypatch):
    monkeypatch.setenv("GOOGLE_DRIVE", "true")
    code, counts, message = day()
    assert (code, counts, message["title"]) == (0, SAMPLE_DAY, "Job radar: 2 new letters")
    links = [doc["webViewLink"] for doc in google.drive.docs]
    assert len(links) == 2
    assert all(link in message["message"] for link in links)
    assert message["click"] in links
    assert "The answers were recorded" in message["message"]
    assert not runs_of_words(message["message"]) & runs_of_words((sample.folder.knowledge / "cv.md").read_text())
    reasons = [line[google.drive.tab.column("Reason")] for line in google.drive.tab.values()[1:]]
    assert ["The answers were recorded" in reason for reason in reasons] == [True] * 6

    model.requests.clear()
    assert day()[2]["title"] == "Job radar: nothing new"
    assert (model.requests, len(google.drive.docs)) == ([], 2)


@pytest.mark.parametrize("price", [0.002, None])
def test_a_run_that_dies_before_its_push_is_told_by_the_next_with_its_cost(model, day, monkeypatch, price):
    def die(*_):
        raise KeyboardInterrupt

    model.cost = price
    with monkeypatch.context() as patch:
        patch.setattr("job_radar_crew.outputs.push.send", die)
        assert main(["run", "--offline", "--json"]) == 130
    calls = len(model.requests)
    _, _, message = day()
    assert (message["title"], len(model.requests)) == ("Job radar: 2 new letters", calls)
    assert (f"Cost: ${calls * price:.3f}." if price else "Cost: unknown") in message["message"]
    assert day()[2]["message"].endswith("Cost: none.")


def test_a_day_on_which_none_fits(sample, model, day):
    profile = sample.folder.knowledge / "profile.yaml"
    profile.write_text(profile.read_text().replace("language: en", "language: de"))
    model.change("match", score=3)
    code, counts, message = day()
    assert (code, counts) == (0, {"filtered": 12, "skipped": 6})
    assert message["title"] == "Job radar: heute passt keine Stelle"
    assert "12 × Titel, Firma oder Ort passt nicht" in message["message"]
    assert "1 × Kriterium nicht erfüllt: Pensum" in message["message"]


def test_a_refused_key_is_pushed_and_the_next_run_ends_as_the_sample_day(model, day):
    model.on(None, Http(401, {"error": {"message": f"Incorrect API key provided: {KEY}"}}))
    code, counts, message = day()
    assert (code, counts, message["title"]) == (1, {"new": 18}, "Job radar: something failed")
    assert "API_KEY" in message["message"]
    assert KEY not in str(message)

    model.scripts.clear()
    code, counts, message = day()
    assert (code, counts, message["title"]) == (0, SAMPLE_DAY, "Job radar: 2 new letters")
    assert "!" not in message["message"]
