import re

import pytest

from job_radar_crew.language.ad_terms import workload_of
from job_radar_crew.language.tables import DATA, table
from job_radar_crew.sources.ads import read_text

FILES = sorted(path.relative_to(DATA).with_suffix("").as_posix() for path in (DATA / "phrases").rglob("*.yaml"))
INFORMAL = re.compile(
    r"\b(?:[Dd](?:u|ich|ir|ein\w*)|Prüfe|Öffne|Füge|Gib|Setze|Wähle|Schreibe|Streiche|Ersetze|Trage)(?![\w-])"
)


@pytest.mark.parametrize("file", FILES)
def test_german_texts_say_sie(file):
    unquoted = (re.sub(r"«.*?»|„.*?“", "", words["de"]) for words in table(file).values())
    assert [text for text in unquoted if INFORMAL.search(text)] == []


@pytest.mark.parametrize(
    ("stated", "shown"),
    [
        ("Vollzeit", "Vollzeit"),
        ("Teilzeit", "Teilzeit"),
        ("Vollzeit oder Teilzeit", "Voll- oder Teilzeit"),
        ("80 %", "80%"),
    ],
)
def test_a_german_ads_workload_is_shown_in_german(stated, shown):
    assert workload_of(read_text(f"Koch\nArbeitszeit: {stated}"), "de") == shown
