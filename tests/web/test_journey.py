"""From the morning's letter to the month's proof, in a real browser."""

import csv
import re

import pytest
from playwright.sync_api import expect

from job_radar_crew.intake.collecting import take_in
from job_radar_crew.store import jobs
from support.days import job_at
from support.inbox import plain_mail

FALSE_CLAIM = "I led a team of 25 people."
REJECTION = """Dear Lena,

Thank you for applying to Nordlys Health as Machine Learning Lead.
Unfortunately, we have decided to move forward with other candidates.
"""


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize("width", [360, 1280], ids=["phone", "desktop"])
def test_from_letter_to_proof(visit, played, width):
    page = visit(width, has_touch=width < 500)
    expect(page.get_by_role("heading", level=1)).to_have_text("2 letters are ready.")
    assert fits(page)
    page.get_by_role("article", name="Machine Learning Lead").get_by_role("link", name="Read the letter").click()

    source = page.get_by_role("note").filter(has_text="parcel volume forecast for 46 depots")
    expect(source).to_be_hidden()
    page.get_by_role("button", name=re.compile("46 depots")).click()
    expect(source).to_be_visible()

    page.get_by_role("link", name="Edit").click()
    editor = page.get_by_role("textbox", name="The letter")
    editor.fill(editor.input_value().replace("\n\nYours", f" {FALSE_CLAIM}\n\nYours"))
    page.get_by_role("button", name="Save and check").click()
    expect(page.get_by_role("group", name="Is this sentence true?")).to_contain_text(FALSE_CLAIM)
    assert fits(page)

    page.get_by_role("button", name="No, take it out").click()
    expect(page.get_by_text("Letter ready")).to_be_visible()
    expect(page.locator(".paper")).not_to_contain_text(FALSE_CLAIM)

    page.get_by_role("button", name="I applied").click()
    expect(page.get_by_role("heading", name="The letter as sent")).to_be_visible()

    mail = plain_mail("Your application", REJECTION, played.now(), sender="no-reply@tracking-system.example.com")
    (played.folder.inbox / "reply.eml").write_bytes(mail)
    take_in(played, None, lambda: None)
    page.get_by_role("link", name="Applications").click()
    page.get_by_role("button", name="Confirm the rejection").click()
    expect(page.get_by_role("status")).to_contain_text("Reply confirmed")
    assert job_at(played, "Nordlys").verdict == "rejected"

    page.get_by_role("link", name="Proof", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    (row,) = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert (row["Date"], row["Employer"], row["Result"]) == ("04.01.2027", "Nordlys Health AG", "rejected")
    assert fits(page)


def test_the_keyboard_opens_sources_copies_and_undoes(visit, played):
    page = visit(1280, permissions=["clipboard-read"])
    page.goto(f"/jobs/{job_at(played, 'Nordlys').key}")
    page.locator(".sentence.cited").first.press("Space")
    expect(page.get_by_role("note")).to_have_count(1)
    page.locator("[data-copy]").press("Enter")
    assert "46 depots" in page.evaluate("navigator.clipboard.readText()")

    page.get_by_role("button", name="Not interested").press("Enter")
    expect(page.get_by_role("status")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Taken back")
    assert job_at(played, "Nordlys").verdict is None


def test_sources_open_without_scripts(visit, played):
    page = visit(360, java_script_enabled=False)
    page.goto(f"/jobs/{job_at(played, 'Nordlys').key}")
    page.locator(".sentence.cited").first.press("Enter")
    expect(page.get_by_role("note")).to_be_visible()


def test_no_page_is_wider_than_a_small_phone_even_in_german(visit, played):
    profile = played.folder.knowledge / "profile.yaml"
    profile.write_text(profile.read_text().replace("language: en", "language: de"))
    job = jobs.update(played.db, job_at(played, "Aaretal"), title="Datenverarbeitung" * 8)
    page = visit(320)
    for path in ("/", "/jobs", f"/jobs/{job.key}", "/applications", "/efforts", "/runs", "/runs/1", "/calls/4"):
        page.goto(path)
        assert fits(page), path
