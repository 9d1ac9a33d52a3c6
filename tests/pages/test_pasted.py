import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import pastes
from job_radar_crew.sources.ads import read_text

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


def test_the_other_jobs_stay_in_the_text_but_lend_it_no_pay():
    ad = paste("Route Planner // Fernholt // Leeds")
    assert (ad.salary, ad.text.endswith(OTHERS)) == (None, True)


def test_the_visible_text_of_the_real_pages(cases):
    counts, _ = pastes.score(pastes.pages(cases / "ads"))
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


LINES = ["Cook", "Holm AG", "Holm logo", "Bern", "Apply", "Back", "4.1", "Save Cook at Holm", "Location:", "(", "A | B"]


@given(st.lists(st.sampled_from([*LINES, *BODY.splitlines(), "Similar jobs"]) | st.text(max_size=8), max_size=12))
def test_whatever_is_named_stands_in_the_text(lines):
    ad = read_text("\n".join(lines))
    assert all(name in ad.text.replace("**", "") for name in (ad.title, ad.company, ad.location) if name)
