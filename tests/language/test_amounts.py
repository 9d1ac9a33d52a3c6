"""An amount has the same value in an ad and in a letter."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.guardrails.terms import agrees, states
from job_radar_crew.language.amounts import read_number, write_number
from job_radar_crew.sources.ads.pay import find_pay


@pytest.mark.parametrize(
    "written",
    [
        "CHF 95'000.–",
        "Fr. 95’000",
        "95.000 €",
        "95\u202f000\xa0€",
        "£95,000.00",
        "95k EUR",
        "95 Tsd. Euro",
        "SEK 95 000",
    ],
)
def test_every_reader_knows_the_amount(written):
    assert find_pay(f"Salary: {written} a year").min == 95_000
    sentence = f"My salary expectation is {written} a year."
    assert states("pay", sentence)
    assert agrees("pay", sentence, "95000")
    assert not agrees("pay", sentence, "90000")


@pytest.mark.parametrize(
    ("written", "value"), [("0.125", 0.125), ("1,5", 1.5), ("12,00,000", 1.2e6), ("99.9999", 99.9999)]
)
def test_thousands_and_decimals_are_told_apart(written, value):
    assert read_number(written) == value


@given(st.integers(0, 10**11), st.sampled_from(["en", "de", "fr"]))
def test_what_is_written_is_read_back(cents, language):
    assert read_number(write_number(cents / 100, language, 2)) == cents / 100
