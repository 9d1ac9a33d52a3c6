"""`job-radar mark`."""

import argparse
from typing import get_args

from job_radar_crew.actions.verdicts import give_verdict, take_back
from job_radar_crew.cli.terminal import KEY_HELP, plain
from job_radar_crew.models import Verdict
from job_radar_crew.radar import open_radar
from job_radar_crew.store import jobs


def configure(parser: argparse.ArgumentParser) -> None:
    choices = [*get_args(Verdict), "undo"]
    parser.add_argument("key", metavar="KEY", help=KEY_HELP)
    parser.add_argument("verdict", metavar="VERDICT", choices=choices, help=", ".join(choices))
    parser.add_argument("--note", default="", help="why you are not interested, or the reason for a rejection")


def run(args: argparse.Namespace) -> int:
    radar = open_radar()
    if args.verdict == "undo":
        take_back(radar, args.key)
    else:
        give_verdict(radar, args.key, args.verdict, args.note)
    job = jobs.get(radar.db, args.key)
    print(plain(f"{job.key} {', '.join(filter(None, (job.title, job.company)))}: {job.verdict or 'no verdict'}"))
    return 0
