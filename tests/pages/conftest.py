import pytest

from support.site import INNER_HOST, Site


@pytest.fixture
def site():
    with Site() as server:
        yield server


@pytest.fixture
def inner_site():
    """A server that links from outside must never reach."""
    try:
        server = Site(INNER_HOST)
    except OSError:
        pytest.skip(f"{INNER_HOST} is no loopback address here")
    with server:
        yield server
