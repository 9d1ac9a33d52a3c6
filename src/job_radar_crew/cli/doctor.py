"""`job-radar doctor`"""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from textwrap import indent

from job_radar_crew.cli.terminal import plain
from job_radar_crew.onboarding.checks import check_all
from job_radar_crew.radar import Radar
from job_radar_crew.settings import find_folder, load_settings


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "Has each model judge a sample ad, and sends one test push. Exits with 1 if a check fails."


def run(args: Namespace) -> int:
    folder = find_folder()
    failed = False
    with closing(Radar(folder, load_settings(folder))) as radar:
        for result in check_all(radar):
            label = f"{result.state:<8}{result.part:<9}"
            print(label + indent(plain(result.message), " " * len(label)).lstrip(), flush=True)
            failed = failed or result.state == "FAILED"
    return int(failed)
