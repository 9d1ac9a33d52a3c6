from datetime import date

import pytest

from job_radar_crew.sources.ads.employer import UNNAMED_AGENCY, employer_and_agency, own_site
from job_radar_crew.sources.ads.prose import find_deadline, find_workload

AGENCY = "Kaderbrücke GmbH"


@pytest.mark.parametrize(
    ("text", "employer"),
    [
        ("Für unseren Kunden, die Jura Antriebe AG, suchen wir eine Bauleitung.", "Jura Antriebe AG"),
        ("Im Auftrag unserer Mandantin, der Holm & Berg GmbH & Co. KG, suchen wir Sie.", "Holm & Berg GmbH & Co. KG"),
        ("Für unsere Kundin, die Firma Aarewerk, suchen wir per sofort einen Koch.", "Aarewerk"),
        ("Wir suchen für unseren Kunden Aarewerk AG in Thun eine Köchin.", "Aarewerk AG"),
        ("Unser Mandant, die Aarewerk AG, wächst seit Jahren.", "Aarewerk AG"),
        ("Our client, Harbour Freight Ltd, is looking for a planner.", "Harbour Freight Ltd"),
        ("On behalf of our client Northwind, we are hiring a nurse.", "Northwind"),
        ("Pour notre client, la société Léman Optique SA, nous recherchons un technicien.", "Léman Optique SA"),
        ("Nous recrutons pour notre client, Léman Optique Sàrl, une comptable.", "Léman Optique Sàrl"),
        ("Im Auftrag der Aarewerk Energie GmbH suchen wir Sie.", "Aarewerk Energie GmbH"),
        ("Für unseren Kunden, das Kantonsspital Seeland, suchen wir Sie.", "Kantonsspital Seeland"),
        ("Die Aarewerk AG hat uns mit der Suche nach einer Bauleitung beauftragt.", "Aarewerk AG"),
        ("We are recruiting on behalf of Northgate Foods for a team lead.", "Northgate Foods"),
        ("We are delighted to be partnering with Oakline Homes to recruit a planner.", "Oakline Homes"),
        ("Our client Acme Robotics is hiring a team lead.", "Acme Robotics"),
        ("Mandatés par Léman Optique SA, nous recherchons un régleur.", "Léman Optique SA"),
        ("Im Rahmen der Arbeitnehmerüberlassung suchen wir Sie für einen Zulieferer.", None),
        ("Kaderbrücke is acting as an Employment Agency in relation to this vacancy.", None),
        ("Notre cabinet recrute pour une PME industrielle un chef d'équipe.", None),
        ("Für unseren Kunden, einen Anlagenbauer, suchen wir eine Bauleitung.", None),
        ("Für unseren Kunden, den Marktführer im Tunnelbau, suchen wir Sie.", None),
        ("Für unseren Kunden, eine erfolgreiche Schweizer AG, suchen wir Sie.", None),
        ("Für einen unserer Kunden im Raum Bern suchen wir einen Maler.", None),
        ("Für einen namhaften Kunden in Ulm suchen wir einen Maler.", None),
        ("Unser Kunde ist ein führendes Handelsunternehmen.", None),
        ("Our client is a leading bank in Leeds.", None),
        ("Our client is Europe's largest maker of lifts.", None),
        ("For our client, a Swiss insurer, we are looking for an actuary.", None),
        ("Nous recherchons pour l’un de nos clients un soudeur.", None),
        ("Notre client, acteur majeur de l’horlogerie, recherche un régleur.", None),
    ],
)
def test_an_agency_is_not_the_employer(text, employer):
    assert employer_and_agency(AGENCY, text) == (employer, AGENCY)


@pytest.mark.parametrize(
    "text",
    [
        "Für unsere Kunden entwickeln wir Software und suchen Verstärkung.",
        "Für unseren Kundendienst suchen wir eine Fachperson.",
        "Du arbeitest bei unseren Kunden vor Ort. Wir suchen dich.",
        "Für Projekte bei unseren Kunden suchen wir Berater.",
        "Unser Kunde steht im Mittelpunkt.",
        "Our client is at the heart of everything we do.",
        "We are working with Northwind to find better routes.",
        "Im Auftrag des Bundes betreiben wir Messnetze und suchen Sie.",
        "Erfahrung in der Personalvermittlung ist von Vorteil.",
        "Our client base is growing, and we are hiring for our client services team.",
        "Our clients are banks. You understand our client's needs.",
        "Nous recherchons pour notre service client une conseillère.",
        "Pour nos clients, nous recherchons les meilleures solutions.",
    ],
)
def test_a_firm_that_has_customers_is_no_agency(text):
    assert employer_and_agency("Aarewerk AG", text) == ("Aarewerk AG", None)


