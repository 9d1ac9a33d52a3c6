"""Reads `knowledge/` once."""

from dataclasses import dataclass, field

import yaml

from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.models import Application


@dataclass(frozen=True)
class Knowledge:
    profile: Profile
    cv: str
    criteria: str = ""
    context: str = ""
    style: str = ""
    facts: list[str] = field(default_factory=list)  # what the applicant confirmed, oldest first
    bans: list[str] = field(default_factory=list)  # what no letter may claim
    applications: list[Application] = field(default_factory=list)


def load_knowledge(folder: Folder) -> Knowledge:
    def text(name: str) -> str:
        path = folder.knowledge / name
        return path.read_text("utf-8-sig").strip() if path.exists() else ""

    profile = Profile.model_validate(yaml.load(text("profile.yaml"), yaml.CSafeLoader))
    return Knowledge(profile, text("cv.md"), text("criteria.md"), text("context.md"), text("style.md"))
