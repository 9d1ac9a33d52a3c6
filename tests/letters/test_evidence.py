"""A letter's citations follow their words through any new wrapping of the CV."""

import textwrap
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.letters.evidence import label, lines_of, relabelled
from job_radar_crew.models import Letter, Sentence, Sources

CV = [
    "Ward manager, Spital Thun (2019 to 2024)",
    "Planned the rota of 34 nurses across three shifts",
    "Cut overtime by a fifth within one year",
    "Trained eight students every summer",
]


def citing(index):
    name = f"C{index + 1}"
    return Letter(
        market="en-GB",
        dated=date(2027, 1, 4),
        recipient=[],
        subject="",
        salutation="",
        paragraphs=[[Sentence(text=CV[index], cites=[name])]],
        closing="",
        evidence={name: CV[index]},
    )


def after(letter, text):
    return relabelled(letter, Sources(label("C", lines_of(text))))


@given(st.integers(0, len(CV) - 1), st.lists(st.integers(12, 200), min_size=1, max_size=3))
def test_a_cited_line_stays_cited_when_the_cv_is_wrapped_anew_and_restored(index, widths):
    letter = citing(index)
    for text in [*(textwrap.fill(" ".join(CV), width) for width in widths), "\n".join(CV)]:
        letter = after(letter, text)
        assert set(CV[index].split()) <= set(" ".join(letter.evidence.values()).split())
        assert letter.paragraphs[0][0].lost == []
    assert CV[index] in letter.evidence.values()


def test_a_line_split_in_two_is_cited_by_both_halves_and_stays_reviewed():
    letter = after(citing(1), "\n".join(CV).replace("nurses across", "nurses\nacross"))
    assert list(letter.evidence.values()) == ["Planned the rota of 34 nurses", "across three shifts"]
    assert letter.paragraphs[0][0].reviewed


def test_a_line_that_is_gone_is_lost():
    letter = after(citing(2), "\n".join(CV[:2] + CV[3:]))
    assert (letter.evidence, letter.paragraphs[0][0].lost) == ({}, [CV[2]])
