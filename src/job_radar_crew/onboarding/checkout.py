"""The project's own checkout, in which `crewai run` is typed and in which no real applicant belongs."""

import tomllib
from pathlib import Path

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.language.tables import said
from job_radar_crew.sample import is_sample_applicant


def is_checkout(directory: Path) -> bool:
    try:
        project = tomllib.loads((directory / "pyproject.toml").read_text("utf-8"))["project"]
    except (OSError, ValueError, KeyError):
        return False
    return bool(project.get("name") == "job_radar_crew")


def refuse_inside_checkout(folder: Folder) -> None:
    if any(is_checkout(directory) for directory in (folder.root, *folder.root.parents)):
        raise UsageError(said("errors.in_checkout", folder=folder.root))


def refuse_for_a_real_applicant(folder: Folder) -> None:
    refuse_inside_checkout(folder)
    if is_sample_applicant(folder):
        raise UsageError(said("errors.holds_sample", folder=folder.root))
