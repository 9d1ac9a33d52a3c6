"""Reads `knowledge/` once."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from job_radar_crew.errors import RadarError, UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.applications import Listed, ListedLine, read_applications
from job_radar_crew.knowledge.cv_text import name_in
from job_radar_crew.knowledge.facts import read_facts
from job_radar_crew.knowledge.profile import Profile, describe, key_name
from job_radar_crew.knowledge.text import read_markdown, read_text
from job_radar_crew.knowledge.yaml_file import parse_yaml
from job_radar_crew.language.tables import said
from job_radar_crew.models import Language


@dataclass(frozen=True)
class Knowledge:
    profile: Profile
    cv: str
    criteria: str = ""
    context: str = ""
    style: str = ""
    facts: list[str] = field(default_factory=list)  # what the applicant confirmed, oldest first
    bans: list[str] = field(default_factory=list)  # what no letter may claim
    listed: Listed = field(default_factory=Listed)  # applications.csv

    @property
    def applications(self) -> list[ListedLine]:
        return self.listed.lines


def load_knowledge(folder: Folder) -> Knowledge:
    cv, criteria, context, style = (
        read_markdown(folder.knowledge_file(f"{name}.md")) for name in ("cv", "criteria", "context", "style")
    )
    profile = read_profile(folder)
    if not cv:
        raise UsageError(said("errors.no_cv", path=folder.knowledge / "cv.md", folder=folder.root))
    facts, bans = read_facts(folder)
    return Knowledge(profile, cv, criteria, context, style, facts, bans, read_applications(folder))


def name_in_cv(folder: Folder) -> str:
    return name_in(read_markdown(folder.knowledge_file("cv.md")))


def read_profile(folder: Folder) -> Profile:
    path = folder.knowledge_file("profile.yaml")
    if not path.exists():
        raise UsageError(said("errors.no_profile", path=path))
    return profile_of(parse_yaml(read_text(path), path), folder)


def read_language(folder: Folder) -> Language:
    """Also of a profile that has a fault elsewhere. Raises a RadarError if it cannot be told."""
    path = folder.knowledge_file("profile.yaml")
    given = {key: value for key, value in parse_yaml(read_text(path), path).items() if key_name(key) == "language"}
    return profile_of(given | {"name": "anyone"}, folder).language


def language_or_english(folder: Folder) -> Language:
    try:
        return read_language(folder)
    except RadarError:
        return "en"


def profile_of(given: dict[str, Any], folder: Folder) -> Profile:
    """A profile that gives no name takes it from the top of the CV."""
    if not any(key_name(key) == "name" and value for key, value in given.items()):
        given = given | {"name": name_in_cv(folder)}
    try:
        return Profile.model_validate(given)
    except ValidationError as error:
        path = folder.knowledge_file("profile.yaml")
        raise UsageError(said("errors.profile_fault", path=path, fault=describe(error))) from error
