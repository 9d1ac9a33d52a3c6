"""Search and filters over all jobs."""

import json
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from job_radar_crew.models import Job, Status, Verdict
from job_radar_crew.store import jobs
from job_radar_crew.store.db import Database

PAGE = 40
COUNTED = 1000  # counting every hit of a common word would take longer than all the rest
WORDS = 6
LETTERS = 40
ACCENTS = {"a": "äàâ", "o": "öô", "u": "üû", "e": "éèê", "i": "î", "c": "ç"}
ORDERS = {"newest": "id DESC", "score": "score DESC, id DESC"}


class Search(BaseModel):
    q: str = ""
    status: Status | Literal[""] = ""
    verdict: Verdict | Literal["", "none"] = ""
    score: int = Field(default=0, ge=0, le=10)
    order: Literal["newest", "score"] = "newest"
    page: int = Field(default=1, ge=1, le=1_000_000)


class Found(NamedTuple):
    jobs: list[Job]  # one page
    total: int
    more: bool  # the counting stopped at `total`


def find(db: Database, search: Search) -> Found:
    filters = list(_filters(search))
    condition = " AND ".join(["joined_to IS NULL", *(sql for sql, _ in filters)])
    order, skipped = f"ORDER BY {ORDERS[search.order]}", (search.page - 1) * PAGE
    sql = f"SELECT id FROM jobs WHERE {condition} {order} LIMIT {COUNTED + 1} OFFSET {skipped}"
    ids = [row["id"] for row in db.rows(sql, [value for _, values in filters for value in values])]
    page = jobs.select(db, "id IN (SELECT value FROM json_each(?))", [json.dumps(ids[:PAGE])], order)
    return Found(page, skipped + len(ids[:COUNTED]), len(ids) > COUNTED)


def _filters(search: Search) -> Iterator[tuple[str, list[object]]]:
    words = [word[:LETTERS] for word in "".join(c if c.isprintable() else " " for c in search.q).split()[:WORDS]]
    if indexed := " AND ".join(_spellings(word) for word in words if len(word) > 2):
        hits = "SELECT rowid FROM job_search WHERE job_search MATCH ? UNION ALL SELECT id FROM jobs WHERE key = ?"
        yield f"id IN ({hits})", [indexed, search.q.strip().lower()]
    for word in words:
        if len(word) <= 2:  # trigrams cannot find "HR" or "QA"
            like = " OR ".join(f"{column} LIKE ? ESCAPE '!'" for column in ("title", "company", "location"))
            yield f"({like})", [f"%{re.sub('[!%_]', lambda sign: '!' + sign[0], word)}%"] * 3
    if search.status:
        yield "status = ?", [search.status]
    if search.verdict:
        yield "verdict IS ?", [None if search.verdict == "none" else search.verdict]
    if search.score:
        yield "score >= ?", [search.score]


def _spellings(word: str) -> str:
    """The word as typed, or with one accent more: "zurich" finds Zürich."""
    word = word.lower()
    accented = (
        word[:at] + accent + word[at + 1 :] for at, plain in enumerate(word) for accent in ACCENTS.get(plain, "")
    )
    phrases = (spelling.replace('"', '""') for spelling in (word, *accented))
    return "(" + " OR ".join(f'"{phrase}"' for phrase in phrases) + ")"
