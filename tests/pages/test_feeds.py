import html
import json
from datetime import date

import httpx
import pytest

from job_radar_crew.errors import SourceError
from job_radar_crew.knowledge.profile import Feed
from job_radar_crew.language.ad_terms import describe_pay
from job_radar_crew.sources.ads.loader import AdLoader
from job_radar_crew.sources.feeds import _system_of, read_ad, read_feed
from job_radar_crew.sources.feeds.api import MAX_PAGES
from job_radar_crew.sources.fetch import Fetcher
from support.invented_ads import COMPANY, DESCRIPTION, TITLE, page

GREENHOUSE = "https://job-boards.greenhouse.io/seeland"
LEVER = "https://jobs.eu.lever.co/seelandrobotik"
ASHBY = "https://jobs.ashbyhq.com/seelandrobotik"
PERSONIO = "https://seeland.jobs.personio.de/"
SMARTRECRUITERS = "https://careers.smartrecruiters.com/Seeland"
WORKABLE = "https://apply.workable.com/seeland/"
RECRUITEE = "https://seeland.recruitee.com/"
WORKDAY = "https://seeland.wd3.myworkdayjobs.com/de-DE/Extern"
AGENTUR = "https://www.arbeitsagentur.de/jobsuche/suche?was=Monteur&wo=Ulm&umkreis=25"
JOB_ROOM = "https://www.job-room.ch/job-search?keywords=Monteur,Mechaniker&cantons=be"
RSS = "https://board.example/jobs.rss"
HIMALAYAS = "https://himalayas.app/jobs?q=Data+Analyst&country=DE"


def recruitee_page(**config):
    return page(f'<div data-component="PublicApp" data-props="{html.escape(json.dumps({"appConfig": config}))}"></div>')


# Each system's name, first request and empty reply.
SYSTEMS = {
    GREENHOUSE: (
        "Greenhouse",
        "GET https://boards-api.greenhouse.io/v1/boards/seeland/jobs?content=true",
        {"jobs": []},
    ),
    LEVER: ("Lever", "GET https://api.eu.lever.co/v0/postings/seelandrobotik?mode=json&skip=0&limit=100", []),
    ASHBY: ("Ashby", "GET https://api.ashbyhq.com/posting-api/job-board/seelandrobotik?include", {"jobs": []}),
    PERSONIO: ("Personio", "GET https://seeland.jobs.personio.de/xml", b"<workzag-jobs/>"),
    SMARTRECRUITERS: (
        "SmartRecruiters",
        "GET https://api.smartrecruiters.com/v1/companies/Seeland/postings?offset=0",
        {"content": []},
    ),
    WORKABLE: ("Workable", "POST https://apply.workable.com/api/v3/accounts/seeland/jobs", {"results": []}),
    RECRUITEE: ("Recruitee", "GET https://seeland.recruitee.com/", recruitee_page(offers=[])),
    WORKDAY: (
        "Workday",
        "POST https://seeland.wd3.myworkdayjobs.com/wday/cxs/seeland/Extern/jobs",
        {"jobPostings": []},
    ),
    AGENTUR: (
        "Bundesagentur für Arbeit",
        "GET https://rest.arbeitsagentur.de/jobboerse/jobsuche-service/pc/v6/jobs?",
        {"maxErgebnisse": 0},
    ),
    JOB_ROOM: ("job-room.ch", "POST https://www.job-room.ch/jobadservice/api/jobAdvertisements/_search?page=0", []),
    HIMALAYAS: (
        "Himalayas",
        "GET https://himalayas.app/jobs/api/search?q=Data+Analyst&country=DE&sort=recent&page=1",
        {"jobs": []},
    ),
    RSS: ("RSS", f"GET {RSS}", b"<rss version='2.0'><channel/></rss>"),
}


class Service(Fetcher):
    """Answers with the replies in turn, and then with the last one: a status, bytes or JSON."""

    def __init__(self, *replies):
        super().__init__(pause=0, transport=httpx.MockTransport(self.answer))
        self.replies, self.requests = replies, []

    def answer(self, request):
        reply = self.replies[min(len(self.requests), len(self.replies) - 1)]
        self.requests.append(request)
        if isinstance(reply, int):
            return httpx.Response(reply)
        return httpx.Response(200, content=reply if isinstance(reply, bytes) else json.dumps(reply).encode())


