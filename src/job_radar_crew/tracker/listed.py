"""The lines of applications.csv as efforts."""

import re
from functools import lru_cache
from typing import get_args

from job_radar_crew.knowledge.applications import Listed, ListedLine, is_yes
from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.words import phrase
from job_radar_crew.store.applications import Details, Effort, Method, Result
from job_radar_crew.tracker.pairing import completed, joined_notes

# "Absage nach Gespräch" is a rejection: what comes later in an application's life counts.
LATEST_FIRST: tuple[Result, ...] = ("withdrawn", "rejected", "offer", "interview")
CLAUSE_END = re.compile(r"[,;.(]")


@lru_cache(maxsize=1)
def efforts_of(listed: Listed) -> list[Effort]:
    """A written application that is listed twice, with the same day and role, counts once."""
    found: dict[object, Details] = {}
    for line in listed.lines:
        details = _details(line)
        is_distinct = details.method == "written" and details.sent and details.title
        key = (phrase(details.company), phrase(details.title), details.sent) if is_distinct else line.number
        found[key] = completed(details, found[key]) if key in found else details
    return [Effort(**details.details, line=details, remind=False) for details in found.values()]


def line_with_bad_date(listed: Listed) -> dict[str, ListedLine]:
    """By the `ref` of their efforts."""
    return {_details(line).line_ref: line for line in listed.lines if line.bad_date}


def _details(line: ListedLine) -> Details:
    # A lone sign, such as a tick, and a guess with a question mark are the user's note.
    written = line.result if "?" in line.result else phrase(line.result) or line.result
    exact = next((result for result in get_args(Result) if written in vocabulary(f"results.{result}")), None)
    return Details(
        **line.model_dump(include={"company", "title", "sent", "address", "contact", "phone", "workload"}),
        method=_method(line.method),
        assigned=is_yes(line.assigned),
        result=exact or _result(line.result),
        note=joined_notes("" if exact else line.result, line.note),
    )


def _result(cell: str) -> Result:
    stated = [
        clause
        for clause in CLAUSE_END.split(cell)
        if "?" not in clause and not _holds(_without_results(clause), "doubt")
    ]
    return next((result for result in LATEST_FIRST if any(_holds(clause, result) for clause in stated)), "open")


def _without_results(clause: str) -> str:
    """The "not" in "not selected" denies nothing."""
    text = f" {phrase(clause)} "
    for words in vocabulary("results.rejected"):
        text = text.replace(f" {words} ", " ")
    return text


def _method(cell: str) -> Method:
    return next((method for method in get_args(Method) if _holds(cell, method)), "written")


def _holds(text: str, words: str) -> bool:
    text = f" {phrase(text)} "
    return any(f" {word} " in text for word in vocabulary(f"results.{words}"))
