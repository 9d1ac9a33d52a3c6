from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.letters.conventions import market_for
from job_radar_crew.models import Job, Salary
from job_radar_crew.sources.ads import read_page, read_text
from job_radar_crew.sources.ads.prose import build_ad
from support import paste_scores

BODY = """Our depots supply four hundred shops, and the people who work there keep the shelves of a whole region full.
Responsibilities
You plan the week with the others and keep the routes short
Requirements
Three years in a similar job, and a calm head"""
OTHERS = "Similar jobs\nSenior Buyer\nHolm Foods Ltd\nYork\n£90,000 a year\nApply"


def paste(head):
    return read_text(f"{head.replace(' // ', chr(10))}\n{BODY}\n{OTHERS}")


@pytest.mark.parametrize(
    ("head", "title", "company", "place"),
    [
        ("Route Planner // Fernholt // Leeds", "Route Planner", "Fernholt", "Leeds"),
        ("Route Planner // Fernholt · Leeds (Hybrid)", "Route Planner", "Fernholt", "Leeds (Hybrid)"),
        ("Route Planner at Fernholt Ltd // Leeds", "Route Planner", "Fernholt Ltd", "Leeds"),
        ("Route Planner at Fernholt // Leeds", "Route Planner", "Fernholt", "Leeds"),
        ("Route Planner | Fernholt Ltd | Careers // Leeds", "Route Planner", "Fernholt Ltd", "Leeds"),
        ("Job title: Rigger // Company: Fernholt // Location: Hull", "Rigger", "Fernholt", "Hull"),
        ("Rigger // Fernholt Ltd // Leeds // Full-time", "Rigger", "Fernholt Ltd", "Leeds"),
        ("Rigger // Leeds // Full-time", "Rigger", None, "Leeds"),
        ("Fernholt // 4.1 ★ // Rigger // Goole // £31K (Employer est.)", "Rigger", "Fernholt", "Goole"),
        ("Fernholt logo // Fernholt // Share // Rigger // Leeds · 2 days ago", "Rigger", "Fernholt", "Leeds"),
        ("Fernholt Ltd // Route Planner // Leeds // Apply", "Route Planner", "Fernholt Ltd", "Leeds"),
        ("Koch // Ulm // Jobs finden // Sattler // Holm GmbH // Ulm // Vollzeit", "Sattler", "Holm GmbH", "Ulm"),
        ("Koch/Köchin 80% // Gasthof Bären // Sumiswald // Bewerben", "Koch/Köchin 80%", "Gasthof Bären", "Sumiswald"),
        ("Cariste H/F - job post // Holm // 4,0 // 69007 Lyon // CDI", "Cariste H/F", "Holm", "69007 Lyon"),
        ("Wir suchen per sofort eine/n // Maurer/in EFZ", "Maurer/in EFZ", None, None),
        (
            "Data Analyst // Remote // Fernholt is a wholesaler. At Fernholt, we care.",
            "Data Analyst",
            "Fernholt",
            "Remote",
        ),
        (
            "Buyer // Holm // York // 2 days ago // Planner // Fernholt // Leeds // Today // Cook // Aare // Bern"
            " // Today // Planner // Fernholt // Leeds // Apply",
            "Planner",
            "Fernholt",
            "Leeds",
        ),
        (
            "Fernholt logo // Fernholt // Route Planner // Leeds · 1 day ago // Apply // Meet the hiring team"
            " // Kim Aebi // 2nd // Senior Recruiter // Job poster // Message // About the job",
            "Route Planner",
            "Fernholt",
            "Leeds",
        ),
        # What merely stands where an employer often does.
        ("Route Planner // Operations // Leeds // Apply", "Route Planner", None, "Leeds"),
        ("Route Planner // Logistics · Leeds · Hybrid", "Route Planner", None, "Leeds"),
        ("Route Planner // Chipping Sodbury // Full-time", "Route Planner", None, None),
        ("Route Planner // Help us move a region // Leeds", "Route Planner", None, "Leeds"),
        ("Route Planner // Design Systems // Leeds", "Route Planner", None, "Leeds"),
        ("Route Planner // Grade 7 // Leeds", "Route Planner", None, "Leeds"),
        ("Bauleiter (m/w/d) // Schwerpunkt Tiefbau // Bern", "Bauleiter (m/w/d)", None, "Bern"),
        ("Bauleiter (m/w/d) // in Vollzeit // Bern", "Bauleiter (m/w/d)", None, "Bern"),
        ("Route Planner // Confidential // Leeds", "Route Planner", None, "Leeds"),
        ("Route Planner // Location // Leeds // Department // Fleet", "Route Planner", None, "Leeds"),
        ("Route Planner - Nights // Leeds", "Route Planner - Nights", None, "Leeds"),
        ("Route Planner // Entreprise : PME de 50 salariés // Arbeitsort: Vor Ort", "Route Planner", None, None),
        # What merely stands where a title often does.
        ("Fernholt // Rigger // Leeds // Full-time", None, None, None),
        ("About the job", None, None, None),
        ("Join our team // Leeds", None, None, None),
        ("Reports to Head of Logistics // Full-time", None, None, None),
        ("Buyer // Holm // York // Today // Planner // Fernholt // Leeds // Today", None, None, None),
        ("Buyer // Holm // York // Today // Rigger // Fernholt // Leeds // Apply", None, None, None),
    ],
)
def test_only_what_is_sure_is_named(head, title, company, place):
    ad = paste(head)
    assert (ad.title, ad.company, ad.location) == (title, company, place)


