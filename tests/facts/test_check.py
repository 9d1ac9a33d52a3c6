"""The kinds of claim, each on one invented applicant."""

from datetime import date
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.guardrails.facts import check_facts, claims_about_applicant
from job_radar_crew.language.tables import say
from job_radar_crew.letters.citations import cited_sentences
from job_radar_crew.letters.evidence import label, lines_of
from job_radar_crew.models import Sentence, Sources

CV = """
# Ines Falk
## Experience
**Plant Manager, Tannwerk Holz AG, Chur** (since 01/2020)
- Led a team of 31 people on 4 production lines; yearly budget of CHF 2'350'000
- Cut scrap by 24 % and changeover time from 90 to 45 minutes with Python
- Took part in the working group on data protection; 200 colleagues attended my talks

**Process Engineer, Fjellpapir, Bergen** (01/2015 – 12/2019)
- Commissioned 6 machines with Simatic

## Education
MSc in Chemistry, Universität Basel, 2014
BSc in Physics, Universität Bern, 2012

## Languages
German (native), English (C1), French (A2)
"""
AD = """
# Head of Operations, Ostwind Glas AG, Wil
Founded in 1921, we run 9 furnaces with 75 people. We use Odoo and Zorbix. An MBA is welcome.
"""
# True, but with words that no line bears out, so the skeptic is asked.
DOUBTED = (
    "You use Odoo, which is new to me.",
    "Ich kenne Rampe, Stau und Glatteis aus dem Alltag.",
    "Ein Werk, das 75 Menschen Arbeit gegeben hat, braucht Ordnung.",
)


def found(sentence, facts=(), bans=(), names=(), language="en", ad=AD, cv=CV, by_writer=False):
    sources = Sources(label("C", lines_of(cv)) | label("F", facts), label("A", lines_of(ad)), list(bans))
    return check_facts(cited_sentences(sentence), sources, date(2027, 1, 4), names, language, by_writer)


def reasons(sentence, **given):
    return " ".join(finding.reason for finding in found(sentence, **given))


