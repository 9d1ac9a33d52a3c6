import json

import pytest

from job_radar_crew.main import main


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
