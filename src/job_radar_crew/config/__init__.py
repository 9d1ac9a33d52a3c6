"""The words that models are told. A file in the radar folder's `config/` overrides the packaged one key by key."""

import hashlib
import re
from pathlib import Path
from typing import Any

import yaml

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.text import read_text
from job_radar_crew.language.tables import table

PACKAGED = Path(__file__).parent

Config = dict[str, dict[str, Any]]


class _Loader(yaml.CSafeLoader):
    """PyYAML lets a repeated key silently replace the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} is there twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def text_of(name: str, folder: Folder | None = None) -> str:
    """The user's file if there is one, else the packaged one."""
    own = folder and folder.config / name
    return read_text(own) if own and own.exists() else (PACKAGED / name).read_text("utf-8")


def parse(name: str, text: str) -> Config:
    try:
        config = yaml.load(text, _Loader) or {}
    except yaml.YAMLError as error:
        line = mark.line + 1 if (mark := getattr(error, "problem_mark", None)) else 0
        above = re.findall(r"(?m)^(\w+):", "\n".join(text.splitlines()[:line]))
        place = f", line {line}" + (f", under {above[-1]}" if above else "") if line else ""
        raise UsageError(f"config/{name}{place}: not valid YAML: {getattr(error, 'problem', error)}.") from error
    if not isinstance(config, dict) or not all(isinstance(keys, dict | None) for keys in config.values()):
        raise UsageError(f"config/{name} must hold names, each with its keys indented below it.")
    return {str(entry): keys or {} for entry, keys in config.items()}


def fingerprint(entry: str, key: str, value: object) -> str:
    return hashlib.sha256(" ".join(f"{entry}.{key}={value}".split()).encode()).hexdigest()[:8]


def edits(own: Config, packaged: Config) -> Config:
    """If the file was copied from an earlier release, the keys that the user left alone follow the packaged ones."""
    earlier = " ".join(table("earlier_prompts").values())
    outdated = {
        (entry, key)
        for entry, keys in own.items()
        for key, value in keys.items()
        if fingerprint(entry, key, value) in earlier and value != packaged.get(entry, {}).get(key)
    }
    if all(key == "context" for _, key in outdated):  # a list may equal an earlier one by choice
        return own
    return {entry: {key: keys[key] for key in keys if (entry, key) not in outdated} for entry, keys in own.items()}


def models_named(folder: Folder) -> dict[str, str]:
    """Each agent's `llm` key, as the variable that it stands for. A faulty file is reported when the prompts load."""
    try:
        agents = parse("agents.yaml", text_of("agents.yaml", folder))
    except UsageError:
        return {}
    return {f"MODEL_{name.upper()}": str(keys["llm"]) for name, keys in agents.items() if keys.get("llm")}