def read(url, *replies, **feed):
    return read_feed(Feed(url=url, **feed), Service(*replies)).postings


def greenhouse_job(number, title=TITLE, **fields):
    return {"title": title, "absolute_url": f"{GREENHOUSE}/jobs/{number}", "content": DESCRIPTION, **fields}


def rss(*titles, text="Kurz"):
    items = (
        f"<item><title>{title}</title><link>/jobs/{at}</link><description><![CDATA[{text}]]></description></item>"
        for at, title in enumerate(titles)
    )
    return f"<rss version='2.0'><channel>{''.join(items)}</channel></rss>".encode()


@pytest.mark.parametrize("url", SYSTEMS)
def test_an_address_is_enough_and_an_empty_board_is_no_error(url):
    name, request, empty = SYSTEMS[url]
    service = Service(empty)
    assert (getattr(_system_of(url), "NAME", "RSS"), read_feed(Feed(url=url), service).postings) == (name, [])
    [sent] = service.requests
    assert f"{sent.method} {sent.url}".startswith(request)


@pytest.mark.parametrize(
    "url", ["https://seeland.example/jobs", "https://jobs.lever.co.evil.example/x", "http://[", ""]
)
def test_other_addresses_are_not_recognised(url):
    assert _system_of(url) is None


@pytest.mark.parametrize("reply", [404, 500, b"<html>Moved</html>", {"error": "new format"}], ids=str)
@pytest.mark.parametrize("url", SYSTEMS)
def test_a_failure_is_never_taken_for_an_empty_board(url, reply):
    with pytest.raises(SourceError):
        read(url, reply)


@pytest.mark.parametrize(
    ("url", "file", "count", "with_ads", "title", "company", "location", "pay"),
    [
        (GREENHOUSE, "greenhouse-list.json", 2, 2, "Customer Data Scientist", "Amplitude", "London, UK", ""),
        (
            "https://jobs.lever.co/idealistconsulting",
            "lever-postings.json",
            2,
            2,
            "(1099",
            "Idealist Consulting",
            "Chicago, IL (remote)",
            "",
        ),
        (
            "https://jobs.ashbyhq.com/browserbase",
            "ashby-board.json",
            5,
            5,
            "Software Engineer (Agent",
            "Browserbase",
            "San Francisco, New York",
            "132,000 to 330,000 USD a year",
        ),
        (PERSONIO, "personio.xml", 4, 0, "Aushilfskraft", "RTC-Rath GmbH", "Koblenz, Frankfurt am Main, Bonn", ""),
        (
            SMARTRECRUITERS,
            "smartrecruiters-list.json",
            5,
            0,
            "Female Locker",
            "Equinox",
            "Houston, TX, United States",
            "",
        ),
        (
            "https://apply.workable.com/blueground",
            "workable-list.json",
            5,
            0,
            "Senior Performance",
            "Blueground",
            "Athens, Greece",
            "",
        ),
        (WORKDAY, "workday-list.json", 5, 0, "Software Golang", "Seeland", "", ""),
        (AGENTUR, "arbeitsagentur-search.json", 2, 0, "Data Scientist (m/w/d)", "eWolff GmbH", "Bielefeld", ""),
        (
            f"{JOB_ROOM}&language=fr",
            "job-room-search.json",
            1,
            0,
            "Responsable",
            "Office fédéral",
            "Zurich-Aéroport, Suisse",
            "",
        ),
        (RSS, "weworkremotely.rss", 4, 4, "Senior Java Backend", "Proxify AB", "Anywhere in the World", ""),
    ],
)
def test_real_lists(cases, url, file, count, with_ads, title, company, location, pay):
    postings = read(url, (cases / "feeds" / file).read_bytes())
    assert (len(postings), sum(bool(posting.ad) for posting in postings)) == (count, with_ads)
    [one] = [
        posting
        for posting in postings
        if posting.title.startswith(title) and posting.company.startswith(company) and posting.location == location
    ][:1]
    assert not pay or describe_pay(one.ad.salary) == pay
    assert all(posting.url.startswith("https://") and (posting.posted or url == WORKDAY) for posting in postings)
    assert not any("</" in posting.ad.text for posting in postings if posting.ad)


