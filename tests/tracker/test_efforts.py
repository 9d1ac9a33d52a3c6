import csv
import io
from datetime import date

import pdfplumber
import pytest

from job_radar_crew.main import main
from job_radar_crew.models import Match, Requirement, Steps
from job_radar_crew.outputs import interview
from job_radar_crew.store import jobs
from job_radar_crew.store.applications import Effort
from job_radar_crew.tracker.verdicts import mark, save_effort

JANUARY = ["efforts", "--month", "2027-01"]


def table(capsys, *arguments):
    assert main([*arguments]) == 0
    return list(csv.reader(io.StringIO(capsys.readouterr().out)))


def pages_of(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        return [page.extract_text() for page in opened.pages]


def live_in(radar, country, language="en"):
    profile = f"name: Lena Vogt\ncountry: {country}\nlanguage: {language}\nefforts: {{number: 756.0000.0000.02}}\n"
    (radar.folder.knowledge / "profile.yaml").write_text(profile)


@pytest.mark.parametrize(
    ("country", "language", "headings"),
    [
        (
            "CH",
            "de",
            "Datum,Firma,Adresse,Kontaktperson,Telefon,Stelle,Zuweisung RAV,Pensum,Art,Ergebnis,Grund oder Notiz",
        ),
        ("DE", "de", "Datum,Firma,Adresse,Kontaktperson,Stelle,Art,Ergebnis"),
        ("GB", "en", "Date,Employer,Contact,Role,Method,Result"),
    ],
)
def test_the_country_decides_the_columns(radar, capsys, country, language, headings):
    live_in(radar, country, language)
    assert table(capsys, "efforts") == [headings.split(",")]


def test_only_what_was_sent_in_the_month_counts(radar, make_job, capsys):
    live_in(radar, "GB")
    listed = "date,company,role,result\n2027-01-02,Listed AG,Lead,Absage\n2026-12-31,Old AG,,\n,Undated AG,,\n"
    (radar.folder.knowledge / "applications.csv").write_text(listed)
    make_job("Unsent AG", letter="Never sent.")
    mark(radar, make_job("Unwanted AG").key, "not_interested")
    mark(radar, make_job("Sent AG").key, "applied")
    save_effort(radar, Effort(company="Called AG", contact="Mia Frei", sent=date(2027, 1, 3), method="phone"))
    assert table(capsys, *JANUARY)[1:] == [
        ["2027-01-02", "Listed AG", "", "Lead", "written or electronic", "rejected"],
        ["2027-01-03", "Called AG", "Mia Frei", "", "by phone", "open"],
        ["2027-01-04", "Sent AG", "", "Data Engineer", "written or electronic", "open"],
    ]


@pytest.mark.parametrize("title", ['=HYPERLINK("http://x.example")', "+1+1", "-2", "@SUM(A1)", "\t=1", "\r\n=1"])
def test_cells_stay_text(radar, make_job, capsys, title):
    mark(radar, make_job(title=title).key, "applied")
    assert table(capsys, *JANUARY)[1][5] == f"'{title.strip()}"


def test_the_pdf_has_the_header_and_shows_markup_as_text(radar, make_job, capsysbinary):
    live_in(radar, "CH")
    mark(radar, make_job(title="#panic() $x$").key, "applied")
    assert main([*JANUARY, "--format", "pdf"]) == 0
    pdf = capsysbinary.readouterr().out
    (text,) = pages_of(pdf)
    assert pdf == (radar.folder.data / "efforts" / "efforts-2027-01.pdf").read_bytes()
    for expected in ("Lena Vogt", "AHV number", "756.0000.0000.02", "01/2027", "#panic() $x$", "not an official"):
        assert expected in text


def test_the_user_can_change_the_columns(radar, capsys):
    radar.folder.config.mkdir()
    own = radar.folder.config / "efforts.yaml"
    own.write_text("forms: {CH: {columns: [company, date]}}\nwords: {company: {en: Firm}}")
    assert table(capsys, *JANUARY) == [["Firm", "Date"]]
    own.write_text("forms: {CH: {columns: [shoe_size]}}")
    assert main(JANUARY) == 2
    assert "efforts.yaml" in capsys.readouterr().err


@pytest.mark.parametrize("month", ["2027-13", "January", "0000-01", "2027-01-04"])
def test_a_wrong_month_is_refused(radar, capsys, month):
    assert main(["efforts", "--month", month]) == 2
    assert "YYYY-MM" in capsys.readouterr().err


def test_a_full_interview_sheet_fits_one_page(radar, make_job):
    job = make_job(letter="One of the many words in a long letter. " * 55)
    line = "Led the work on a forecast for many depots, which cut the error by a quarter in its first year"
    met = [Requirement(text=f"Skill {n}: {line}", ad_line="A1", evidence={"C1": line, "C2": line}) for n in range(12)]
    gap = Requirement(text="Fluent Italian", ad_line="A2", evidence={})
    steps = Steps(match=Match(score=8, criteria={}, requirements=[*met, gap], risks=["Travel"], reason=""))
    sheet = interview.sheet(job, steps, None, jobs.steps(radar.db, job).letter, "en", recorded=True)
    (text,) = pages_of(interview.as_pdf(sheet))
    for expected in ("Skill 11", "Fluent Italian", "long letter", "recorded"):
        assert expected in text


def test_the_pdf_breaks_no_word_and_names_person_and_month_on_every_page(radar, capsysbinary):
    live_in(radar, "CH", "de")
    words = ["Gebäudeversicherung", "Kreditorenbuchhalterin", "Schönenberger", "Bahnhofstrasse", "Überqualifiziert"]
    details = dict(zip(("company", "title", "contact", "address", "note"), words, strict=True))
    for _ in range(25):
        save_effort(radar, Effort(**details, sent=radar.today, phone="031 555 01 42", result="interview"))
    assert main([*JANUARY, "--format", "pdf"]) == 0
    pages = pages_of(capsysbinary.readouterr().out)
    assert len(pages) > 1
    assert all("Lena Vogt" in page and "01/2027" in page for page in pages)
    for word in (*words, "Vorstellungsgespräch", "elektronisch", "031 555 01 42"):
        assert "".join(pages).count(word) == 25, word
