"""A real ntfy server on loopback.

with running_ntfy(tmp_path) as server:
    topic = server.topic()
    radar.settings.notify_url = topic.url
    ...
    (message,) = topic.messages()  # with "title", "message" and "click"
"""

import json
import secrets
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import httpx
import pytest


@dataclass
class Topic:
    address: str
    name: str

    @property
    def url(self):
        # Always with a host and mode=private: a bare ntfy://topic means the public server.
        return f"ntfy://{self.address}/{self.name}?mode=private"

    def messages(self):
        reply = httpx.get(f"http://{self.address}/{self.name}/json?poll=1", trust_env=False)
        return [json.loads(line) for line in reply.raise_for_status().iter_lines()]


@dataclass
class Ntfy:
    address: str

    def topic(self):
        return Topic(self.address, f"radar-{secrets.token_hex(8)}")


@contextmanager
def running_ntfy(directory):
    if not (program := shutil.which("ntfy")):
        pytest.skip("ntfy is not installed (conda-forge has it)")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    config = directory / "ntfy.yml"
    config.write_text(f'listen-http: "{address}"\nvisitor-request-limit-burst: 10000\n')
    with subprocess.Popen([program, "serve", "--config", config], stderr=subprocess.DEVNULL) as process:
        try:
            _wait_for(address, process)
            yield Ntfy(address)
        finally:
            process.terminate()


def _wait_for(address, process):
    deadline = time.monotonic() + 30
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            httpx.get(f"http://{address}/v1/health", trust_env=False).raise_for_status()
            return
        time.sleep(0.05)
    pytest.fail("ntfy did not start")
