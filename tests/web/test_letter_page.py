"""What a user does to a letter, in a real browser."""

import re
from datetime import timedelta
from io import BytesIO

import pdfplumber
import pytest
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from job_radar_crew.actions.edits import edit_letter
from job_radar_crew.knowledge.facts import read_facts
from job_radar_crew.letters import finishing
from job_radar_crew.models import Finding
from job_radar_crew.store import jobs
from support.days import job_at, next_day

TRUE = "I also took part in the company's working group on the revised Swiss data protection act."
FALSE = "I also led the company's working group on the revised Swiss data protection act."
ASKED = "Did you lead the working group?"


@pytest.fixture
def job(played):
    return job_at(played, "Nordlys")


@pytest.fixture
def draft(played, job):
    """The letter as first written, with the skeptic's finding still open."""
    why = "C14 says she took part. The applicant has not led it."
    finding = Finding(kind="fact", quote=FALSE, reason=why, question=ASKED)
    return finishing.finish(played, job, jobs.steps(played.db, job).write, [finding])


@pytest.fixture
def writer(model, done_at_once, monkeypatch):
    for name, value in model.environ().items():
        monkeypatch.setenv(name, value)
    return model


@pytest.fixture
def open_job(visit, job):
    def opened(query=""):
        page = visit(1280)
        page.goto(f"/jobs/{job.key}{query}")
        return page

    return opened


def editor(page):
    return page.get_by_role("textbox", name=re.compile("The letter|The draft|Your text"))


def edit(page, old, new):
    page.get_by_role("link", name="Edit", exact=True).click()
    assert old in editor(page).input_value()
    editor(page).fill(editor(page).input_value().replace(old, new, 1))
    page.get_by_role("button", name="Save and check").click()


def correct(page, text):
    page.get_by_text("Correct it").click()
    page.get_by_label("What is true instead?").fill(text)
    page.get_by_role("group", name=ASKED).get_by_role("button", name="Save").click()


def paper(page):
    return page.locator(".paper")


def pdf_text(page):
    with page.expect_download() as download:
        page.locator("#work").get_by_role("link", name="PDF").first.click()
    with pdfplumber.open(BytesIO(download.value.path().read_bytes())) as pdf:
        return " ".join(pdf.pages[0].extract_text().split())


def test_a_correction_after_an_edit_gives_the_corrected_sentence(open_job, draft, writer):
    page = open_job()
    edit(page, "I would be glad", "I would be happy")
    correct(page, "No, I was only a member")
    expect(paper(page)).to_contain_text(TRUE)
    expect(paper(page)).to_contain_text("I would be happy")
    assert "only a member" in writer.asked("revise")[0].prompt


def test_the_question_stays_when_a_word_of_its_sentence_is_deleted(open_job, draft):
    page = open_job()
    edit(page, "I also led", "I led")
    expect(page.get_by_role("group", name=ASKED)).to_contain_text("I led the company's")
    expect(page.get_by_role("heading", name="The draft")).to_be_visible()


def test_a_street_above_the_salutation_joins_the_address(open_job, played, job):
    page = open_job()
    employer, contact, town = jobs.steps(played.db, job).letter.recipient
    edit(page, "Dear ", "Hardturmstrasse 5\n\nDear ")
    assert f"{employer} {contact} Hardturmstrasse 5 {town}" in pdf_text(page)


def test_a_postscript_stays_editable_and_its_question_can_be_answered(open_job):
    page = open_job()
    edit(page, "\n\nLena Vogt", "\n\nLena Vogt\n\nPS: I led 77 people. Do call me.")
    assert "PS: I led 77 people." in pdf_text(page)
    page.get_by_role("button", name="No, take it out").click()
    expect(paper(page)).to_contain_text("PS: Do call me.")
    edit(page, "PS: Do call me.", "")
    expect(paper(page)).not_to_contain_text("PS")


@pytest.mark.parametrize("mistake", ["", "I was a memebr of the working group on data protection."])
def test_a_mistaken_answer_is_taken_back(open_job, played, draft, mistake):
    page, before = open_job(), read_facts(played.folder)
    correct(page, mistake) if mistake else page.get_by_role("button", name="No, take it out").click()
    expect(paper(page)).not_to_contain_text(FALSE)
    assert read_facts(played.folder) != before
    page.get_by_role("button", name="Take the answer back" if mistake else "Undo").click()
    expect(page.get_by_role("group", name=ASKED)).to_contain_text(FALSE)
    assert read_facts(played.folder) == before


def test_the_file_the_download_and_the_sent_letter_are_one_text(open_job, played, job):
    page, path = open_job(), played.folder.job(job.key) / "letter.md"
    path.write_text(path.read_text("utf-8").replace("I would be glad", "I would be delighted"), "utf-8")
    downloaded = pdf_text(page)
    assert "I would be delighted" in downloaded
    page.get_by_role("button", name="I applied").click()
    expect(page.get_by_role("heading", name="The letter as sent")).to_be_visible()
    assert pdf_text(page) == downloaded


