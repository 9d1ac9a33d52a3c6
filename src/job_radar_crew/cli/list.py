"""`job-radar list`."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from typing import get_args

from job_radar_crew.cli.terminal import BY_INTEREST, print_jobs, print_json
from job_radar_crew.errors import InputError, UsageError
from job_radar_crew.intake.ranking import rank
from job_radar_crew.letters.files import to_check_again
from job_radar_crew.models import Status
from job_radar_crew.radar import Radar
from job_radar_crew.sample import RECORDED
from job_radar_crew.store import jobs, losses, runs
from job_radar_crew.store.db import Row

MOST_ROWS = 20


def list_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--status", choices=get_args(Status), help="only jobs with this status")
    parser.add_argument("--all", action="store_true", help=f"not only the first {MOST_ROWS} of each status")
    parser.add_argument("--json", action="store_true", help="print every job as JSON")


def list_command(radar: Radar, args: Namespace) -> None:
    losses.refuse_if_lost(radar.folder.database)
    if not radar.folder.database.exists():
        print("[]" if args.json else "No jobs yet. `job-radar run` reads your alerts.")
        return
    _recheck_letters(radar)
    statuses = [args.status] if args.status else BY_INTEREST
    limit = None if args.all or args.json else MOST_ROWS
    rows = [row for status in statuses for row in _rows(radar, status, limit)]
    if args.json:
        for row in rows:
            row["letter"] = str(radar.folder.job(row["key"]) / "letter.md") if row["status"] == "letter" else None
        print_json(rows)
    else:
        print_jobs(rows)
        counts = jobs.counts(radar.db)
        if hidden := sum(counts[status] for status in statuses) - len(rows):
            print(f"… and {hidden:,} more; --all shows them.")
    if runs.last_was_recorded(radar.db):
        print(RECORDED, file=sys.stderr)


def _recheck_letters(radar: Radar) -> None:
    """The checks are slow to load, so only after the CV, facts.md or the profile has changed."""
    with suppress(UsageError, InputError):  # unreadable knowledge, which every run reports
        if to_check_again(radar):
            from job_radar_crew.actions.edits import recheck_letters

            recheck_letters(radar)


def _rows(radar: Radar, status: Status, limit: int | None) -> list[Row]:
    """Waiting jobs in the order of their turn; the others newest first."""
    if status != "new":
        return jobs.listing(radar.db, status, limit)
    waiting = rank(jobs.with_status(radar.db, "new"), radar.today)[:limit]
    return [{name: getattr(job, name) for name in jobs.LISTED} for job in waiting]
