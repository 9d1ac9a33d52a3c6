"""Reads a model's answer. What cannot be used raises `Rejected`, which says what to mend.

Field names are short and sources are cited by label, because output tokens decide both time and cost.
"""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ValidationError, model_validator

from job_radar_crew.language.text import clean
from job_radar_crew.models import Lines

Shape = TypeVar("Shape", bound=BaseModel)
OneEntry = TypeVar("OneEntry", bound="Entry")

THINKING = re.compile(r"(?s)\A.*</think(?:ing)?>|<think(?:ing)?>.*\Z")
LABEL = re.compile(r"(?i)(?:\b(cv|ad|[a-z])[\s:#.]*|(?<!\w))(\d{1,4})(?:\s*[-–]\s*[a-z]?(\d{1,4}))?\b")
NOTHING = re.compile(r"(?i)\W*(?:none|null|n/?a|gap|keine?|aucune?)?\W*")
LONGEST_REMARK = 300  # characters


def _as_text(given: Any) -> Any:
    """3 for "A3", or {"verdict": "failed", "line": "A7"} for "failed: A7"."""
    parts = list(given.values()) if isinstance(given, dict) else given if isinstance(given, list) else [given]
    return " ".join(str(part) for part in parts if part is not None)


def grade(given: Any) -> Any:
    """8 for 8.5 or "8/10"."""
    written = re.fullmatch(r"\s*(\d{1,3})(?:[.,]\d+)?\s*(?:(?:/|out of)\s*(?:10|3))?\s*", str(given))
    return int(written[1]) if written else given


Text = Annotated[str, BeforeValidator(_as_text)]
Texts = Annotated[list[Text], BeforeValidator(lambda given: given if isinstance(given, list) else [given])]


class Lenient(BaseModel):
    """Harmless slips cost no second call: keys count in any letter case, and null is the same as left out."""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {key.strip().lower(): value for key, value in given.items() if value is not None}


class Entry(Lenient):
    job: Text = ""


class Answer(Lenient):
    """Every task works on a list of jobs, which is usually one long."""

    jobs: Sequence[Entry]

    @model_validator(mode="before")
    @classmethod
    def _bare_entries(cls, given: Any) -> Any:
        if isinstance(given, dict) and "jobs" in map(str.lower, given):
            return given
        return {"jobs": given if isinstance(given, list) else [given]}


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
    for opening in re.finditer(r'(?:\[\s*)?\{\s*"', text):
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


def by_job(entries: Sequence[OneEntry], keys: Collection[str]) -> dict[str, OneEntry]:
    """The entries that name one of these jobs exactly once. About a single job, the key may be left out."""
    only = next(iter(keys)) if len(keys) == 1 else ""
    named = [(entry.job.strip().lower() or only, entry) for entry in entries]
    times = Counter(key for key, _ in named)
    return {key: entry for key, entry in named if key in keys and times[key] == 1}


def only_entry(entries: Sequence[OneEntry], key: str) -> OneEntry:
    """For a prompt about one job."""
    if entry := by_job(entries, [key]).get(key):
        return entry
    raise Rejected("each_job_once")


def remark(text: str | None) -> str:
    """A model's free text as one bounded line."""
    line = clean(text or "")
    return line if len(line) <= LONGEST_REMARK else f"{line[: LONGEST_REMARK - 1]}…"


def cited(given: Sequence[str], lines: Lines, usual: str) -> list[str]:
    """The labels in "C3, C4", "C3-5", "cv:3" or "3". One that names no line is refused, never silently dropped."""
    labels = []
    for text in (text for text in given if not NOTHING.fullmatch(text)):
        found = [
            f"{(letter or usual)[0].upper()}{number}"
            for letter, first, last in LABEL.findall(text)
            for number in range(int(first), int(last or first) + 1)
        ]
        is_quote = len(LABEL.sub("", text).split()) > 2 and not re.search(r"\b[A-Z]\d", text)
        if is_quote or not found or not lines.keys() >= set(found):
            own = [label for label in lines if label[0] == usual]
            raise Rejected("no_line", label=remark(text), first=f"{usual}1", last=own[-1] if own else "")
        labels += found
    return list(dict.fromkeys(labels))