@pytest.mark.parametrize(
    ("url", "file", "path", "company", "pay", "workload"),
    [
        (
            f"{GREENHOUSE}/jobs/44",
            "greenhouse-detail.json",
            "/seeland/jobs/44",
            "Anthropic",
            "222,800 to 290,000 USD a year",
            None,
        ),
        (
            "https://jobs.smartrecruiters.com/Eq/74-title",
            "smartrecruiters-detail.json",
            "/Eq/postings/74",
            "Equinox",
            "",
            "part-time",
        ),
        (
            "https://apply.workable.com/blueground/j/B0",
            "workable-detail.json",
            "/v2/accounts/blueground/jobs/B0",
            "Blueground",
            "",
            "full-time",
        ),
        (
            "https://nvidia.wd5.myworkdayjobs.com/en-US/Ext/job/Israel/Go_JR2",
            "workday-detail.json",
            "/nvidia/Ext/job/Israel/Go_JR2",
            "NVIDIA",
            "",
            "full-time",
        ),
        (
            "https://www.arbeitsagentur.de/jobsuche/jobdetail/1-S",
            "arbeitsagentur-detail.json",
            "/v4/jobdetails/MS1T",
            "eWolff GmbH",
            "65,000 to 95,000 EUR a year",
            "full-time",
        ),
        (
            "https://www.job-room.ch/job-search/80",
            "job-room-detail.json",
            "/jobAdvertisements/80",
            "Office fédéral",
            "",
            "80-100%",
        ),
    ],
)
def test_real_single_jobs(cases, url, file, path, company, pay, workload):
    service = Service((cases / "feeds" / file).read_bytes())
    ad = read_ad(url, service)
    assert service.requests[0].url.path.endswith(path)
    assert (ad.state, describe_pay(ad.salary), ad.workload) == ("live", pay, workload)
    assert ad.company.startswith(company)
    assert len(ad.text) > 100
    assert not any(mark in ad.text for mark in ("</", "&lt;", "**", "\\"))


def test_lever_gives_all_parts_of_the_ad_and_the_employer_as_the_ad_spells_it():
    job = {
        "text": TITLE,
        "hostedUrl": f"{LEVER}/1",
        "description": "<p>Seeland Robotik baut Greifarme.</p>",
        "lists": [{"text": "Profil", "content": "<li>Lehre</li>"}],
        "additional": "<p>Bis bald</p>",
        "salaryRange": {"min": 6000, "max": 7000, "currency": "CHF", "interval": "per-month-salary"},
    }
    [posting] = read(LEVER, [job])
    assert posting.ad.text == "Seeland Robotik baut Greifarme.\n\nProfil\n- Lehre\n\nBis bald"
    assert (posting.company, describe_pay(posting.ad.salary)) == ("Seeland Robotik", "6,000 to 7,000 CHF a month")
    assert read(LEVER, [job], name=COMPANY)[0].company == COMPANY


def test_personio_gives_descriptions_and_a_single_job():
    part = f"<jobDescription><name>Aufgaben</name><value><![CDATA[{DESCRIPTION}]]></value></jobDescription>"
    pay = "<salaryInformation><min>18.50</min><currencyCode>EUR</currencyCode><type>hourly</type></salaryInformation>"
    job = f"<id>7</id><jobDescriptions>{part}</jobDescriptions><name>{TITLE}</name>{pay}"
    xml = f"<workzag-jobs><position>{job}</position></workzag-jobs>"
    ad = read_ad(f"{PERSONIO}job/7", Service(xml.encode()))
    assert (ad.title, ad.text[:9], describe_pay(ad.salary)) == (TITLE, "Aufgaben\n", "from 18.50 EUR an hour")


@pytest.mark.parametrize("url", [PERSONIO, RSS])
def test_xml_entities_are_not_expanded(url):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(6))
    bomb = f'<!DOCTYPE x [<!ENTITY e0 "ha">{entities}]>'.encode() + rss("Koch &e6;")
    try:
        titles = [posting.title for posting in read(url, bomb)]
    except SourceError:
        titles = []
    assert "haha" not in "".join(titles)


