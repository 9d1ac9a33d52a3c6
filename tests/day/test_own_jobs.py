"""A job of the user's own through a run: named by the matcher, corrected, given another ad, deleted."""

import pytest
from pypdfium2 import PdfDocument

from job_radar_crew.actions.add import add_job
from job_radar_crew.actions.corrections import edit_job
from job_radar_crew.actions.jobs import ask_for_score, bring_back, delete_job, join, split
from job_radar_crew.actions.verdicts import give_verdict
from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.letters import renaming, versions
from job_radar_crew.main import main
from job_radar_crew.models import Posting
from job_radar_crew.store import applications, jobs, preparations
from job_radar_crew.store.preparations import Preparation
from support.days import ad_text, configure, empty_inbox, job_at, next_day, play
from support.model import answer, harmless_letter

PROSE = f"Since the spring our town, Thun, has lacked a data steward, and so has zedernwerk.\n{ad_text('our')}"
NAMES = {"title": "Data Steward", "company": "Zedernwerk", "place": "Thun"}
HEADED = f"Head of Data\nAhorn AG, Bern\n\n{ad_text('the new')}"


@pytest.fixture
def own(sample):
    empty_inbox(sample)
    return sample


def run(radar, job):
    play(radar, only=job.key)
    return jobs.get(radar.db, job.key)


def reads(model, **names):
    model.on("match", lambda request: answer(request, **NAMES | names))


def letter_of(radar, job):
    return jobs.steps(radar.db, job).letter


def alert(radar, **fields):
    card = {"title": "Data Steward", "company": "Zedernwerk AG", "location": "Thun", "source": "portal"}
    return store_postings(radar, [Posting(url="https://jobs.example.com/view/4711", **card | fields)])[0]


def test_the_matcher_names_an_ad_in_the_same_call_and_a_later_alert_is_that_job(own, model):
    reads(model)
    job = run(own, add_job(own, PROSE))
    assert (job.title, job.company, job.location, job.status) == (*NAMES.values(), "letter")
    assert "Data Steward" in letter_of(own, job).subject
    (asked,) = model.asked("match")
    assert asked.jobs[0]["lacks"] == "title, company, place"
    assert alert(own).key == add_job(own, PROSE).key == job.key


def test_names_are_asked_only_where_they_lack(own, model):
    reads(model, title="plans", company="team")
    job = run(own, add_job(own, HEADED))
    assert (job.title, job.company) == ("Head of Data", "Ahorn AG")
    assert '"title":' not in model.asked("match")[0].prompt


@pytest.mark.parametrize("title", ["", "n/a", "Senior Data Steward", "Stew", "Zedernwerk", "Zedernwerk logo"])
def test_without_a_title_that_the_ad_bears_out_the_job_asks(own, model, title):
    reads(model, title=title)
    job = run(own, add_job(own, f"{PROSE}\nZedernwerk logo"))
    play(own)
    assert (job.title, job.status, job.score, model.asked("write")) == ("", "needs_you", 8, [])
    job = run(own, edit_job(own, job.key, title="Data Steward"))
    assert (job.status, len(model.asked("match"))) == ("letter", 1)


def test_an_earlier_application_is_weighed_under_the_new_name(own, model):
    (own.folder.knowledge / "applications.csv").write_text("company,title,date\nZedernwerk AG,Analyst,2026-12-01\n")
    reads(model)
    assert run(own, add_job(own, PROSE)).status == "hint"


def test_an_excluded_word_holds_the_letter_until_the_job_is_brought_back(own, model):
    own.profile.exclude.append("Steward")
    reads(model)
    job = run(own, add_job(own, PROSE))
    assert (job.status, job.score, "Steward" in job.reason) == ("filtered", 8, True)
    assert run(own, bring_back(own, job.key)).status == "letter"


@pytest.mark.parametrize("applied", [False, True])
def test_a_duplicate_is_joined_once_named(own, model, applied):
    known = jobs.update(own.db, alert(own), status="needs_ad")
    if applied:
        give_verdict(own, known.key, "applied")
    reads(model)
    job = run(own, add_job(own, PROSE))
    assert jobs.select(own.db) == [job] == [jobs.get(own.db, known.key)]
    assert len(model.asked("write")) == (not applied)
    assert len(split(own, job.key)) == 2


