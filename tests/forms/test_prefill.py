from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.forms.asked import count, cut_to, prefilled, stated_in, text_of, topics_of
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.models import Letter, Sentence
from job_radar_crew.store.forms import FormAnswer, Limit

PROFILE = Profile(
    name="Lena Vogt",
    website="lena.example",
    links="https://www.linkedin.com/in/lena, github.com/lena",
    pay="CHF 100'000",
    notice_period="Three months",
    start_date="1 May",
)


@pytest.mark.parametrize(
    ("question", "topics"),
    [
        ("What are your salary expectations?", ["pay"]),
        ("Desired annual salary (CHF)", ["pay"]),
        ("Ihre Lohnvorstellung und Kündigungsfrist", ["pay", "notice"]),
        ("Quelles sont vos prétentions salariales ?", ["pay"]),
        ("Quel est votre préavis ?", ["notice"]),
        ("When is the earliest you would want to start working with us?", ["start"]),
        ("Frühestmöglicher Eintrittstermin", ["start"]),
        ("Are you legally authorized to work in the United States?", ["permit"]),
        ("Besitzen Sie eine gültige Arbeitsbewilligung?", ["permit"]),
        ("LinkedIn", ["links"]),
        ("Please share a link to your portfolio.", ["links"]),
        ("How would you describe your gender identity?", ["personal"]),
        ("Do you have a disability?", ["personal"]),
        ("Race/Ethnicity", ["personal"]),
        ("Liegt eine Schwerbehinderung vor?", ["personal"]),
        ("What is your current salary?", ["personal"]),
        ("Describe your experience with GitHub Actions.", []),
        ("How have you worked towards gender equality in a team?", []),
        ("Tell us about a salary negotiation that you led.", []),
        ("Wie gehen Sie mit Menschen im hohen Alter um?", []),
        ("When did you notice that a project had to start over?", []),
        ("Why us?", []),
    ],
)
def test_what_a_question_seems_to_ask(question, topics):
    assert topics_of(question) == topics


@pytest.mark.parametrize(
    ("question", "state", "text"),
    [
        ("Notice period and start date", "ready", "Three months\n1 May"),
        ("LinkedIn Profile", "ready", "https://www.linkedin.com/in/lena"),
        ("Website", "ready", "lena.example"),
        ("Xing", "missing", ""),
        ("Expected salary", "missing", ""),  # never the least that the user accepts
        ("Notice period and salary expectation", "missing", ""),
        ("Gender", "yours", ""),
    ],
)
def test_the_profile_answers_in_its_own_words(question, state, text):
    answer = prefilled(FormAnswer(question=question), PROFILE)
    assert (answer.state, answer.text) == (state, text)


def test_a_value_past_the_limit_is_not_given():
    answer = prefilled(FormAnswer(question="Notice period", limit=Limit(most=5, unit="characters")), PROFILE)
    assert (answer.text, "past the limit" in answer.note) == ("", True)


@pytest.mark.parametrize(
    ("question", "limit"),
    [
        ("Why us? (max. 1,000 characters)", (1000, "characters")),
        ("Great answers are often 200-400 words.", (400, "words")),
        ("Ihre Motivation (höchstens 1'500 Zeichen)", (1500, "characters")),
        ("En 80 mots, pourquoi nous ?", (80, "words")),
        ("Write at least 100 words.", None),
        ("Describe your last 3 projects.", None),
    ],
)
def test_a_limit_in_the_question(question, limit):
    found = stated_in(question)
    assert (found and (found.most, found.unit)) == limit


def test_characters_count_as_a_browser_sends_them():
    assert (count("a\n\nb", "characters"), count("é🙂", "characters")) == (6, 3)


@given(st.lists(st.lists(st.text("ab é🙂", min_size=1), min_size=1), min_size=1), st.integers(1, 60))
def test_a_cut_keeps_whole_sentences_and_the_limit(paragraphs, most):
    frame = dict.fromkeys(("market", "subject", "salutation", "closing"), "") | {"recipient": []}
    body = [[Sentence(text=text) for text in paragraph] for paragraph in paragraphs]
    draft = Letter(dated=date(2027, 1, 4), paragraphs=body, **frame)
    cut = draft.model_copy(update={"paragraphs": cut_to(draft, Limit(most=most, unit="characters"))})
    assert len(text_of(cut)) <= most
    assert cut.sentences == draft.sentences[: len(cut.sentences)]
