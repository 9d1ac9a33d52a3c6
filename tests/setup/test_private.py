"""What is taken out of the applicant's text before a model sees it, and what must stay."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.knowledge.private import WITHHELD, without_known, without_private
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.tasks.briefs import withholder

NOBODY = Profile(name="Kim Aebi")
KIM = Profile(
    name="Kim Aebi",
    address=["Obere Mühlestrasse 7b", "8400 Winterthur"],
    email="kim_aebi@example.org",
    phone="+41 52 555 01 77",
    efforts={"number": "K-4471902"},
)

# What stands between « and » goes.
PERSONAL = """
AHV-Nr.: «756.1234.5678.97»
Meine Nummer ist «756 9217 0769 85», falls nötig.
N° AVS «7569217076985»
«123.45.678.113»
Sozialversicherungsnummer: «65 170839 J 003»
| SV-Nr. | «1237 010180» |
**Steuer-ID:** «86 095 742 719»
Krankenversichertennummer «A123456780»
«2 85 05 78 006 084 36»
Numéro de sécurité sociale : «185052A00608436»
NI number «QQ 12 34 56 C», full right to work
SSN «078-05-1120»
Social Security Number: «078051120»
Passport No. «X1234567» (Swiss)
IBAN «CH93 0076 2011 6238 5295 7» bei der Kantonalbank
«GB29NWBK60161331926819»
Geburtsdatum: «12.03.1985»
**Geburtsdatum und -ort:** «3. März 1985», Thun
Geburtsdatum⏎«12.3.85»
Ich bin am «1. Mai 1979» in Graz geboren.
Kim Aebi (*«12.03.1985»)
geb. «12.03.1985» in Bern, verheiratet
Jahrgang «1985», Schweizerin
Born in Leeds on «3rd March 1985»
DOB: «03/12/1985» | Nationality: Irish
Date of birth «March 3, 1985»
Née le «1er février 1990» à Lyon
Date de naissance : «1990-02-01»
«Hofwiesenstrasse 48», 8057 Zürich | «+41 79 555 01 23» | «r.imhof@example.ch»
«Karl-Marx-Str. 12a»⏎12043 Berlin
«Berliner Straße 5» in Potsdam
«Birkenweg 4», 3007 Bern
Adresse: «Im Grund 3», 5405 Baden
«Am Hang 9» · 79098 Freiburg · «0761 / 555 01 23» · «14.07.1988»
«Avenue de Morges 21», 1004 Lausanne
«12 bis, rue du Général Leclerc», 69003 Lyon · «06.12.34.56.78»
«221B Baker Street», London NW1 6XE
«4150 Maple Drive, Apt 4», Columbus, OH 43202 · «(614) 555-0142»
Tel. «555 01 23»
Referenz: Frau Roth, «+49 (0)30 5550 1234»
Codice fiscale «RSSMRA85T10A562S», PESEL «85031212345», NIE «X1234567L»
«Tweede Esdoornstraat 21-II», 6511 Nijmegen | «+31 24 555 0142»
«Rua das Acácias, 310, apto 5», 04571 Santos · «ana@example.org»
CPF «318.402.775-09», TFN «318 402 775», ID No«31840277»
🪪 «12-345678-9» | Permis C «4471 9026 33»
«07700 900123» or «0041 31 555 01 42»
«robin.calder\\@example.org», «robin (at) example.org»
"""
CAREER = """
**Head of Data, Aarewerk AG, Bern** (04/2020 – 10/2026)
01.03.2015 - 30.06.2019 Sachbearbeiterin AHV
01.03.15 - 30.06.19 Praktikum
03.2015-06.2019 | 09/2019 - 01/2021 | 05 2015 - 06 2019
Ausgleichskasse, Abteilung AHV 2015 - 2019
Fachfrau Sozialversicherung, 03.2015 – 06.2019
Sozialversicherung⏎2015-03 – 2019-06
* 01.03.2015 – 30.06.2019 Lehre
01.03.1995 – 30.06.2001 Lehre, 1 May 2002 to 3 June 2004
ISO 9001/14001/45001, 120 000 - 150 000, 1200000 rows, 2015 2016 2017, +41 % in Q3/2024
Budget of CHF 1'400'000, then 12 050 000 000 rows and +1 200 000 users
Umsatz von 1.250.000 € mit Kunden 1 200 000
Key account 2.500.000 EUR
Mobile 2019 - 2023, insurance 2012-2016
The product was born in 2019 and reached 40 000 users.
Beste im Jahrgang 2012, Platz 3, Monitoring 24/7, Engineering 2
Opened 12 High Street stores and moved 3 Google Drive tenants
2019 Wall Street, analyst
Mise en place de 3 équipes, feuille de route 2024
Je ne travaille plus chez Rey SA depuis le 1er mars 2026.
ISO 27001, ISO 9001:2015, Python 3.11, SAP S/4HANA 2023, Engineer@Google
8400 Winterthur, Columbus, OH 43202, kim-aebi.example.org
Python 3, 5000 Nutzer
Master, Université Rennes 1, 2009, CGPA 8.4/10
Budget EUR 1 482 736, 1.482.736 €, 482 719 parcels, Siemens S7-1500, IATF 16949, ISO 100012
"""


def cases_in(text):
    return [line.replace("⏎", "\n") for line in text.strip().splitlines()]


@pytest.mark.parametrize("marked", cases_in(PERSONAL))
def test_a_detail_goes_by_its_form_or_label(marked):
    parts = marked.replace("»", "«").split("«")
    assert without_private("".join(parts), NOBODY) == WITHHELD.join(parts[::2])


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("Kim Aebi, 12.03.1985, Thun", "Kim Aebi, […] 1985, Thun"),
        ("Zur Welt kam ich am 3. März 1979.", "Zur Welt kam ich am […] 1979."),
        ("🎂 07/14/88", "🎂 […] 88"),
        ("1990-02-01 – Lyon", "[…] 1990 – Lyon"),
    ],
)
def test_an_old_date_that_might_be_a_birthday_keeps_only_its_year(line, left):
    assert without_private(line, NOBODY) == left == without_private(left, NOBODY)


@pytest.mark.parametrize("line", cases_in(CAREER))
def test_a_career_stays(line):
    assert without_private(line, KIM) == line


@pytest.mark.parametrize(
    "spelling",
    [
        *("OBERE MUEHLESTRASSE 7B", "Obere Mühlestr.7", "Obere Muhle-Straße 7b", "7b, Obere Mühlestrasse"),
        *("Kim\\_Aebi\\@example.org", "kim_aebi at example dot org", "kim_aebi%40example.org"),
        *("0525550177", "+41 (0)52 555 01 77", "0041-52-555-0177", "052\xa0555\xa001\xa077", "(052) 555 01 77"),
        *("k 447 19 02", "K4471902"),
    ],
)
def test_the_profiles_values_go_in_any_spelling(spelling):
    assert without_known(f"See {spelling} today", KIM) == f"See {WITHHELD} today"


@pytest.mark.parametrize(
    "address", ["Sonnenhof 3, 8400 Winterthur", ["Sonnenhof 3 8400 Winterthur"], "3, Sonnenhof; Winterthur ZH 84000"]
)
def test_the_town_stays_however_the_address_is_given(address):
    profile = Profile(name="Kim", address=address)
    assert without_known("Sonnenhof 3, 8400 Winterthur", profile) == f"{WITHHELD}, 8400 Winterthur"


@given(st.lists(st.sampled_from(cases_in(PERSONAL + CAREER.lstrip())) | st.text(max_size=30), max_size=8))
def test_lines_keep_their_numbers(lines):
    text = "\n".join(lines).replace("«", "").replace("»", "")
    assert without_private(text, KIM).count("\n") == text.count("\n")


@pytest.mark.parametrize("spelling", ["Klinik Seematt", "KLINIK-SEEMATT", "K 48 217", "k-48217"])
def test_what_the_user_lists_goes_in_any_spelling(spelling):
    profile = Profile(name="Kim", withhold=["Klinik Seematt", "K-48217"])
    assert without_known(f"See {spelling}, K-482170 and Seematt", profile) == f"See {WITHHELD}, K-482170 and Seematt"


def test_a_line_that_is_cited_by_itself_loses_what_it_loses_in_the_cv(radar):
    knowledge = replace(radar.knowledge, cv="# Kim Aebi\nJahrgang\n1985\nBirkenweg 4\n+41 52 555 01 77")
    assert withholder(knowledge)("  C3 1985\n  C4 Birkenweg 4") == f"  C3 {WITHHELD}\n  C4 {WITHHELD}"


def test_an_amount_beside_the_contact_details_is_no_house_number():
    career = "Wrote 2,400 checks for ISO 20022"
    assert without_private(f"kim@example.org\n{career}", NOBODY) == f"{WITHHELD}\n{career}"


@pytest.mark.parametrize("filler", ["\t", " ", ":", "1 ", "1-", "A1"])
def test_a_models_runaway_answer_passes_through(filler):
    assert without_private(f"kim@example.org {filler * 50_000}", NOBODY).startswith(WITHHELD)


def test_a_label_survives_the_number_behind_it(radar):
    assert withholder(radar.knowledge)("  C3 06 39 98 27 54 | Permis B") == "  C3 […] | Permis B"


def test_a_sentences_number_and_the_ads_reference_stay_in_a_prompt(radar):
    lines = "12 450 810 parcels left our depot.\n13 I apply under reference 7741208.\n  R1 Founded on 3 May 1988."
    assert withholder(radar.knowledge)(lines) == lines
