import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.language.sentences import split_sentences


@pytest.mark.parametrize(
    "marked",
    [
        "I led nine people.|Was it hard?|Yes!",
        "Das Budget lag bei 1,2 Mio. Franken.|Es wuchs auf 2 Mio.|Danach ging ich.",
        "Ich beginne am 1. März 2027.|Zum 3. Mal, z. B. Python, z.B. Java, ca. 40 Leute.",
        "Das Team wuchs von 2 auf 9.|Projekte kamen dazu.",
        "Ich kam 2019.|Kunden folgten.",
        "Dr. Meier und Prof. Dr. med. A. Roth arbeiten in St. Gallen.|Ich bin dipl. Pflegefachfrau.",
        "I worked at Acme Inc. Europe and Brill Ltd.|There I used R.|It cost $1.5m.",
        "See lena.example.org.|Or https://example.org/a.B?c=1.|Node.js and .NET are fine.",
        "M. Dupont m'a dit : « Venez. »|J'ai accepté !|Êtes-vous d'accord ?",
        "I led 9 people [C5].|You run 12 plants [A3, R1].|Good.",
        "I led 9 people. [C5]|You run 12 plants. [A3][R1]|I use R. (C5-C7)|dbt came later.[C2].|Good.",
        'She said "Stop."|We stopped.',
        "I hold a B.Sc. in Physics, e.g. Optics.|2019 was busy.",
    ],
)
def test_splits_at_the_marks_and_nowhere_else(marked):
    assert split_sentences(marked.replace("|", " ")) == marked.split("|")


def test_an_empty_line_ends_a_sentence_and_a_wrapped_line_does_not():
    assert split_sentences("Dear Ms Roth,\r\n\r\nI led\nnine people.") == ["Dear Ms Roth,", "I led\nnine people."]


@given(st.text(alphabet='aB1 .!?\n[]C,"»()'))
def test_nothing_but_white_space_is_lost(text):
    assert "".join("".join(split_sentences(text)).split()) == "".join(text.split())