@pytest.mark.parametrize(
    ("prose", "company"),
    [
        ("At Fernholt, we care. Fernholt has nine depots.", "Fernholt"),
        ("Fernholt is hiring a planner. Fernholt has nine depots.", "Fernholt"),
        ("Fernholt is a small maker of crates. Fernholt has nine depots.", "Fernholt"),
        ("Fernholt ist ein Familienunternehmen. Fernholt hat neun Lager.", "Fernholt"),
        ("Fernholt Group is a home for planners. Fernholt has nine depots.", "Fernholt Group"),
        ("Python is the main language of our stack, and you will write Python daily.", None),
        ("SQL is a plus. SQL is taught here.", None),
        ("Safety is the first priority. Safety training is paid.", None),
        ("Qualität ist die Basis unseres Erfolgs. Qualität zählt.", None),
        ("Bei Fragen: Lea Graf. Fragen kostet nichts.", None),
        ("Excel est un outil quotidien. Excel doit être maîtrisé.", None),
    ],
)
def test_the_subject_of_a_sentence_is_the_employer_only_if_it_is_presented_as_one(prose, company):
    assert paste(f"Route Planner // Leeds // {prose}").company == company
    assert build_ad(f"{prose}\n{BODY}").company == company


def test_the_other_jobs_stay_in_the_text_but_lend_it_no_pay():
    ad = paste("Route Planner // Fernholt // Leeds")
    assert (ad.salary, ad.text.endswith(OTHERS)) == (None, True)


def test_the_visible_text_of_the_real_pages(cases):
    counts, _ = paste_scores.score(paste_scores.pages(cases / "ads"))
    for count in (counts["title"], counts["company"]):
        assert count["wrong"] == 0
        assert count["right"] >= 0.75 * count.total()


@pytest.mark.parametrize(
    ("file", "title", "company", "place"),
    [
        ("plain-us.txt", "Instructional Designer", "Buckeye Mutual Insurance", "Columbus, OH (hybrid)"),
        ("portal-paste.txt", "Learning & Development Specialist", "Cardinal Freight", "Columbus, OH"),
    ],
)
def test_the_found_pastes(cases, file, title, company, place):
    ad = read_text((cases / "found" / "pasted" / file).read_text("utf-8"))
    assert (ad.title, ad.company, ad.location) == (title, company, place)


@pytest.mark.parametrize(
    ("place", "pay", "currency"),
    [
        ("Dayton, OH 45402", "$72,000 a year", "USD"),
        ("Toronto, ON", "$72,000 a year", "CAD"),
        ("Bern", "Lohn: 92'000 pro Jahr", "CHF"),
        ("Bern", "$72,000 a year", None),
        ("Remote", "$72,000 a year", None),
        ("Columbus, OH", "EUR 72,000 a year", "EUR"),
    ],
)
def test_the_currency_follows_from_the_place(place, pay, currency):
    assert paste(f"Route Planner // Fernholt // {place} // {pay}").salary.currency == currency


@pytest.mark.parametrize(
    "pay",
    [
        "58.000 € – 71.500 € (XING Prognose)",
        "Lohnschätzung // CHF 44'000 - 51'000 / Jahr",
        "£31K - £35K (Glassdoor est.)",
        "Estimation de salaire // CHF 70 000 - 80 000 / an",
    ],
)
def test_a_portals_estimate_is_no_pay(pay):
    assert paste(f"Route Planner // Fernholt // Bern // {pay}").salary is None


def test_an_american_town_gives_an_american_letter(cases):
    ad = read_text((cases / "found" / "pasted" / "plain-us.txt").read_text("utf-8"))
    job = Job(id=1, key="a", title=ad.title, first_seen=date(2027, 1, 4))
    assert (market_for("en", ad, job, Profile(name="Kim", country="CH")), ad.salary.currency) == ("en-US", "USD")


def test_pay_in_forint(cases):
    pay = read_page((cases / "found" / "ads" / "pay-huf.html").read_bytes()).salary
    assert pay == Salary(min=9_480_000, max=12_650_000, currency="HUF", period="year")


LINES = ["Cook", "Holm AG", "Holm logo", "Bern", "Apply", "Back", "4.1", "Save Cook at Holm", "Location:", "(", "A | B"]


@given(st.lists(st.sampled_from([*LINES, *BODY.splitlines(), "Similar jobs"]) | st.text(max_size=8), max_size=12))
def test_whatever_is_named_stands_in_the_text(lines):
    ad = read_text("\n".join(lines))
    assert all(name in ad.text.replace("**", "") for name in (ad.title, ad.company, ad.location) if name)


def test_neither_a_perk_nor_the_pay_becomes_part_of_a_title():
    prose = (
        "Wir beraten seit zwanzig Jahren kleine Betriebe in der ganzen Region, und wir wachsen in jedem Jahr weiter."
    )
    assert read_text(f"{prose}\n{prose}\nKurs zum Teamleiter zu 50 % bezahlt\nJetzt bewerben").title is None
    assert paste("Route Planner - £32,000 // Fernholt // Leeds").title == "Route Planner"
    assert paste("Route Planner - Apply Today - £32,000 // Fernholt // Leeds").title is None