@pytest.mark.parametrize("reference", ["&#xD800;", "&#99999999999999999999;"])
def test_a_character_that_does_not_exist_fails_only_that_feed(reference):
    with pytest.raises(SourceError, match="character"):
        read(RSS, rss(f"Koch {reference}"))


def test_half_a_character_in_a_description_is_left_out():
    [posting] = read(GREENHOUSE, {"jobs": [greenhouse_job(1, content="<p>Koch\ud83d gesucht</p>")]})
    assert posting.ad.text == "Koch gesucht"


def test_searches_are_passed_on():
    agentur, job_room = Service({"maxErgebnisse": 0}), Service([])
    read_feed(Feed(url=AGENTUR), agentur)
    read_feed(Feed(url=JOB_ROOM), job_room)
    assert {"was": "Monteur", "wo": "Ulm", "umkreis": "25", "page": "1"}.items() <= dict(
        agentur.requests[0].url.params
    ).items()
    assert "X-API-Key" in agentur.requests[0].headers
    assert json.loads(job_room.requests[0].content) == {
        "keywords": ["Monteur", "Mechaniker"],
        "cantonCodes": ["BE"],
        "onlineSince": 14,
    }


@pytest.mark.parametrize("url", ["https://www.arbeitsagentur.de/jobsuche/", "job-room.ch", "https://jobs.lever.co/"])
def test_an_address_without_a_search_or_employer_says_so(url):
    with pytest.raises(SourceError, match="The address"):
        read(url, [])


@pytest.mark.parametrize(
    ("sizes", "requests", "count"),
    [([100, 100, 3], 3, 203), ([100, 0], 2, 100), ([100], 2, 100), ([100] * 30, MAX_PAGES, 100 * MAX_PAGES)],
)
def test_paging_ends_at_a_short_or_repeated_page_or_at_the_bound(sizes, requests, count):
    service = Service(
        *(
            {"content": [{"id": 1000 * at + n + 1, "name": "Koch"} for n in range(size)]}
            for at, size in enumerate(sizes)
        )
    )
    assert len(read_feed(Feed(url=SMARTRECRUITERS), service).postings) == count
    assert [int(request.url.params["offset"]) for request in service.requests] == list(range(0, 100 * requests, 100))


def test_workable_pages_by_token():
    service = Service(
        {"results": [{"shortcode": "A", "title": "Koch"}], "nextPage": "t"},
        {"results": [{"shortcode": "B", "title": "Koch"}]},
    )
    assert len(read_feed(Feed(url=WORKABLE), service).postings) == 2
    assert json.loads(service.requests[1].content) == {"token": "t"}


def test_the_titles_come_newest_first_and_odd_entries_cost_only_themselves():
    jobs = [
        greenhouse_job(1, "Head of M&amp;A", first_published="2026-11-01T08:00:00Z"),
        greenhouse_job(2, "GeschÃ¤ftsfÃ¼hrer:in", first_published="2026-12-01", location=7, content=[]),
        greenhouse_job(4, "M&A Analyst", absolute_url="javascript:alert(1)"),
        {"title": None},
        "nonsense",
    ]
    postings = read(GREENHOUSE, {"jobs": jobs})
    assert [(posting.title, posting.portal_id) for posting in postings] == [
        ("Geschäftsführer:in", "greenhouse:2"),
        ("Head of M&A", "greenhouse:1"),
    ]


def test_a_careers_page_leads_to_the_board_that_it_embeds():
    careers = page("<script src='//boards.greenhouse.io/embed/job_board/js?for=seeland&amp;b=1'></script>")
    service = Service(careers, {"jobs": [greenhouse_job(1)]})
    [posting] = read_feed(Feed(url="https://seeland.example/karriere"), service).postings
    assert (posting.source, service.requests[1].url.path) == ("Greenhouse", "/v1/boards/seeland/jobs")


def test_a_careers_page_leads_to_the_whole_board_past_a_bare_host_and_a_link_to_one_team():
    hints = "<link rel=preconnect href='https://boards.greenhouse.io'><a href='https://apply.workable.com/j/B0'>x</a>"
    service = Service(page(f"{hints}<a href='{LEVER}?team=Sales'>Sales</a>"), [])
    read_feed(Feed(url="https://seeland.example/karriere"), service)
    assert f"GET {service.requests[1].url}" == SYSTEMS[LEVER][1]


