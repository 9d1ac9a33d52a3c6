import gzip
import shutil
import socket
import ssl
import subprocess
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address

import pytest

from job_radar_crew.errors import SourceError
from job_radar_crew.sources import fetch
from job_radar_crew.sources.fetch import MEGABYTE, Fetcher, is_local_name, is_public
from support.site import HOST, HTML, INNER_HOST, Site, bomb, site_fetcher


@pytest.fixture
def dns(monkeypatch):
    """Names and the answers that they get in turn; the last one stays."""
    names, resolve = {}, socket.getaddrinfo

    def answer(host, *args, **kwargs):
        turns = names.get(host, [[host]])
        addresses = turns.pop(0) if len(turns) > 1 else turns[0]
        return [entry for address in addresses for entry in resolve(address, *args, **kwargs)]

    monkeypatch.setattr(socket, "getaddrinfo", answer)
    return names


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "224.0.0.1"),
        *("192.0.0.8", "198.18.0.1", "240.0.0.1", "255.255.255.255", "::1", "::", "fe80::1", "fd00::1", "ff02::1"),
        *(
            "::ffff:127.0.0.1",
            "::ffff:100.64.0.1",
            "64:ff9b::7f00:1",
            "2002:7f00:1::",
            "2001::1",
            "::7f00:1",
            "fec0::1",
        ),
    ],
)
def test_special_addresses_are_not_public(address):
    assert not is_public(ip_address(address))


@pytest.mark.parametrize("address", ["93.184.215.14", "172.32.0.1", "2a00:1450::1", "2001:620::1"])
def test_ordinary_addresses_are_public(address):
    assert is_public(ip_address(address))


@pytest.mark.parametrize(
    ("name", "local"),
    [("searxng", True), ("nas.local", True), ("db.internal.", True), ("a.localhost", True), ("jobs.example", False)],
)
def test_local_names_are_known_without_dns(name, local):
    assert is_local_name(name) is local


def test_a_page_arrives_unpacked_with_its_status_and_last_address(site):
    target = site.serve("/ad", gzip.compress(b"<p>Gone</p>"), 410, {**HTML, "Content-Encoding": "gzip"})
    assert site_fetcher().fetch(site.redirect("/old", "/ad")) == fetch.HttpReply(target, 410, b"<p>Gone</p>")


@pytest.mark.parametrize("host", [HOST, "localhost", "127.1"])
def test_by_default_a_link_does_not_reach_loopback(site, host):
    with pytest.raises(SourceError, match="no public host"):
        Fetcher().fetch(f"http://{host}:{site.server_port}/")
    assert not site.requests


def test_a_redirect_does_not_reach_a_private_host(site, inner_site):
    with pytest.raises(SourceError, match="no public host"):
        site_fetcher().fetch(site.redirect("/job", inner_site.serve("/admin", "secret")))
    assert not inner_site.requests


def test_a_configured_address_may_be_private_but_not_lead_to_another(site):
    site.serve("/feed", "ours")
    assert Fetcher().fetch(site.redirect("/old", "/feed"), configured=True).content == b"ours"
    with Site() as other, pytest.raises(SourceError, match="no public host"):
        Fetcher().fetch(site.redirect("/away", other.url), configured=True)
    assert not other.requests


def test_a_name_with_one_private_address_is_refused(site, dns):
    dns["jobs.example"] = [[HOST, INNER_HOST]]
    with pytest.raises(SourceError, match="no public host"):
        site_fetcher().fetch(f"http://jobs.example:{site.server_port}/")


def test_the_checked_address_is_the_one_connected_to(site, dns):
    dns["jobs.example"] = [[HOST], [INNER_HOST]]
    site.serve("/", "checked")
    assert site_fetcher().fetch(f"http://jobs.example:{site.server_port}/").content == b"checked"
    assert site.requests[0].headers["Host"] == f"jobs.example:{site.server_port}"