def test_a_correction_reaches_the_head_and_the_documents(own):
    job = run(own, add_job(own, HEADED))
    told = {"title": "Data Lead", "company": "Bärlauch GmbH", "location": "Olten", "contact": "Ms Anna Meier"}
    job = edit_job(own, job.key, **told)
    letter = letter_of(own, job)
    assert (job.status, letter.recipient) == ("letter", ["Bärlauch GmbH", "Ms Anna Meier", "Olten"])
    assert letter.salutation.startswith("Dear Ms Meier")
    (pdf,) = own.folder.job(job.key).glob("*.pdf")
    text = PdfDocument(pdf.read_bytes())[0].get_textpage().get_text_bounded()
    assert ("Data Lead" in text, "Bärlauch" in text, "Ahorn" in text + pdf.name) == (True, True, False)


@pytest.mark.parametrize(
    ("present", "before", "after", "expected"),
    [
        ("A|Weg 1|3000 Bern", "A|Bern", "B|Bern", "B|Weg 1|3000 Bern"),
        ("A|Weg 1|Bern", "A|Bern", "A|Eva Roth|Bern", "A|Eva Roth|Weg 1|Bern"),
        ("A|Weg 1|Bern", "A|Bern", "A|Thun", "A|Weg 1|Thun"),
        ("A|Eva Roth|Bern", "A|Eva Roth|Bern", "A|Bern", "A|Bern"),
        ("", "", "A|Bern", "A|Bern"),
    ],
)
def test_lines_that_the_user_gave_the_address_stay(present, before, after, expected):
    lines = (list(filter(None, each.split("|"))) for each in (present, before, after))
    assert "|".join(renaming._with_lines(*lines)) == expected


def test_a_sentence_with_the_wrong_employer_makes_a_draft(own, model):
    first, *others = harmless_letter()
    model.change("write", paragraphs=[f"I would be glad to join Ahorn AG. {first}", *others])
    job = edit_job(own, run(own, add_job(own, HEADED)).key, company="Birke AG")
    assert (job.status, "join Ahorn AG" in job.reason) == ("needs_you", True)


def test_no_run_overwrites_a_correction_not_even_one_under_way(own, model):
    job = add_job(own, PROSE)
    model.on("match", lambda request: edit_job(own, job.key, title="Archivist", location="Olten") and None)
    model.on("review", lambda request: edit_job(own, job.key, company="Birke AG") and None)
    job = run(own, job)
    assert (letter_of(own, job).recipient, "Archivist" in letter_of(own, job).subject) == (["Birke AG", "Olten"], True)
    job = add_job(own, HEADED, job.key)
    assert (job.title, job.company, job.location) == ("Archivist", "Birke AG", "Olten")


def test_another_language_has_the_letter_written_anew(own, model):
    job = edit_job(own, run(own, add_job(own, HEADED)).key, language="DE")
    assert (job.status, letter_of(own, job), list(own.folder.job(job.key).glob("*.pdf"))) == ("new", None, [])
    run(own, job)
    assert "German" in model.asked("write")[-1].jobs[0]["language"]


@pytest.mark.parametrize("given", [{"title": " "}, {"company": "x" * 201}, {"language": "it"}, {"contact": "hr@a.ch"}])
def test_a_correction_that_cannot_be_used_changes_nothing(radar, given):
    job = add_job(radar, HEADED)
    with pytest.raises(InputError):
        edit_job(radar, job.key, location="Thun", **given)
    assert jobs.get(radar.db, job.key) == job


def test_a_wrong_paste_is_replaced_after_its_letter_unless_that_was_sent(own, model):
    reads(model)
    job = run(own, add_job(own, PROSE))
    job = run(own, add_job(own, HEADED, job.key))
    subjects = [version.letter.subject for version in versions.versions_of(own, job)]
    assert (job.status, "Data Steward" in subjects[0], "Head of Data" in subjects[1]) == ("letter", True, True)
    give_verdict(own, job.key, "applied")
    with pytest.raises(UsageError, match="was sent"):
        add_job(own, PROSE, job.key)


