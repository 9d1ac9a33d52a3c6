"""The client behind the shipped Squid rules, where only Squid can look names up."""

import pytest

from job_radar_crew.errors import SourceError
from job_radar_crew.sources.fetch import Fetcher
from support.squid import PRIVATE, running_squid


def test_a_public_host_is_reached_and_squid_refuses_a_name_for_a_private_one(site, inner_site, monkeypatch):
    # These rules take 127.0.0.2 for public and 127.0.0.1 for private.
    public, private = inner_site, site
    public.serve("/job", "the ad")
    ports = {80: public.server_port, 993: private.server_port, 11434: 11434}
    with running_squid(ports) as proxy:
        for variable in ("HTTP_PROXY", "HTTPS_PROXY"):
            monkeypatch.setenv(variable, f"http://{PRIVATE}:{proxy}")
        fetcher = Fetcher(pause=0)
        assert fetcher.fetch(f"http://jobs.example.org:{public.server_port}/job").content == b"the ad"
        for scheme in ("http", "https"):
            with pytest.raises(SourceError, match=r"proxy would not connect to inner\.example\.org \(403"):
                fetcher.fetch(f"{scheme}://inner.example.org:{private.server_port}/")
    assert not private.requests
