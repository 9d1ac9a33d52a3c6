"""What `experiment` and `eval` share on the command line."""

import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from job_radar_crew.cli.terminal import wrapped
from job_radar_crew.experiment.runner import Limits
from job_radar_crew.settings import Settings

MINUTES = 30  # the published manager took 20 for two runs


def add_limits(parser: ArgumentParser) -> None:
    parser.add_argument("--budget", type=_amount, metavar="USD", help="for all trials; default: DAILY_BUDGET_USD")
    parser.add_argument("--minutes", type=_amount, default=MINUTES, help=f"for each trial; default: {MINUTES}")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def limits_of(args: Namespace, settings: Settings, rounds: int) -> Limits:
    """Tokens without a price are mostly a local model's, so each round gets a day's worth."""
    return Limits(args.budget or settings.daily_budget_usd, settings.daily_tokens * rounds, args.minutes)


def tell(text: object) -> None:
    """On standard error, which leaves standard output to the results."""
    print(wrapped(text), file=sys.stderr)


def _amount(text: str) -> float:
    try:
        amount = float(text)
    except ValueError:
        amount = math.nan
    if not 0 < amount <= 10_000:
        raise ArgumentTypeError(f"{text!r} should be a number above 0 and at most 10000, such as 0.5")
    return amount
