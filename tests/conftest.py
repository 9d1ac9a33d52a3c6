import gc
import os
import shutil
import socket
import sys
from datetime import datetime

import pytest
from hypothesis import settings as hypothesis_settings

from job_radar_crew.folder import Folder
from job_radar_crew.llm import slim_crewai
from job_radar_crew.radar import Radar
from job_radar_crew.settings import Settings, load_settings
from support.checkout import ROOT, left_out_modules

gc.set_threshold(50_000)  # as the commands do: with CrewAI loaded, each full collection takes a fifth of a second
slim_crewai.install()  # likewise
# Without bytecode, as in many containers, each process that a test starts would compile all of CrewAI again.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
hypothesis_settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")
if sys.platform == "win32":
    os.environ["PYTHONUTF8"] = "1"  # for the workers of `-n`: tests, unlike the radar, leave the encoding unsaid


@pytest.fixture(autouse=True)
def loads_nothing_left_out():
    """Where such a package is installed all the same, a test that needs it would otherwise pass."""
    yield
    assert not left_out_modules() & sys.modules.keys()


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's settings or radar folder, or reaches anything but loopback."""
    ours = {name.upper() for name in Settings.model_fields} | {"JOB_RADAR_HOME"}
    for name in list(os.environ):
        if name in ours or name.startswith(("MODEL_", "BASE_URL_", "API_KEY_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    resolve = socket.getaddrinfo

    def loopback_only(host, *args, **kwargs):
        name = host.decode() if isinstance(host, bytes) else host
        if name not in (None, "localhost", "::1") and not name.startswith("127."):
            raise socket.gaierror(socket.EAI_NONAME, f"tests reach loopback only, not {name}")
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)


@pytest.fixture(scope="session")
def cases():
    """Other people's real files. They are read from beside the checkout and never copied into it."""
    path = ROOT.parent / "shared" / "cases"
    if not path.is_dir():
        pytest.skip("../shared/cases is not there")
    return path


@pytest.fixture
def radar(tmp_path, monkeypatch):
    """An empty radar folder with the invented applicant, on the morning of 4 January 2027."""
    folder = Folder(tmp_path / "radar")
    shutil.copytree(ROOT / "knowledge", folder.knowledge)
    monkeypatch.setenv("JOB_RADAR_HOME", str(folder.root))
    radar = Radar(folder, load_settings(folder), now=lambda: datetime(2027, 1, 4, 7).astimezone())
    yield radar
    radar.close()


def pytest_collection_finish():
    gc.freeze()  # the collector need not walk CrewAI and the tests' tables again


def pytest_sessionfinish(session):
    gc.freeze()  # nor all the rest, as pytest has it do five times at the end
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("FAIL_ON_SKIP") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def model():
    from support.model import ScriptedModel

    with ScriptedModel().running() as server:
        yield server


@pytest.fixture
def sample(radar, model, monkeypatch):
    """The radar with the sample's mails and pages, on the scripted model, ready for `run_day(sample, offline=True)`."""
    from job_radar_crew.llm import gateway
    from job_radar_crew.sample import copy_sample

    monkeypatch.setattr(gateway, "FIRST_PAUSE", 0)
    copy_sample(radar.folder)
    radar.settings = model.settings(radar.settings)
    return radar
