from urllib.parse import unquote_plus

import pytest

from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.onboarding.searches import propose_searches
from job_radar_crew.sources.feeds import read_feed
from tests.pages.test_feeds import Service

AGENTUR = "www.arbeitsagentur.de/jobsuche/suche?was=Koch"
JOB_ROOM = "www.job-room.ch/job-search?keywords=Koch"


def proposed(roles="Koch", **fields):
    return propose_searches(Profile(name="Kim", roles=roles, **fields))


@pytest.mark.parametrize(
    ("country", "places", "addresses"),
    [
        ("DE", "Raum Ulm (hybrid)", [f"{AGENTUR}&wo=Ulm&umkreis=25&angebotsart=1"]),
        ("DE", "Freiburg", [f"{AGENTUR}&wo=Freiburg&umkreis=25&angebotsart=1"]),
        ("DE", "", [f"{AGENTUR}&angebotsart=1"]),
        ("", "Deutschland", [f"{AGENTUR}&angebotsart=1"]),
        ("CH", "Genf, Kanton Bern, Thun, Freiburg", [f"{JOB_ROOM}&cantons=GE,BE,FR"]),
        ("CH", "Bern, Hinterkappelen", [JOB_ROOM]),
        ("", "Basel, München", [f"{AGENTUR}&wo=München&umkreis=25&angebotsart=1", f"{JOB_ROOM}&cantons=BL,BS"]),
        ("CH", "Zürich, Homeoffice", [f"{JOB_ROOM}&cantons=ZH", "himalayas.app/jobs?q=Koch&country=CH"]),
        ("DE", "remote", ["himalayas.app/jobs?q=Koch&country=DE"]),
        ("FR", "Lyon, télétravail", ["himalayas.app/jobs?q=Koch&country=FR"]),
        ("US", "Columbus", []),
    ],
)
def test_searches_follow_from_places_and_country(country, places, addresses):
    feeds = proposed(places=places, **({"country": country} if country else {}))
    assert [unquote_plus(feed.url.removeprefix("https://")) for feed in feeds] == addresses


def test_without_roles_nothing_is_searched():
    assert proposed("", country="CH", places="Bern, Berlin, remote") == []


def test_each_proposal_is_a_feed_whose_filters_all_apply():
    feeds = proposed("M&A Analyst, C# Entwickler", country="CH", places="Bern, Berlin, remote", language="fr")
    assert len(feeds) == 5
    for feed in feeds:
        service = Service([] if "job-room" in feed.url else {"jobs": [], "maxErgebnisse": 0})
        assert read_feed(feed, service) == ([], [], False)
        sent = f"{unquote_plus(str(service.requests[0].url))} {service.requests[0].content}"
        assert "M&A Analyst" in sent or "C# Entwickler" in sent