def test_a_run_drops_its_answer_about_an_ad_that_was_replaced_meanwhile(own, model):
    job = add_job(own, PROSE)
    model.on("match", lambda request: add_job(own, HEADED, job.key) and None, times=1)
    assert (run(own, job).score, model.asked("write")) == (None, [])
    assert run(own, job).status == "letter"


def test_a_deleted_job_stays_away_until_it_is_undone_or_added(own, model):
    job = delete_job(own, alert(own).key)
    next_day(own)
    alert(own)
    store_postings(own, [Posting(title=job.title, company=job.company, location="Thun", url="https://b.example/9")])
    assert (play(own).changed, jobs.select(own.db), model.requests) == ([], [], [])
    with pytest.raises(UsageError, match="is deleted"):
        ask_for_score(own, job.key)
    assert [delete_job(own, job.key, undo=True).key] == [each.key for each in jobs.select(own.db)]
    added = delete_job(own, add_job(own, HEADED).key)
    assert (add_job(own, HEADED).key, jobs.deleted(own.db)) == (added.key, [])


def test_deleting_takes_no_application_out_of_the_proof(own, capsys):
    job = run(own, add_job(own, HEADED))
    give_verdict(own, job.key, "applied")
    assert main(["delete", job.key]) == main(["delete"]) == 0
    assert capsys.readouterr().out.count(f"{job.key} Head of Data") == 2
    assert applications.of_job(own.db, job)
    assert main(["efforts", "--month", "2027-01", "--format", "csv"]) == 0
    printed = capsys.readouterr().out + "".join(path.read_text() for path in own.folder.root.parent.glob("*.csv"))
    assert "Ahorn AG" in printed


def test_score_and_show_give_a_partly_met_need_and_the_line_behind_a_failure(own, model, monkeypatch, capsys):
    for name, value in model.environ().items():
        monkeypatch.setenv(name, value)
    job = add_job(own, f"{HEADED}\nYou will be on call at night.")
    criteria = {"role": "failed: A15", "location": "met", "workload": "met", "pay": "met"}
    model.change("match", needs=[{"ad": "A3", "cv": ["C1"]}], partly=["A3"], criteria=criteria)
    assert main(["score", job.key, "--offline"]) == main(["edit", job.key, "--title", "Night Lead"]) == 0
    capsys.readouterr()
    main(["show", job.key])
    shown = capsys.readouterr().out
    assert ("Night Lead" in shown, "fail role: “You will be on call" in shown, "  part At the" in shown) == (True,) * 3


def test_work_on_one_job_pushes_only_a_new_letter(own, model, monkeypatch):
    titles = []
    monkeypatch.setattr("job_radar_crew.outputs.push.send", lambda settings, title, *rest: titles.append(title))
    configure(own, notify_url="ntfy://127.0.0.1/radar")
    model.change("match", times=1, score=3)
    job = run(own, add_job(own, HEADED))
    assert (job.status, titles) == ("skipped", [])
    run(own, ask_for_score(own, job.key))
    assert titles == ["Job radar: 1 new letter"]


def test_a_title_given_with_the_same_ad_reaches_its_letter(own):
    job = run(own, add_job(own, HEADED))
    assert "Data Lead" in letter_of(own, add_job(own, HEADED, job.key, title="Data Lead")).subject


def test_interview_questions_that_wait_are_made_for_the_job_that_stays_after_a_join(sample):
    play(sample)
    stays, goes = job_at(sample, "Nordlys"), job_at(sample, "Bergland")
    preparations.save(sample.db, goes, Preparation(pending=True))
    assert join(sample, stays.key, goes.key).key == stays.key
    play(sample)
    made = preparations.of_job(sample.db, stays)
    assert (bool(made.likely), made.pending, preparations.pending(sample.db)) == (True, False, [])
