"""A job whose link refuses gets its ad elsewhere, and a merge by name is checked within the run."""

import json
from dataclasses import replace

import pytest

from job_radar_crew.intake.linking import store_postings
from job_radar_crew.knowledge.profile import Feed
from job_radar_crew.main import main
from job_radar_crew.models import Posting
from job_radar_crew.pipeline import day, finding
from job_radar_crew.store import jobs
from support.dashboard import signed_in
from support.days import FIRMS, configure, empty_inbox, next_day, play
from support.first_morning import morning
from support.portals import HANG, SEARCH, Opening, Portals

COOK = Opening("Küchenchef (m/w/d)", "Blaue Gans GmbH", "München")
NURSE = Opening("Infirmier-ère 80%", "Clinique Bellerive SA", "Lausanne")
PLANNER = Opening("Demand Planner", "Bluefern Ltd", "London")
ON_THE_WEB = "https://stellen.example/job/88213"


@pytest.fixture
def web(sample, model, monkeypatch):
    empty_inbox(sample)
    model.change("match", score=3)  # no letters
    with Portals() as portals:
        portals.walls["indeed."] = 403
        monkeypatch.setattr(day, "Fetcher", portals.fetcher)
        yield portals


def indeed(number):
    return f"https://de.indeed.com/viewjob?jk={number:016x}"


def linkedin(number):
    return f"https://www.linkedin.com/jobs/view/{4_000_000_000 + number}/"


def alert(radar, opening, url=None):
    posting = Posting(title=opening.title, company=opening.company, location=opening.place, url=url or indeed(1))
    return store_postings(radar, [posting])[0]


def run(radar):
    report = play(radar, offline=False)
    assert not report.failed, report.problems
    return report


def ad_of(radar, job):
    return jobs.steps(radar.db, jobs.get(radar.db, job.key)).ad


def set_profile(radar, **fields):
    radar.knowledge = replace(radar.knowledge, profile=radar.profile.model_copy(update=fields))


def test_on_a_first_real_morning_every_job_that_passes_has_a_score_or_a_promise(cases):
    counts, wrong = morning()
    assert (wrong, counts["link"] > 0, counts["board"] > 0) == ([], True, True)


class TestCopies:
    def test_each_place_gives_its_ad_and_the_job_says_which(self, sample, web, capsys):
        configure(sample, searxng_url=SEARCH)
        tutor, baker = Opening("Tutor", "Marlow Learning", "Remote"), Opening("Boulanger", "Fournil Roux", "Lyon")
        web.arbeitsagentur = [replace(COOK, title="Küchenchef*in", place="Muenchen")]
        web.job_room = [replace(NURSE, company="Clinique Bellerive")]
        web.greenhouse, web.lever = {"bluefern": [PLANNER]}, {"marlowlearning": [tutor]}
        web.pages[ON_THE_WEB], web.indexed = baker, [ON_THE_WEB]
        found = [alert(sample, each, indeed(n)) for n, each in enumerate((COOK, NURSE, PLANNER, tutor, baker))]
        run(sample)
        assert [ad_of(sample, job).route for job in found] == ["register", "register", "board", "board", "search"]
        assert {job.score for job in jobs.select(sample.db)} == {3}

        main(["show", found[4].key, "--json"])
        assert json.loads(capsys.readouterr().out)["ad_origin"] == {"route": "search", "url": ON_THE_WEB}
        main(["show", found[2].key])
        assert "A copy from the employer's own board" in capsys.readouterr().out
        assert "public employment service" in signed_in(sample).get(f"/jobs/{found[0].key}").text

    def test_a_feed_has_the_ad_that_its_include_left_out(self, sample, web):
        set_profile(sample, feeds=[Feed(url="https://job-boards.greenhouse.io/bf-group", include=["data"])])
        web.greenhouse = {"bf-group": [PLANNER]}
        job = alert(sample, PLANNER)
        run(sample)
        assert ad_of(sample, job).route == "feed"

    def test_a_link_that_loads_is_all_that_is_asked(self, sample, web):
        web.pages[linkedin(1)] = COOK
        job = alert(sample, COOK, linkedin(1))
        run(sample)
        assert (ad_of(sample, job).route, web.asked) == ("link", {"www.linkedin.com": 1})

    @pytest.mark.parametrize(
        "listed",
        [
            [replace(COOK, company="Blaue Gans Catering GmbH")],
            [replace(COOK, company="Blau Gans GmbH")],
            [replace(COOK, title="Stv. Küchenchef")],
            [replace(COOK, place="Köln")],
            [replace(COOK, place="")],
            [COOK, replace(COOK, seed=1)],
        ],
    )
    def test_a_copy_counts_only_if_it_is_surely_this_job(self, sample, web, listed):
        web.arbeitsagentur = listed
        job = alert(sample, COOK)
        run(sample)
        assert (jobs.get(sample.db, job.key).status, web.asked["rest.arbeitsagentur.de"] > 0) == ("needs_ad", True)

    def test_a_board_without_an_owner_must_name_the_employer_in_the_ad(self, sample, web):
        web.lever = {"bluefern": [replace(PLANNER, company="Another Firm")]}
        job = alert(sample, PLANNER)
        run(sample)
        assert (ad_of(sample, job), web.asked["api.lever.co"]) == (None, 1)

    def test_the_old_ad_does_not_stand_in_for_a_new_posting_of_the_same_name(self, sample, web):
        web.arbeitsagentur = [COOK]
        alert(sample, COOK)
        run(sample)
        next_day(sample, 40)
        alert(sample, COOK, indeed(2))
        run(sample)
        assert [job.status for job in jobs.select(sample.db)] == ["skipped", "needs_ad"]

    def test_a_miss_is_remembered_for_a_while(self, sample, web):
        job = alert(sample, COOK)
        run(sample)
        web.arbeitsagentur = [COOK]
        web.requests.clear()
        next_day(sample)
        alert(sample, replace(COOK, title="Patissier"), indeed(2))
        run(sample)
        assert (ad_of(sample, job), set(web.asked)) == (None, {"de.indeed.com", "rest.arbeitsagentur.de"})
        next_day(sample, finding.AGAIN_AFTER_DAYS)
        run(sample)
        assert ad_of(sample, job).route == "register"

    @pytest.mark.parametrize("down", ["arbeitsagentur.de", "https:"])
    def test_an_outage_is_no_miss(self, sample, web, down):
        web.arbeitsagentur, web.walls[down] = [COOK], 503
        job = alert(sample, COOK)
        run(sample)
        del web.walls[down]
        run(sample)
        assert ad_of(sample, job).route == "register"

    def test_a_run_looks_for_only_so_many(self, sample, web, monkeypatch):
        monkeypatch.setattr(finding, "JOBS_PER_RUN", 2)
        for number, firm in enumerate(FIRMS[:3]):
            alert(sample, replace(COOK, company=firm), indeed(number))
        assert [run(sample) and web.asked["rest.arbeitsagentur.de"] for _ in range(3)] == [2, 3, 3]

    def test_nothing_is_asked_offline_or_for_a_filtered_job(self, sample, web, model):
        model.change("prefilter", "Bluefern", keep=False)
        alert(sample, COOK)
        play(sample, offline=True)
        assert not web.requests
        alert(sample, PLANNER, indeed(2))
        run(sample)
        assert web.requests and not any("bluefern" in path.lower() or "0002" in path for path in web.paths)

    def test_the_profile_can_forbid_it(self, sample, web):
        set_profile(sample, look_elsewhere=False)
        alert(sample, COOK)
        run(sample)
        assert set(web.asked) == {"de.indeed.com"}


