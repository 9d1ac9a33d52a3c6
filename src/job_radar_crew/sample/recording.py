"""Finds the recorded answer to a request, by its task and its jobs."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from job_radar_crew.letters.citations import cited_sentences
from job_radar_crew.sample import SAMPLE
from job_radar_crew.tasks.prompts import load_prompts
from job_radar_crew.tasks.shapes import Schema

Message = dict[str, Any]
Fields = dict[str, str]  # of a job's tag: key, title, company and so on

JOBS = re.compile(r'(?s)<jobs task="(\w+)">\n(.*?)</jobs>')
JOB_TAG = re.compile(r"(?m)^<job (.*)>$")
FIELD = re.compile(r'(\w+)=("(?:[^"\\]|\\.)*")')
SHORTER = re.compile(r"(?i)<request>\n[^<]*(?:short|kürz|kurz|court)")

# The form questions that have a recorded answer.
QUESTIONS = {
    "ask why": re.compile(r"(?i)<question>\n[^<]*\b(?:why|warum|weshalb|wieso|pourquoi|motiv|reizt|interes|attract)"),
    "ask example": re.compile(
        r"(?i)<question>\n[^<]*(?:proud|stolz|achiev|erfolg|proje[ck]t|example|beispiel|describe|beschreib|tell us)"
    ),
}


class NotRecorded(Exception):
    pass


@dataclass(frozen=True)
class Request:
    """A chat request, as far as the stand-in reads it."""

    body: dict[str, Any]

    @property
    def prompt(self) -> str:
        return "\n".join(str(message.get("content") or "") for message in self.body["messages"])

    @property
    def task(self) -> str:
        if found := JOBS.search(self.prompt):
            return found[1]
        return "alert" if "<mail>" in self.prompt else ""

    @property
    def jobs(self) -> list[Fields]:
        found = JOBS.search(self.prompt)
        return job_tags(found[2]) if found else []

    @property
    def tool_results(self) -> list[str]:
        return [message["content"] for message in self.body["messages"] if message["role"] == "tool"]

    @property
    def schema(self) -> Schema | None:
        return self.body.get("response_format", {}).get("json_schema", {}).get("schema")

    @property
    def from_manager(self) -> bool:
        return bool(self.body.get("tools"))


def job_tags(text: str) -> list[Fields]:
    return [{name: json.loads(value) for name, value in FIELD.findall(tag)} for tag in JOB_TAG.findall(text)]


@cache
def recording() -> dict[str, Any]:
    return dict(yaml.load((SAMPLE / "answers.yaml").read_bytes(), yaml.CSafeLoader))


def recorded_answer(request: Request) -> dict[str, Any]:
    if not request.jobs:
        raise NotRecorded("The stand-in knows only the sample's tasks. Set MODEL to a real model.")
    entries = [{"job": job["key"], **entry_for(job, recorded_as(request, job))} for job in request.jobs]
    for entry in entries if request.task == "prepare" else []:
        entry["likely"] = list(_on_this_letter(entry["likely"], request))
    return answer_of(request.task, entries)


def answer_of(task: str, entries: list[dict[str, Any]]) -> dict[str, Any]:
    return {"jobs": entries} | ({"briefing": recording()["briefing"]} if task == "select" else {})


def as_asked(answer: dict[str, Any], request: Request) -> Any:
    """Without the fields that the request's schema leaves out, as from a server that enforces it."""
    if not (schema := request.schema):
        return answer
    return _within(answer if "jobs" in schema["properties"] else answer["jobs"][0], schema)


def _within(value: Any, schema: Schema) -> Any:
    if isinstance(value, list):
        return [_within(item, schema["items"]) for item in value]
    if fields := schema.get("properties"):
        return {name: _within(inner, fields[name]) for name, inner in value.items() if name in fields} or value
    return value


def _on_this_letter(questions: list[dict[str, Any]], request: Request) -> Iterator[dict[str, Any]]:
    """The user may have edited or rewritten the letter, so a question finds its sentence by what it is `about`."""
    for question in map(dict, questions):
        if not (about := question.pop("about", "")):
            yield question
        elif sentence := re.search(rf"(?m)^(L\d+) .*{about}", request.prompt):
            yield question | {"line": sentence[1]}


def recorded_as(request: Request, job: Fields) -> str:
    """The name of the recording. Those of a rewrite are for the instruction "shorter" alone."""
    if request.task == "rewrite" and not SHORTER.search(request.prompt):
        raise NotRecorded(
            'The sample has recorded answers only for the instruction "shorter". Set MODEL to a real model.'
        )
    if request.task == "ask":
        return "ask again" if '<output task="ask"' in request.prompt else _recorded_question(request)
    if request.task == "ask_review":
        with suppress(NotRecorded):
            false = entry_for(job, "ask_review of the false claim")["findings"][0]["sentence"]
            claim = cited_sentences(" ".join(entry_for(job, "ask example")["paragraphs"]))[false - 1].text
            if f"\n{false} {claim}" in request.prompt:
                return "ask_review of the false claim"
    if request.task == "review":
        with suppress(NotRecorded):
            if entry_for(job, "rewrite")["paragraphs"][0].partition(" [")[0] in request.prompt:
                return "review of the rewrite"
    return request.task


def _recorded_question(request: Request) -> str:
    for name, cue in QUESTIONS.items():
        if cue.search(request.prompt):
            return name
    raise NotRecorded(
        'The sample has recorded answers only for "Why do you want to work here?" and "What are you proud of?". '
        "Set MODEL to a real model."
    )


def entry_for(job: Fields, task: str) -> dict[str, Any]:
    for employer, entries in recording()["jobs"].items():
        if job.get("company", "").startswith(employer) and task in entries:
            return dict(entries[task])
    raise NotRecorded(f"The stand-in has no recorded {task} answer for {job['title']!r}. Set MODEL to a real model.")


def reply_to(request: Request) -> Message:
    """As a manager, it delegates once to the right coworker and then retypes the answer unchanged."""
    if not request.from_manager:
        return said(as_asked(recorded_answer(request), request))
    return said(request.tool_results[-1]) if request.tool_results else delegation(request)


def said(answer: object) -> Message:
    text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
    return {"role": "assistant", "content": text}


def delegation(request: Request) -> Message:
    """Passes on only the jobs' names. A real manager must retype the CV and the ad too, so this is its least cost."""
    tool = next(tool["function"] for tool in request.body["tools"] if tool["function"]["name"].startswith("delegate"))
    offered = re.search(r"coworkers: (.*)", tool["description"])
    prompts = load_prompts()
    usual = prompts.agents[prompts.tasks[request.task]["agent"]]["role"]
    names = (" ".join(f"{n}={json.dumps(job.get(n, ''))}" for n in ("key", "title", "company")) for job in request.jobs)
    arguments = {
        "task": f"Do the {request.task} task for these jobs and answer in JSON.",
        "context": "\n".join([f'<jobs task="{request.task}">', *(f"<job {name}/>" for name in names), "</jobs>"]),
        "coworker": offered[1].split(", ")[0] if offered and usual not in offered[1] else usual,
    }
    return tool_call(request, tool["name"], arguments)


def tool_call(request: Request, name: str, arguments: dict[str, Any]) -> Message:
    function = {"name": name, "arguments": said(arguments)["content"]}
    call = {"id": f"call_{len(request.body['messages'])}", "type": "function", "function": function}
    return {"role": "assistant", "content": None, "tool_calls": [call]}
