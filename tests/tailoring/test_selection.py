"""Whatever the CV, the ad and the choices: no word is new, no post is lost, and no line changes its post."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from job_radar_crew.tailoring.outline import outline_of
from job_radar_crew.tailoring.selection import Wishes, select

DUTIES = ["Led a team", "Führung des Einkaufs", "Négociation des contrats", "Built on that plan", "Cut costs by 12 %"]
PERIODS = ["2019 – 2026", "03/2012 - 06/2019", "seit Mai 2021", "depuis 2008", "06/14 – 12/18", "Summer 2022"]
# A post's heading, and what comes before each of its points.
LAYOUTS = [
    ("### {name} ({period})", "- "),
    ("**{name}** · {period}", "* "),
    ("{period} · {name}", "• "),
    ("{name}\n{period}", "- "),
    ("{name}\n\n*{period}*\n", "- "),
    ("| {period} | {name} |\n", "- "),
    ("- {name}, {period}", "  - "),
    ("- {name}, {period}", "- "),
    ("- **{name}**", "- "),
    ("- {name}:", "\t- "),
    ("#### {name}", "– "),
]
SECTIONS = ["## Experience", "BERUFSERFAHRUNG", "Parcours professionnel\n---", "## Dove ho lavorato", "# Projects"]

posts = st.tuples(st.sampled_from(LAYOUTS), st.sampled_from(PERIODS), st.lists(st.sampled_from(DUTIES), max_size=12))


@settings(max_examples=150)
@given(st.sampled_from(SECTIONS), st.lists(posts, min_size=1, max_size=6), st.randoms(), st.booleans())
def test_every_line_stays_under_its_post_and_no_post_is_lost(section, posts, random, tailored):
    written, owner, numbers = ["# Ada Okoro", "", "Lorem ipsum dolor. " * 130, "", section], {}, count()
    for number, ((heading, mark), period, duties) in enumerate(posts):
        written += ["", heading.format(name=f"Post{number} at Firm", period=period)]
        for duty in duties:
            owner[line := f"{duty} no{next(numbers)}"] = f"Post{number}"
            written.append(mark + line)
    degrees = ["BSc Nursing, Leeds", "Matura, Bern, 2004"]
    cv = "\n".join([*written, "", "## Education", *(f"- {degree}" for degree in degrees)])
    outline = outline_of(cv)
    lines = [line for section in outline for line in section.lines]
    mine = [line for line in lines if line.text in owner or line.text in degrees]
    wishes = Wishes(
        marks={line.id: random.choice(["pin", "drop"]) for line in mine if random.random() < 0.2},
        evidence={line.id: 1 for line in lines if random.random() < 0.2},
        shared={line.id: random.uniform(0, 5) for line in lines},
        tailored=tailored,
    )
    selected = select(outline, wishes)

    shown, post, seen = [line.text for section in selected.sections for line in section.lines], None, []
    for text in shown:
        if text in owner:
            assert owner[text] == post
        elif "Post" in text:
            seen.append(post := next(word for word in text.split() if word.startswith("Post")))
    assert seen == [f"Post{number}" for number in range(len(posts))]
    assert shown[-2:] == degrees
    assert all(part in cv for text in shown for part in text.split(" · "))
    assert sorted([*shown, *(line.text for line in selected.left_out)]) == sorted(line.text for line in lines)
    assert all(line.text in owner for line in selected.left_out)


def shown_of(cv, first="", **wishes):
    outline = outline_of(cv)
    evidence = {line.id: 1 for section in outline for line in section.lines if first and first in line.text}
    selected = select(outline, Wishes(evidence=evidence, **wishes))
    return [line.text for section in selected.sections for line in section.lines]


def test_a_line_that_refers_back_moves_with_the_one_above():
    cv = "## Erfahrung\n### Einkauf, 2019\n- Lager geführt\n- Portal gebaut\n- Dabei 12 Lieferanten angebunden"
    assert shown_of(cv, "Lieferanten")[1:] == ["Portal gebaut", "Dabei 12 Lieferanten angebunden", "Lager geführt"]


@pytest.mark.parametrize("mark", ["➢ ", "✓ ", "■ ", "\uf0b7\t"])
def test_points_that_were_pasted_from_word_are_sorted_too(mark):
    assert shown_of(f"## Skills\n{mark}Triage\n{mark}Wound care", "Wound") == ["Wound care", "Triage"]


def test_a_wrapped_line_moves_whole():
    cv = (
        "Experience\n\nNurse, 2019 - 2026\n- Ran the night service\n"
        "- Was responsible for the rosters, the budgets and the training of\nStudents from Leeds\n- Kept\n  the stock"
    )
    assert shown_of(cv, "Leeds")[1:] == [
        "Was responsible for the rosters, the budgets and the training of Students from Leeds",
        "Ran the night service",
        "Kept the stock",
    ]


def test_markdown_loses_its_marks_and_no_word():
    cv = "## Skills\n- **C#**, _C++_ & `List<T>` 5 * 3 snake_case_name <br> [my site](https://ada.example/) 📧"
    assert shown_of(cv) == ["C#, C++ & List<T> 5 * 3 snake_case_name my site (ada.example)"]


@pytest.mark.parametrize(
    ("top", "kept"),
    [
        ("Bern · geb. 3. Mai 1990 · verheiratet, 2 Kinder · ada@example.org", ["Bern", "ada@example.org"]),
        ("Date of birth: 3 May 1990\nNationality: Irish", ["Nationality: Irish"]),
        ("## État civil\nDate de naissance · 3 mai 1990\n34 ans\nLyon", ["Lyon"]),
        ("Single sign-on engineer with 12 years in banks", ["Single sign-on engineer with 12 years in banks"]),
    ],
)
def test_personal_details_are_kept_only_where_customary(top, kept):
    cv = f"# Ada\n{top}\n## Skills\nTriage"
    assert shown_of(cv, personal=frozenset({"origin"})) == ["Ada", *kept, "Triage"]
    everything = " ".join(shown_of(cv, personal=frozenset({"origin", "birth", "family"})))
    assert all(word in everything for word in top.split("civil")[-1].replace("·", "").split())
