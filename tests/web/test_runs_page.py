from datetime import date

from markupsafe import escape

from job_radar_crew.actions.verdicts import give_verdict
from job_radar_crew.models import Problem
from job_radar_crew.pipeline.day import run_day, run_errands
from job_radar_crew.store import runs as stored
from job_radar_crew.store.views import runs
from support.days import job_at


def test_costs_are_written_out_by_day_and_month(played, client):
    played.db.execute("UPDATE calls SET cost_usd = 0")
    for number, day, cost in [
        (1, "2026-11-30", 9),
        (2, "2026-12-01", 0.25),
        (3, "2026-12-31", 0.5),
        (4, "2027-01-04", 2),
    ]:
        played.db.update("calls", number, day=date.fromisoformat(day), cost_usd=cost)
    page = " ".join(client.get("/runs").text.split())
    assert "January 2027</dt> <dd>$2.00" in page
    assert "December 2026</dt> <dd>$0.75" in page
    assert "<span>31 Dec 2026</span><span>$0.50</span>" in page


def test_the_briefing_goes_once_a_job_that_it_recommends_is_decided(played, client):
    opening = escape(runs.latest_briefed(played.db).briefing)
    skipped = played.db.value("SELECT key FROM jobs WHERE status = 'skipped'")
    give_verdict(played, skipped, "not_interested")
    assert opening in client.get("/").text
    give_verdict(played, job_at(played, "Nordlys").key, "applied")
    assert opening not in client.get("/").text
    assert opening in client.get("/runs/1").text


def test_what_the_user_asks_for_does_not_hide_the_mornings_problems(played, client):
    stored.end(played.db, 1, played.now(), [Problem(message="The mailbox refused the password.")])
    run_errands(played)
    run_day(played, offline=True, only=job_at(played, "Nordlys").key)
    assert "refused the password" in client.get("/").text
    assert client.get("/runs").text.count("at your request") == 2
    run_day(played, offline=True)
    assert "refused the password" not in client.get("/").text
