"""What the models answer. Every task works on a list of jobs, which is usually one long.

Field names are short and sources are cited by label, because output tokens decide both time and cost.
"""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field


class Entry(BaseModel):
    job: str


class Answer(BaseModel):
    jobs: Sequence[Entry]


class PrefilterEntry(Entry):
    keep: bool
    why: str = ""


class PrefilterAnswer(Answer):
    jobs: list[PrefilterEntry]


class Need(BaseModel):
    ad: str
    cv: list[str] = []


class MatchEntry(Entry):
    needs: list[Need]
    met: list[str] = []
    failed: list[str] = []
    not_stated: list[str] = []
    risks: list[str] = []
    reason: str
    score: int = Field(ge=0, le=10)  # last, so that the model weighs the evidence first


class MatchAnswer(Answer):
    jobs: list[MatchEntry]


class SelectEntry(Entry):
    verdict: Literal["letter", "waitlist", "hint", "skipped"]
    why: str


class SelectAnswer(Answer):
    jobs: list[SelectEntry]
    briefing: str


class ResearchEntry(Entry):
    facts: list[str]
    contact: str | None = ""
    contact_line: str | None = ""


class ResearchAnswer(Answer):
    jobs: list[ResearchEntry]


class WriteEntry(Entry):
    paragraphs: list[str]


class WriteAnswer(Answer):
    jobs: list[WriteEntry]


class Objection(BaseModel):
    sentence: int
    kind: Literal["fact", "style"]
    why: str
    ask: str | None = ""


class ReviewEntry(Entry):
    findings: list[Objection]  # no default: a review that leaves them out is unreadable, not a pass


class ReviewAnswer(Answer):
    jobs: list[ReviewEntry]


class Replacement(BaseModel):
    sentence: int
    text: str


class ReviseEntry(Entry):
    replacements: list[Replacement]


class ReviseAnswer(Answer):
    jobs: list[ReviseEntry]


class Card(BaseModel):
    link: int
    title: str
    company: str = ""
    place: str = ""


class AlertAnswer(BaseModel):
    jobs: list[Card]


class ProbeAnswer(BaseModel):
    ok: bool


# The cap on a call's output is this much for each of its jobs: several times what the prompt asks for.
TOKENS_PER_JOB = {
    "prefilter": 70,
    "match": 700,
    "select": 150,
    "research": 200,
    "write": 2000,
    "review": 1000,
    "revise": 1000,
    "recheck": 700,
}
TOKENS_PER_ANSWER = 300