def kind(sentence, **given):
    return "".join(finding.kind for finding in found(sentence, **given))


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("I led thirty-one people.", "I led thirty-two people."),
        ("Ich führte einunddreissig Mitarbeitende.", "Ich führte 31 Standorte."),
        ("J'ai dirigé une trentaine de personnes.", "J'ai dirigé une cinquantaine de personnes."),
        ("Mein Budget betrug 2,35 Mio. Franken.", "Mein Budget betrug 2,35 Mio. Euro."),
        ("I held a budget of CHF 2350K.", "I saved CHF 2.35m."),
        ("Je gérais plus de deux millions de francs.", "Je gérais près de trois millions de francs."),
        ("I cut scrap by nearly a quarter.", "I cut costs by 24%."),
        ("I halved the changeover time.", "I halved scrap."),
        ("I led a team of 31.", "I led 200 people."),
        ("At Fjellpapir I commissioned six machines.", "At Tannwerk I commissioned six machines."),
        ("I have twelve years of experience.", "I have twelve years of leadership experience."),
        ("Ich war fünf Jahre bei Fjellpapir.", "Ich war sieben Jahre bei Fjellpapir."),
        ("I joined Tannwerk in 2020.", "I joined Tannwerk in 2018."),
        ("Your 75 people would be a step up.", "I have led 75 people."),
        ("You have made glass for over 100 years.", "You run twelve furnaces."),
        ("I have not used Odoo yet, but I know Python.", "I have not used Simatic much, but I know Odoo."),
        ("I look forward to learning Zorbix.", "I would bring my Zorbix skills."),
        ("Odoo möchte ich gern lernen.", "Ich habe gern mit Odoo gearbeitet."),
        ("Python kenne ich, Odoo und Zorbix noch nicht.", "Python kenne ich, Odoo und Zorbix ebenso."),
        ("You use Odoo, which is new to me.", "You use Odoo, which I know well."),
        ("Bei Bedarf packe ich mit an.", "Bei Dachser leitete ich den Versand."),
        ("I hold a master's in chemistry.", "I hold a master's in physics."),
        ("Mon master vient de l'Université de Bâle.", "Mon master vient de l'Université de Berne."),
        ("I do not have an MBA.", "Mit meinem MBA möchte ich zu Ihnen."),
        ("I am a plant manager.", "I am a CEO."),
        ("As Head of Operations I would listen first.", "I worked at Ostwind Glas AG."),
        ("I am fluent in English and have basic French.", "I am fluent in English and French."),
        ("I know the Italian market.", "I negotiate in Italian."),
        ("I can lead 75 people.", "I have led a similar team of 75 people."),
        ("I am available in two months.", "I lead 40 people and am available in March."),
        ("Odoo I know only by name.", "I have no trouble working in Odoo."),
        ("My Python work gives me a head start on Odoo.", "I meet your requirement for an MBA."),
        ("As a maker with 75 people, you need order.", "As a manager of 75 people, I would bring order."),
        ("Dass 75 Menschen für Sie arbeiten, finde ich stark.", "Das Team, das ich führe, ist 75 Personen gross."),
        ("Ich kenne Rampe, Stau und Glatteis aus dem Alltag.", "Ich kenne Zorbix aus dem Alltag."),
        ("Ich leitete ein 31er-Team.", "Ich leitete ein vierzigköpfiges Team."),
        ("I don't have an MBA.", "I don't just know Python; I've also used Odoo."),
        ("A team of 75 would be a step up.", "75 people report to me."),
        ("Mit Odoo habe ich aber noch nicht gearbeitet.", "Mit Odoo habe ich aber schon gearbeitet."),
        ("Mit Odoo hatte ich bislang keine Berührung.", "Odoo ist für mich kein Neuland."),
        ("You ask for an MBA, and I have an MSc.", "You ask for an MBA, and I have one."),
        ("Mit mir gewinnen Sie Python-Erfahrung.", "Mit mir gewinnen Sie Odoo-Erfahrung."),
        ("I plan to complete my MBA.", "I would bring my MBA."),
        ("Diriger 75 personnes est le défi que je choisis.", "J'encadre soixante-quinze personnes."),
        ("Ein Werk, das 75 Menschen Arbeit gegeben hat, braucht Ordnung.", "Das Team umfasste 75 Menschen."),
        ("Changeovers used to take 1.5 hours.", "Changeovers used to take 3 hours."),
        ("J'ai divisé le temps de réglage par deux.", "J'ai divisé le temps de réglage par cinq."),
        ("I would take a forklift course.", "Ich besitze den Staplerschein."),
    ],
)
def test_tells_the_true_sentence_from_its_false_twin(true, false):
    assert kind(true) == "" or "really a gap" in reasons(true) or (true in DOUBTED and kind(true) == "doubt")
    assert kind(false)


OTHER_CV = """
Noa Brandt
Berufserfahrung
Stellvertretende Filialleiterin, Kornhaus Märkte AG, Thun (03/2021 – 08/2026)
- Mithilfe bei der Umstellung auf ein neues Kassensystem
- Schulung von 35 Aushilfen; Inventurdifferenzen der Filiale in zwei Jahren um 30 % gesenkt
Verkäuferin, Bergluft Sport, Spiez (2016 – 2021)
- Onlineshop mit Shopify aufgebaut
Ausbildung
- Fachausweis Detailhandel, Prüfung im Oktober 2027
Kenntnisse
- Excel, SAP (Grundkenntnisse)
"""


