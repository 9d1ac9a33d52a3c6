"""`job-radar join`."""

import argparse

from job_radar_crew.actions.jobs import join
from job_radar_crew.cli.lines import job_line
from job_radar_crew.radar import open_radar


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("keys", metavar="KEY", nargs=2, help="the two jobs' keys, as `job-radar list` shows them")


def run(args: argparse.Namespace) -> int:
    job = join(open_radar(), *args.keys)
    print(job_line(job))
    print(f"The two are now this job. `job-radar split {job.key}` undoes it.")
    return 0
