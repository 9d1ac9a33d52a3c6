"""Scores the page reader on labelled pages: python -m benchmarks.ads [FOLDER]

Each `NAME.html` has a `NAME.expected.json` with its state, title, company, and wanted and unwanted phrases.
"""

import statistics
import sys
from pathlib import Path

from support.ad_scores import CASES, score


def main() -> None:
    result = score(Path(sys.argv[1]) if sys.argv[1:] else CASES)
    if not result.total:
        sys.exit("No labelled pages were found. Name their folder.")
    for what, total in result.total.items():
        print(f"{what}: {result.right[what]} of {total}")
    print(f"CPU time for a page: median {statistics.median(result.milliseconds):.0f} ms", *result.faults, sep="\n")


if __name__ == "__main__":
    main()
