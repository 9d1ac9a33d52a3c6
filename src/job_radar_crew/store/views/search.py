"""Search and filters over all jobs."""

from typing import Literal

from pydantic import BaseModel, Field

from job_radar_crew.models import Job, Status, Verdict
from job_radar_crew.store import jobs
from job_radar_crew.store.db import Database

PAGE = 40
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


def find(db: Database, search: Search) -> tuple[list[Job], int]:
    """One page of jobs, and how many there are in all."""
    words = [word[:LETTERS] for word in "".join(c if c.isprintable() else " " for c in search.q).split()[:WORDS]]
    indexed = " AND ".join(_spellings(word) for word in words if len(word) > 2)
    filters: list[tuple[str, object]] = [
        (
            "id IN (SELECT rowid FROM job_search WHERE job_search MATCH ? UNION ALL SELECT id FROM jobs WHERE key = ?)",
            indexed and [indexed, search.q.strip().lower()],
        ),
        ("status = ?", search.status and [search.status]),
        ("verdict IS ?", search.verdict and [None if search.verdict == "none" else search.verdict]),
        ("score >= ?", search.score and [search.score]),
        # Trigrams cannot find "HR" or "QA".
        *(("instr(lower(title || ' ' || company || ' ' || location), ?)", [w.lower()]) for w in words if len(w) < 3),
    ]
    used = [(sql, values) for sql, values in filters if isinstance(values, list)]
    condition = " AND ".join(sql for sql, _ in used) or "1"
    parameters = [value for _, values in used for value in values]
    total = db.value(f"SELECT count(*) FROM jobs WHERE joined_to IS NULL AND {condition}", parameters)
    tail = f"ORDER BY {ORDERS[search.order]} LIMIT {PAGE} OFFSET {(search.page - 1) * PAGE}"
    return (jobs.select(db, condition, parameters, tail) if total else []), total


def _spellings(word: str) -> str:
    """The word as typed, or with one accent more: "zurich" finds Zürich."""
    word = word.lower()
    accented = (
        word[:at] + accent + word[at + 1 :] for at, plain in enumerate(word) for accent in ACCENTS.get(plain, "")
    )
    phrases = (spelling.replace('"', '""') for spelling in (word, *accented))
    return "(" + " OR ".join(f'"{phrase}"' for phrase in phrases) + ")"
