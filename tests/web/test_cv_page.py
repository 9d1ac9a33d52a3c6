"""The sample's tailored CVs on the job's page."""

import pytest
from playwright.sync_api import expect

from job_radar_crew.actions.cv import cv_status
from job_radar_crew.knowledge.facts import add_fact
from support.dashboard import chromium, serving, sign_in_path
from support.days import job_at
from tests.tailoring.test_files import pages_of


def test_the_samples_two_letters_come_with_different_cvs(played):
    texts = {}
    for company in ("Aaretal", "Nordlys"):
        (pdf,) = played.folder.job(job_at(played, company).key).glob("cv/*.pdf")
        texts[company] = " ".join(pages_of(pdf))
    assert ["data protection act" in text for text in texts.values()] == [False, True]
    assert ["old warehouse" in text for text in texts.values()] == [True, False]


@pytest.mark.parametrize("form", [{}, {"drop": "000000"}, {"drop": "Marktfrisch"}])
def test_a_stale_or_empty_form_changes_nothing(played, client, form):
    job = job_at(played, "Nordlys")
    before = cv_status(played, job)
    assert client.post(f"/jobs/{job.key}/cv/lines", data=form).status_code == 400
    assert cv_status(played, job) == before


def test_a_job_without_a_letter_gets_its_cv_on_request(played, client):
    here = f"/jobs/{job_at(played, 'Helvetra').key}"
    assert "cv.pdf" not in client.get(here).text
    page = client.post(f"{here}/cv").text
    assert ("cv.pdf" in page, "dossier.pdf" in page) == (True, False)


def test_from_the_phone(played):
    job = job_at(played, "Nordlys")
    add_fact(played.folder, "I have worked with <b>HL7</b> & FHIR messages.", played.today)
    with serving(played) as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 740}, base_url=address, has_touch=True)
        page.goto(sign_in_path(played))
        page.goto(f"/jobs/{job.key}")
        section = page.locator("section.cv")

        def tap(name):
            with page.expect_navigation():
                section.get_by_role("button", name=name).first.tap()
            assert page.evaluate("document.documentElement.scrollWidth") <= 360

        def downloaded(name):
            with page.expect_download() as download:
                section.get_by_role("link", name=name).tap()
            return " ".join(pages_of(download.value.path()))

        expect(section.locator("h3")).to_contain_text("does not show")
        expect(section.locator("summary")).to_contain_text(["Moved up", "Left out", "Confirmed facts"])
        expect(section).to_contain_text("FHIR is a plus")
        section.locator("summary", has_text="Left out").tap()
        tap("Keep: Moved the data platform")
        tap("Add: I have worked")
        section.get_by_text("All its lines").tap()
        tap("Drop: Long-distance cycling")
        expect(section.locator("#cv-lines")).to_have_attribute("open", "")
        text = downloaded("CV as PDF")
        assert ("10/2026) • Moved the data" in text, "& FHIR" in text, "cycling" in text) == (True, True, False)

        tap("Take it untailored")
        assert "cycling" in downloaded("CV as PDF")
        tap("Tailor it")
        page.get_by_role("button", name="I applied").tap()
        expect(section.locator("h2")).to_have_text("The CV that you sent")
        expect(section.get_by_role("button")).to_have_count(0)
        assert downloaded("Dossier").endswith(text)