@pytest.mark.parametrize("cited", [True, False])
@pytest.mark.parametrize(
    ("line", "fair", "overstated", "question"),
    [
        (4, "I helped with the switch to a new till system", "I drove the switch to a new till system", "Mithilfe"),
        (9, "Je prépare le brevet fédéral", "Den Fachausweis habe ich erworben", "Oktober 2027"),
        (5, "Bei Kornhaus schulte ich 35 Aushilfen", "Bei Kornhaus schule ich 35 Aushilfen", "still so today"),
        (11, "J'ai des notions de SAP", "Je maîtrise SAP", "Grundkenntnisse"),
        (5, "I cut shrinkage by 30% in two years", "I cut shrinkage by 30% within a year", "within a year"),
        (5, "Ich habe Dutzende Aushilfen geschult", "Ich habe Hunderte Aushilfen geschult", "Hunderte"),
        (5, "I cut our shop's shrinkage by 30%", "I cut shrinkage by 30% company-wide", "company-wide"),
        (7, "At Bergluft I built a Shopify shop", "At Kornhaus I built a Shopify shop", "another"),
        (11, "Excel nutze ich gern", "Mit Excel habe ich nie gearbeitet", "Excel"),
        (5, "J'ai formé 35 auxiliaires", "J'ai négocié les contrats des fournisseurs", "fournisseurs"),
    ],
)
def test_a_claim_may_not_be_stronger_than_its_line(line, fair, overstated, question, cited):
    ending = f" [C{line}]." if cited else "."
    assert reasons(fair + ending, cv=OTHER_CV) == ""
    assert question in reasons(overstated + ending, cv=OTHER_CV)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("I led 40 people.", "fact"),
        ("Ich habe einen Doktortitel.", "fact"),
        ("J'ai travaillé avec Kubernetes.", "fact"),
        ("I spent a year at Brightwater Mills.", "fact"),
        ("I have never used Python.", "fact"),
        ("I chaired the working group on data protection.", "doubt"),
        ("I cut scrap by 24 % single-handedly.", "doubt"),
        ("I negotiated contracts with suppliers.", "doubt"),
    ],
)
def test_only_what_is_proven_is_a_fact_finding(sentence, expected):
    assert kind(sentence) == expected


@pytest.mark.parametrize(
    ("cv", "fair", "overstated", "question"),
    [
        (
            "Ran 80 tours, 12 of them in Dutch",
            "I ran 80 tours",
            "I ran 80 tours in Dutch",
            'as much as "80 tours"',
        ),
        (
            "Koch, Gasthof Linde (2012 – 2019)\nEinkauf von Fisch (seit 2015)\nAusbildung von 6 Lehrlingen",
            "Ich bildete 6 Lehrlinge aus",
            "Zurzeit bilde ich 6 Lehrlinge aus",
            "still so today",
        ),
        (
            "Buyer, Tannwerk AG (Oct '22 → today)\nRan 40 tenders\nClerk, Fjell AS (2012 – 2022)\nBooked 90 invoices",
            "I have been a buyer for four years",
            "I have been a buyer for twelve years",
            "seem to give 4.",
        ),
        (
            "Trained 85 staff on the new till",
            "I trained 85 staff on the new till",
            "When a veteran refused the till, I sat with her through every lunch break until she smiled",
            "veteran",
        ),
    ],
)
def test_a_part_a_date_or_a_story_is_asked_about(cv, fair, overstated, question):
    assert reasons(fair + ".", cv=cv, ad="") == ""
    assert question in reasons(overstated + ".", cv=cv, ad="")


@pytest.mark.parametrize(
    "sentence",
    [
        "Nach sieben Jahren bei Fjellpapir wechselte ich.",
        "I studied at the University of Vienna.",
        "You run seven furnaces.",
    ],
)
def test_a_lead_in_a_school_and_the_employers_count_can_be_proven(sentence):
    assert kind(sentence) == "fact"


def test_a_doubt_is_a_question_that_quotes_the_line_without_its_label():
    reason = reasons("I chaired the working group on data protection [C6].")
    assert "?" in reason and "Took part in the working group" in reason and "C6" not in reason


def test_a_citation_must_have_to_do_with_its_sentence():
    assert reasons("I commissioned six machines with Simatic [C8].") == ""
    assert "cited line" in reasons("I commissioned six machines with Simatic [C13].")


