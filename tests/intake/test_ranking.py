from dataclasses import replace
from datetime import date, timedelta

import pytest

from job_radar_crew.intake.ranking import Wishes, rank
from job_radar_crew.models import Job

TODAY = date(2027, 1, 4)


def job(number, closeness, waited=0, **more):
    return Job(id=number, key=str(number), title="", closeness=closeness, first_seen=TODAY - timedelta(waited), **more)


def order(*jobs):
    return [each.id for each in rank(list(jobs), TODAY)]


@pytest.mark.parametrize(
    ("closer", "farther"),
    [
        ("Head of Data (m/w/d)", "Data Engineer"),
        ("Leiter:in Datenanalyse", "Leiter:in Verkauf"),
        ("Responsable des données", "Responsable des ventes"),
        ("Teamleiterin KI", "Teamleiterin Einkauf"),
        ("Data Scientist", "Head of Sales"),
        ("Data Scientist", "Junior Data Scientist"),
        ("Forecast Planner", "Pastry Cook"),
    ],
)
def test_closeness_to_the_roles_and_the_cv(radar, closer, farther):
    wishes = Wishes(radar.knowledge)
    assert 1 >= wishes.closeness(closer, "Bern") > wishes.closeness(farther, "Bern") >= 0


def test_a_wanted_place_counts_in_any_language(radar):
    closeness = Wishes(radar.knowledge).closeness
    assert closeness("Data Lead", "Bâle") > closeness("Data Lead", "") > closeness("Data Lead", "Hamburg")


def test_another_trade(radar):
    profile = radar.profile.model_copy(update={"roles": ["Pflegefachfrau Intensivpflege"]})
    closeness = Wishes(replace(radar.knowledge, profile=profile, cv="Pflege, Notfall")).closeness
    titles = ["Dipl. Pflegefachmann Intensivpflege 80%", "Infirmière", "Head of Data"]
    assert closeness(titles[0], "") > closeness(titles[1], "") > closeness(titles[2], "")


def test_what_the_user_asked_for_leads():
    assert order(job(1, 1, waited=200), job(2, 0, wanted=True)) == [2, 1]


def test_a_near_deadline_moves_a_job_up_and_a_far_or_past_one_does_not():
    soon, far, past = (TODAY + timedelta(days) for days in (1, 40, -1))
    assert order(job(1, 0.7), job(2, 0.5, deadline=soon), job(3, 0.6, deadline=far), job(4, 0.55, deadline=past)) == [
        2, 1, 3, 4,
    ]  # fmt: skip


def test_waiting_counts_for_a_few_days_only_and_never_outweighs_a_grade():
    assert order(job(1, 0, waited=20, promise=2), job(2, 0, waited=3, promise=2), job(3, 1, promise=2)) == [2, 1, 3]
    assert order(job(1, 1, waited=20, promise=2), job(2, 0, promise=3)) == [2, 1]
