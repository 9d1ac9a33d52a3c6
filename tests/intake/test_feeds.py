import json
import threading

import httpx
import pytest

from job_radar_crew.intake import receiving
from job_radar_crew.intake.ranking import rank
from job_radar_crew.knowledge.profile import Feed
from job_radar_crew.sources.fetch import Fetcher
from job_radar_crew.store import jobs
from support.inbox import ad_text


def rss(*titles, text=""):
    items = "".join(
        f"<item><title>{title}</title><link>https://jobs.example.com/job/{title.replace(' ', '-')}</link>"
        f"<description>{text}</description></item>"
        for title in titles
    )
    content = f'<rss version="2.0"><channel><title>Jobs</title>{items}</channel></rss>'
    return httpx.Response(200, content=iter([content.encode()]), headers={"content-type": "application/rss+xml"})


@pytest.fixture
def feeds(day):
    """Lists one feed per keyword, each answered by its function, and returns the fetcher."""

    def serve(**replies):
        day.profile(feeds=[Feed(url=f"http://127.0.0.1/{name}.rss?token=secret", name=name) for name in replies])
        return Fetcher(pause=0, transport=httpx.MockTransport(lambda request: replies[request.url.path[1:-4]]()))

    return serve


def test_feeds_are_read_side_by_side_and_stored_in_the_profiles_order(day, feeds):
    second_asked = threading.Event()
    fetcher = feeds(
        Aare=lambda: second_asked.wait(10) and rss("Koch"), Rhone=lambda: second_asked.set() or rss("Comptable")
    )
    assert (day.run(fetcher), day.titles) == ([], ["Koch", "Comptable"])


def test_a_failing_feed_stops_no_other(day, feeds):
    fetcher = feeds(Aare=lambda: httpx.Response(404), Odd=lambda: [][0], Rhone=lambda: rss("Comptable"))
    first, second = day.run(fetcher)
    assert first.startswith("Feed Aare: ") and "404" in first and second.startswith("Feed Odd: ")
    assert "secret" not in first + second
    assert day.titles == ["Comptable"]


def test_offline_reads_no_feed(day, feeds):
    feeds(Aare=lambda: rss("Koch"))
    assert (day.run(), day.jobs) == ([], [])


def test_a_feeds_ad_needs_no_page(day, feeds):
    day.run(feeds(Aare=lambda: rss("Koch", text=ad_text(1))))
    assert jobs.steps(day.radar.db, day.jobs[0]).ad.text.split() == ad_text(1).split()


def test_a_large_board_is_kept_whole_with_its_best_job_first(day, feeds, monkeypatch):
    monkeypatch.setattr(receiving, "MAX_NEW_POSTINGS", 250)
    titles = [*(f"Verkäufer Filiale {n}" for n in range(299)), "Leiterin Data Science"]
    fetcher = feeds(Aare=lambda: rss(*titles))
    assert (len(day.run(fetcher)), len(day.jobs)) == (1, 250)
    day.wait(1)
    assert (day.run(fetcher), len(day.jobs)) == ([], 300)
    assert rank(day.jobs, day.radar.today)[0].title == "Leiterin Data Science"


def test_a_feed_that_lists_nothing_for_long_is_reported(day, feeds):
    assert day.run(feeds(Aare=lambda: rss("Koch"))) == []
    day.wait(3)
    assert day.run(feeds(Aare=rss)) == []
    day.wait(9)
    assert day.run() == []
    assert day.run(feeds(Aare=rss)) == [
        "The feed Aare has listed no job for 12 days. Check its address in profile.yaml."
    ]


def test_a_feed_with_include_is_silent_only_when_it_lists_nothing_at_all(day, feeds):
    titles = ["Head of M&amp;A", "Geschäftsführer:in", "Koch"]
    fetcher = feeds(Aare=lambda: rss(*titles))
    day.profile(feeds=[Feed(url="http://127.0.0.1/Aare.rss", name="Aare", include=["m&a", "GESCHÄFTSFÜHRER"])])
    assert day.run(fetcher) == []
    assert {job.title for job in day.jobs} == {"Head of M&A", "Geschäftsführer:in"}
    del titles[:2]
    day.wait(12)
    assert day.run(fetcher) == []
    titles.clear()
    day.wait(12)
    assert "has listed no job for 12 days" in day.run(fetcher)[0]


def test_a_misspelt_board_that_answers_with_no_jobs_is_reported_despite_include(day):
    day.profile(feeds=[Feed(url="https://careers.smartrecruiters.com/Aarewrek", include=["data"])])
    board = httpx.MockTransport(lambda request: httpx.Response(200, content=iter([b'{"content": []}'])))
    assert day.run(Fetcher(pause=0, transport=board)) == []
    day.wait(10)
    [warning] = day.run(Fetcher(pause=0, transport=board))
    assert "Aarewrek has listed no job for 10 days" in warning


def test_a_filter_that_cannot_be_applied_is_named(day):
    day.profile(feeds=[Feed(url="https://jobs.ashbyhq.com/aare?departmentId=7&utm_source=mail")])
    board = httpx.MockTransport(lambda request: httpx.Response(200, content=iter([b'{"jobs": []}'])))
    [warning] = day.run(Fetcher(pause=0, transport=board))
    assert "cannot apply departmentId," in warning


def test_a_board_too_long_to_read_whole_is_named(day):
    day.profile(feeds=[Feed(url="https://apply.workable.com/aare/", include=["Nurse"])])
    pages = iter(range(100))

    def endless(request):
        page = next(pages)
        listed = {"results": [{"shortcode": f"A{page}", "title": "Koch"}], "nextPage": f"t{page}"}
        return httpx.Response(200, content=iter([json.dumps(listed).encode()]))

    [warning] = day.run(Fetcher(pause=0, transport=httpx.MockTransport(endless)))
    assert "only its first 25 jobs" in warning
