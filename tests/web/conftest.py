import shutil
from contextlib import closing
from dataclasses import replace
from datetime import datetime

import pytest

from job_radar_crew.actions import schedule
from job_radar_crew.folder import Folder
from job_radar_crew.pipeline.day import run_day
from job_radar_crew.sample.play import sample_radar
from job_radar_crew.settings import Settings
from support.dashboard import chromium, serving, sign_in_path, signed_in
from support.days import play


@pytest.fixture(scope="session")
def played_once(tmp_path_factory):
    with sample_radar(Folder(tmp_path_factory.mktemp("played")), Settings()) as radar:
        radar.now = lambda: datetime(2027, 1, 4, 7).astimezone()
        run_day(radar, offline=True)
    return radar.folder.root


@pytest.fixture
def played(radar, played_once):
    """The radar after the sample day."""
    shutil.copytree(played_once, radar.folder.root, dirs_exist_ok=True)
    return radar


@pytest.fixture
def client(radar):
    return signed_in(radar)


@pytest.fixture(autouse=True)
def no_loading_ahead(monkeypatch):
    """Or each form that a browser touches would start a process."""
    monkeypatch.setattr(schedule, "get_ready", lambda folder: None)


@pytest.fixture
def started(radar, monkeypatch):
    """The commands that the dashboard starts, with a model set."""
    commands = []
    radar.folder.env.write_text("MODEL=openai/standin\nBASE_URL=http://127.0.0.1:9/v1\n")
    monkeypatch.setattr(schedule, "start_run", lambda folder, *arguments: commands.append(arguments))
    return commands


@pytest.fixture
def done_at_once(played, model, monkeypatch):
    """What the dashboard starts is done in this process by the scripted model, before the page comes back."""

    def work(folder, command, key, *flags):
        with closing(replace(played, settings=model.settings(played.settings))) as radar:
            play(radar, only=key)

    monkeypatch.setattr(schedule, "start_run", work)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, played):
    """Opens today. Afterwards no script has failed, no rule was broken and no other host was asked."""
    complaints = []
    with serving(played) as address:

        def open_today(width, **options):
            page = browser.new_page(viewport={"width": width, "height": 800}, base_url=address, **options)
            # The browser notes the status of the page that warns of a changed letter.
            page.on("console", lambda message: "409" in message.text or complaints.append(message.text))
            page.on("pageerror", complaints.append)
            page.on("request", lambda sent: sent.url.startswith(address) or complaints.append(sent.url))
            page.goto(sign_in_path(played))
            assert page.url == f"{address}/"
            return page

        yield open_today
        for context in browser.contexts:
            context.close()
    assert complaints == []
