"""What must hold for any title and any edit."""

import re
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.knowledge.conventions import conventions, written_date
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.letters.edits import with_text
from job_radar_crew.letters.head import dated, without_gender_marks
from job_radar_crew.letters.versions import difference, wording
from job_radar_crew.models import Letter, Sentence
from job_radar_crew.outputs.documents import as_editable

MARKETS = conventions().markets
WORDS = st.lists(st.sampled_from(["I", "led", "9", "people.", "Zürich,", "\n\n", "a"])).map(" ".join)


def letter_for(market, day=date(2027, 1, 4), **parts):
    forms = MARKETS[market]
    salutation = forms.salutation.unnamed
    return Letter(
        market=market,
        dated=day,
        dateline=f"Bern, {written_date(day, forms)}",
        recipient=["Aldwick AG", "Bern"],
        subject="Cook",
        salutation=salutation,
        paragraphs=[[Sentence(text="One is here."), Sentence(text="Two is here.")], [Sentence(text="So is three.")]],
        closing=forms.closing.unnamed.format(salutation=salutation),
        **parts,
    )


@given(
    st.sampled_from(["Leiter", "Filialleiter", "Berater", "Student", "Koch", "Friseur", "IT-Administrator"]),
    st.sampled_from(["/in", "/-in", " / -in", ":in", "*in", "_in", "(in)", "(-in)"]),
    st.sampled_from(["", " Einkauf", ", Zürich", " (Nacht)"]),
)
def test_no_gender_mark_is_left_and_no_gender_is_picked(noun, mark, rest):
    title = without_gender_marks(noun + mark + rest, "de")
    assert title.endswith(rest) and not re.search(r"[/:*_(]-?in\b", title)
    assert ("eitung" in title) != (f"in oder {noun}" in title)


@given(st.text(), st.sampled_from(["de", "fr", "en"]))
def test_any_title_can_be_read(title, language):
    assert bool(without_gender_marks(title, language)) == bool(title)


@given(st.sampled_from(list(MARKETS)), st.sampled_from([[], ["PS: Call me."], ["P.S. Ich rufe an.", "Beilagen"]]))
def test_the_editors_text_reads_back_as_the_same_letter(market, below):
    letter = letter_for(market, signature=["Kim Berg", *below])
    read = with_text(letter, as_editable(letter, Profile(name="Kim Berg")), {})
    assert wording(read) == wording(letter) and not any(sentence.own for sentence in read.sentences)


@given(st.sampled_from(list(MARKETS)), st.dates(date(2020, 1, 1)), st.dates(date(2020, 1, 1)))
def test_the_date_follows_the_calendar_and_the_place_stays(market, written, today):
    assert dated(letter_for(market, written), today, MARKETS[market]) == letter_for(market, today)


@given(WORDS, WORDS)
def test_a_difference_holds_both_texts(before, after):
    parts = difference(before, after)
    assert " ".join(text for kind, text in parts if kind != "added").split() == before.split()
    assert " ".join(text for kind, text in parts if kind != "removed").split() == after.split()
