"""A date is a date wherever it stands: in an ad, an alert, a letter or the user's spreadsheet."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.guardrails.terms import agrees, states
from job_radar_crew.knowledge.applications import parse_applications
from job_radar_crew.language.dates import days_in_cell, find_dates, write_date
from job_radar_crew.language.sentences import split_sentences
from job_radar_crew.sources.ads.prose import find_deadline
from job_radar_crew.sources.alerts.kinds import kind_of

SPELLINGS = [
    ("15 aout 2027", date(2027, 8, 15)),
    ("15 août 2027", date(2027, 8, 15)),
    ("15 aou\u0302t 2027", date(2027, 8, 15)),
    ("15 AOUT 2027", date(2027, 8, 15)),
    ("1er fevrier 2027", date(2027, 2, 1)),
    ("3 déc. 2027", date(2027, 12, 3)),
    ("7 juil. 2027", date(2027, 7, 7)),
    ("9. Maerz 2027", date(2027, 3, 9)),
    ("9. Mrz. 2027", date(2027, 3, 9)),
    ("20. Jänner 2027", date(2027, 1, 20)),
    ("30. Okt 2027", date(2027, 10, 30)),
    ("Sept. 22, 2027", date(2027, 9, 22)),
    ("2nd of May 2027", date(2027, 5, 2)),
    ("28.02.2027", date(2027, 2, 28)),
    ("28/02/2027", date(2027, 2, 28)),
    ("2027-06-30", date(2027, 6, 30)),
]


@pytest.mark.parametrize(("written", "day"), SPELLINGS)
def test_every_reader_knows_the_date(written, day):
    assert find_deadline(f"Date limite : {written}", None) == day
    assert parse_applications(f'date,company\n"{written}",Acme').lines[0].sent == day
    assert kind_of(written) in ("fact", "badge")  # and so no title, company or place
    sentence = f"Je suis disponible dès le {written}."
    assert states("start", sentence)
    assert agrees("start", sentence, str(day))
    assert not agrees("start", sentence, "2027-11-11")


@pytest.mark.parametrize("text", ["Jan may have sept ideas.", "Team of 12, 80-100%, version 3.11", "Marc 5"])
def test_words_that_only_look_like_months_are_no_dates(text):
    assert list(find_dates(text)) == []


@pytest.mark.parametrize("cell", ["31. Februar 2027", "0 May 2027", "5 jui 2027", "2027", "1/2/3", "9" * 5000])
def test_an_impossible_or_unclear_date_is_none(cell):
    assert days_in_cell(cell) == {}


def test_a_date_with_slashes_keeps_both_readings():
    assert days_in_cell("Tue 03/04/2027") == {"day first": date(2027, 4, 3), "month first": date(2027, 3, 4)}


def test_a_dot_in_a_date_ends_no_sentence():
    text = "Wir starten: 3. Jaenner. Seit Okt. 2020 bin ich dort. Es war im Mai. Kollegen halfen."
    assert len(split_sentences(text)) == 4


@given(
    st.dates(date(1970, 1, 1), date(2099, 12, 31)),
    st.sampled_from(["d MMMM y", "d. MMM y", "EEEE, d LLL y", "MMMM d, y", "dd.MM.y", "y-MM-dd"]),
    st.sampled_from(["en", "de", "de-AT", "fr"]),
)
def test_what_is_written_is_read_back(day, layout, locale):
    written = write_date(day, layout, locale)
    assert days_in_cell(written) == {"plain": day}
    assert [found.days() for _, found in find_dates(f"bis {written} oder später")] == [{"plain": day}]
