import json
import sys

import pytest

from job_radar_crew.main import main


@pytest.fixture(autouse=True)
def warm_trials():
    """Or each trial would load its tables anew, and the fault tests after it would find a cold fork server."""
    if sys.platform == "linux":
        from support.faults.runs import warm_forks

        warm_forks()


@pytest.fixture
def scripted(radar, model, monkeypatch):
    """The scripted model under a name that is not the stand-in's, so that commands take it for a real one."""
    radar.folder.inbox.mkdir()
    monkeypatch.setenv("MODEL", "openai/scripted")
    monkeypatch.setenv("BASE_URL", model.base_url)
    return model


@pytest.fixture
def command(capfd):
    """Runs a command with --json. Its exit code, its JSON and its standard error, the trials' output included."""

    def run(*arguments):
        code = main([*arguments, "--json"])
        out, err = capfd.readouterr()
        return code, json.loads(out) if out else None, " ".join(err.split())

    return run
