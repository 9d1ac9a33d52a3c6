import re

import pytest

from job_radar_crew.tables import DATA, table

FILES = sorted(path.relative_to(DATA).with_suffix("").as_posix() for path in (DATA / "phrases").rglob("*.yaml"))
INFORMAL = re.compile(
    r"\b(?:[Dd](?:u|ich|ir|ein\w*)|Prüfe|Öffne|Füge|Gib|Setze|Wähle|Schreibe|Streiche|Ersetze|Trage)(?![\w-])"
)


@pytest.mark.parametrize("file", FILES)
def test_german_texts_say_sie(file):
    unquoted = (re.sub(r"«.*?»|„.*?“", "", words["de"]) for words in table(file).values())
    assert [text for text in unquoted if INFORMAL.search(text)] == []
