from urllib.parse import unquote

import pdfplumber
from playwright.sync_api import expect

from job_radar_crew.actions.verdicts import give_verdict
from job_radar_crew.forms.answers import answers_of
from job_radar_crew.store import applications
from support.days import job_at, next_day

WHY = "Why do you want to work here?"
STARTS = 90_000  # milliseconds for a command's own process on a busy machine


def test_a_double_tap_makes_one_question_and_a_stale_form_changes_nothing(played, client, started):
    job = job_at(played, "Nordlys")
    here = f"/jobs/{job.key}/form"
    for _ in range(2):
        client.post(here, data={"question": f"<b>{WHY}</b>", "most": "40", "unit": "words"})
    (answer,) = answers_of(played, job)
    assert (answer.pending, answer.limit.most, started[0]) == (True, 40, ("ask", job.key, "--resume"))
    assert "<b>Why" not in client.get(here).text

    refused = client.post(f"{here}/{answer.id}/own", data={"text": "word " * 41})
    assert (refused.status_code, "word word" in refused.text) == (400, True)
    client.post(f"{here}/{answer.id}/own", data={"text": "For the nurses."})
    assert client.post(f"/jobs/{job_at(played, 'Aaretal').key}/form/{answer.id}/remove").status_code == 400
    give_verdict(played, job.key, "applied")
    for action in ("write", "own", "remove"):
        assert client.post(f"{here}/{answer.id}/{action}", data={"text": "Money."}).status_code == 400
    assert answers_of(played, job)[0].text == "For the nurses."


def test_without_a_model_the_question_is_kept_and_the_page_says_why(played, client):
    cv = played.folder.knowledge / "cv.md"
    cv.write_text(f"{cv.read_text()}\nNo longer the sample's.\n")
    page = client.post(f"/jobs/{job_at(played, 'Nordlys').key}/form", data={"question": WHY}).text
    assert ("Set MODEL" in page, f"<h3>{WHY}" in page) == (True, True)


def test_the_reminder_offers_the_mail_also_without_a_job(played, client):
    effort = applications.save(played.db, applications.Effort(company="Acme", title="Cook", sent=played.today))
    next_day(played, 20)
    link = f"/applications/{effort.id}/mail/follow-up"
    assert link in client.get("/").text
    assert "I applied for the position of Cook on 4 January 2027" in client.get(link).text


def test_the_whole_application_from_the_phone(played, visit):
    """With the commands' own processes, and the recorded answers."""
    job = job_at(played, "Nordlys")
    page = visit(360, has_touch=True, permissions=["clipboard-read"])

    def tap(name, role="button", within=page):
        page.wait_for_timeout(750)  # the page shields a tapped spot against a second tap
        with page.expect_navigation():
            within.get_by_role(role, name=name, exact=True).first.tap()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    def ask(question, most=""):
        page.get_by_label("Question", exact=True).fill(question)
        page.get_by_label("At most").fill(most)
        tap("Answer")
        return page.locator("article.answer").last

    page.goto(f"/jobs/{job.key}")
    tap("Form answers", "link")
    expect(ask("Website").locator(".given")).to_have_value("lena-vogt.example.org")
    expect(ask("What is your gender?")).to_contain_text("left to you")
    expect(ask("Notice period")).to_contain_text("notice_period")
    card = ask(WHY, "400")
    expect(card).to_contain_text("Passed the fact check and the skeptic", timeout=STARTS)
    expect(card).to_contain_text("recorded")
    page.wait_for_timeout(750)
    card.get_by_role("button", name="Copy").tap()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert (copied.startswith("I want to work"), len(copied) <= 400) == (True, True)

    page.goto(f"/jobs/{job.key}")
    states = page.locator(".checklist dd b")
    expect(states).to_have_text(["Done", "Done", "For you", "Done", "For you", "Open", "Done"])
    tap("I applied")
    tap("Form answers", "link")
    expect(card).to_contain_text("As sent")
    expect(card.get_by_role("button")).to_have_text(["Copy"])

    next_day(played, 20)
    page.goto("/")
    tap("Follow-up mail", "link", page.locator("article.row", has_text="Nordlys"))
    link = unquote(page.get_by_role("link", name="Open in mail program").get_attribute("href"))
    assert link.startswith("mailto:?subject=Following up – Application for the position of Machine Learning Lead")
    assert "Dear Robin Achterberg,\r\n\r\nI applied" in link
    tap("I followed up")
    assert applications.of_job(played.db, job).followed_up == played.today

    page.goto(f"/jobs/{job.key}")
    tap("Interview sheet", "link")
    tap("Prepare questions")
    expect(page.locator("main")).to_contain_text("You have no example yet.", timeout=STARTS)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.wait_for_timeout(750)
    with page.expect_download() as download:
        page.get_by_role("link", name="PDF").tap()
    with pdfplumber.open(download.value.path()) as pdf:
        text = " ".join(one.extract_text() for one in pdf.pages)
    assert ("Questions to ask" in text, "I want to work where" in text) == (True, True)
