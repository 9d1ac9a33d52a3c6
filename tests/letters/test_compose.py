from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.guardrails.letter import LetterContext
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.letters.citations import cited_sentences
from job_radar_crew.letters.compose import compose, replace_sentences
from job_radar_crew.models import Ad, Job, Sources
from job_radar_crew.outputs.documents.page import paragraphs_of

TODAY = date(2027, 1, 4)
SOURCES = Sources({"C1": "Kim Berg", "C2": "Led 9 people", "C3": "Cut waste by 11 %"}, {"A1": "We run 12 plants."})
ADS = {
    "de-CH": ("Wir suchen Sie für die Leitung.", "Bern"),
    "de-DE": ("Wir suchen Sie für die Leitung und arbeiten zuverlässig.", "Köln"),
    "du": ("Wir suchen dich für die Leitung.", "Köln"),
    "fr": ("Nous vous cherchons pour notre équipe.", "Lyon"),
    "en": ("We are looking for you.", "Leeds"),
}


def letter_from(body, market="en", title="Lead", company="Die Weißwerk AG", agency=None):
    text, place = ADS[market]
    job = Job(id=1, key="a", title=title, company=company, location=place, first_seen=TODAY)
    ad = Ad(state="live", text=text, agency=agency)
    return compose(body, LetterContext(job, ad, SOURCES, Profile(name="Kim Berg"), TODAY))


def with_sources(sources):
    return LetterContext(None, None, sources, None, TODAY)


@pytest.mark.parametrize(
    ("written", "cites"),
    [
        ("I led them [C5]. You grow [A3, R1].", [["C5"], ["A3", "R1"]]),
        ("I led them. [C5] You grow. [A3]", [["C5"], ["A3"]]),
        ("I led them.[C5]You grow.", [["C5"], []]),
        ("I led them. [C5]. You grow.", [["C5"], []]),
        ("I led them [C5][C6]. You grow (A3; A4).", [["C5", "C6"], ["A3", "A4"]]),
        ("I led them [C5], [C6]. You grow.", [["C5", "C6"], []]),
        ("I led them [C5-C7]. You grow [a3–4].", [["C5", "C6", "C7"], ["A3", "A4"]]),
        ("I led them [C5, 6]. You grow 【A3】.", [["C5", "C6"], ["A3"]]),
        ("I led [C1] them (C2). You grow [Source: A3].", [["C1", "C2"], ["A3"]]),
    ],
)
def test_labels_are_lifted_however_a_model_places_them(written, cites):
    sentences = cited_sentences(written)
    assert [sentence.text for sentence in sentences] == ["I led them.", "You grow."]
    assert [sentence.cites for sentence in sentences] == cites


def test_a_language_level_is_no_citation():
    [sentence] = cited_sentences("I speak English (C1) and Französisch (A2) [C9].")
    assert (sentence.text, sentence.cites) == ("I speak English (C1) and Französisch (A2).", ["C9"])


@pytest.mark.parametrize(
    "body",
    [
        ["Dear Ms Smith,", "One is here.", "Two is here.", "Kind regards,", "Kim Berg"],
        ["Dear Hiring Team,\n\nOne is here.\n\nTwo is here.\n\nSincerely,\n[Your Name]"],
        ["Dear Hiring Team, one is here.", "Two is here. Best regards, Kim Berg"],
        ["**Subject: Application**", "Hi team,\nOne is here.", "Two is here.\nYours sincerely\nKim Berg"],
        ["One is **here**.", "", "_Two_ is `here`.", "Kim Berg"],
        ["Sehr geehrte Frau Meier, sehr geehrter Herr Roth,", "One is here.", "Two is here.", "Freundliche Grüsse"],
        ["Madame, Monsieur,", "One is here.", "Two is here. Veuillez agréer, Madame, mes salutations distinguées."],
        ["One is\nhere.", "Two is here.\n\nMit freundlichen Grüßen Kim Berg"],
    ],
)
def test_what_the_template_adds_is_taken_out_of_the_writers_text(body):
    assert paragraphs_of(letter_from(body)) == ["One is here.", "Two is here."]