def test_saving_from_a_second_tab_warns_and_loses_neither_text(open_job):
    first, second = open_job(), open_job("?edit")
    edit(first, "I would be glad", "I would be happy")
    editor(second).fill(editor(second).input_value().replace("I would be glad", "I would be keen"))
    second.get_by_role("button", name="Save and check").click()
    expect(second.get_by_role("alert")).to_contain_text("not saved yet")
    expect(second.locator("del")).to_have_text("happy")
    second.get_by_role("button", name="Save mine anyway").click()
    expect(paper(second)).to_contain_text("I would be keen")
    second.get_by_role("link", name="3 versions").click()
    expect(second.locator("del")).to_have_text("happy")


def test_leaving_unsaved_text_warns(open_job):
    page = open_job("?edit")
    editor(page).press_sequentially("Hello")
    warnings = []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.dismiss()))
    page.get_by_role("link", name="Cancel").click(no_wait_after=True)
    expect(editor(page)).to_be_visible()
    assert warnings == ["beforeunload"]
    assert "Hello" in editor(page).input_value()


def test_a_letter_has_todays_date_until_the_user_sets_one(open_job, played):
    next_day(played, 21)
    page = open_job()
    expect(paper(page)).to_contain_text("25 January 2027")
    assert "25 January 2027" in pdf_text(page)
    page.get_by_role("link", name="Edit", exact=True).click()
    page.get_by_label("Date").fill("1 February 2027")
    page.get_by_label("Subject").fill("Your opening 4711")
    page.locator(".editor").get_by_label("Address").fill("Nordlys AG\nPostfach")
    page.get_by_role("button", name="Save and check").click()
    later = played.now() + timedelta(3)
    played.now = lambda: later
    assert "Nordlys AG Postfach 1 February 2027 Your opening 4711" in pdf_text(page)


def test_the_draft_stays_when_the_writer_fails_on_a_correction(open_job, draft, writer):
    writer.on("revise", "I cannot do that.")
    page = open_job()
    correct(page, "No, I was only a member")
    expect(page.get_by_text("could not work in your answer")).to_be_visible()
    expect(paper(page)).to_contain_text(FALSE)
    expect(page.get_by_role("link", name="Edit", exact=True)).to_be_visible()
    writer.scripts.clear()
    page.get_by_role("button", name="Try again").click()
    expect(paper(page)).to_contain_text(TRUE)


def test_a_finding_is_in_plain_words(open_job, draft):
    page = open_job()
    expect(page.get_by_role("group", name=ASKED)).to_contain_text("Your CV says: “Took part")
    expect(page.locator("main")).not_to_contain_text(re.compile(r"C14|[Tt]he applicant|says she"))


def test_one_tap_gives_a_shorter_version_and_another_brings_the_first_back(open_job, writer):
    page = open_job()
    first = paper(page).inner_text()
    page.get_by_role("button", name="Shorter").click()
    expect(page.get_by_role("link", name="2 versions")).to_be_visible()
    assert len(paper(page).inner_text()) < 0.7 * len(first)
    page.get_by_role("link", name="2 versions").click()
    page.get_by_role("listitem", name="Version 1").get_by_role("button", name="Restore").click()
    expect(page.get_by_role("link", name="3 versions")).to_be_visible()
    assert paper(page).inner_text() == first


def test_the_page_says_what_the_skeptic_has_not_read_and_offers_it(open_job, writer):
    page = open_job()
    edit(page, "A ward manager deserves the same honesty.", "Nobody has ever doubted my forecasts.")
    expect(page.get_by_text("The skeptic has not read one changed sentence")).to_be_visible()
    writer.change("review", findings=[{"sentence": 11, "kind": "fact", "why": "Nothing shows this.", "ask": "Nobody?"}])
    page.get_by_role("button", name="Ask the skeptic").click()
    expect(page.get_by_role("group", name="Nobody?")).to_contain_text("Nobody has ever doubted")
    expect(page.get_by_text("The skeptic has not read")).to_have_count(0)


def test_a_gap_is_asked_about_beside_a_ready_letter(open_job, played):
    page = open_job()
    asked = page.get_by_role("group", name=re.compile("FHIR"))
    asked.get_by_role("textbox").fill("I mapped lab results to FHIR in a pilot at Aarewerk.")
    asked.get_by_role("button", name="Save").click()
    expect(asked).to_have_count(0)
    expect(page.get_by_text("Letter ready")).to_be_visible()
    assert read_facts(played.folder)[0][-1].startswith("I mapped lab results")


def test_a_ready_letter_with_a_doubt_asks_on_today_and_is_not_ticked_off(played, client):
    job = job_at(played, "Aaretal")
    here, claim = f"/jobs/{job.key}", "Ich habe ein Team von 25 Personen geführt."
    assert "Checked and ready to send." in client.get(here).text
    text = LexborHTMLParser(client.get(f"{here}?edit").text).css_first("textarea.paper").text()
    edit_letter(played, job.key, text.replace("\n\nZuletzt", f" {claim}\n\nZuletzt"))
    assert job_at(played, "Aaretal").status == "letter"
    assert claim in client.get("/").text
    assert "Checked and ready to send." not in client.get(here).text
