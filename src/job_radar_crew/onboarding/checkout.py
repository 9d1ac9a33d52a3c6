"""The project's own checkout, in which `crewai run` is typed and in which no real applicant belongs."""

import tomllib
from pathlib import Path

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.knowledge.env_file import with_variables
from job_radar_crew.knowledge.text import saved_text
from job_radar_crew.language.tables import said
from job_radar_crew.sample import is_sample_applicant
from job_radar_crew.settings import HOME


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


def point_at(checkout: Folder, folder: Folder) -> None:
    """Sets JOB_RADAR_HOME in the checkout's `.env`, and leaves its other lines as they are."""
    write_atomically(checkout.env, with_variables(saved_text(checkout.env), {HOME: str(folder.root)}))
    checkout.env.chmod(0o600)