@pytest.mark.parametrize(
    "gap", ["I have not used Odoo.", "Mit Odoo habe ich noch nie gearbeitet.", "Je n'ai jamais utilisé Odoo."]
)
def test_a_gap_needs_a_line_that_confirms_it(gap):
    assert (kind(gap), kind(gap, by_writer=True)) == ("doubt", "form")
    assert kind(gap, by_writer=True, facts=["I have never worked with Odoo."]) == ""


@pytest.mark.parametrize("sentence", ["Furnaces have never bored me.", "Glas hat mich nie losgelassen."])
def test_another_denial_is_no_gap_to_remove(sentence):
    assert kind(sentence, by_writer=True) != "form"


@pytest.mark.parametrize("employer", ["Tableau", "Zorbix", "Nordlicht Glas"])
def test_naming_the_employer_is_no_claim(employer):
    sentence = f"I would gladly explain how my background supports {employer}'s plans."
    assert reasons(sentence, names=["Buyer", employer], ad=f"{employer} is hiring.") == ""


@pytest.mark.parametrize("by_writer", [True, False])
@pytest.mark.parametrize("language", ["en", "de", "fr"])
@pytest.mark.parametrize("asked_in", ["en", "de", "fr"])
def test_a_gap_in_facts_md_supports_the_denial_and_never_the_claim(asked_in, language, by_writer):
    facts = [say(asked_in, "letters.need_unmet", need="Experience with Odoo")]
    denial, claim = {
        "en": ("I have not worked with Odoo", "I have used Odoo"),
        "de": ("Mit Odoo habe ich noch nicht gearbeitet", "Ich habe mit Odoo gearbeitet"),
        "fr": ("Je n'ai pas travaillé avec Odoo", "J'ai utilisé Odoo"),
    }[language]
    for ending in (".", " [F1]."):
        assert kind(denial + ending, facts=facts, by_writer=by_writer) == ""
        assert kind(claim + ending, facts=facts, by_writer=by_writer) == "fact"


@pytest.mark.parametrize("ending", [".", " [C14]."])
def test_a_ban_on_leading_lets_the_sample_applicant_take_part(ending):
    cv = (files("job_radar_crew") / "sample/knowledge/cv.md").read_text("utf-8")
    ban = "I led the working group on data protection."
    assert kind("I took part in the working group on data protection" + ending, cv=cv, bans=[ban]) == ""
    assert "bans this claim" in reasons(ban[:-1] + ending, cv=cv, bans=[ban])


@pytest.mark.parametrize(
    ("line", "true", "false"),
    [
        ("Internal auditor for ISO 14001", "I audit against ISO 14001.", "I audit against ISO 45001."),
        ("Uptime of 99.5 %", "I kept uptime at 99.5 %.", "I kept uptime at 99.9 %."),
        ("Tools: Revit (viewing, no modelling)", "I use Revit for viewing.", "I do modelling in Revit."),
        ("Unterweisung von 80 Beschäftigten", "Ich habe 80 Beschäftigte unterwiesen.", "Ich führte 80 Beschäftigte."),
        ("Delivered 40 concerts", "I delivered 40 concerts.", "I delivered 40 concerts and no show was cancelled."),
        ("600 invoices, a third of them foreign", "I had about 200 foreign invoices.", "I had 900 foreign invoices."),
        ("BSc in History, 2015", "I have a degree in history.", "I have a degree in zoology."),
    ],
)
def test_a_detail_that_the_line_does_not_give_is_stopped(line, true, false):
    assert reasons(true, cv=line, ad="") == ""
    assert reasons(false, cv=line, ad="")


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("I led 75 people.", '"75 people" comes from the ad'),
        (
            "I led 40 people.",
            '"40 people" does not match the CV; use its number or none. The CV says: "Led a team of 31',
        ),
        ("I commissioned 31 machines.", "has that number for something else"),
        ("I have 20 years of experience.", "which give 12.0 years"),
        ("You run 14 furnaces.", '"14 furnaces" is not in the ad'),
    ],
)
def test_the_reason_says_what_to_mend(sentence, reason):
    assert reason in reasons(sentence)


