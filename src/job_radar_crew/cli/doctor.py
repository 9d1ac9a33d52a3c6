"""`job-radar doctor`"""

from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from dataclasses import asdict
from textwrap import indent

from job_radar_crew.cli.terminal import plain, print_json
from job_radar_crew.errors import RadarError
from job_radar_crew.knowledge.load import read_language
from job_radar_crew.onboarding.checks import CHECKS, check_all
from job_radar_crew.radar import Radar
from job_radar_crew.settings import find_folder, load_settings


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "Has each model judge a sample ad, and sends one test push. Exits with 1 if a check fails."
    parser.add_argument("--only", choices=CHECKS, default="", metavar="PART", help=f"one of {', '.join(CHECKS)}")
    parser.add_argument("--json", action="store_true", help="print the results as JSON, in the profile's language")


def run(args: Namespace) -> int:
    folder = find_folder()
    results, language = [], "en"
    if args.json:
        with suppress(RadarError):
            language = read_language(folder)
    with closing(Radar(folder, load_settings(folder))) as radar:
        for result in check_all(radar, args.only, language):
            results.append(result)
            if args.json:
                continue
            label = f"{result.state:<8}{result.part:<9}"
            print(label + indent(plain(result.message), " " * len(label)).lstrip(), flush=True)
    if args.json:
        print_json(list(map(asdict, results)))
    return int(any(result.state == "FAILED" for result in results))