@pytest.mark.parametrize(
    ("publisher", "text", "expected"),
    [
        ("LinkedIn", "", (None, None)),
        ("jobs.ch", "", (None, None)),
        ("Indeed.com", "", (None, None)),
        ("Confidential", "", (None, None)),
        ("Alpen Personalberatung AG", "", (None, "Alpen Personalberatung AG")),
        ("", "Our client is a bank.", (None, UNNAMED_AGENCY)),
        ("Aarewerk AG", "Unser Mandant, die Aarewerk AG, wächst.", ("Aarewerk AG", None)),
    ],
)
def test_a_name_that_is_no_employer_is_not_given_as_one(publisher, text, expected):
    assert employer_and_agency(publisher, text) == expected


@pytest.mark.parametrize(
    ("stated", "seen", "site"),
    [
        (["https://www.linkedin.com/company/x", "https://www.zw.example/de/"], [], "https://www.zw.example/"),
        ([], ["https://cdn.example/a", "https://jobs.zuerich-werke.example/1"], "https://zuerich-werke.example/"),
        ([], ["https://zuerichwerke.hosting.example/", "https://zuerich.example/"], None),
        (["javascript:alert(1)", "http://["], [], None),
    ],
)
def test_the_employers_site_is_stated_or_bears_its_name(stated, seen, site):
    assert own_site("Zürich Werke AG", stated, seen) == site


@pytest.mark.parametrize(
    ("title", "text", "workload"),
    [
        ("Koch 80–100%", "", "80-100%"),
        ("Comptable (60 % à 80 %)", "", "60-80%"),
        ("Koch", "Wir suchen Sie in einem Pensum von 40 bis 60 Prozent.", "40-60%"),
        ("Koch", "Arbeitspensum\n30%", "30%"),
        ("Comptable", "Taux d’activité : 80%", "80%"),
        ("Engineer (100% remote)", "This is a full-time role.", "full-time"),
        ("Engineer", "We pay 100% of your insurance.\nUp to 20% travel", None),
        ("Berater", "Reisebereitschaft 40%\nHomeoffice bis 60 %", None),
        ("Pflegekraft", "Die Stelle umfasst 19,5 Wochenstunden.", "19,5 Wochenstunden"),
        ("Nurse", "Hours: 30-35 hours per week", "30-35 hours per week"),
        ("Pflegekraft in Voll- oder Teilzeit", "", "full-time or part-time"),
        ("Vendeur", "CDI à temps partiel", "part-time"),
        ("Lead", f"{'We are growing. ' * 7}We want a lead, 80 to 100 %, soon.\nPay is for full time.", "80-100%"),
        ("Lead", f"{'We are growing. ' * 7}Our customers cut their costs by 20-40%.", None),
        ("Koch", "Bern, 80%", "80%"),
        ("Koch", "Anstellung zu 60%", "60%"),
        ("Koch", "Mobile Pflege, Pensum 80%", "80%"),
        ("Koch", "- 20% Mitarbeiterrabatt\n100% Arbeitgeberfinanzierte Altersvorsorge", None),
        ("Seller", "Pension: 10% Employer contribution\nCommission 10-20%", None),
    ],
)
def test_workload(title, text, workload):
    assert find_workload(title, text) == workload


@pytest.mark.parametrize(
    ("text", "deadline"),
    [
        ("Bewerbungsfrist: 31.01.2027", "2027-01-31"),
        ("Bitte bewerben Sie sich bis zum 15. Februar 2027 online.", "2027-02-15"),
        ("Bewerbungsschluss\n5.2.27", "2027-02-05"),
        ("Wir freuen uns auf Ihre Bewerbung bis 20.1.", "2027-01-20"),
        ("Applications close Friday 8th January", "2027-01-08"),
        ("Apply by Jan. 29, 2027", "2027-01-29"),
        ("Closing date: 2026-12-30", "2026-12-30"),
        ("Closing date: 01/25/2027", "2027-01-25"),
        ("Délai de postulation : 1er mars 2027", "2027-03-01"),
        ("Date limite de candidature : 03/02/2027", "2027-02-03"),
        ("Closing date: 03/02/2027", None),
        ("Bewerbungsfrist: 31.02.2027", None),
        ("Bewerben Sie sich auf diese Stelle, befristet bis 31.12.2028.", None),
        ("Bewerben Sie sich als Vertretung bis 31.12.2028.", None),
        ("Start: 1 March 2027. You meet every deadline.", None),
        ("Closing date: midnight on Sunday 10 January 2027", "2027-01-10"),
        ("Closing date: TBC\nInterviews: 12 January 2027", None),
        ("Bewerbungsfrist: laufend\nEintritt: 01.03.2027", None),
        ("Bewerben Sie sich bis Ende Januar, Start 1. März 2027", None),
        ("Bewirb dich und erhalte bis zu 30 Tage Urlaub ab 1.3.2027", None),
    ],
)
def test_deadline(text, deadline):
    assert find_deadline(text, date(2026, 12, 20)) == (deadline and date.fromisoformat(deadline))
