"""Jobs as a table."""

import sys

from job_radar_crew.cli.terminal import console, plain
from job_radar_crew.language.tables import say
from job_radar_crew.models import Status
from job_radar_crew.store.db import Row

BY_INTEREST: list[Status] = [
    *("letter", "needs_you", "hint", "waitlist", "needs_ad", "error"),
    *("new", "skipped", "expired", "filtered"),
]
COLOURS = {"letter": "bold green", "needs_you": "bold yellow", "hint": "cyan", "waitlist": "cyan", "error": "red"}
LONGEST_TABLE = 300  # rows; laying out more takes seconds


def print_jobs(jobs: list[Row]) -> None:
    """On a terminal, a wrapped table; into a pipe, one line a job."""
    rows = [
        (
            job["key"],
            job["status"] + (f" ({job['verdict']})" if job["verdict"] else ""),
            "" if job["score"] is None else str(job["score"]),
            plain(", ".join(filter(None, (job["title"] or say("en", "jobs.untitled"), job["company"])))),
            plain(job["reason"]),
        )
        for job in jobs
    ]
    if not (0 < len(rows) <= LONGEST_TABLE and sys.stdout.isatty()):
        sys.stdout.writelines(f"{key}  {state:9} {score:>2}  {name} – {why}\n" for key, state, score, name, why in rows)
        return
    from rich import box
    from rich.table import Column, Table
    from rich.text import Text

    headers = (Column("Key", no_wrap=True), Column("Status"), Column("Score", justify="right"), Column("Job"))
    table = Table(*headers, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for job, (key, status, score, name, reason) in zip(jobs, rows, strict=True):
        about = Text.assemble((name, "bold" if job["status"] == "letter" else ""), "\n", (reason, "dim"))
        table.add_row(key, Text(status, COLOURS.get(job["status"], "")), score, about)
    console().print(table, "")