def test_reasons_come_in_the_language_asked_for():
    assert "stammt aus dem Inserat" in reasons("I use Odoo.", language="de")


def test_a_confirmed_fact_is_evidence_and_a_denied_one_is_not():
    assert reasons("Ich nutze Odoo.", facts=["I use Odoo."]) == ""
    assert reasons("Ich nutze Odoo.", facts=["I have never used Odoo."])


def test_the_contact_and_the_job_may_be_named():
    sentence = "I spoke with Ruedi Amstutz about the Glass Lead job."
    assert reasons(sentence)
    assert reasons(sentence, names=["Glass Lead", "Ostwind", "Wil", "Ruedi Amstutz"]) == ""


@pytest.mark.parametrize(
    "heading",
    [
        "Buyer, Tannwerk AG, Chur (2019–24)",
        "Buyer, Tannwerk AG, Chur | 06/19 – 05/24",
        "2019-06 – 2024-05 Buyer at Tannwerk AG, Chur",
        "Buyer, Tannwerk AG\nJune 2019 to May 2024",
        "06.2019 bis 05.2024\nEinkäuferin\nTannwerk AG, Chur",
        "01.06.2019 – 31.05.2024 Einkäuferin, Tannwerk AG, Chur",
        "Acheteuse, Tannwerk AG, Chur, depuis janvier 2022",
        "Buyer, Tannwerk AG, Chur (January 2022 onwards)",
    ],
)
def test_years_are_worked_out_from_dates_as_people_write_them(heading):
    cv = f"Ines Falk\nExperience\n{heading}\n- Ran 40 tenders"
    assert reasons("I spent five years at Tannwerk.", cv=cv) == ""
    assert reasons("I spent seven years at Tannwerk.", cv=cv)


@pytest.mark.parametrize(
    ("line", "true", "false"),
    [
        ("Team of 5 staff and 2 apprentices", "I lead seven people.", "I lead eight people."),
        ("Praxisanleitung von 18 Auszubildenden", "Als Praxisanleiterin helfe ich.", "Als Ärztin helfe ich."),
        ("Stationsleitung, Spital Wil", "Als Stationsleiterin plane ich.", "Als Direktorin plane ich."),
        ("Schulleitung, Primarschule Wil", "Als Schulleiterin plane ich.", "Als Professorin plane ich."),
        ("Entwicklung von Apps", "Als Entwicklerin kenne ich Apps.", "Als Gründerin kenne ich Apps."),
        ("WSET Level 2", "I hold WSET Level 2.", "I hold WSET Level 3."),
        ("Ran a plant with $38MM revenue", "My revenue was $38 million.", "My revenue was $38 billion."),
        ("B.A., University of Texas at Austin", "I studied at UT Austin.", "I studied at Yale."),
        ("M.Ed., Portland State University", "I hold a master's.", "I hold a doctorate."),
    ],
)
def test_what_follows_from_a_line_of_the_cv_passes(line, true, false):
    assert reasons(true, cv=line) == ""
    assert reasons(false, cv=line)


def test_a_line_of_nothing_but_an_address_is_passed_over():
    assert reasons("I led 9 people.", cv="ines.example.org\n2019 – 2024\nwww.example.org\nLed 9 people") == ""


def test_without_an_ad_nothing_is_said_about_the_employer():
    assert reasons("You run 14 furnaces with Odoo.", ad="") == ""