class TestHostsThatRefuse:
    @pytest.fixture(autouse=True)
    def eight_jobs(self, sample, web):
        set_profile(sample, look_elsewhere=False)
        for number, firm in enumerate(FIRMS[:8]):
            web.pages[indeed(number)] = opening = replace(COOK, company=firm)
            alert(sample, opening, indeed(number))

    def test_are_asked_ever_more_rarely(self, sample, web):
        asked = []
        for _ in range(6):
            web.requests.clear()
            run(sample)
            asked.append(len(web.requests))
            next_day(sample)
        assert asked == [3, 1, 0, 0, 1, 0]
        assert "left alone until" in jobs.select(sample.db)[0].reason

    def test_are_used_again_once_they_answer(self, sample, web):
        run(sample)
        web.walls.clear()
        next_day(sample)
        assert run(sample).counts["skipped"] == 8

    def test_one_that_hangs_is_waited_for_twice_in_a_run(self, sample, web, monkeypatch):
        web.walls["indeed."] = HANG
        monkeypatch.setattr(day, "Fetcher", lambda: web.fetcher(seconds=0.3))
        assert (run(sample).counts["needs_ad"], len(web.requests)) == (8, 2)
        web.walls.clear()
        monkeypatch.setattr(day, "Fetcher", web.fetcher)
        assert run(sample).counts["skipped"] == 8

    def test_one_refused_ad_does_not_close_the_host(self, sample, web):
        web.walls = {indeed(0): 999}
        assert run(sample).counts["skipped"] == 7


class TestMergesByName:
    @pytest.mark.parametrize("days", [None, 50])
    def test_another_ad_is_judged_in_the_run_that_finds_it(self, sample, web, days):
        web.pages = {linkedin(1): COOK, linkedin(2): replace(COOK, seed=1)}
        alert(sample, COOK, linkedin(1))
        if days:
            run(sample)
            next_day(sample, days)
        alert(sample, COOK, linkedin(2))
        assert (run(sample).counts["skipped"], run(sample).calls) == (2, 0)

    def test_a_repost_costs_nothing(self, sample, web):
        web.pages = {linkedin(1): COOK, linkedin(2): COOK}
        alert(sample, COOK, linkedin(1))
        run(sample)
        next_day(sample, 50)
        for _ in range(2):
            alert(sample, COOK, linkedin(2))
            assert run(sample).calls == 0
        assert (len(jobs.select(sample.db)), len(web.requests)) == (1, 2)

    def test_two_ids_that_both_refuse_are_two_jobs(self, sample, web):
        alert(sample, COOK, indeed(1))
        alert(sample, COOK, indeed(2))
        assert (run(sample).counts["needs_ad"], run(sample).calls) == (2, 0)

    def test_saved_pages_are_compared_offline(self, sample, web):
        for number in (1, 2):
            (sample.folder.pages / f"{4_000_000_000 + number}.html").write_text(replace(COOK, seed=number).page)
            alert(sample, COOK, linkedin(number))
        assert (play(sample).counts["skipped"], web.requests) == (2, [])