def test_a_lever_job_keeps_all_its_places():
    places = {"location": "London", "allLocations": ["London", "Biel"]}
    assert read(LEVER, [{"text": TITLE, "hostedUrl": f"{LEVER}/1", "categories": places}])[0].location == "London, Biel"


def test_the_users_own_feed_may_be_private(site):
    atom = f"<feed xmlns='http://www.w3.org/2005/Atom'><entry><title>{TITLE}</title><link href='https://seeland.example/jobs/1'/><updated>2027-01-02T08:00:00Z</updated></entry></feed>"
    url = site.serve("/jobs", atom, headers={"Content-Type": "application/atom+xml"})
    [posting] = read_feed(Feed(url=url, name=COMPANY), Fetcher()).postings
    assert (posting.title, posting.company, posting.posted, posting.ad) == (TITLE, COMPANY, date(2027, 1, 2), None)


def test_rss_titles_name_the_company_only_if_all_do():
    assert [posting.company for posting in read(RSS, rss("Aarewerk: Koch", "Holm: Maler"))] == ["Aarewerk", "Holm"]
    assert read(RSS, rss("Praktikum: Küche", "Maler"))[0].title == "Praktikum: Küche"


@pytest.mark.parametrize(
    ("replies", "state", "requests"),
    [
        ([greenhouse_job(1)], "live", 1),
        ([500, page()], "live", 2),
        ([404, page()], "live", 2),
        ([404, 403], "expired", 2),
    ],
    ids=["feed", "feed down", "feed moved", "job gone"],
)
def test_the_loader_asks_the_feed_before_the_page(tmp_path, replies, state, requests):
    service = Service(*replies)
    assert AdLoader(tmp_path, service, [], date(2027, 1, 4)).load_url(f"{GREENHOUSE}/jobs/1").state == state
    assert len(service.requests) == requests


@pytest.mark.parametrize(("portal", "host"), [("stepstone", "click.stepstone.de"), ("monster", "click.monster.com")])
def test_a_portals_click_counter_is_opened_only_with_consent(tmp_path, portal, host):
    service, url = Service(page()), f"https://{host}/f/a/token~~/AAAA~/tail"
    with pytest.raises(SourceError, match=f"add {portal} to open_links"):
        AdLoader(tmp_path, service, [], date(2027, 1, 4)).load_url(url)
    assert service.requests == []
    assert AdLoader(tmp_path, service, [portal], date(2027, 1, 4)).load_url(url).title == TITLE


def test_recruitee_is_read_from_its_careers_page_since_its_api_needs_a_token():
    wording = {"title": TITLE, "descriptionHtml": DESCRIPTION, "requirementsHtml": "<p>Geduld</p>"}
    offer = {"slug": "montage", "locationIds": [4], "translations": {"en": {"title": "Lead"}, "de": wording}}
    shared = {"primaryLangCode": "de", "site": {"name": COMPANY}, "locations": [{"id": 4, "city": "Biel"}, {"id": 5}]}
    service = Service(
        recruitee_page(offers=[offer, {**offer, "slug": "x", "status": "draft"}], **shared),
        recruitee_page(offer=offer, **shared),
    )
    [posting] = read_feed(Feed(url=f"{RECRUITEE}api/offers/"), service).postings
    assert (posting.title, posting.company, posting.location) == (TITLE, COMPANY, "Biel")
    assert posting.ad.text.endswith("Geduld")
    assert read_ad(posting.url, service) == posting.ad
    assert [request.url.path for request in service.requests] == ["/", "/o/montage"]


def test_workday_is_asked_with_the_filters_of_the_address():
    service = Service({"jobPostings": []})
    url = f"{WORKDAY}?q=Koch&locationCountry=187134f&timeType=a1&timeType=b2&source=LinkedIn"
    assert read_feed(Feed(url=url), service).unused == []
    body = json.loads(service.requests[0].content)
    assert body["appliedFacets"] == {"locationCountry": ["187134f"], "timeType": ["a1", "b2"]}
    assert body["searchText"] == "Koch"
    with pytest.raises(SourceError, match="Check the filters: q, locationCountry, timeType"):
        read(url, 400)


