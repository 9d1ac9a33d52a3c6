"""A merge on names alone is proven, undone or shown."""

import json

import pytest

from job_radar_crew.errors import SourceError
from job_radar_crew.intake import comparing
from job_radar_crew.intake.comparing import Comparer, unproven
from job_radar_crew.intake.linking import store_postings
from job_radar_crew.intake.merging import attach_ad
from job_radar_crew.main import main
from job_radar_crew.models import Ad, Posting, Prefiltered
from job_radar_crew.store import jobs, postings
from support.dashboard import signed_in
from support.days import next_day
from support.inbox import ad_text

OLD, NEW = (f"https://www.linkedin.com/jobs/view/400000000{n}/" for n in (1, 2))
ELSEWHERE = "https://emplois.example/offre/5512"
FATES = [
    {"status": "skipped"},
    {"status": "letter"},
    {"status": "letter", "verdict": "applied"},
    {"status": "waitlist", "verdict": "not_interested"},
    {"status": "expired", "verdict": "rejected"},
]


def live(text, **more):
    return Ad(state="live", text=text, **more)


def see(radar, url, **more):
    seen = Posting(title="Cheffe de rang", company="Auberge du Lac SA", location="Nyon", url=url, **more)
    return store_postings(radar, [seen])[0]


def judged(radar, ad=None, **fate):
    job = see(radar, OLD)
    jobs.save_step(radar.db, job, "prefilter", Prefiltered(keep=True))
    attach_ad(radar, job, ad or live(ad_text(1), found_at=OLD))
    return jobs.update(radar.db, job, **fate or {"status": "skipped"})


def compare(radar, pages, online=True):
    """The links that were opened. Those that are not among the pages refuse."""
    opened = []

    def load(url):
        opened.append(url)
        if url not in pages:
            raise SourceError("refused")
        return pages[url]

    Comparer(radar, load, online).compare_all()
    return opened


def links(radar):
    return [postings.urls(radar.db, job) for job in jobs.select(radar.db)]


@pytest.mark.parametrize("fate", FATES)
@pytest.mark.parametrize(("url", "days"), [(NEW, 0), (NEW, 50), (ELSEWHERE, 2), (ELSEWHERE, 50)])
def test_a_new_ad_under_an_old_title_becomes_a_job(radar, fate, url, days):
    old = judged(radar, **fate)
    next_day(radar, days)
    assert [each.url for each in unproven(radar, see(radar, url))] == [url]
    compare(radar, {url: live(ad_text(2))})
    stays, new = jobs.select(radar.db)
    assert (stays, links(radar)) == (old, [[OLD], [url]])
    assert (new.status, new.verdict, jobs.steps(radar.db, new).ad.text) == ("new", None, ad_text(2))
    assert see(radar, url).key == new.key


@pytest.mark.parametrize("fate", [{"status": "filtered"}, {"status": "needs_ad"}, {"verdict": "not_interested"}])
@pytest.mark.parametrize(("url", "days"), [(NEW, 1), (ELSEWHERE, 30)])
def test_a_job_that_will_never_have_an_ad_swallows_nothing(radar, fate, url, days):
    old = jobs.update(radar.db, see(radar, OLD), **fate)
    next_day(radar, days)
    assert see(radar, url).key != old.key == see(radar, OLD).key


def test_a_repost_is_opened_once_and_stays(radar):
    old = judged(radar)
    see(radar, NEW)
    pages = {NEW: live(f"Entrée en fonction : mars.\n{ad_text(1)}")}
    assert (compare(radar, pages), see(radar, NEW).key, compare(radar, pages)) == ([NEW], old.key, [])
    assert unproven(radar, old) == []


@pytest.mark.parametrize(
    "other",
    [
        live(f"{ad_text(1, 240)}\n{ad_text(2, 60)}"),
        live(ad_text(1), workload="30%"),
        live(ad_text(1), location="Sion"),
    ],
)
def test_two_ads_from_one_template_are_two_jobs(radar, other):
    judged(radar, live(ad_text(1), workload="100%", location="Nyon"))
    see(radar, NEW)
    compare(radar, {NEW: other})
    assert links(radar) == [[OLD], [NEW]]


