"""`job-radar google`: the one sign-in, by a link to open and an address to paste back."""

import argparse
import sys
from pathlib import Path

from job_radar_crew import google_auth
from job_radar_crew.radar import own_radar


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--client", type=Path, metavar="FILE", help="your OAuth client's JSON; needed the first time")


def run(args: argparse.Namespace) -> int:
    radar = own_radar()
    google_auth.sign_in(radar.folder, radar.settings, args.client, ask)
    print(f"The sign-in is saved in {radar.folder.secrets}.")
    print(f"Google: {google_auth.check(radar.folder, radar.settings)}.")
    return 0


def ask(consent: str) -> str:
    print(f"1. Open this link in a browser, on any device, and allow the access:\n\n{consent}\n")
    print(f"2. The browser then fails to open {google_auth.REDIRECT}. That is as it should be.")
    print("3. Copy the whole address from its address bar and paste it here.\n")
    print("Address: ", end="", flush=True)
    return sys.stdin.readline()
