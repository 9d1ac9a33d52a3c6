"""Reads a model's answer. What cannot be used raises `Rejected`, which says what to mend.

Field names are short and sources are cited by label, because output tokens decide both time and cost.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from json import JSONDecodeError
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field, ValidationError, model_validator

from job_radar_crew.language.text import clean
from job_radar_crew.tasks.json_in_text import values_in

Shape = TypeVar("Shape", bound=BaseModel)
OneEntry = TypeVar("OneEntry", bound="Entry")

NOTHING = re.compile(r"(?i)\W*(?:none|null|n/?a|gap|keine?|aucune?)?\W*")
LONGEST_REMARK = 300  # characters
AROUND_A_BREAK = 30  # characters that show a model where its JSON broke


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
LOWER_CASE = BeforeValidator(lambda given: str(given).strip().lower())


class Lenient(BaseModel):
    """Harmless slips cost no second call: keys count in any letter case, and null is the same as left out."""

    # Keys that say something by being left out. Beside an unknown key, they may only have been misnamed.
    telling: ClassVar[tuple[str, ...]] = ()

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        named = {key.strip().lower(): value for key, value in given.items()}
        unknown = [key for key, value in named.items() if value and key not in (*cls.model_fields, "key")]
        if unknown and (missing := [key for key in cls.telling if key not in named]):
            raise ValueError(f'"{missing[0]}" is missing, and "{unknown[0]}" is not asked for')
        return {key: value for key, value in named.items() if value is not None}


class Entry(Lenient):
    job: Text = Field("", validation_alias=AliasChoices("job", "key"))  # the prompt calls it the job's key


class Answer(Lenient, Generic[OneEntry]):
    """Every task works on a list of jobs, which is usually one long."""

    jobs: list[OneEntry]

    @model_validator(mode="before")
    @classmethod
    def _bare_entries(cls, given: Any) -> Any:
        if isinstance(given, dict) and "jobs" in map(str.lower, given):
            return given
        return {"jobs": given if isinstance(given, list) else [given]}


class Rejected(Exception):
    """Names an entry of `retries` in extras.yaml, with the values for its placeholders, which may quote the answer."""

    def __init__(self, complaint: str, **values: object) -> None:
        super().__init__(complaint)
        self.complaint, self.values = complaint, values


def read_answer(raw: str, shape: type[Shape]) -> Shape:
    """Of several answers in a reply, the last one counts, unless each is about a job of its own."""
    values = list(values_in(raw))
    keys = {str(value["job"]) for value in values if isinstance(value, dict) and "job" in value}
    is_a_line_each = len(keys) == len(values) > 1
    rejected = Rejected("not_json")
    for candidate in [values] if is_a_line_each else reversed(values):
        if isinstance(candidate, JSONDecodeError):  # whatever stands before it is a draft that the model has replaced
            place = remark(candidate.doc[max(candidate.pos - AROUND_A_BREAK, 0) : candidate.pos + AROUND_A_BREAK])
            raise Rejected("broken_json", place=place) if place else Rejected("not_json")
        try:
            return shape.model_validate(candidate)
        except ValidationError as error:
            wrong = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:4])
            rejected = Rejected("wrong_shape", faults=wrong)
    raise rejected


def by_job(entries: Sequence[OneEntry], keys: Collection[str]) -> dict[str, OneEntry]:
    """The entries that name one of these jobs exactly once. About a single job, the key may be left out."""
    only = next(iter(keys)) if len(keys) == 1 else ""
    named = [(entry.job.strip().lower() or only, entry) for entry in entries]
    times = Counter(key for key, _ in named)
    return {key: entry for key, entry in named if key in keys and times[key] == 1}


def read_entry(raw: str, shape: type[Shape], key: str) -> Shape:
    """The answer to a prompt about one job."""
    entries = read_answer(raw, Answer[shape]).jobs  # type: ignore[valid-type]
    if key not in (named := by_job(entries, [key])):
        raise Rejected("each_job_once")
    return named[key]


def remark(text: str | None) -> str:
    """A model's free text as one bounded line."""
    line = clean(text or "")
    return line if len(line) <= LONGEST_REMARK else f"{line[: LONGEST_REMARK - 1]}…"