@pytest.mark.parametrize(
    "body",
    [
        ["Liebe zum Detail, das ist mein Anspruch.", "Best practice matters to me."],
        ["Hello Fresh delivers boxes, and I like that.", "I worked in a shop. Best Buy taught me patience."],
        ["Application security is what I do.", "I sincerely hope that we meet."],
        ["Dear to me are the mountains.", "My file is a_b_c and 2 * 3 * 4 is R&D <x> Müller."],
        ["Application security is my trade:", "Which is better, good or best? Best.", "I choose with care, as I do."],
    ],
)
def test_sentences_that_only_look_like_formulas_stay(body):
    assert paragraphs_of(letter_from(body)) == body


@pytest.mark.parametrize(
    ("market", "written", "mended"),
    [
        (
            "de-CH",
            'mit großer Freude lese ich "Neues" von Weißwerk.',
            "Mit grosser Freude lese ich «Neues» von Weißwerk.",
        ),
        ("de-DE", "Mit großer Freude lese ich «Neues».", "mit großer Freude lese ich „Neues“."),
        ("de-DE", "Ihre Anlagen laufen.", "Ihre Anlagen laufen."),
        ("de-DE", "Prognosen sind mein Fach.", "Prognosen sind mein Fach."),
        ("de-DE", "Verlässliche Prognosen sind selten.", "verlässliche Prognosen sind selten."),
        ("de-DE", "Die Weißwerk AG wächst.", "Die Weißwerk AG wächst."),
        (
            "fr",
            'Un "défi": pourquoi ? À 9:30 sur https://a.example/?b.',
            "Un «~défi~»~: pourquoi~? À 9:30 sur https://a.example/?b.",
        ),
        ("en", "eBay grows. See [kim.example](https://kim.example).", "eBay grows. See kim.example."),
    ],
)
def test_spelling_and_spacing_are_mended_per_market(market, written, mended):
    assert paragraphs_of(letter_from([written], market)) == [mended.replace("~", "\u00a0")]


@pytest.mark.parametrize(
    ("market", "title", "subject"),
    [
        ("de-DE", "Data Engineer (m/w/d) 80-100%", "Bewerbung als Data Engineer"),
        ("de-CH", "Leiter:in Großkunden, 80 – 100 %", "Bewerbung: Leitung Grosskunden"),
        ("de-DE", "Technische/r Projektleiter/-in Hochbau", "Bewerbung: Technische Projektleitung Hochbau"),
        ("de-DE", "Leiterin / Leiter Einkauf", "Bewerbung: Leitung Einkauf"),
        ("de-DE", "TeamleiterIn Lager (m/w/d)", "Bewerbung: Teamleitung Lager"),
        ("de-DE", "Software-Entwickler*in", "Bewerbung: Software-Entwicklerin oder Software-Entwickler"),
        ("de-DE", "Ingenieur(in) Tiefbau", "Bewerbung: Ingenieurin oder Ingenieur Tiefbau"),
        ("de-DE", "Ärzt:in Innere Medizin", "Bewerbung: Ärztin oder Arzt Innere Medizin"),
        ("de-DE", "Oberarzt/-ärztin", "Bewerbung: Oberärztin oder Oberarzt"),
        ("de-CH", "Pflegefachfrau/-mann HF", "Bewerbung: Pflegefachkraft HF"),
        ("de-CH", "Kaufmann/-frau EFZ", "Bewerbung: Kauffrau oder Kaufmann EFZ"),
        ("de-CH", "Sozialpädagoge/in", "Bewerbung: Sozialpädagogin oder Sozialpädagoge"),
        ("de-DE", "Referentin LinkedIn und Check-in", "Bewerbung als Referentin LinkedIn und Check-in"),
        ("de-DE", "Koch/Bäcker in Teilzeit", "Bewerbung als Koch/Bäcker in Teilzeit"),
        ("de-DE", "Monteur / in Vollzeit", "Bewerbung als Monteur / in Vollzeit"),
        ("fr", "Chef·fe de projet", "Objet\u00a0: candidature au poste de Cheffe ou Chef de projet"),
        ("fr", "Directeur/trice RH", "Objet\u00a0: candidature au poste de Directrice ou Directeur RH"),
        ("fr", "Chargé(e) d’études", "Objet\u00a0: candidature au poste de Chargée ou Chargé d’études"),
        ("fr", "Comptable à 80-100 %", "Objet\u00a0: candidature au poste de Comptable"),
        ("de-CH", "Koch zu 60 %", "Bewerbung als Koch"),
        (
            "fr",
            "Greffier ou greffière adjoint·e",
            "Objet\u00a0: candidature au poste de Greffier ou greffière adjoint·e",
        ),
        ("fr", "Infirmier-ère", "Objet\u00a0: candidature au poste d’Infirmière ou Infirmier"),
        ("fr", "Vendeur Aix-le-Lac", "Objet\u00a0: candidature au poste de Vendeur Aix-le-Lac"),
        (
            "en",
            "Analyst, Python/R (remote/in office)",
            "Application for the position of Analyst, Python/R (remote/in office)",
        ),
        ("de-CH", "Koch (w/m/d, 60%)", "Bewerbung als Koch"),
        ("de-CH", "Pflegefachperson (Nachtdienst, 60%)", "Bewerbung als Pflegefachperson (Nachtdienst)"),
        ("fr", "Ingénieur données H/F", "Objet\u00a0: candidature au poste d’Ingénieur données"),
        ("en", "C/C++ Developer (all genders)", "Application for the position of C/C++ Developer"),
    ],
)
def test_the_subject_names_the_role_without_the_ads_tags(market, title, subject):
    assert letter_from(["Text."], market, title).subject == subject


