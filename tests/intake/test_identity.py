import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.language.employers import employer_key, maybe_same_employer, same_employer
from job_radar_crew.language.places import read_place
from job_radar_crew.language.roles import provably_other_role
from job_radar_crew.language.titles import first_mentioned, read_title


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Nordlicht AG", "nordlicht"),
        ("Nordlicht (Schweiz) AG", "Nordlicht Switzerland Ltd."),
        ("Nordlicht Deutschland GmbH & Co. KG", "NORDLICHT Group"),
        ("Müller & Söhne GmbH", "Mueller und Soehne"),
        ("Weißhorn gGmbH", "Weisshorn"),
        ("Kiesel UG (haftungsbeschränkt)", "Kiesel"),
        ("Lebensweg e.V.", "Lebensweg e. V."),
        ("Rhône Médical S.A.", "Rhone Medical SA"),
        ("Léman Conseil S.à r.l.", "Leman Conseil Sàrl"),
        ("Groupe Vignoble SAS", "Vignoble France"),
        ("L'Atelier Bleu", "Atelier Bleu SARL"),
        ("The Harbour Company, Inc.", "Harbour"),
        ("O'Leary's Bakery Ltd", "O’Learys Bakery"),
        ("Seeland Robotik AG, Zweigniederlassung Biel", "Seeland Robotik"),
        ("Helvetra", "Helvetra Versicherungen AG"),
        ("Markt-Frisch Genossenschaft", "Marktfrisch"),
        ("Tiefblau.io", "Tiefblau"),
        ("a&b AG", "A & B"),
        ("SAS", "SAS AG"),
        ("Bergland Bahnen (BLB)", "Bergland Bahnen AG"),
        ("BLB", "Bergland Bahnen (BLB)"),
        ("BLB AG", "Bergland Bahnen BLB"),
    ],
)
def test_spellings_of_one_employer(a, b):
    assert same_employer(a, b) and same_employer(b, a)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Stadt Bern", "Stadt Biel"),
        ("Stadt Bern", "Kanton Bern"),
        ("Universität Bern", "Universität"),
        ("Swiss", "Swiss Forecast AG"),
        ("Zürich", "Zürich Instrumente AG"),
        ("Meier AG", "Meier Bau AG"),
        ("Nord AG", "Nordlicht"),
        ("Nordlicht AG", "Nordsicht AG"),
        ("Banque Suisse", "Banque France"),
        ("Firma 1 AG", "Firma 10 AG"),
        ("Alpen Spa Resort", "Alpen Spa Bedarf"),
        ("Confidential", "Confidential"),
        ("", ""),
    ],
)
def test_other_employers(a, b):
    assert not same_employer(a, b) and not same_employer(b, a)


@pytest.mark.parametrize(
    ("a", "b", "doubtful"),
    [
        ("Roche", "F. Hoffmann-La Roche AG", True),
        ("Brandt", "Robert Brandt GmbH", True),
        ("Die Post", "Schweizerische Post AG", True),
        ("Helvetra Diagnostics", "Helvetra Pharma AG", True),
        ("Meier AG", "Meier Bau AG", True),
        ("SKB", "Seeländer Kantonalbank", True),
        ("University of Berne", "Universität Bern", True),
        ("Robert Brandt GmbH", "Robert Holm", False),
        ("Nordlicht Consulting", "Seeland Consulting", False),
        ("Nordlicht AG", "Nordlciht", True),
        ("Boulangerie Morrel", "Boulangerie Morel SA", True),
        ("Whitaker Logistics Ltd", "Whittaker Logistics", True),
        ("Nordlicht AG", "Nordwacht AG", False),
        ("UBS", "UPS", False),
        ("Studio 2041", "Studio 2047", False),
        ("Spital Wil", "Stadt Wil", False),
        ("Ulm Software GmbH", "Sparkasse Ulm", False),
        ("Stadt Bern", "Kanton Bern", False),
        ("Confidential", "Confidential", False),
    ],
)
def test_a_doubtful_name_is_told_apart_from_a_sure_one(a, b, doubtful):
    assert maybe_same_employer(a, b) is maybe_same_employer(b, a) is doubtful
    assert not same_employer(a, b)


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("Engineer II", "Engineer 2", True),
        ("VP of Sales", "Vice President, Sales", True),
        ("Comptable à 80%", "Comptable", True),
        ("Engineer I", "Engineer 2", False),
        ("Fahrer Kat. A", "Fahrer Kat. D", False),
    ],
)
def test_grades_and_classes_in_a_title(a, b, same):
    assert read_title(a).agrees_with(read_title(b)) is same


@pytest.mark.parametrize(
    ("a", "b", "other"),
    [
        ("Statistician", "Head of Data", True),
        ("Data Engineer", "Data Scientist", True),
        ("Head of Sales", "Head of Data", True),
        ("Pflegefachfrau HF", "Koch", True),
        ("Comptable", "Chef de projet", True),
        ("Head of Analytics", "Leiter:in Analytics (m/w/d) 80-100%", False),
        ("Head of Data", "Responsable des données", False),
        ("Data Analyst", "Datenanalystin", False),
        ("Project Manager", "Projektleiterin", False),
        ("Software Engineer", "Softwareentwickler", False),
        ("Data Engineer", "Senior Data Engineer", False),
        ("Data Engineer", "Data Engineer Platform", False),
        ("ML Engineer", "Machine Learning Engineer", False),
        ("CDO", "Chief Data Officer", False),
        ("Controller", "Leiter Controlling", False),
        ("Teamleitung Data Science und Kü...", "Head of AI", False),
        ("", "Head of Data", False),
        ("(m/w/d)", "Koch", False),
    ],
)
def test_another_role_must_be_provable(a, b, other):
    assert provably_other_role(a, b) is provably_other_role(b, a) is other


@pytest.mark.parametrize(
    ("title", "word", "mentioned"),
    [
        ("Head of M&A", "m&a", True),
        ("Head of M & A", "M&A", True),
        ("Marketing & Admin", "m&a", False),
        ("International Sales Lead", "intern", False),
        ("Data Intern (f/m/x)", "Intern", True),
        ("Praktikant:in Daten", "praktikantin", True),
        ("Verkäufer Aussendienst", "Außendienst", True),
        ("Stagiaire en comptabilité", "COMPTABILITE", True),
        ("C# Developer", "C++", False),
        ("Werkstudent, Business Development", "business development", True),
        ("Data Lead", " ", False),
    ],
)
def test_the_users_words_match_as_whole_words(title, word, mentioned):
    assert bool(first_mentioned(title, [word])) is mentioned


ODD_TEXT = st.lists(st.sampled_from([*"()/,.-…&%*:| ", "m", "w", "AG", "in", "80", "Zürich", "ß", "İ", "数", "..."]))


@given(st.one_of(st.text(max_size=60), ODD_TEXT.map("".join)))
def test_any_text_can_be_read_and_never_contradicts_itself(text):
    assert not read_place(text).contradicts(read_place(text))
    assert not provably_other_role(text, text)
    assert same_employer(text, text) == bool(employer_key(text))
    title = read_title(text, text, text)
    assert title.agrees_with(title) == bool(title.key)
