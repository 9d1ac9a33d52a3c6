"""Loads the YAML prompts, the user's or the packaged ones, and refuses a mistake in them before any call."""

import hashlib
import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.text import read_text
from job_radar_crew.models import AGENTS

PACKAGED = Path(__file__).parents[1] / "config"
FILES = ("agents.yaml", "tasks.yaml", "extras.yaml")
TASKS = ("prefilter", "match", "select", "research", "write", "review", "revise", "recheck")
REVIEWS = ("review", "recheck")

PLACEHOLDER = re.compile(r"\{([A-Za-z_][\w-]*)\}")  # what CrewAI takes for one
ABOUT_THE_APPLICANT = ("cv", "criteria", "context", "style", "dislikes", "bans")
NEUTRAL = (
    *("language", "today", "criterion_names", "min_score", "months", "letters_per_day"),
    *("min_words", "max_words", "aim_words", "min_paragraphs", "max_paragraphs"),
)

PERSONA = ("role", "goal", "backstory")
WORDING = ("description", "expected_output")
SHAPES: dict[str, dict[str, tuple[str, ...]]] = {
    "agents.yaml": dict.fromkeys(AGENTS, PERSONA),
    "tasks.yaml": dict.fromkeys(TASKS, (*WORDING, "agent")),
    "extras.yaml": {"manager": PERSONA, "alert": WORDING, "probe": WORDING, "headings": ("dislikes", "bans")},
}

Config = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Prompts:
    files: dict[str, str]  # the text of each file
    agents: Config
    tasks: Config
    extras: Config

    @property
    def version(self) -> str:
        """Changes with the words that a model is told, and not with comments or layout."""
        words = json.dumps([self.agents, self.tasks, self.extras], sort_keys=True)
        return hashlib.sha256(words.encode()).hexdigest()[:10]

    def extra(self, name: str) -> str:
        return "\n".join(self.extras[name][key] for key in WORDING)


def load_prompts(folder: Folder | None = None) -> Prompts:
    return parse_prompts(read_files(folder))


def read_files(folder: Folder | None = None) -> dict[str, str]:
    own = {name: folder.config / name for name in FILES if (folder.config / name).exists()} if folder else {}
    return {name: read_text(own[name]) if name in own else (PACKAGED / name).read_text("utf-8") for name in FILES}


def parse_prompts(files: dict[str, str]) -> Prompts:
    prompts = Prompts(files, *(_parse(name, files[name]) for name in FILES))
    for mistake in _mistakes_between(prompts):
        raise UsageError(mistake)
    return prompts


class _Loader(yaml.CSafeLoader):
    """PyYAML lets a repeated key silently replace the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} is there twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def _parse(name: str, text: str) -> Config:
    try:
        config = yaml.load(text, _Loader)
    except yaml.YAMLError as error:
        line = mark.line + 1 if (mark := getattr(error, "problem_mark", None)) else 0
        above = re.findall(r"(?m)^(\w+):", "\n".join(text.splitlines()[:line]))
        place = f", line {line}" + (f", under {above[-1]}" if above else "") if line else ""
        raise UsageError(f"config/{name}{place}: not valid YAML: {getattr(error, 'problem', error)}.") from error
    _expect_keys(f"config/{name}", config, SHAPES[name])
    for entry, keys in SHAPES[name].items():
        _expect_keys(f"config/{name}: {entry}", config[entry], keys, ["context"] if name == "tasks.yaml" else [])
        known = [] if entry in ("alert", "probe", "headings") else [*ABOUT_THE_APPLICANT, *NEUTRAL]
        for key in keys:
            _expect_text(f"config/{name}: {entry}.{key}", config[entry][key], known)
    return dict(config)


def _expect_keys(place: str, found: object, required: Collection[str], optional: Collection[str] = ()) -> None:
    if not isinstance(found, dict):
        raise UsageError(f"{place} must hold the keys {', '.join(required)}. Check the indentation.")
    for key in found.keys() - {*required, *optional}:
        raise UsageError(f"{place}: unknown key {key!r}. {_suggest(str(key), [*required, *optional])}")
    for key in required:
        if key not in found:
            raise UsageError(f"{place}: the key {key!r} is missing.")


def _expect_text(place: str, text: object, known: list[str]) -> None:
    if not isinstance(text, str) or not text.strip():
        raise UsageError(f"{place} must be text.")
    for name in PLACEHOLDER.findall(text):
        if name not in known:
            raise UsageError(f"{place}: unknown placeholder {{{name}}}. {_suggest(name, known)}")


def _mistakes_between(prompts: Prompts) -> Iterator[str]:
    roles = [entry["role"].strip().lower() for entry in (*prompts.agents.values(), prompts.extras["manager"])]
    if len(set(roles)) < len(roles):
        yield "config/agents.yaml: role must differ for each agent, because CrewAI tells them apart by it."
    for position, name in enumerate(TASKS):
        task, place = prompts.tasks[name], f"config/tasks.yaml: {name}"
        if task["agent"] not in AGENTS:
            yield f"{place}.agent: there is no agent {task['agent']!r}. {_suggest(task['agent'], AGENTS)}"
        if name in REVIEWS and task["agent"] != "skeptic":
            yield f"{place}.agent must be skeptic, so that nobody reviews their own letter."
        context = task.get("context") or []
        if not isinstance(context, list):
            yield f"{place}.context must be a list, such as [match]."
        for earlier in context:
            if earlier not in TASKS[:position]:
                yield f"{place}.context: {earlier!r} is no earlier task. {_suggest(str(earlier), TASKS[:position])}"
    for name, letter in (("review", "write"), ("revise", "write"), ("recheck", "revise")):
        if letter not in (prompts.tasks[name].get("context") or []):
            yield f"config/tasks.yaml: {name}.context must include {letter}, or the task would not see the letter."
    research = prompts.tasks["research"]
    told = {f"tasks.yaml: research.{key}": research[key] for key in WORDING}
    told |= {f"agents.yaml: {research['agent']}.{key}": text for key, text in prompts.agents[research["agent"]].items()}
    for place, text in told.items():
        for name in set(PLACEHOLDER.findall(text)).intersection(ABOUT_THE_APPLICANT):
            yield f"config/{place}: {{{name}}} is not allowed here, because the researcher never sees the applicant."


def _suggest(word: str, choices: Collection[str]) -> str:
    close = get_close_matches(word.lower(), choices, n=1)
    return f"Did you mean {close[0]!r}?" if close else f"Possible: {', '.join(choices) or 'none'}."
