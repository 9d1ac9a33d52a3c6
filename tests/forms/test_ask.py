import json
from contextlib import closing

import pytest

from job_radar_crew.actions import forms
from job_radar_crew.actions.cv import cv_status
from job_radar_crew.actions.readiness import readiness
from job_radar_crew.actions.verdicts import give_verdict, take_back
from job_radar_crew.forms.answers import answers_of
from job_radar_crew.forms.asked import read_forms
from job_radar_crew.knowledge.facts import add_ban
from job_radar_crew.knowledge.profile import Feed
from job_radar_crew.main import main
from job_radar_crew.settings import load_settings
from job_radar_crew.sources.feeds.questions import form_address
from job_radar_crew.store import jobs
from support.days import job_at, play
from support.model import Http
from support.portals import JSON, Portals

WHY, PROUD = "Why do you want to work here?", "What are you proud of?"
TRUE = "I built the data science team from 2 to 9 people [C8]."
PASSED = {"verdicts": {str(number): "ok" for number in range(1, 9)}}


def writes(model, *paragraphs, **options):
    model.on("ask", {"kind": "written", "paragraphs": paragraphs}, **options)


def add_to_profile(radar, lines):
    path = radar.folder.knowledge / "profile.yaml"
    path.write_text(f"{path.read_text()}{lines}\n")


@pytest.mark.parametrize("employer", ["Nordlys", "Aaretal"])
@pytest.mark.parametrize("question", [WHY, PROUD])
def test_the_sample_has_recorded_answers(command, employer, question):
    code, answer = command("ask", question, at=employer)
    assert (code, answer["state"], answer["recorded"], answer["findings"]) == (0, "ready", True, [])
    assert answer["words"] > 70
    assert answer["evidence"]
    assert "[" not in answer["answer"]
    assert "also led" not in answer["answer"]


def test_only_the_answer_goes_to_standard_output_and_the_calls_are_traced(played, command, capsys):
    assert main(["ask", job_at(played, "Nordlys").key, PROUD]) == 0
    printed = capsys.readouterr()
    assert printed.out.endswith(
        "I also took part in the company's working group on the revised Swiss data protection act.\n"
    )
    assert "recorded for the sample" in printed.err
    assert [call["task"] for call in command("trace")[1]][-4:] == ["ask", "ask_review", "ask", "ask_review"]


def test_the_sample_says_which_questions_it_knows(command):
    code, answer = command("ask", "How do you handle conflict?")
    assert (code, answer["answer"], WHY in answer["failure"]) == (1, None, True)


@pytest.mark.parametrize(
    ("flag", "unit", "most"), [("--chars", "characters", n) for n in (56, 255, 500)] + [("--words", "words", 30)]
)
def test_a_limit_is_never_passed(command, flag, unit, most):
    code, answer = command("ask", WHY, flag, str(most))
    assert (code, answer["answer"][-1]) == (0, ".")
    assert len(answer["answer"]) <= answer["characters"]
    assert 0 < answer[unit] <= most


def test_a_limit_that_no_sentence_fits_gives_no_answer(command):
    command("ask", WHY)
    code, answer = command("ask", WHY, "--chars", "20")
    assert (code, answer["answer"], "at most 20" in answer["failure"]) == (1, None, True)
    assert command("ask", WHY, "--chars", "2000")[1]["state"] == "ready"  # the longer one was not lost
    assert command("ask", WHY, "--chars", "5", "--own", "Because.")[0] == 2


@pytest.mark.parametrize(
    "claim",
    [
        "I built the data science team from 2 to 40 people [C8].",
        "I hold a PhD in Statistics [C34].",
        "I have worked with Kubernetes for years [A44].",
    ],
)
def test_the_fact_check_stops_an_overstatement(command, scripted, claim):
    writes(scripted, claim)
    code, answer = command("ask", "Tell us about your work with Kubernetes.")
    assert (code, answer["state"], answer["answer"]) == (1, "stopped", None)
    assert claim.partition(" [")[0] in answer["findings"][-1]["quote"]
    assert (len(scripted.asked("ask")), scripted.asked("ask_review")) == (4, [])


