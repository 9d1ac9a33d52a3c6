"""Splits a trial's tokens into the work itself, the framework's wording, and what a manager adds.

The work is our prompt, sent once for each attempt, and its answer. Servers count tokens only for a whole request,
so the parts of one are estimated from their characters.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from job_radar_crew.experiment import baselines
from job_radar_crew.experiment.conduct import MANAGER
from job_radar_crew.experiment.runner import Trial
from job_radar_crew.store.measures import CallRecord
from job_radar_crew.tasks import briefs
from job_radar_crew.tasks.prompts import PERSONA, WORDING, Prompts, filled

MATERIAL = re.compile(
    r'(?ms)^[^\n]*\n<jobs task=".*?</jobs>|<output task=".*?</output>'  # with the shape above the jobs
    r'|^<job [^\n]*/>$|^<job .*?^</job>|^\{"[^\n]*'  # the tutorial's jobs, ads and earlier outputs
)
DELEGATION = re.compile(r"(?m)^\w+_to_coworker\(")
CHARACTERS_PER_TOKEN = 4


class Overhead(NamedTuple):
    framework: int
    manager: int


def overhead(trial: Trial, prompts: Prompts) -> Overhead:
    words = _our_words(trial, prompts)
    managed = trial.radar.settings.process == "hierarchical"
    framework = manager = 0.0
    for call in trial.calls:
        sent, received = call.prompt_tokens or 0, call.completion_tokens or 0
        text = "\n".join(str(message.get("content") or "") for message in call.messages)
        if call.task == baselines.CONVERSATION:  # no framework has a hand in it
            continue
        if not managed:
            framework += sent * _foreign_part(text, call, trial.calls, words)
            continue
        manager += sent + received
        if call.agent == MANAGER and not any(message["role"] == "tool" for message in call.messages):
            task_text = min(sent, len(text) / CHARACTERS_PER_TOKEN)  # the rest describes the delegation tools
            framework += task_text * _foreign_part(text, call, trial.calls, words)
            manager -= task_text
        if call.agent == MANAGER and not DELEGATION.search(call.answer or ""):
            manager -= received
    return Overhead(round(framework), round(manager))


def _our_words(trial: Trial, prompts: Prompts) -> list[str]:
    values = briefs.inputs(trial.radar.knowledge, prompts, [], trial.radar.today)
    texts = [agent[key] for agent in (*prompts.agents.values(), prompts.extras[MANAGER]) for key in PERSONA]
    texts += [task[key] for task in prompts.tasks.values() for key in WORDING]
    if trial.baseline == "tutorial":  # line by line, since it fills some placeholders in its own way
        tasks = baselines.words("tutorial")["tasks"].values()
        texts += [line for task in tasks for key in WORDING for line in task[key].splitlines() if "cv" not in line]
    withhold = briefs.withholder(trial.radar.knowledge)
    # The CV is moved to the start of a prompt, so a description is found only without it.
    return [withhold(briefs.CV.sub("", filled(text, values))).strip() for text in texts]


def _foreign_part(text: str, call: CallRecord, calls: Iterable[CallRecord], words: list[str]) -> float:
    """The part of a prompt that is not ours: our YAML, the CV, a job, or a refused answer with our complaint."""
    refused = [other for other in calls if other.rejected and other.task == call.task]
    repeated = [said for other in refused for said in (other.answer or "", briefs.as_data(other.rejected or ""))]
    rest = MATERIAL.sub("", briefs.CV.sub("", text))
    for ours in sorted([*words, *repeated], key=len, reverse=True):
        rest = rest.replace(ours, "")
    return len(rest) / max(len(text), 1)