@pytest.mark.parametrize(
    "path", ["recruiting/seeland/Extern", "fr-FR/recruiting/seeland/Extern/", "wday/cxs/seeland/Extern/jobs"]
)
def test_workdays_second_host(path):
    host = "https://wd3.myworkdaysite.com"
    service = Service(
        {"jobPostings": [{"title": TITLE, "externalPath": "/job/Biel/Montage_JR7"}]},
        {
            "jobPostingInfo": {"title": TITLE, "jobDescription": DESCRIPTION},
            "hiringOrganization": {"name": "CH01 Holm"},
        },
    )
    [posting] = read_feed(Feed(url=f"{host}/{path}"), service).postings
    assert (posting.company, posting.url) == ("Seeland", f"{host}/recruiting/seeland/Extern/job/Biel/Montage_JR7")
    assert read_ad(posting.url, service).company == "Seeland"
    assert [str(request.url).removeprefix(f"{host}/wday/cxs/seeland/Extern") for request in service.requests] == [
        "/jobs",
        "/job/Biel/Montage_JR7",
    ]


@pytest.mark.parametrize(
    ("url", "query", "sent"),
    [
        (AGENTUR, "&pav=false&behinderung=true", "pav=false&behinderung=true"),
        (AGENTUR, "&arbeitszeit=vz&arbeitszeit=ho&page=7", "arbeitszeit=vz%3Bho&page=1"),
        (LEVER, "?team=Ops&location=Bern&location=Biel", "team=Ops&location=Bern&location=Biel"),
        (SMARTRECRUITERS, "?region=BE&utm_source=x", "?region=BE&offset"),
        (JOB_ROOM, "&company=Seeland&days=60", '"onlineSince":60,"companyName":"Seeland"'),
    ],
)
def test_filters_are_passed_on(url, query, sent):
    service = Service(SYSTEMS[url][2])
    assert read_feed(Feed(url=url + query), service).unused == []
    assert sent in f"{service.requests[0].url} {service.requests[0].content.decode()}"


@pytest.mark.parametrize("url", SYSTEMS)
def test_no_filter_is_dropped_silently(url):
    service = Service(SYSTEMS[url][2])
    unused = read_feed(Feed(url=f"{url}{'&' if '?' in url else '?'}shift=night"), service).unused
    is_sent = "night" in f"{service.requests[0].url} {service.requests[0].content}"
    assert unused == ([] if is_sent else ["shift"])


def test_a_filter_on_a_careers_page_does_not_reach_its_board_and_is_reported():
    service = Service(page(f"<a href='{ASHBY}'>Jobs</a>"), {"jobs": []})
    unused = read_feed(Feed(url="https://seeland.example/jobs?standort=Biel"), service).unused
    assert unused == ["standort"]


def test_remote_jobs_come_with_their_text_and_a_short_page_is_not_the_last():
    job = {"title": TITLE, "companyName": COMPANY, "description": DESCRIPTION, "pubDate": 1798761600}
    pay = {"minSalary": 70000, "maxSalary": 90000, "currency": "EUR", "salaryPeriod": "annual"}
    first = {**job, **pay, "guid": "https://himalayas.app/companies/s/jobs/1", "locationRestrictions": ["Germany"]}
    second = {**job, "guid": "https://himalayas.app/companies/s/jobs/2", "locationRestrictions": [{"name": "Spain"}]}
    postings = read(HIMALAYAS, {"jobs": [first]}, {"jobs": [second]}, {"jobs": []})
    assert [posting.location for posting in postings] == ["Germany (remote)", "Spain (remote)"]
    assert (postings[0].posted, postings[0].company) == (date(2027, 1, 1), COMPANY)
    assert describe_pay(postings[0].ad.salary) == "70,000 to 90,000 EUR a year"


def test_a_job_room_hit_brings_its_snippet(cases):
    [posting] = read(JOB_ROOM, (cases / "feeds" / "job-room-search.json").read_bytes())
    assert (posting.ad, bool(posting.teaser), "<em>" in posting.teaser) == (None, True, False)