def test_a_writer_that_keeps_to_sie_gets_the_formal_salutation():
    assert letter_from(["Ich schreibe euch."], "du").salutation == "Hallo zusammen,"
    assert letter_from(["Ich schreibe Ihnen."], "du").salutation == "Sehr geehrte Damen und Herren,"


def test_a_letter_to_an_agency_is_addressed_to_the_agency():
    assert letter_from(["Text."], agency="Talent GmbH").recipient == ["Talent GmbH"]


def test_evidence_holds_the_cited_lines_and_the_one_with_the_figure():
    letter = letter_from(["I led 9 people and cut waste by 11 % [C2]. You run 12 plants [A1, A7]."])
    assert [sentence.cites for sentence in letter.sentences] == [["C2", "C3"], ["A1", "A7"]]
    assert list(letter.evidence) == ["C2", "C3", "A1"]


def test_sentences_are_replaced_and_deleted_by_number():
    letter = letter_from(["Zuerst dies. Ich führte 12 [A1].", "Weg damit.", "Das bleibt [C1]."], "de-DE")
    revised = replace_sentences(letter, {1: "", 2: "Ich führte **9**. [C2]", 3: ""}, with_sources(SOURCES))
    assert paragraphs_of(revised) == ["ich führte 9.", "Das bleibt."]
    assert list(revised.evidence) == ["C2", "C1"]


def test_citations_follow_their_lines_when_the_cv_changes():
    letter = letter_from(["I led them [C2]. I am Kim [C1]."])
    revised = replace_sentences(letter, {}, with_sources(Sources({"C1": "New", "C2": "Newer", "C3": "Led 9 people"})))
    assert [sentence.cites for sentence in revised.sentences] == [["C3"], []]


PIECES = ["Dear", "Kim", ",", ".", "\n", "\n\n", " ", "[C2]", "(A1)", "**", "ß", '"', "Regards", ":", "\\", "{x}", "é"]


@given(st.lists(st.lists(st.sampled_from(PIECES)).map("".join) | st.text(), max_size=5), st.sampled_from(list(ADS)))
def test_any_answer_gives_a_letter_without_labels_or_empty_parts(body, market):
    letter = letter_from(body, market)
    assert all(letter.paragraphs)
    assert all(sentence.text.strip() and "[C2]" not in sentence.text for sentence in letter.sentences)
