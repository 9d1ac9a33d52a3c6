"""The compose file as Compose reads it, and the shipped rules on a real Squid. Every request goes to loopback."""

import ipaddress
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from job_radar_crew.cli.serve import PORT
from job_radar_crew.errors import SourceError
from job_radar_crew.settings import parse_settings
from job_radar_crew.sources.mail import imap
from support.checkout import ROOT
from support.dovecot import Dovecot, needs_dovecot
from support.squid import PRIVATE, PUBLIC, RULES, running_squid


class Hello(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Length", "0")
        self.end_headers()

    do_POST = do_GET

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def ports():
    """Servers that stand in for the ports 80, 993 and 11434, at both addresses."""
    if sys.platform == "darwin":
        pytest.skip(f"{PUBLIC} is no loopback address here")
    found = {}
    with ExitStack() as stack:
        for usual in (80, 993, 11434):
            for address in (PRIVATE, PUBLIC):
                server = stack.enter_context(ThreadingHTTPServer((address, found.get(usual, 0)), Hello))
                found[usual] = server.server_port
                threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
                stack.callback(server.shutdown)
        yield found


def status(proxy_port, ports, method, host, usual_port, path="/"):
    port = ports[usual_port]
    connection = HTTPConnection(PRIVATE, proxy_port, timeout=10)
    connection.request(method, f"{host}:{port}" if method == "CONNECT" else f"http://{host}:{port}{path}")
    try:
        return connection.getresponse().status
    finally:
        connection.close()


def test_as_shipped_it_reaches_public_hosts_and_no_private_one(ports):
    expected = {
        ("GET", "jobs.example.org", 80): 200,
        ("CONNECT", "jobs.example.org", 993): 200,
        ("CONNECT", "jobs.example.org", 11434): 403,
        ("GET", "jobs.example.org", 11434): 403,
        ("GET", PRIVATE, 80): 403,
        ("GET", f"[::ffff:{PRIVATE}]", 80): 403,
        ("GET", "[::1]", 80): 403,
        ("GET", "inner.example.org", 80): 403,
        ("CONNECT", "inner.example.org", 993): 403,
        ("POST", "host.docker.internal", 11434): 403,
    }
    with running_squid(ports) as proxy:
        assert {request: status(proxy, ports, *request) for request in expected} == expected


def test_the_allow_list_narrows_it_and_a_model_server_of_ones_own_gets_calls_but_no_links(ports):
    expected = {
        ("CONNECT", "openrouter.ai", 993): 200,
        ("GET", "www.jobs.ch", 80): 200,
        ("GET", "jobs.example.org", 80): 403,
        ("GET", PUBLIC, 80): 403,
        ("POST", "host.docker.internal", 11434, "/api/chat"): 200,
        ("GET", "host.docker.internal", 11434, "/api/tags"): 200,
        ("GET", "host.docker.internal", 11434, "/jobs/1"): 403,
        ("CONNECT", "host.docker.internal", 11434): 403,
        ("POST", "host.docker.internal", 80): 403,
    }
    with running_squid(ports, uncommented="allow-list.conf own-servers.conf") as proxy:
        assert {request: status(proxy, ports, *request) for request in expected} == expected


@needs_dovecot
def test_imap_goes_through_it_to_a_listed_server_only(ports, monkeypatch):
    with Dovecot() as server, running_squid(ports, own=[f"^localhost:{server.port}$"]) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", f"http://{PRIVATE}:{proxy}")
        assert "INBOX" in imap.check(parse_settings(server.env()))
        with pytest.raises(SourceError, match="403"):
            imap.check(parse_settings({**server.env(), "IMAP_HOST": PRIVATE}))


def test_the_rules_list_every_kind_of_private_range():
    lines = re.findall(r"(?m)^acl private dst (.*)", (RULES / "squid.conf").read_text())
    listed = {ipaddress.ip_network(network) for line in lines for network in line.split()}
    wanted = "10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16 fc00::/7 fe80::/10"
    assert listed >= set(map(ipaddress.ip_network, wanted.split()))


def test_compose_gives_the_radar_no_way_out_but_squid(tmp_path):
    program = shutil.which("docker-compose") or pytest.skip("docker-compose is not installed")
    command = [program, "--file", ROOT / "compose.yaml", "--env-file", os.devnull, "config", "--format", "json"]
    environment = {**os.environ, "JOB_RADAR_HOME": str(tmp_path)}
    config = json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)
    radar, squid, dashboard = (config["services"][name] for name in ("radar", "squid", "dashboard"))

    assert all(config["networks"][name]["internal"] for name in radar["networks"])
    assert radar["environment"]["HTTPS_PROXY"] == radar["environment"]["HTTP_PROXY"] == "http://squid:3128"
    assert radar["volumes"][0]["source"] == str(tmp_path)
    assert not radar["user"].startswith(("0", "root"))
    assert "ports" not in squid
    assert [(port["host_ip"], port["target"]) for port in dashboard["ports"]] == [("127.0.0.1", PORT)]
    assert dashboard["command"][-1].startswith(f"TCP:radar:{PORT}")