def test_the_skeptic_sees_the_question_and_stops_what_no_rule_can(command, scripted):
    writes(scripted, f"Yes. {TRUE}")
    scripted.on("ask_review", {"verdicts": {"1": "false", "2": "ok"}})
    code, answer = command("ask", "Have you managed more than fifty people?")
    assert (code, answer["state"], answer["findings"][0]["quote"]) == (1, "stopped", "Yes.")
    assert ["more than fifty" in request.prompt for request in scripted.asked("ask_review")] == [True, True]

    own = command("ask", "Have you managed more than fifty people?", "--own", "Yes. As a choir's chair.")[1]
    assert (own["state"], own["source"], own["findings"][0]["kind"]) == ("ready", "user", "doubt")


@pytest.mark.parametrize("task", ["ask", "ask_review"])
@pytest.mark.parametrize("reply", [Http(401), Http(500), "no JSON"])
def test_a_failed_call_keeps_the_answer_that_there_was(played, command, scripted, task, reply):
    before = command("ask", WHY)[1]
    scripted.on(task, reply)
    code, after = command("ask", WHY, "--write")
    assert (code, after["answer"]) == (1, before["answer"])
    assert after["failure"].startswith("No new answer was written")
    calls = len(scripted.requests)
    played.settings = load_settings(played.folder)
    play(played)
    assert len(scripted.requests) == calls  # no run pays for it again


