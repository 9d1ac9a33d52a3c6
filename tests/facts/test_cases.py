"""Model-labelled sentences and whole letters of invented applicants."""

import pytest

from benchmarks.claims import CASES, letter_alarms, outcomes


def test_every_shared_sentence_is_judged_rightly(cases):
    results = list(outcomes(cases / "claims"))
    assert results
    assert [result for result in results if not result.right] == []


@pytest.mark.parametrize("folder", sorted(CASES.iterdir()), ids=lambda folder: folder.name)
def test_nine_in_ten_false_sentences_are_caught_with_few_false_alarms(folder):
    results = list(outcomes(folder))
    false, true = ([result.right for result in results if result.true is label] for label in (False, True))
    assert sum(false) >= 0.9 * len(false) > 0
    assert sum(true) >= 0.95 * len(true) > 0


@pytest.mark.parametrize("letter", sorted(CASES.glob("tuning/*/letter.txt")), ids=lambda path: path.parent.name)
def test_a_true_letter_passes_as_a_whole(letter):
    assert letter_alarms(letter) == []
