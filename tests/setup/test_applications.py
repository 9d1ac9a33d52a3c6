import csv
import io
import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.errors import UsageError
from job_radar_crew.knowledge.applications import parse_applications, read_applications

HEADER = "date,company,role,result\n"
ONE = ("Müller AG", "Köchin", date(2026, 12, 31), "offen")


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "2026-12-31,Müller AG,Köchin,offen",
        "sep=;\nDatum;Firma;Stelle;Ergebnis\n31.12.2026;Müller AG;Köchin;offen\n;;;\n",
        "Bewerbungen nach Firma;;;\n\nFIRMA;STATUS;Beworben am;Position\n\nMüller AG;offen;31.12.26;Köchin",
        "Société\tPoste\tDate d’envoi\tRésultat\nMüller AG\tKöchin\t31/12/2026\toffen",
        ",Company website,Company Name,Interview date,Date applied,Job Title,Status\n"
        ",m.example,Müller AG,1/2/27,12/31/26,Köchin,offen",
        "| Date | Employer | Role | Outcome |\n|---|---|---|---|\n| 31 Dec 2026 | Müller AG | Köchin | offen |",
        HEADER + "# autumn\nDecember 2026,,,\n" + HEADER + ' 2026-12-31 , "Müller\nAG",Köchin,offen,,',
    ],
)
def test_the_same_application_however_it_was_saved(text):
    listed = parse_applications(text)
    assert ([(one.company, one.title, one.sent, one.result) for one in listed.lines], listed.faults) == ([ONE], [])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *[
            (written, date(2026, 3, 4))
            for written in (
                "2026-3-4", "2026/03/04", "20260304", "2026-03-04T09:30:00Z", "04.03.2026 09:30", "4.3.26", "46085",
                "4. März 2026", "Mi., 4. Mrz. 2026", "4 mars 2026", "March 4th, 2026", "04-Mar-26",
            )
        ],
        ("mar. 17 nov. 2026", date(2026, 11, 17)),
        ("1er août 2026", date(2026, 8, 1)),
        ("05/05/2026", date(2026, 5, 5)),
        ("02/2026", date(2026, 2, 28)),
        ("Juli 2026", date(2026, 7, 31)),
        ("?", None),
        ("n/a", None),
    ],
)  # fmt: skip
def test_dates(written, meant):
    assert parse_applications(f"date;company\n{written};Acme").lines[0].sent == meant


@pytest.mark.parametrize(("other", "meant"), [("25/01/2026", date(2026, 4, 3)), ("01/25/2026", date(2026, 3, 4))])
def test_another_date_in_the_file_settles_an_ambiguous_one(other, meant):
    assert parse_applications(f"{HEADER}03/04/2026,A\n{other},B").lines[0].sent == meant


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "2026-01-05,,Cook,open", "line 2: the company is missing"),
        (HEADER + "2026-01-05,Acme, Inc.,Cook,open", "line 2: there are more cells than headers"),
        (HEADER + '2026-01-05,"Acme,Cook\n2026-01-06,Beta,Cook', "line 2: a quotation mark"),
        (HEADER + "2026-01-05;Acme;Cook", "line 2: separate the cells with ','"),
        ("2026-01-05,Acme,Cook\n" + HEADER, "line 1: this application stands above the header"),
        ("2026-01-05,Acme,Cook,open", "no header names the company column"),
        ("2026-01-05,Ford Motor Company,Job Coach,open\n2026-01-06,Beta,Cook,open", "no header names the company"),
    ],
)
def test_a_row_that_cannot_be_read_is_named(text, message):
    with pytest.raises(UsageError, match=re.escape(message)):
        parse_applications(text).require_whole()


@pytest.mark.parametrize(
    ("rows", "number", "written"),
    [
        ("03/04/2026,Acme", 2, "03/04/2026"),
        ("03/04/2026,A\n25/01/2026,B\n01/25/2026,C", 2, "03/04/2026"),
        ("03/04/2026,A\n25.01.2026,B", 2, "03/04/2026"),
        ("\n31.02.2026,Acme", 3, "31.02.2026"),
        ("0026-01-03,Acme", 2, "0026-01-03"),
    ],
)
def test_a_date_that_is_ambiguous_or_none_is_not_guessed(rows, number, written):
    line = parse_applications(HEADER + rows).lines[0]
    assert (line.sent, line.number, line.bad_date) == (None, number, written)


def test_a_workbook_beside_an_empty_list_is_not_passed_over(radar):
    (radar.folder.knowledge / "applications.csv").write_text(HEADER)
    (radar.folder.knowledge / "Applications.xlsx").write_bytes(b"PK")
    with pytest.raises(UsageError, match=r"Applications\.xlsx is not read"):
        read_applications(radar.folder).require_whole()


@given(
    st.lists(
        st.tuples(st.dates(date(2000, 1, 1), date(2030, 1, 1)), st.from_regex(r'A[a-zü,;"|#]{0,8}', fullmatch=True))
    ),
    st.sampled_from(",;\t"),
    st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%d.%m.%y", "%B %d, %Y"]),
)
def test_no_row_is_lost(rows, delimiter, spelling):
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=delimiter, lineterminator="\n")
    writer.writerows([("Firma", "Datum"), *((company, day.strftime(spelling)) for day, company in rows)])
    assert [(each.sent, each.company) for each in parse_applications(saved.getvalue()).lines] == rows


@given(st.text('date,company;"\n\t12./-', max_size=60))
def test_any_text_is_read_or_refused_with_a_line(text):
    listed = parse_applications(HEADER + text)
    assert all(each.company for each in listed.lines)
    assert all(fault.startswith("applications.csv, line ") for fault in listed.faults)
