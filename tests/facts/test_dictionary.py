import gzip
import json
from importlib.resources import files

import pytest

from job_radar_crew.guardrails.facts.dictionary import is_german, is_word


@pytest.mark.parametrize("language", ["de", "en", "fr"])
def test_the_unparsed_search_finds_what_the_library_lists(language):
    words = list(
        json.loads(gzip.decompress((files("spellchecker") / "resources" / f"{language}.json.gz").read_bytes()))
    )
    assert [word for word in (*words[::499], words[-1]) if not is_word(word, language)] == []
    assert not is_word("zorbix", language)


@pytest.mark.parametrize(
    ("word", "german"), [("Schnee", True), ("Rampenstau", True), ("Patchday", True), ("Loxone", False)]
)
def test_compounds_and_loans_are_german_and_brands_are_not(word, german):
    assert is_german(word) is german
