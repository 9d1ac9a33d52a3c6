import json
import os
from urllib.parse import parse_qs

import pytest

from job_radar_crew.models import Ad
from job_radar_crew.settings import Settings
from job_radar_crew.sources.research import web_search as search
from job_radar_crew.sources.research.employer_site import TOTAL, gather
from support.invented_ads import COMPANY, page
from support.site import site_fetcher

JSON = {"Content-Type": "application/json"}
HOME = "Wir bauen Greifarme, die ein Zahnrad von einem Millimeter halten."
ABOUT = "Gegründet wurde die Firma 1998 von zwei Uhrmacherinnen in Biel."
NEWS = "Seeland Robotik eröffnet im Frühling ein zweites Werk in Lyss."
AD = Ad(state="live", company=COMPANY, location="Biel, BE")


@pytest.fixture
def ad(site):
    menu = "<nav><a href='https://other.example/about'>About</a><a href='/firma#top'>Über uns</a></nav>"
    site.serve("/", page(f"{menu}<p>{HOME}</p><p>Diese Seite braucht Cookies, damit sie richtig funktioniert.</p>"))
    site.serve("/firma", page(f"<p>{HOME} {ABOUT}</p>"))
    return AD.model_copy(update={"employer_site": f"{site.url}/"})


def gathered(ad, company=COMPANY, **settings):
    return [(line.text, line.url) for line in gather(company, ad, Settings(**settings), site_fetcher())]


def test_the_home_and_about_pages_give_sentences_with_their_source(site, ad):
    assert gathered(ad) == [(HOME, f"{site.url}/"), (ABOUT, f"{site.url}/firma")]


def test_searxng_gives_only_hits_about_this_employer(site):
    hits = [
        {"url": "https://news.example/1", "title": "Neubau", "content": NEWS},
        {
            "url": "https://news.example/2",
            "title": "Seeland Bau",
            "content": "Die Seeland Bau AG meldet Konkurs an, wie heute bekannt wurde.",
        },
        {
            "url": "https://www.linkedin.com/jobs/view/1",
            "title": COMPANY,
            "content": "Ein anderes Inserat sucht eine Fachperson Einkauf.",
        },
        None,
    ]
    site.serve("/search", json.dumps({"results": hits}), headers=JSON)
    assert gathered(AD, f'{COMPANY}" !g', searxng_url=site.url) == [(NEWS, "https://news.example/1")]
    assert parse_qs(site.paths[0].partition("?")[2]) == {"q": [f'"{COMPANY} g" Biel'], "format": ["json"]}


@pytest.mark.parametrize(
    ("status", "body", "hint"), [(403, "", "search.formats"), (500, "", "HTTP 500"), (200, "<p>", "JSON")]
)
def test_a_failed_search_leaves_the_sites_lines_and_a_hint(site, ad, caplog, status, body, hint):
    site.serve("/search", body, status)
    assert len(gathered(ad, searxng_url=site.url)) == 2
    assert hint in caplog.text


def test_serper_through_crewai_tools(site, monkeypatch, caplog):
    monkeypatch.setattr(search, "SERPER", site.url)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    hit = {"link": "https://news.example/1", "title": "Neubau", "snippet": NEWS}
    site.serve("/search", json.dumps({"organic": [hit]}), headers=JSON)
    assert gathered(AD, serper_api_key="k-123") == [(NEWS, "https://news.example/1")]
    assert (site.requests[0].headers["X-API-KEY"], json.loads(site.requests[0].body)["q"]) == (
        "k-123",
        f'"{COMPANY}" Biel',
    )

    site.serve("/search", "{}", 403, JSON)
    assert gathered(AD, serper_api_key="k-123") == []
    assert "SERPER_API_KEY" in caplog.text
    assert "k-123" not in caplog.text


@pytest.mark.parametrize(
    ("company", "named", "agency"),
    [
        ("", None, None),
        ("Confidential", None, None),
        ("Kaderbrücke GmbH", None, "Kaderbrücke GmbH"),
        ("Kaderbrücke GmbH", COMPANY, "Kaderbrücke GmbH"),
        ("Alpen Personalberatung", None, None),
    ],
)
def test_an_agency_or_unknown_employer_is_not_researched(site, ad, company, named, agency):
    assert gathered(ad.model_copy(update={"company": named, "agency": agency}), company, searxng_url=site.url) == []
    assert not site.requests


def test_a_broken_about_page_leaves_the_home_page(site, ad):
    site.redirect("/firma", "/bomb")
    assert gathered(ad) == [(HOME, f"{site.url}/")]


def test_a_private_site_is_not_read(inner_site):
    assert gathered(AD.model_copy(update={"employer_site": inner_site.url})) == []
    assert not inner_site.requests


def test_a_wordy_site_is_bounded(site, ad):
    site.serve(
        "/firma", page("".join(f"<p>Das ist der Satz Nummer {n} über unsere lange Geschichte.</p>" for n in range(500)))
    )
    assert 1000 < sum(len(text) for text, _ in gathered(ad)) <= TOTAL
