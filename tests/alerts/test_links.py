import base64
import gzip
import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from job_radar_crew.sources import links

JOB = "https://jobs.example.com/job/4711"
UUID = "0f0e0d0c-1111-4222-8333-444455556666"


def packed(content: bytes) -> str:
    return base64.urlsafe_b64encode(content).decode().rstrip("=")


@pytest.mark.parametrize(
    "url",
    [
        f"{JOB}/",
        f"{JOB}/?language=de&utm_source=mail",
        f"{JOB}?lang=fr-CH&ref=newsletter#top",
        f"{JOB}?utm_campaign=x&amp;gclid=1&amp;source=LinkedIn",
        f"{JOB}?token=9f8e7d6c5b4a&uid=77&subscriberId=5&who=robin%40example.org",
        f"{JOB};jsessionid=A1B2?mc_eid=1",
        " HTTPS://Jobs.Example.com:443/job/4711 ",
        f"https://www.search.example/url?sa=t&url={quote(JOB + '?utm_medium=x', safe='')}&usg=1",
        f"https://eur01.safelinks.example/?url={quote('https://c.example/r?u=' + quote(JOB, safe=''), safe='')}&data=5",
        f"https://x1.r.mailer.example/L0/{JOB.replace('/', '%2F')}/1/0100-abc/sig=1",
        "https://click.mailer.example/3s/jobs.example.com%2Fjob%2F4711/AB/CD",
        f"https://defense.example/v3/__{JOB}__;!!abc$",
        "https://defense.example/v2/url?u=https-3A__jobs.example.com_job_4711&d=Dw",
        f"https://t.example/c/{packed(JOB.encode())}",
        f"https://t.example/v3/{packed(gzip.compress(json.dumps({'u': JOB, 'm': {'account': 7}}).encode()))}/sig",
        f"https://t.example/click?p={packed(json.dumps({'p': json.dumps({'url': JOB})}).encode())}",
    ],
)
def test_one_job_has_one_address(url):
    assert links.clean_url(url) == JOB


@pytest.mark.parametrize(
    "pattern",
    [
        "https://example.com/careers?gh_jid={}",
        "https://example.com/index.php?id={}",
        "https://example.com/stellen?ref=R-{}",
        "https://example.com/job-details?uid={}",
        "https://example.com/jobs/2027/view?key=A{}",
        "https://example.com/offre.aspx?idOffre={}",
        "https://example.com/embed/job_app?for=acme&token={}",
        "https://example.com/careers?position={}",
        "https://example.com/board#/job/{}",
        "https://click.example.com/track?uid=5&link={}",
    ],
)
def test_what_names_the_job_on_an_unknown_site_survives(pattern):
    assert [links.clean_url(pattern.format(number)) for number in (1, 2)] == [pattern.format(1), pattern.format(2)]


@pytest.mark.parametrize(
    ("url", "clean", "portal_id"),
    [
        (
            "https://ch.linkedin.com/comm/jobs/view/koch-at-linde-4000000001/?otpToken=S&eid=S",
            "https://www.linkedin.com/jobs/view/4000000001/",
            "linkedin:4000000001",
        ),
        (
            "https://ch.indeed.com/rc/clk/dl?jk=00112233aabbccdd&tk=S",
            "https://ch.indeed.com/viewjob?jk=00112233aabbccdd",
            "indeed:00112233aabbccdd",
        ),
        ("https://de.indeed.com/pagead/clk/dl?ad=X1&tk=S&alid=S", "https://de.indeed.com/pagead/clk/dl?ad=X1", ""),
        (
            f"https://jobs.ch/de/stellenangebote/detail/{UUID}?hash=S",
            f"https://www.jobs.ch/de/stellenangebote/detail/{UUID}/",
            f"jobs.ch:{UUID}",
        ),
        (f"https://jobs.lever.co/acme/{UUID}/apply", f"https://jobs.lever.co/acme/{UUID}", f"lever:{UUID}"),
        ("https://acme.example/careers?gh_src=S&gh_jid=12", "https://acme.example/careers?gh_jid=12", "greenhouse:12"),
        ("https://a.icims.com/jobs/12/cook/job", "https://a.icims.com/jobs/12/cook/job", "icims:a.icims.com:12"),
        ("https://linkedin.com.example/jobs/view/4000000001", "https://linkedin.com.example/jobs/view/4000000001", ""),
    ],
)
def test_known_sites_give_a_clean_address_and_an_id(url, clean, portal_id):
    assert (links.clean_url(url), links.portal_id(url)) == (clean, portal_id)


def test_portals_and_employers_boards_are_told_apart():
    urls = ["https://uk.indeed.com/x", "https://acme.jobs.personio.de/job/1", JOB]
    assert [links.is_portal(url) for url in urls] == [True, False, False]
    assert [links.is_employer_board(url) for url in urls] == [False, True, False]


@pytest.mark.parametrize(
    "url",
    [
        "https://example.com/job-alert-email-unsubscribe?id=1",
        "https://example.com/suchabo/abmelden/1",
        "https://example.com/fr/se-d%C3%A9sabonner",
        "https://example.com/mail.php?action=unsubscribe&id=1",
        "https://example.com/jobs/4711/one-click-apply",
        "https://example.com/jobs/4711/apply",
        "https://click.example.com/a1b2#apply",
        "https://c.example/r?url=https%3A%2F%2Fexample.com%2Foptout",
        "javascript:alert(1)",
        "file:///etc/passwd",
        "http://[",
    ],
)
def test_a_link_that_acts_is_never_opened(url):
    assert links.refusal(url, ["example.com", "xing"])


def test_a_link_that_tells_recruiters_needs_the_users_consent():
    url = "https://www.xing.com/m/abc123"
    assert "add xing to open_links" in links.refusal(url, ["linkedin"])
    assert [links.refusal(url, [name]) for name in ("xing", "XING", "xing.com")] == [None] * 3


@pytest.mark.parametrize(
    "url",
    [
        JOB,
        "https://www.xing.com/jobs/bern-koch-123456789",
        "https://acme.example/apply/Ab12Cd/Cook",
        "https://example.com/jobs/feedback-analyst-12",
        "http://127.0.0.1:8000/ad",
    ],
)
def test_a_jobs_own_page_may_be_opened(url):
    assert links.refusal(url, []) is None


@given(st.text("ab1/?&=#%.:@[ é", max_size=30))
def test_cleaning_twice_changes_nothing(tail):
    clean = links.clean_url(f"https://example.com/{tail}")
    assert links.clean_url(clean) == clean
