from datetime import date

import pytest

from job_radar_crew.errors import SourceError
from job_radar_crew.folder import write_atomically
from job_radar_crew.models import Job
from job_radar_crew.sources.ads import saved
from job_radar_crew.sources.ads.loader import AdLoader
from support.invented_ads import AD, COMPANY, DESCRIPTION, TITLE, json_ld, page
from support.site import FAULTS, site_fetcher

TODAY = date(2027, 1, 4)
URL = "https://seeland.example/jobs/teamleitung-4711"
LINKEDIN = "https://www.linkedin.com/jobs/view/4012345678"
JOB = Job(id=1, key="a1b2c3", title=TITLE, company=COMPANY, first_seen=TODAY)
NAMELESS = page(DESCRIPTION, "")


@pytest.fixture
def pages(tmp_path):
    (tmp_path / "pages").mkdir()
    return tmp_path / "pages"


@pytest.fixture
def offline(pages):
    return AdLoader(pages, None, [], TODAY)


@pytest.fixture
def online(pages):
    return AdLoader(pages, site_fetcher(seconds=0.5), [], TODAY)


@pytest.mark.parametrize(
    ("name", "content", "url"),
    [
        ("a.html", page(DESCRIPTION, f"<link rel=canonical href='{URL}/'>"), f"{URL}?utm_source=mail"),
        ("a.HTM", page(DESCRIPTION, f"<meta property=og:url content='{URL.replace('s://', '://www.')}'>"), URL),
        ("a.html", page("", json_ld(url=URL, title="Chef")), URL),
        ("a.html", f"<!-- saved from url=(0045){URL} -->\r\n".encode() + NAMELESS, URL),
        (
            "a.html",
            page(DESCRIPTION, "<link rel=canonical href='https://ch.linkedin.com/jobs/view/x-4012345678'>"),
            LINKEDIN,
        ),
        ("A1B2C3.html", NAMELESS, URL),
        ("a1b2c3.txt", "Greifarme für die Uhrenindustrie".encode("cp1252"), ""),
        ("linkedin_4012345678 (1).html", NAMELESS, LINKEDIN),
        ("teamleitung-4711.html", NAMELESS, URL),
        ("a.html", page("", json_ld(title="Teamleitung Montage 80-100%", hiringOrganization="Seeland Robotik")), URL),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_saved_page_stands_in_for_its_address(pages, offline, name, content, url):
    (pages / name).write_bytes(content)
    assert "Greifarme für" in offline.load(JOB, [url]).text


@pytest.mark.parametrize(
    ("name", "content", "url"),
    [
        ("a.html", page(DESCRIPTION, f"<link rel=canonical href='{URL}1'>"), URL),
        ("40123456789.html", NAMELESS, LINKEDIN),
        ("senior-monteur.html", NAMELESS, "https://seeland.example/jobs/monteur"),
        ("viewjob.html", NAMELESS, "https://portal.example/viewjob?id=17"),
        (
            "4711.html",
            page("", json_ld(title="Koch", hiringOrganization="Aarewerk AG")),
            "https://seeland.example/jobs/4711",
        ),
        ("a.html", page("", json_ld(title=f"Senior {TITLE}")), URL),
        ("a.html", page("", json_ld(hiringOrganization="Aarewerk AG")), URL),
        ("a.html", page("", json_ld(url=f"{LINKEDIN[:-1]}9")), LINKEDIN),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_jobs_page_does_not(pages, offline, name, content, url):
    (pages / name).write_bytes(content)
    assert offline.saved(JOB, [url]) is None


def test_hundreds_of_saved_pages_are_indexed_once(pages, offline, monkeypatch):
    for number in range(200):
        (pages / f"p{number}.html").write_bytes(page("", json_ld(url=f"{URL}{number}", title=f"Monteur {number}")))
    (pages / "broken.html").write_bytes(b"\xff\xfe<")
    parsed, parse = [], saved.own_names
    monkeypatch.setattr(saved, "own_names", lambda content: parsed.append(1) or parse(content))
    assert [offline.load_url(f"{URL}{number}").title for number in (7, 150)] == ["Monteur 7", "Monteur 150"]
    assert len(parsed) == 201


@pytest.mark.parametrize(
    ("content", "cause"), [(page("", "<title>Sign in</title>"), "shows a bot check"), (b"\xff\xfe<", "damaged")]
)
def test_a_saved_page_without_the_ad_is_named(pages, offline, content, cause):
    (pages / "a1b2c3.html").write_bytes(content)
    with pytest.raises(SourceError, match=rf"pages/a1b2c3\.html.*{cause}"):
        offline.load(JOB, [URL])


def test_offline_without_a_pages_folder_says_so(tmp_path):
    with pytest.raises(SourceError, match="offline"):
        AdLoader(tmp_path / "none", None, [], TODAY).load(JOB, [URL])


def test_a_saved_page_spares_the_request(pages, online, site):
    (pages / "a1b2c3.html").write_bytes(page())
    assert online.load(JOB, [f"{site.url}/jobs/1"]).state == "live"
    assert not site.requests


def test_a_page_is_opened_without_the_recipients_tokens(online, site):
    ad = online.load(JOB, [site.serve("/jobs/4711", page()) + "?utm_source=alert&email=me@example.org"])
    assert (ad.title, site.paths) == (TITLE, ["/jobs/4711"])


@pytest.mark.parametrize("path", ["/unsubscribe?id=12", "/jobs/4711/apply"])
def test_a_link_with_an_effect_is_not_opened_even_by_redirect(online, site, path):
    for url in (site.url + path, site.redirect("/jobs/1", path)):
        with pytest.raises(SourceError, match="Not opened"):
            online.load(JOB, [url])
    assert site.paths == ["/jobs/1"]


def test_a_live_copy_wins_over_a_failing_and_an_expired_one(online, site):
    urls = [site.serve("/jobs/1", "", 500), f"{site.url}/jobs/2", site.serve("/jobs/3", page())]
    assert online.load(JOB, urls).state == "live"


def test_a_job_expires_only_when_none_of_its_other_addresses_is_merely_down(online, site):
    gone = f"{site.url}/jobs/2"
    assert online.load(JOB, [site.serve("/jobs/1", "", 403), gone]).state == "expired"
    for down in (site.serve("/jobs/3", "", 500), f"{site.url}/jobs/dropped"):
        with pytest.raises(SourceError):
            online.load(JOB, [down, gone])


@pytest.mark.parametrize("target", ["/de/jobs/", "/board?error=true"])
def test_a_redirect_to_the_list_of_jobs_means_expired(online, site, target):
    site.serve(target.partition("?")[0], page(AD))
    assert online.load_url(site.redirect("/de/jobs/4711", target)).state == "expired"


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (page("<h1>Sign in</h1>", "<title>Sign in</title>"), 200, "a login"),
        (page("<div id=app></div>"), 200, "shows no ad"),
        (page("<p>We are glad that you are interested in working with us.</p>"), 200, "too little text"),
        (page(), 403, r"refuses the radar \(HTTP 403\)"),
        (page(), 502, r"error \(HTTP 502\)"),
    ],
    ids=["login", "shell", "stub", "refused", "down"],
)
def test_a_page_without_the_ad_gives_its_cause(online, site, content, status, cause):
    with pytest.raises(SourceError, match=cause):
        online.load(JOB, [site.serve("/jobs/1", content, status)])


@pytest.mark.parametrize("fault", sorted(FAULTS.keys() - {"dripped-headers", "dripped-body"}))
def test_a_fault_costs_only_that_address(online, site, fault):
    assert online.load(JOB, [f"{site.url}/jobs/{fault}", site.serve("/jobs/2", page())]).state == "live"
    assert site.paths[0] == f"/jobs/{fault}"


def test_a_page_is_read_in_the_charset_of_its_header(online, site):
    content = page(f"{AD}<p>Gehalt: 60.000 € pro Jahr</p>").decode().encode("iso-8859-15")
    url = site.serve("/job", content, headers={"Content-Type": "text/html; charset=ISO-8859-15"})
    assert "60.000 €" in online.load_url(url).text


def test_a_later_run_opens_only_the_pages_that_are_new_or_saved_again(pages, tmp_path, monkeypatch):
    def load(url):
        return AdLoader(pages, None, [], TODAY, index=tmp_path / "index.json").load_url(url)

    def save(name, url):
        write_atomically(pages / name, page(DESCRIPTION, f"<link rel=canonical href='{url}'>"))

    save("a.html", URL)
    save("b.html", f"{URL}0")
    (tmp_path / "index.json").write_text("[broken")
    assert load(URL).state == "live"
    opened = []
    monkeypatch.setattr(saved, "own_names", lambda content, real=saved.own_names: opened.append(1) or real(content))
    save("b.html", f"{URL}1")
    assert (load(f"{URL}1").state, len(opened)) == ("live", 1)
    with pytest.raises(SourceError):
        load(f"{URL}0")
