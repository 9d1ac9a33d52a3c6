"""`job-radar split`."""

import argparse

from job_radar_crew.actions.jobs import split
from job_radar_crew.cli.lines import job_line
from job_radar_crew.cli.terminal import KEY_HELP, plain
from job_radar_crew.radar import open_radar


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)


def run(args: argparse.Namespace) -> int:
    parts = split(open_radar(), args.key)
    for job in parts:
        print(job_line(job), plain(job.url))
    print(f"These are now {len(parts)} jobs. `job-radar join KEY KEY` makes two of them one again.")
    return 0
