import re

import pytest

from job_radar_crew.errors import InputError
from job_radar_crew.language.ad_terms import workload_of
from job_radar_crew.language.tables import DATA, said, table, translated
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


def test_every_error_exists_in_every_language_and_gets_the_values_that_it_names():
    source = "".join(path.read_text() for path in DATA.parent.rglob("*.py"))
    assert set(re.findall(r'"errors\.(\w+)"', source)) == set(table("phrases/errors"))
    for name, wordings in table("phrases/errors").items():
        english, *others = (set(re.findall(r"{(\w+)}", wordings[language])) for language in ("en", "de", "fr"))
        assert all(fields <= english for fields in others), name


def test_an_error_is_english_until_it_is_shown():
    error = InputError(said("errors.of_file", path="cv.md", fault=ValueError(said("errors.cv_empty"))))
    assert [str(error), translated(error, "de"), translated(error, "fr")] == [
        "cv.md is empty.",
        "cv.md ist leer.",
        "cv.md est vide.",
    ]