@pytest.mark.parametrize(("url", "days", "count"), [(NEW, 1, 2), (ELSEWHERE, 30, 2), (ELSEWHERE, 3, 1)])
def test_an_ad_that_cannot_be_had_stays_only_as_a_fresh_jobs_copy_on_another_portal(radar, url, days, count):
    old = judged(radar)
    next_day(radar, days)
    see(radar, url)
    assert (compare(radar, {}), compare(radar, {})) == ([url], [])
    assert (len(links(radar)), len(unproven(radar, old))) == (count, 2 - count)


def test_a_posting_that_was_taken_out_unseen_returns_when_its_ad_is_the_same(radar):
    old = judged(radar)
    see(radar, NEW)
    compare(radar, {})
    assert attach_ad(radar, see(radar, NEW), live(ad_text(1))) is None
    assert jobs.select(radar.db) == [jobs.get(radar.db, old.key)]


def test_the_job_keeps_the_link_of_its_own_ad_while_the_merge_is_a_guess(radar):
    judged(radar)
    assert see(radar, "https://boards.greenhouse.io/auberge/jobs/77").url == OLD


def test_an_offline_run_leaves_the_question_open(radar):
    judged(radar)
    see(radar, NEW)
    compare(radar, {}, online=False)
    assert len(links(radar)) == 1
    compare(radar, {NEW: live(ad_text(2))})
    assert len(links(radar)) == 2


@pytest.mark.parametrize("status", ["new", "filtered"])
def test_no_link_is_opened_before_the_prefilter_has_passed_the_job(radar, status):
    see(radar, OLD, ad=live(ad_text(1)))
    jobs.update(radar.db, see(radar, NEW), status=status)
    assert (compare(radar, {}), len(links(radar))) == ([], 1)


def test_a_run_opens_only_so_many_links(radar, monkeypatch):
    monkeypatch.setattr(comparing, "LINKS_PER_RUN", 2)
    judged(radar)
    pages = {f"{ELSEWHERE}{n}": live(ad_text(1)) for n in range(3)}
    for url in pages:
        see(radar, url)
    assert [len(compare(radar, pages)) for _ in range(3)] == [2, 1, 0]


def test_where_the_later_link_gave_the_ad_the_first_one_is_compared(radar):
    see(radar, OLD)
    see(radar, NEW)
    job = judged(radar, live(ad_text(2), found_at=NEW))
    assert compare(radar, {OLD: live(ad_text(1))}) == [OLD]
    assert (links(radar), jobs.get(radar.db, job.key).url) == ([[NEW], [OLD]], NEW)


def test_an_ad_that_the_user_brings_later_settles_the_merge(radar):
    judged(radar)
    see(radar, ELSEWHERE)
    compare(radar, {})
    see(radar, ELSEWHERE, ad=live(ad_text(2)))
    assert (compare(radar, {}), links(radar)) == ([], [[OLD], [ELSEWHERE]])


def test_a_merge_from_before_guesses_were_noted_is_left_alone(radar):
    job = judged(radar)
    see(radar, NEW)
    postings.set_guess(radar.db, postings.of(radar.db, job), None)
    assert (see(radar, NEW).key, compare(radar, {})) == (job.key, [])


def test_the_terminal_shows_the_merge_and_the_way_out(radar, capsys):
    job = judged(radar)
    see(radar, NEW)
    main(["show", job.key])
    assert f"job-radar split {job.key}" in capsys.readouterr().out
    main(["show", job.key, "--json"])
    assert [each["url"] for each in json.loads(capsys.readouterr().out)["merged_by_name"]] == [NEW]
    main(["split", job.key])
    assert [unproven(radar, each) for each in jobs.select(radar.db)] == [[], []]


def test_the_page_shows_the_merge_and_splits_it_once(radar):
    job, client = judged(radar), signed_in(radar)
    see(radar, NEW)
    assert "These are different jobs" in client.get(f"/jobs/{job.key}").text
    assert all(client.post(f"/jobs/{job.key}/split").status_code < 400 for _ in range(2))
    assert links(radar) == [[OLD], [NEW]]
    assert "These are different jobs" not in client.get(f"/jobs/{job.key}").text
