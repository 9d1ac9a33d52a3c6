"""A real Squid on loopback, with the shipped rules."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from support.checkout import ROOT

RULES = ROOT / "deploy" / "squid"
# The test's copy of the rules takes this one address out of the private ones, so that it can play a public host.
PUBLIC, PRIVATE = "127.0.0.2", "127.0.0.1"
HOSTS = f"""{PUBLIC} jobs.example.org openrouter.ai www.jobs.ch
{PRIVATE} localhost inner.example.org host.docker.internal
"""


@contextmanager
def running_squid(ports, uncommented="", own=()):
    program = shutil.which("squid") or shutil.which("squid", path="/usr/sbin") or pytest.skip("squid is not installed")
    with socket.create_server((PRIVATE, 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        home.chmod(0o777)
        replacements = {
            "/etc/radar-squid": name,
            "http_port 3128": f"http_port {PRIVATE}:{port}\nudp_incoming_address {PRIVATE}\nhosts_file {name}/hosts\n"
            f"dns_nameservers {PRIVATE}\ndns_timeout 1 second",
            "127.0.0.0/8": PRIVATE,
            "port 80": f"port {ports[80]}",
            "443 993": f"{ports[993]}",
            ":11434": f":{ports[11434]}",
            "url_regex ^$": " ".join(["url_regex ^$", *own]),
            "/dev/stdout": f"{name}/access.log",
        }
        for source in RULES.iterdir():
            text = source.read_text()
            for shipped, local in replacements.items():
                text = text.replace(shipped, local)
            (home / source.name).write_text(re.sub(r"(?m)^#(?=\w)", "", text) if source.name in uncommented else text)
        (home / "hosts").write_text(HOSTS)
        for path in home.iterdir():
            path.chmod(0o644)
        user = {"user": "nobody"} if os.geteuid() == 0 else {}
        with subprocess.Popen([program, "-N", "-n", f"radar{port}", "-f", home / "squid.conf"], **user) as squid:
            try:
                while squid.poll() is None and not is_listening(port):
                    time.sleep(0.05)
                assert squid.poll() is None, "Squid refused its configuration"
                yield port
            finally:
                squid.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((PRIVATE, port)) == 0
