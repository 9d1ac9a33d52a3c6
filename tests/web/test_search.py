import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from job_radar_crew.intake.collecting import store_postings
from job_radar_crew.models import Posting
from job_radar_crew.store.views.search import Search, find

JOBS = {
    "a": ("IT-Leiterin", "Zürich"),
    "b": ("Mitarbeiter Qualität", "Zuerich"),
    "c": ("Secrétaire général", "Genève"),
    "d": ("Head of IT", "Geneva, Switzerland"),
    "e": ("Straßenbauer", "München"),
    "f": ("Interpreter, C#", "St. Gallen"),
    "g": ("ERP Consultant (it)", "Munich"),
    "h": ("Bauer für Steuerprüfung", "San Gallo"),
}


@pytest.fixture
def found(radar):
    for name, (title, place) in JOBS.items():
        url = f"https://jobs.example.com/{name}"
        store_postings(radar, [Posting(title=title, company=f"Firma {name * 4}", location=place, url=url)])
    return lambda typed: "".join(sorted(job.company[-1] for job in find(radar.db, Search(q=typed)).jobs))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *[(zurich, "ab") for zurich in ("zuerich", "ZÜRICH", "zurich", "Zu\u0308rich", "Zurigo")],
        *[(geneva, "cd") for geneva in ("Genf", "geneve", "Ginevra")],
        ("IT", "adg"),
        ("it genf", "d"),
        ("ERP", "g"),
        ("C#", "f"),
        ("leiter", "a"),
        ("qualitaet", "b"),
        ("secretaire general", "c"),
        ("strassen", "e"),
        ("Muenchen", "eg"),
        ("St. Gallen", "fh"),
        ("steuerpruefung", "h"),
        ("*", ""),
    ],
)
def test_search_finds_what_was_meant(found, typed, expected):
    assert found(typed) == expected


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text('aeuüßİ"*?[]^%_:() -', max_size=12))
def test_any_text_is_a_search_that_only_narrows(found, typed):
    assert set(found(f"leiter {typed}")) <= {"a"}
