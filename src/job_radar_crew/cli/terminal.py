"""Printing. Outside text stays text: it carries neither markup nor control characters to the terminal."""

import json
import re
import shlex
import shutil
import sys
import textwrap
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TextIO

from job_radar_crew.language.tables import say
from job_radar_crew.models import Finding, Job, Status

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Column, Table

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
WIDEST = 110
KEY_HELP = "the job's key, as `job-radar list` shows it"

BY_INTEREST: list[Status] = [
    *("letter", "needs_you", "hint", "waitlist", "needs_ad", "error"),
    *("new", "skipped", "expired", "filtered"),
]
COLOURS = {"letter": "bold green", "needs_you": "bold yellow", "hint": "cyan", "waitlist": "cyan", "error": "red"}
LONGEST_TABLE = 300  # rows; laying out more takes seconds


def plain(text: object) -> str:
    return CONTROL.sub("", str(text))


def wrapped(text: object, indent: str = "") -> str:
    width = min(shutil.get_terminal_size().columns, WIDEST)
    return textwrap.fill(plain(text), width, initial_indent=indent, subsequent_indent=" " * len(indent))


def joined(*parts: object, by: str = ", ") -> str:
    """Those that are not empty."""
    return plain(by.join(str(part) for part in parts if part))


def as_typed(argument: object) -> str:
    """Quoted for the user's shell."""
    return f'"{argument}"' if sys.platform == "win32" else shlex.quote(str(argument))


def how_to_set(variable: str, value: object) -> str:
    if sys.platform == "win32":
        return f"setx {variable} {as_typed(value)}, and open a new terminal"
    return f"export {variable}={as_typed(value)}"


def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def new_table(*columns: "Column | str", **options: Any) -> "Table":
    from rich import box
    from rich.table import Table

    return Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, **options)


def print_section(heading: str, lines: Iterable[str]) -> None:
    """After an empty line. A section without lines is left out."""
    if lines := list(lines):
        print("", heading, *lines, sep="\n")


def print_if_recorded(recorded: bool, file: TextIO | None = None) -> None:
    """Whatever shows the stand-in's answers says so."""
    if recorded:
        from job_radar_crew.sample import RECORDED

        print(wrapped(RECORDED), file=file)


def print_messages(messages: list[dict[str, Any]]) -> None:
    for message in messages:
        print(plain(f"--- {message['role']} ---\n{message.get('content') or message.get('tool_calls') or ''}\n"))


def complain(message: object) -> None:
    print(f"job-radar: {plain(message)}", file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, default=str))


def finding_line(finding: Finding) -> str:
    return f"“{finding.quote}” {finding.reason}" if finding.quote else finding.reason


def findings_as_json(findings: list[Finding]) -> list[dict[str, Any]]:
    return [finding.model_dump(include={"kind", "quote", "reason"}) for finding in findings]


def job_line(job: Job) -> str:
    return f"{job.key} {joined(job.title or say('en', 'jobs.untitled'), job.company, job.location)}"


def print_jobs(jobs: list[dict[str, Any]]) -> None:
    """On a terminal, a wrapped table; into a pipe, one line a job."""
    rows = [
        (
            job["key"],
            job["status"] + (f" ({job['verdict']})" if job["verdict"] else ""),
            "" if job["score"] is None else str(job["score"]),
            joined(job["title"] or say("en", "jobs.untitled"), job["company"]),
            plain(job["reason"]),
        )
        for job in jobs
    ]
    if not (0 < len(rows) <= LONGEST_TABLE and sys.stdout.isatty()):
        sys.stdout.writelines(f"{key}  {state:9} {score:>2}  {name} – {why}\n" for key, state, score, name, why in rows)
        return
    from rich.table import Column
    from rich.text import Text

    table = new_table(Column("Key", no_wrap=True), "Status", Column("Score", justify="right"), "Job")
    for job, (key, status, score, name, reason) in zip(jobs, rows, strict=True):
        about = Text.assemble((name, "bold" if job["status"] == "letter" else ""), "\n", (reason, "dim"))
        table.add_row(key, Text(status, COLOURS.get(job["status"], "")), score, about)
    console().print(table, "")
