"""What Python knows of a task. Its words are in `config/tasks.yaml`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from job_radar_crew.models import Value
from job_radar_crew.tasks.answers import Answer
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.shapes import Schema


@dataclass(frozen=True)
class Reader:
    """The task that is being shown another's output."""

    task: str
    context: Sequence[str]


@dataclass(frozen=True)
class Record:
    name: str
    answer: type[Answer]
    tokens: int  # the cap on the output for each job: several times what the prompt asks for
    show: Callable[[Case], str]  # the job's block in the prompt
    accept: Callable[[Case, Any], Value]  # the job's entry in the answer as the step to store; raises Rejected
    hand_on: Callable[[Case, Reader], str]  # the stored step, for a task that has this one in its `context`
    settle: Callable[[Case], None] = lambda case: None  # what follows for the job, in the same transaction
    narrow: Callable[[list[Case]], dict[str, Schema | None]] = lambda cases: {}  # see `schema_of`
