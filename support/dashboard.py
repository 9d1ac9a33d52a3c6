"""The dashboard on a loopback port, and a browser to look at it."""

import shutil
import socket
import threading
from contextlib import contextmanager

import pytest
import uvicorn
from fastapi.testclient import TestClient

from job_radar_crew.web.app import create_app
from job_radar_crew.web.sessions import Sessions

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Half of a test's time went into an emulated GPU, the address bar and spare renderers. This switch
# replaces Playwright's, so it goes on with what that needs.
LEAN = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,MediaRouter,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled",
]


def sign_in_path(radar):
    return Sessions(radar.settings.dashboard_secret, radar.folder).link()


def signed_in(radar):
    client = TestClient(create_app(radar), base_url="http://127.0.0.1:8765")
    client.get(sign_in_path(radar), follow_redirects=False)
    return client


@contextmanager
def serving(radar):
    """Yields the address; `sign_in_path` lets a browser in. The socket listens at once, so there is no wait."""
    server = uvicorn.Server(uvicorn.Config(create_app(radar), log_config=None, timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET + LEAN)
        yield browser
        browser.close()
