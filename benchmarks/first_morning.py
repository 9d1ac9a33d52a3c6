"""A first real morning, simulated: which of the jobs in the real mails get their ad, and by which route.

    python -m benchmarks.first_morning

The mails are real. Every host is played on loopback and the model is scripted, so the shares follow from the
assumptions below. They show that the routes work together, not what the real services hold.
"""

import sys

from support.first_morning import MAILS, UNCAPPED, morning
from support.portals import SEARCH

PLAYS = {
    "the job's links alone": {"matches": UNCAPPED, "elsewhere": False},
    "default routes": {"matches": UNCAPPED},
    "with a search service": {"matches": UNCAPPED, "search": SEARCH},
    "default routes and caps": {},
}


def main() -> int:
    if not MAILS.is_dir():
        sys.exit("../shared/cases is not there.")
    faults = []
    for name, options in PLAYS.items():
        counts, wrong = morning(**options)
        passed, totals = counts["passed"], [f"{counts.pop(key)} {key}" for key in ("jobs", "passed", "requests")]
        print(f"{name}: {', '.join(totals)} ({counts.pop('to walls')} to hosts that always refuse)")
        print("   ", ", ".join(f"{route} {count} ({count / passed:.0%})" for route, count in counts.most_common()))
        faults += [f"{name}: {fault}" for fault in wrong]
    print("\n".join(faults) or "Every job that passed has a score or a promise, and the most promising came first.")
    print("A simulation: real mails, hosts on loopback, a scripted model.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
