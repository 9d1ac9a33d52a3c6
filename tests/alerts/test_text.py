import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.language.text import clean, fold


@pytest.mark.parametrize(
    ("given_text", "meant"),
    [
        ("Head of M&amp;A", "Head of M&A"),
        ("F&amp;amp;E-Leiter", "F&E-Leiter"),
        ("Charg&eacute; d&#039;affaires", "Chargé d'affaires"),
        ("B&#xFC;ro&nbsp;80&ndash;100%", "Büro 80–100%"),
        ("GeschÃ¤ftsfÃ¼hrer:in", "Geschäftsführer:in"),
        ("ZÃ¼rich", "Zürich"),
        ("GenÃ¨ve, NeuchÃ¢tel", "Genève, Neuchâtel"),
        ("StraÃŸenbau â€“ Leitung", "Straßenbau – Leitung"),
        ("ZÃƒÂ¼rich", "Zürich"),
        ("Z&Atilde;&frac14;rich", "Zürich"),
        ("Koch \x96 Chef", "Koch – Chef"),
        ("Soft\xadware\u200b \u202eEngineer\x1b\n\t II", "Software Engineer II"),
        ("Zu\u0308rich", "Zürich"),
    ],
)
def test_a_field_reads_as_its_author_meant_it(given_text, meant):
    assert clean(given_text) == meant


@pytest.mark.parametrize(
    "text", ["SÃO PAULO", "R&D", "AT&T; Q&A", "Print&copy", "Âge d’or", "Ångström", "C++ <Senior>"]
)
def test_correct_text_stays(text):
    assert clean(text) == text


@given(st.text())
def test_any_text_becomes_one_printable_line(text):
    assert not set(clean(text)) & set("\n\r\t\x00\x1b\x9b\u2028")


def test_folding_drops_case_and_accents():
    assert fold("Désabonner GRÖSSE Größe d’œuvre") == "desabonner grosse grosse d'oeuvre"
