"""Reads a model's answer. What cannot be used raises `Rejected`, which says what to mend.

Field names are short and sources are cited by label, because output tokens decide both time and cost.
"""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from job_radar_crew.language.text import clean
from job_radar_crew.models import Lines

Shape = TypeVar("Shape", bound=BaseModel)

THINKING = re.compile(r"(?s)\A.*</think(?:ing)?>|<think(?:ing)?>.*\Z")
LONGEST_REMARK = 300  # characters


class Entry(BaseModel):
    job: str


class Answer(BaseModel):
    """Every task works on a list of jobs, which is usually one long."""

    jobs: Sequence[Entry]


class Rejected(Exception):
    """Names an entry of `retries` in extras.yaml, with the values for its placeholders."""

    def __init__(self, complaint: str, **values: object) -> None:
        super().__init__(complaint)
        self.complaint, self.values = complaint, values


def read_answer(raw: str, shape: type[Shape]) -> Shape:
    """The answer in a reply that may wrap it in thoughts, fences or chatter. Of several, the last one counts."""
    rejected = Rejected("not_json")
    for candidate in reversed(list(_objects_in(THINKING.sub("", raw)))):
        try:
            return shape.model_validate(candidate)
        except ValidationError as error:
            wrong = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:4])
            rejected = Rejected("wrong_shape", faults=wrong)
    raise rejected


def _objects_in(text: str) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(strict=False), 0
    for opening in re.finditer(r'\{\s*"', text):
        if opening.start() < end:
            continue
        try:
            found, end = decoder.raw_decode(text, opening.start())
        except json.JSONDecodeError as error:
            end = error.pos  # a part of a broken answer is no answer
        except RecursionError:
            return
        else:
            yield found


def by_job(entries: Sequence[Entry], keys: Collection[str]) -> dict[str, Entry]:
    """The entries that name one of these jobs exactly once."""
    named = [(entry.job.strip().lower(), entry) for entry in entries]
    times = Counter(key for key, _ in named)
    return {key: entry for key, entry in named if key in keys and times[key] == 1}


def remark(text: str | None) -> str:
    """A model's free text as one bounded line."""
    line = clean(text or "")
    return line if len(line) <= LONGEST_REMARK else f"{line[: LONGEST_REMARK - 1]}…"


def known_labels(given: Sequence[str | None], lines: Lines) -> list[str]:
    found = (label for text in given for label in re.findall(r"[A-Z]\d+", (text or "").upper()))
    return [label for label in dict.fromkeys(found) if label in lines]
