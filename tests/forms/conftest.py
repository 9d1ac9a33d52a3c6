import json

import pytest

from job_radar_crew.llm import gateway
from job_radar_crew.main import main
from support.days import job_at
from tests.web.conftest import played, played_once  # noqa: F401


@pytest.fixture
def scripted(played, model, monkeypatch):  # noqa: F811
    """The played sample, with the scripted model set as the user's own."""
    monkeypatch.setattr(gateway, "FIRST_PAUSE", 0)
    played.folder.env.write_text("".join(f"{name}={value}\n" for name, value in model.environ().items()))
    return model


@pytest.fixture
def command(played, capsys):  # noqa: F811
    """Runs a command on a job of the played sample. Gives its exit code and its JSON, or else its message."""

    def run(name, *arguments, at="Nordlys"):
        code = main([name, job_at(played, at).key, *arguments, "--json"])
        printed = capsys.readouterr()
        return code, json.loads(printed.out) if printed.out else printed.err

    return run
