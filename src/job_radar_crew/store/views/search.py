"""Search and filters over all jobs."""

import json
import re
from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple
from unicodedata import normalize

from pydantic import BaseModel, Field

from job_radar_crew.language.places import names_of_town
from job_radar_crew.language.text import fold, in_ascii_letters
from job_radar_crew.models import Job, Status, Verdict
from job_radar_crew.store import jobs
from job_radar_crew.store.db import Database

PAGE = 40
COUNTED = 1000  # counting every hit of a common word would take longer than all the rest
WORDS = 6
LETTERS = 40
ACCENTS = {"a": "äàâ", "o": "öô", "u": "üû", "e": "éèê", "i": "î", "c": "ç"}
SECOND_ACCENTS = {"e": "éè", "o": "ô"}  # French words often have two
PAIRS = {"ae": "ä", "oe": "ö", "ue": "ü", "ss": "ß"}
MOST_PAIRS = 3
MOST_SPELLINGS = 60
ABBREVIATION = re.compile("[A-Z]{3}")
NO_LETTER = "[^a-zA-ZÀ-ž]"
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
    ids = db.column(sql, [value for _, values in filters for value in values])
    page = jobs.select(db, "id IN (SELECT value FROM json_each(?))", [json.dumps(ids[:PAGE])], order)
    return Found(page, skipped + len(ids[:COUNTED]), len(ids) > COUNTED)


def _filters(search: Search) -> Iterator[tuple[str, list[object]]]:
    typed = " ".join("".join(c if c.isprintable() else " " for c in normalize("NFC", search.q)).split())
    words = [typed] if names_of_town(typed) else [word[:LETTERS] for word in typed.split()[:WORDS]]
    if indexed := " AND ".join(_term(word) for word in words if len(word) > 2):  # trigrams cannot find "HR" or "QA"
        hits = "SELECT rowid FROM job_search WHERE job_search MATCH ? UNION ALL SELECT id FROM jobs WHERE key = ?"
        yield f"id IN ({hits})", [indexed, typed.lower()]
    yield from (_whole_word(word) for word in words if len(word) <= 2 or word in ABBREVIATION.findall(word))
    if search.status:
        yield "status = ?", [search.status]
    if search.verdict:
        yield "verdict IS ?", [None if search.verdict == "none" else search.verdict]
    if search.score:
        yield "score >= ?", [search.score]


def _whole_word(word: str) -> tuple[str, list[object]]:
    """IT is not in Mitarbeiter. The quick LIKE, which knows the cases of ASCII only, spares most rows the GLOB."""
    like = "".join(c if c.isascii() and c.isalnum() else "_" for c in word)
    glob = "".join(f"[{c.lower()}{c.upper()}]" if c.isalpha() else f"[{c}]" if c in "*?[" else c for c in word)
    columns = ("title", "company", "location")
    sql = " OR ".join(f"{column} LIKE ? AND ' ' || {column} || ' ' GLOB ?" for column in columns)
    return f"({sql})", [f"%{like}%", f"*{NO_LETTER}{glob}{NO_LETTER}*"] * len(columns)


def _term(word: str) -> str:
    """In FTS5's syntax: any spelling of the word, or another name of the town in the place."""
    towns = {spelling for name in names_of_town(word) for spelling in (name, fold(name), in_ascii_letters(name))}
    return f"({_any_of(_spellings(word))}{f' OR location: ({_any_of(towns)})' if towns else ''})"


def _spellings(word: str) -> set[str]:
    """The index holds the text as it is written, so zuerich, zurich and zürich each ask for the others too."""
    word = word.lower()
    parts = re.split(f"({'|'.join(PAIRS)})", word, maxsplit=MOST_PAIRS)  # the first ue in steuerpruefung is no ü
    plain = {fold(word), in_ascii_letters(word), *map("".join, product(*({p, PAIRS.get(p, p)} for p in parts)))}
    once = _one_accent_more(plain, ACCENTS)
    twice = _one_accent_more({spelling for spelling in once if "é" in spelling}, SECOND_ACCENTS)
    written_out = set(map(in_ascii_letters, once))
    return {*plain, *once, *written_out, *(twice if len(twice) <= MOST_SPELLINGS else ())}


def _one_accent_more(words: set[str], accents: dict[str, str]) -> set[str]:
    letters = ((word, at, plain) for word in words for at, plain in enumerate(word))
    return {word[:at] + accent + word[at + 1 :] for word, at, plain in letters for accent in accents.get(plain, "")}


def _any_of(spellings: set[str]) -> str:
    return " OR ".join('"' + spelling.replace('"', '""') + '"' for spelling in sorted(spellings))
