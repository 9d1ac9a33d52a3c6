"""Loads the prompts, with the user's edits over the packaged ones, and refuses a mistake in them before any call."""

import hashlib
import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from job_radar_crew import config
from job_radar_crew.config import Config
from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.language.tables import table
from job_radar_crew.models import AGENTS, REVIEWS, TASKS

FILES = ("agents.yaml", "tasks.yaml", "extras.yaml")
PERSONA = ("role", "goal", "backstory")
WORDING = ("description", "expected_output")

PLACEHOLDER = re.compile(r"\{([A-Za-z_][\w-]*)\}")  # what CrewAI takes for one
ABOUT_THE_APPLICANT = ("cv", "criteria", "context", "style", "dislikes", "bans")
NEUTRAL = (
    *("language", "today", "criterion_names", "min_score", "months", "letters_per_day"),
    *("min_words", "max_words", "aim_words", "aim_sentences", "min_paragraphs", "max_paragraphs"),
)
EXAMPLE = re.compile(r'(?m)^\s*\{".*$')  # of an answer; the schema gives the shape, and an example may contradict it
KINDS: dict[str, Any] = {"text": str, "a whole number": int, "true or false": bool, "a list": list}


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


def filled(text: str, values: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda name: str(values.get(name[1], name[0])), text)


def load_prompts(folder: Folder | None = None) -> Prompts:
    return parse_prompts(read_files(folder))


def read_files(folder: Folder | None = None) -> dict[str, str]:
    return {name: config.text_of(name, folder) for name in FILES}


def parse_prompts(files: dict[str, str]) -> Prompts:
    prompts = Prompts(files, *(_merged(name, files[name]) for name in FILES))
    for entry in (*prompts.agents.values(), *prompts.tasks.values(), *prompts.extras.values()):
        if entry not in (prompts.tasks["prefilter"], prompts.tasks["match"]):  # context.md steers matching only
            entry |= {key: entry[key].replace("{context}", "") for key in (*PERSONA, *WORDING) if key in entry}
    for mistake in _mistakes_between(prompts):
        raise UsageError(mistake)
    return prompts


def _merged(name: str, text: str) -> Config:
    merged = config.parse(name, config.text_of(name))
    for entry, keys in config.edits(config.parse(name, text), merged).items():
        if not keys:  # perhaps left from an earlier release
            continue
        if entry not in merged:
            raise UsageError(f"config/{name}: unknown key {entry!r}. {_suggest(entry, merged)}")
        kind = "task" if name == "tasks.yaml" else "agent" if "role" in merged[entry] else "extra"
        for key, value in keys.items():
            if _is_used(f"config/{name}: {entry}", str(key), value, merged[entry], table("crewai_keys")[kind]):
                merged[entry][key] = EXAMPLE.sub("", value).strip() if key == "expected_output" else value
    return merged


def _is_used(place: str, key: str, value: Any, packaged: dict[str, Any], crewai: dict[str, dict[str, str]]) -> bool:
    """Refuses a key that is unknown, has the wrong kind of value or would break a promise."""
    if key in crewai["refused"]:
        if value:
            raise UsageError(f"{place}.{key} cannot be used: {crewai['refused'][key]}.")
        return False
    kinds = dict.fromkeys(packaged, "text") | crewai["allowed"]
    if key not in kinds:
        raise UsageError(f"{place}: unknown key {key!r}. {_suggest(key, kinds)}")
    if key == "context" and value is None:
        return True
    if type(value) is not KINDS[kinds[key]] or not str(value).strip() or (type(value) is int and value < 0):
        raise UsageError(f"{place}.{key} must be {kinds[key]}.")
    if key == "output_file" and (not re.fullmatch(r"\w[\w.-]*", value) or value.lower().startswith("letter")):
        raise UsageError(f"{place}.{key} must be a plain file name for each job's folder, and not the letter's.")
    own = PLACEHOLDER.findall(str(packaged.get(key)))
    known = [*own, *ABOUT_THE_APPLICANT, *NEUTRAL] if key in (*PERSONA, *WORDING) else own
    for name in PLACEHOLDER.findall(value) if key in packaged and isinstance(value, str) else []:
        if name not in known:
            raise UsageError(f"{place}.{key}: unknown placeholder {{{name}}}. {_suggest(name, known)}")
    return True


def _mistakes_between(prompts: Prompts) -> Iterator[str]:
    roles = [entry["role"].strip().lower() for entry in (*prompts.agents.values(), prompts.extras["manager"])]
    if len(set(roles)) < len(roles):
        yield "config/agents.yaml: role must differ for each agent, because CrewAI tells them apart by it."
    for file, entries in (("tasks.yaml", prompts.tasks), ("extras.yaml", prompts.extras)):
        for name, entry in entries.items():
            if entry.get("agent", AGENTS[0]) not in AGENTS:
                yield f"config/{file}: {name}.agent: no such agent. {_suggest(entry['agent'], AGENTS)}"
    for position, name in enumerate(TASKS):
        task, place = prompts.tasks[name], f"config/tasks.yaml: {name}"
        if name in REVIEWS and task["agent"] != "skeptic":
            yield f"{place}.agent must be skeptic, so that nobody reviews their own letter."
        for earlier in task.get("context") or []:
            if earlier not in TASKS[:position]:
                yield f"{place}.context: {earlier!r} is no earlier task. {_suggest(str(earlier), TASKS[:position])}"
    for name, letter in (("review", "write"), ("revise", "write"), ("recheck", "revise")):
        if letter not in (prompts.tasks[name].get("context") or []):
            yield f"config/tasks.yaml: {name}.context must include {letter}, or the task would not see the letter."
    research = prompts.tasks["research"]
    told = {f"tasks.yaml: research.{key}": research[key] for key in WORDING}
    told |= {f"agents.yaml: {research['agent']}.{key}": prompts.agents[research["agent"]][key] for key in PERSONA}
    for place, text in told.items():
        for name in set(PLACEHOLDER.findall(text)).intersection(ABOUT_THE_APPLICANT):
            yield f"config/{place}: {{{name}}} is not allowed here, because the researcher never sees the applicant."


def _suggest(word: str, choices: Collection[str]) -> str:
    close = get_close_matches(word.lower(), choices, n=1)
    return f"Did you mean {close[0]!r}?" if close else f"Possible: {', '.join(choices) or 'none'}."
