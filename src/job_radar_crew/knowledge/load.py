"""Reads `knowledge/` once."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from job_radar_crew.errors import RadarError, UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.applications import Listed, ListedLine, read_applications
from job_radar_crew.knowledge.cv_text import name_in
from job_radar_crew.knowledge.facts import read_facts
from job_radar_crew.knowledge.profile import Profile, describe, key_name
from job_radar_crew.knowledge.text import as_saved, read_markdown, read_text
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
        read_markdown(as_saved(folder.knowledge / f"{name}.md")) for name in ("cv", "criteria", "context", "style")
    )
    profile = read_profile(folder, cv)
    if not cv:
        raise UsageError(said("errors.no_cv", path=folder.knowledge / "cv.md", folder=folder.root))
    facts, bans = read_facts(folder)
    return Knowledge(profile, cv, criteria, context, style, facts, bans, read_applications(folder))


def cv_of(folder: Folder) -> str:
    return read_markdown(as_saved(folder.knowledge / "cv.md"))


def read_profile(folder: Folder, cv: str) -> Profile:
    """A profile that gives no name takes it from the top of the CV."""
    path = as_saved(folder.knowledge / "profile.yaml")
    if not path.exists():
        raise UsageError(said("errors.no_profile", path=path))
    return profile_of(parse_yaml(read_text(path), path), cv, path)


def read_language(folder: Folder) -> Language:
    """Also of a profile that has a fault elsewhere. Raises a RadarError if it cannot be told."""
    path = as_saved(folder.knowledge / "profile.yaml")
    given = {key: value for key, value in parse_yaml(read_text(path), path).items() if key_name(key) == "language"}
    return profile_of(given | {"name": "anyone"}, "", path).language


def language_or_english(folder: Folder) -> Language:
    try:
        return read_language(folder)
    except RadarError:
        return "en"


def profile_of(given: dict[str, Any], cv: str, path: Path) -> Profile:
    if not any(key_name(key) == "name" and value for key, value in given.items()):
        given = given | {"name": name_in(cv)}
    try:
        return Profile.model_validate(given)
    except ValidationError as error:
        raise UsageError(said("errors.profile_fault", path=path, fault=describe(error))) from error


class TextLoader(yaml.BaseLoader):
    """Every value stays text: YAML's own types would turn 0315550142 into an octal number and NO into false."""

    def construct_scalar(self, node: Any) -> str:
        text = str(super().construct_scalar(node)).strip()
        typographic = re.fullmatch(r"[“„‘]([^“”„‘’]*)[”“’]", text)  # a word processor's quotation marks
        return typographic[1] if typographic else text

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if key_name(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"`{key.value}` is given twice", problem_mark=key.start_mark)
            seen.add(key_name(key.value))
        return dict(super().construct_mapping(node, deep))


def with_plain_spaces(text: str) -> str:
    """YAML knows only the plain space, but editors put in tabs and pasted text brings no-break spaces."""
    return text.replace("\t", "  ").replace("\xa0", " ")


def parse_yaml(text: str, path: Path) -> dict[str, Any]:
    try:
        given = yaml.load(with_plain_spaces(text), TextLoader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UsageError(said("errors.yaml_line", path=path, line=line, problem=error.problem)) from error
    except (yaml.YAMLError, RecursionError) as error:
        raise UsageError(said("errors.not_yaml", path=path, problem=str(error).splitlines()[0])) from error
    if not isinstance(given, dict):
        raise UsageError(said("errors.no_keys", path=path))
    return given