def test_an_unexpected_error_fails_one_question_once(played, command, scripted, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("job_radar_crew.tasks.answering.write_answer", lambda *_: 1 / 0)
        code, answer = command("ask", WHY)
    assert code == 1 and "An unexpected ZeroDivisionError" in answer["failure"]
    played.settings = load_settings(played.folder)
    assert not play(played).failed and not scripted.asked("ask")


def test_a_spent_budget_stops_it_before_the_call(played, command, scripted):
    played.folder.env.write_text(f"{played.folder.env.read_text()}DAILY_TOKENS=10\n")
    code, answer = command("ask", WHY)
    assert (code, "budget" in answer["failure"], scripted.requests) == (1, True, [])


def test_the_profile_answers_without_a_model_and_nothing_private_reaches_one(played, command, scripted):
    assert "salary_expectation" in command("ask", "Expected salary")[1]["note"]
    add_to_profile(played, "salary_expectation: CHF 151'000\nwork_permit: C permit\nnotice_period: Three months")
    assert command("ask", "Expected salary")[1]["answer"] == "CHF 151'000"
    assert command("ask", "What is your gender?")[1]["state"] == "yours"
    command("ask", "What is your gender?", "--own", "Nonbinary")
    assert scripted.requests == []

    command("ask", WHY), command("ask", WHY), command("prepare")
    assert [request.task for request in scripted.requests] == ["ask", "ask_review", "prepare"]
    prompts = "".join(request.prompt for request in scripted.requests)
    private = ["touches the real world", "151'000", "135'000", "C permit", "Nonbinary", "Lindenweg", "Two days a week"]
    assert [text for text in private if text in prompts] == []


def test_user_and_model_can_both_overrule_the_word_list(played, command, scripted):
    question = "How do you keep a start date realistic?"
    assert command("ask", question)[1]["source"] == "profile"
    writes(scripted, TRUE, times=1)
    scripted.on("ask_review", PASSED)
    assert command("ask", question, "--write")[1]["source"] == "model"

    scripted.on("ask", {"kind": "applicant", "why": "Only you know."}, times=1)
    left = command("ask", "Which community do you belong to?")[1]
    assert (left["state"], left["note"].endswith("Only you know.")) == ("yours", True)
    add_to_profile(played, "notice_period: Three months")
    scripted.on("ask", {"kind": "notice"})
    assert command("ask", "How long are you still bound?")[1]["answer"] == "Three months"


def test_applying_freezes_the_answers_and_taking_it_back_thaws_them(played, command):
    add_to_profile(played, "notice_period: Three months")
    key, sent = job_at(played, "Nordlys").key, [command("ask", question)[1]["answer"] for question in (WHY, "Notice")]
    give_verdict(played, key, "applied")
    path = played.folder.knowledge / "profile.yaml"
    path.write_text(path.read_text().replace("Three months", "None"))
    add_ban(played.folder, "I want to work where a forecast changes somebody's day.", played.today)

    assert [(one["answer"], one["frozen"]) for one in command("ask")[1]] == [(text, True) for text in sent]
    for change in (["--write"], ["--own", "Money."], ["--remove"], ["--words", "5"]):
        assert "frozen" in command("ask", WHY, *change)[1]
    assert command("ask", "Who referred you?", "--own", "Nobody.")[1]["frozen"] is False

    take_back(played, key)
    assert [one["answer"] for one in command("ask")[1]] == [None, "None", "Nobody."]


def test_an_earlier_answer_is_reused_unless_it_speaks_of_the_other_employer(command):
    why, proud = (command("ask", question)[1] for question in (WHY, PROUD))
    taken = command("ask", "--reuse", str(proud["id"]), at="Aaretal")[1]
    assert (taken["answer"], taken["question"], taken["recorded"]) == (proud["answer"], PROUD, True)
    code, stopped = command("ask", "Warum wir?", "--reuse", str(why["id"]), at="Aaretal")
    assert (code, stopped["answer"]) == (1, None)
    assert "written about Nordlys Health" in stopped["findings"][0]["reason"]


def test_what_the_user_types_while_the_model_writes_wins(played, command, scripted):
    job = job_at(played, "Nordlys")

    def meanwhile(request):
        forms.answer_oneself(played, job, forms.question_for(played, job, WHY), "For the nurses.")

    scripted.on("ask_review", meanwhile)
    assert command("ask", WHY)[1]["answer"] == "For the nurses."


@pytest.mark.parametrize(
    "arguments", [[" "], ["?" * 9], ["a" * 2001], [WHY, "--chars", "0"], ["--write"], ["--reuse", "9"]]
)
def test_bad_input_stores_nothing(command, arguments):
    assert command("ask", *arguments)[0] == 2
    assert command("ask") == (0, [])


def test_a_greenhouse_forms_questions_are_listed_once_and_join_the_jobs_list(played, cases):
    detail = (cases / "feeds" / "greenhouse-detail.json").read_bytes()
    job = jobs.update(played.db, job_at(played, "Nordlys"), url=json.loads(detail)["absolute_url"])
    portals = Portals()
    portals.answers.get = lambda path: lambda handler: handler.reply(200, JSON, detail)
    with portals, closing(portals.fetcher()) as fetcher:
        read_forms(played, fetcher), read_forms(played, fetcher)
    assert portals.paths == ["/boards-api.greenhouse.io/v1/boards/anthropic/jobs/4461450008?questions=true"]

    answers = {answer.question: answer for answer in answers_of(played, job)}
    assert answers.keys().isdisjoint({"First Name", "Resume/CV"})
    assert (answers["Why Anthropic?"].limit.most, answers["LinkedIn Profile"].limit.most) == (400, 255)
    assert answers["Have you ever interviewed at Anthropic before?"].choices == ["Yes", "No"]
    assert not any(answer.pending for answer in answers.values())
    listed = {item.ad_says: item.state for item in readiness(played, job, cv_status(played, job), "en")}
    assert (listed["Cover letter"], listed["CV"], listed["Why Anthropic?"]) == ("done", "done", "open")
    assert "Additional Information" not in listed


@pytest.mark.parametrize(
    ("url", "found"),
    [
        ("https://boards.greenhouse.io/embed/job_app?for=acme&token=12", "acme/jobs/12"),
        ("https://job-boards.eu.greenhouse.io/acme/jobs/12?gh_src=x", "acme/jobs/12"),
        ("https://acme.example/careers?gh_jid=12", "acme/jobs/12"),
        ("https://other.example/careers?gh_jid=12", None),
        ("https://greenhouse.io.example/acme/jobs/12", None),
    ],
)
def test_where_a_form_is_asked_for(url, found):
    address = form_address([url], "", [Feed(url="https://boards.greenhouse.io/acme")])
    assert address == (found and f"https://boards-api.greenhouse.io/v1/boards/{found}?questions=true")


def test_the_jobs_list_names_an_unreadable_attachment_and_a_cv_without_sections(played, command):
    def listed():
        return {item["kind"]: (item["state"], item["note"]) for item in command("show")[1]["checklist"]}

    (attachments := played.folder.knowledge / "attachments").mkdir()
    (attachments / "diploma.pdf").write_bytes(b"no PDF")
    state, note = listed()["dossier"]
    assert (state, "diploma.pdf" in note, listed()["cv"][0]) == ("open", True, "done")
    (played.folder.knowledge / "cv.md").write_text("Lena Vogt has done many things.\n")
    state, note = listed()["cv"]
    assert (state, "section" in note) == ("open", True)
