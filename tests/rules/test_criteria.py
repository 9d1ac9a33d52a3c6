import pytest

from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.models import Ad, Salary
from job_radar_crew.sources.ads.pay import find_pay
from job_radar_crew.tasks.criteria import is_wanted_place, settled


def outcome(name, wish, estimate=None, **ad):
    return settled(Ad(state="live", **ad), Profile.model_validate({"name": "Kim", name: wish}), estimate).get(name)


@pytest.mark.parametrize(
    ("wish", "location", "objection", "met"),
    [
        ("Genf", "1204 Genève", "", True),
        ("Genf", "Genève", "Lieu de travail : Genève, Suisse.", True),
        ("Genf", "Genève", "Le siège est à Genève, mais vous travaillez à Lyon.", False),
        ("Bern", "Thun", "", False),
        ("Paris", "Paris, TX", "", False),
        ("remote", "Remote, US", "", False),
    ],
)
def test_a_listed_town_is_met_and_any_other_is_left_to_the_model(wish, location, objection, met):
    assert is_wanted_place(location, [wish], objection) == met


@pytest.mark.parametrize(
    ("wish", "offer", "workload", "expected"),
    [
        ("CHF 135'000 a year", "CHF 150'000 - 170'000 pro Jahr", None, "met"),
        ("CHF 135'000 a year", "CHF 90'000 - 110'000 pro Jahr", "80-100%", "failed"),
        ("CHF 135'000 a year", "CHF 90'000 - 110'000 pro Jahr", "60%", None),
        ("CHF 135'000 a year", "90.000 - 95.000 € im Jahr", None, None),
        ("48.000 € im Jahr", "3.500 - 3.700 € im Monat", None, None),
        ("48.000 € im Jahr", "2.500 - 2.700 € im Monat", None, "failed"),
        ("48.000 € im Jahr", "ab 2.500 € im Monat", None, None),
        ("2 400 € par mois", "2 400 € par mois", None, "met"),
        ("2 850 € par mois", "2 740 € par mois", None, None),
        ("2 850 € par mois", "1 900 € par mois", None, "failed"),
        ("fair", "2 400 € par mois", None, None),
    ],
)
def test_pay_is_a_minimum_and_fails_only_however_it_is_counted(wish, offer, workload, expected):
    assert outcome("pay", wish, salary=find_pay(f"Gehalt: {offer}"), workload=workload) == expected


def test_a_portals_estimate_fails_no_job():
    guess = Salary(min=40_000, max=45_000, currency="EUR", period="year")
    assert outcome("pay", "60.000 € im Jahr", salary=guess, estimate=guess) is None


@pytest.mark.parametrize(
    ("wish", "offered", "expected"),
    [
        ("80 to 100 %", "60-80%", "met"),
        ("60 % bis 80 %", "100%", "failed"),
        ("au moins 60 %", "100%", None),
        ("80 %", "part-time", None),
    ],
)
def test_two_plain_workloads_are_compared(wish, offered, expected):
    assert outcome("workload", wish, workload=offered) == expected