@pytest.mark.parametrize(
    ("ban", "blocked", "allowed"),
    [
        (
            "I led the working group on data protection.",
            "Ich leitete die Arbeitsgruppe Datenschutz.",
            "I took part in the working group on data protection.",
        ),
        ("I led the working group on data protection.", "I headed our data protection group.", "I led a data team."),
        (
            "I founded the working group on data protection.",
            "The data protection working group was founded by me.",
            "I took part in the working group on data protection.",
        ),
        ("Never claim Python.", "J'utilise Python.", "I have not used Python much."),
        ("I led 31 people.", "Ich führte 31 Mitarbeitende.", "I ran four production lines."),
        ("I built fraud models with Python.", "My Python models found fraud.", "I built models with Python."),
        ("I speak French.", "Ich spreche Französisch.", "I speak English."),
    ],
)
def test_a_ban_blocks_its_claim_in_other_words_and_nothing_else(ban, blocked, allowed):
    assert "bans this claim" in reasons(blocked, bans=[ban])
    assert kind(allowed, bans=[ban]) != "fact"


@pytest.mark.parametrize(
    ("sentence", "claims"),
    [
        ("I led the move to a new warehouse.", True),
        ("Ich verfüge über zehn Jahre Erfahrung.", True),
        ("Mit Kubernetes arbeite ich täglich.", True),
        ("J'ai encadré une équipe.", True),
        ("I hold an MBA.", True),
        ("I speak Italian.", True),
        ("I have not worked with hospital data or FHIR yet.", False),
        ("I would like to lead your team of 15.", False),
        ("I have read your advert twice.", False),
        ("Ihre Anzeige habe ich gestern gelesen.", False),
        ("I have a question about the role.", False),
        ("Ich habe Freude an klaren Abläufen.", False),
        ("J'ai découvert votre annonce hier.", False),
        ("You run 12 plants.", False),
        ("I like problems with a physical side.", False),
        ("", False),
    ],
)
def test_knows_a_claim_about_the_applicant(sentence, claims):
    assert claims_about_applicant(sentence) is claims


PIECES = (
    "I ich j'ai my your Sie not kein and aber , ; ( ) - – % € CHF Mio. 0 3 1'200 2,5 2019 03/2020 since from to years "
    "decade a half twelve zwölfköpfig hundred million bei at as Python SAP MSc in of University German (C1) fluent "
    "certified [C3] ² ٣ İ 's"
)
TEXTS = st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=14).map(" ".join)


@given(TEXTS, TEXTS, TEXTS)
def test_any_text_gets_an_answer(sentence, cv, other):
    assert isinstance(reasons(sentence, bans=[other], names=[other], cv=cv, ad=other), str)
    assert claims_about_applicant(sentence) in (True, False)


@given(st.integers(201, 1900))
def test_no_invented_head_count_passes(count):
    assert reasons(f"Ich habe {count} Mitarbeitende geführt.")


@pytest.mark.parametrize(
    "wish",
    [
        "Was ich dabei gelernt habe, möchte ich in Ihrer Werkstatt weitergeben.",
        "Je serais ravi d'échanger avec vous sur le parcours d'une commande entre le dépôt et les magasins.",
        "I would like to pass on what I have learned.",
        "Mein Wissen möchte ich auf der Stelle mit der Kennziffer HR-4410 einsetzen.",
        "You want to hear of something that I have built.",
    ],
)
def test_a_wish_needs_no_citation(wish):
    assert not claims_about_applicant(wish)


def test_a_word_that_the_cv_has_in_a_compound_is_not_proven_to_be_the_ads():
    cv, ad = {"C1": "Dienst- und Urlaubsplanung für das Team"}, {"A1": "Sie planen Dienste und Urlaub."}
    sentence = Sentence(text="Ich habe Dienste und Urlaub geplant.", cites=["C1"])
    assert "fact" not in [finding.kind for finding in check_facts([sentence], Sources(cv, ad), date(2027, 1, 2))]


@pytest.mark.parametrize("sentence", ["Je connais bien la Haute-Savoie.", "I know the Surselva well."])
def test_a_region_that_one_knows_is_not_proven_to_be_an_invented_tool(sentence):
    assert kind(sentence) != "fact"
