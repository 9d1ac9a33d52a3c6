"""Checking the set-up, and the one sign-in to Google: a link to open and an address to paste back."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from textwrap import indent

from job_radar_crew.cli.terminal import plain, print_json
from job_radar_crew.knowledge.load import language_or_english
from job_radar_crew.onboarding.checks import CHECKS, check_all
from job_radar_crew.radar import Radar


def doctor_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Has each model judge a sample ad, and sends one test push. Exits with 1 if a check fails."
    parser.add_argument("--only", choices=CHECKS, default="", metavar="PART", help=f"one of {', '.join(CHECKS)}")
    parser.add_argument("--json", action="store_true", help="print the results as JSON, in the profile's language")


def doctor_command(radar: Radar, args: Namespace) -> int:
    results = []
    language = language_or_english(radar.folder) if args.json else "en"
    for result in check_all(radar, args.only, language):
        results.append(result)
        if args.json:
            continue
        label = f"{result.state:<8}{result.part:<9}"
        print(label + indent(plain(result.message), " " * len(label)).lstrip(), flush=True)
    if args.json:
        print_json(list(map(asdict, results)))
    return int(any(result.state == "FAILED" for result in results))


def google_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--client", type=Path, metavar="FILE", help="your OAuth client's JSON; needed the first time")


def google_command(radar: Radar, args: Namespace) -> None:
    from job_radar_crew import google_auth

    google_auth.sign_in(radar.folder, radar.settings, args.client, _ask_for_address)
    print(f"The sign-in is saved in {radar.folder.secrets}.")
    print(f"Google: {google_auth.check(radar.folder, radar.settings)}.")


def _ask_for_address(consent: str) -> str:
    from job_radar_crew.google_auth import REDIRECT

    print(f"1. Open this link in a browser, on any device, and allow the access:\n\n{consent}\n")
    print(f"2. The browser then fails to open {REDIRECT}. That is as it should be.")
    print("3. Copy the whole address from its address bar and paste it here.\n")
    print("Address: ", end="", flush=True)
    return sys.stdin.readline()