@pytest.fixture
def tls_site(tmp_path, monkeypatch):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=test"
    )
    subprocess.run([*command.split(), "-addext", "subjectAltName=DNS:jobs.example"], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert", "key")
    monkeypatch.setattr(fetch, "_tls", lambda: ssl.create_default_context(cafile=tmp_path / "cert"))
    with Site(tls=context) as server:
        server.serve("/", "secure")
        yield server


def test_the_certificate_is_checked_against_the_name(tls_site, dns):
    dns["jobs.example"] = dns["other.example"] = [[HOST]]
    assert site_fetcher().fetch(f"https://jobs.example:{tls_site.server_port}/").content == b"secure"
    with pytest.raises(SourceError, match="CERTIFICATE_VERIFY_FAILED"):
        site_fetcher().fetch(f"https://other.example:{tls_site.server_port}/")


def test_the_deadline_holds_under_tls(tls_site, dns):
    dns["jobs.example"] = [[HOST]]
    with pytest.raises(SourceError, match="did not answer within"):
        site_fetcher(seconds=0.3).fetch(f"https://jobs.example:{tls_site.server_port}/dripped-headers")


@pytest.mark.parametrize("fault", ["hang", "dripped-headers", "dripped-body"])
def test_a_slow_server_is_cut_off_by_the_wall_clock(site, fault):
    with pytest.raises(SourceError, match=r"did not answer within 0\.2 seconds"):
        site_fetcher(seconds=0.2).fetch(f"{site.url}/{fault}")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("endless", "larger than 5 MB"),
        ("bomb", "larger than 5 MB"),
        ("double-bomb", "compression 'gzip, gzip'"),
        ("broken-gzip", "failed"),
        ("cut-off", "failed"),
        ("dropped", "failed"),
        ("loop", "redirects more than 5 times"),
        ("wrong-type", "'application/pdf', which is no web page"),
    ],
)
def test_a_misbehaving_server_gives_an_error_with_the_cause(site, fault, cause):
    with pytest.raises(SourceError, match=cause):
        site_fetcher().fetch(f"{site.url}/{fault}")


def test_a_bomb_is_never_unpacked_whole(site):
    bomb()
    tracemalloc.start()
    try:
        with pytest.raises(SourceError):
            site_fetcher().fetch(f"{site.url}/bomb")
        assert tracemalloc.get_traced_memory()[1] < 20 * MEGABYTE
    finally:
        tracemalloc.stop()


def test_the_limits_themselves_are_allowed(site):
    site.serve("/0", bytes(5 * MEGABYTE))
    hops = [site.redirect(f"/{hop}", f"/{hop - 1}") for hop in range(1, 7)]
    assert len(site_fetcher().fetch(hops[4]).content) == 5 * MEGABYTE
    with pytest.raises(SourceError, match="redirects"):
        site_fetcher().fetch(hops[5])


@pytest.mark.parametrize(
    "target", ["file:///nothing", "ftp://jobs.example/", "http://[x/", "http://jobs.example:99999/"]
)
def test_only_web_addresses_are_opened(site, target):
    for url in (target, site.redirect("/job", target)):
        with pytest.raises(SourceError):
            site_fetcher().fetch(url)


def test_a_cookie_set_by_a_redirect_is_sent_on_and_then_forgotten(site):
    url = site.serve("/job", "", 302, {"Location": "/ad", "Set-Cookie": "visit=1; Path=/"})
    fetcher = site_fetcher()
    fetcher.fetch(url)
    fetcher.fetch(url)
    assert [request.headers["Cookie"] for request in site.requests] == [None, "visit=1", None, "visit=1"]


def test_each_host_gets_its_own_turns(site, dns, monkeypatch):
    dns["a.example"] = dns["b.example"] = [[HOST]]
    fetcher, waits = site_fetcher(pause=100), []
    monkeypatch.setattr(fetcher._closed, "wait", waits.append)
    for host in "aaba":
        fetcher.fetch(f"http://{host}.example:{site.server_port}/")
    assert [round(wait, -2) for wait in waits] == [0, 100, 0, 200]


def test_a_host_that_says_too_many_requests_is_left_alone(site):
    fetcher = site_fetcher()
    assert fetcher.fetch(site.serve("/1", "", 429)).status == 429
    with pytest.raises(SourceError, match="fewer requests"):
        fetcher.fetch(site.serve("/2", "ad"))
    assert site.paths == ["/1"]


def test_closing_ends_a_request_under_way(site):
    fetcher, arrived = site_fetcher(seconds=600), threading.Event()
    site.answers["/"] = lambda handler: (arrived.set(), site.closing.wait())
    with ThreadPoolExecutor() as pool:
        request = pool.submit(fetcher.fetch, site.url)
        arrived.wait(10)
        fetcher.close()
        assert "stopped" in str(request.exception(10))


def test_behind_a_proxy_a_name_needs_no_dns(site, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", site.url)
    site.serve("http://jobs.example/1", "by proxy")
    assert Fetcher().fetch("http://jobs.example/1").content == b"by proxy"


def test_behind_a_proxy_private_targets_are_still_refused(site, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", site.url)
    for url in (site.url, "http://wiki/", site.redirect("http://jobs.example/1", site.url).removeprefix(site.url)):
        with pytest.raises(SourceError, match="no public host"):
            Fetcher(pause=0).fetch(url)
    assert site.paths == ["http://jobs.example/1"]


def test_a_socks_proxy_is_named_as_the_cause(site, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", site.url.replace("http", "socks5"))
    with pytest.raises(SourceError, match="SOCKS"):
        Fetcher().fetch("http://jobs.example/1")


def test_no_proxy_exempts_a_configured_host(site, monkeypatch):
    with Site() as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        monkeypatch.setenv("NO_PROXY", HOST)
        assert Fetcher().fetch(site.serve("/search", "direct"), configured=True).content == b"direct"
    assert not proxy.requests
