"""What Windows does differently, played here."""

import mimetypes
import sys
from pathlib import Path

import pytest

from job_radar_crew import folder
from job_radar_crew.cli.terminal import how_to_set
from job_radar_crew.knowledge.env_file import read_env, with_variables
from support.dashboard import signed_in


@pytest.fixture
def held_open(tmp_path, monkeypatch):
    """A file that the given number of tries cannot replace."""

    def hold(tries):
        refusals, replace = [PermissionError(13, "Access is denied")] * tries, Path.replace

        def unless_open(new, path):
            if refusals:
                raise refusals.pop()
            return replace(new, path)

        monkeypatch.setattr(Path, "replace", unless_open)
        monkeypatch.setattr(folder, "PAUSES", (0, 0))
        (tmp_path / "overview.xlsx").write_text("old")
        return tmp_path / "overview.xlsx"

    return hold


def test_a_file_that_is_open_for_a_moment_is_written(held_open):
    folder.write_atomically(path := held_open(2), "new")
    assert path.read_text() == "new"


def test_a_file_that_stays_open_stays_whole_and_is_named(held_open):
    with pytest.raises(PermissionError, match=r"close it.*overview\.xlsx"):
        folder.write_atomically(path := held_open(3), "new")
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


@pytest.mark.parametrize("home", [r"C:\Users\nina\radar", r"D:\Jörg's files\temp", r"\\nas\backup\radar"])
def test_a_path_with_backslashes_survives_the_env_file(tmp_path, home):
    folder.write_atomically(tmp_path / ".env", with_variables("", {"JOB_RADAR_HOME": home}))
    assert read_env(tmp_path / ".env") == {"JOB_RADAR_HOME": home}


@pytest.mark.parametrize(("system", "command"), [("win32", 'setx A "b c"'), ("darwin", "export A='b c'")])
def test_advice_is_for_the_users_shell(monkeypatch, system, command):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        advice = how_to_set("A", "b c")
    assert advice.startswith(command)


def test_the_dashboards_script_is_one_whatever_the_registry_says(radar):
    mimetypes.add_type("text/plain", ".js")
    assert "javascript" in signed_in(radar).get("/static/dashboard.js").headers["content-type"]
