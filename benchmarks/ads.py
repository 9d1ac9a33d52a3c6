"""Scores the page reader on labelled pages: python -m benchmarks.ads [FOLDER]

Each `NAME.html` has a `NAME.expected.json` with its state, title, company, and wanted and unwanted phrases.
"""

import json
import statistics
import sys
import time
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from job_radar_crew.sources.ads import read_page

CASES = Path(__file__).parents[2] / "shared" / "cases" / "ads"


@dataclass
class Score:
    total: Counter[str] = field(default_factory=Counter)
    right: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    milliseconds: list[float] = field(default_factory=list)

    def count(self, what: str, is_right: bool, fault: str) -> None:
        self.total[what] += 1
        self.right[what] += is_right
        if not is_right:
            self.faults.append(fault)


def plain(text: str | None) -> str:
    return " ".join(unicodedata.normalize("NFKC", text or "").split())


def score(folder: Path) -> Score:
    result = Score()
    for page in sorted(folder.glob("*.html")):
        expected = json.loads(page.with_suffix(".expected.json").read_bytes())
        started = time.process_time()
        ad = read_page(page.read_bytes())
        result.milliseconds.append(1000 * (time.process_time() - started))
        for name in ("state", "title", "company"):
            found = getattr(ad, name)
            result.count(name, plain(found) == plain(expected[name]), f"{page.name}: {name} is {found!r}")
        for phrase in expected["must_contain"]:
            result.count("wanted phrases found", plain(phrase) in plain(ad.text), f"{page.name}: lacks {phrase!r}")
        for phrase in expected["must_not_contain"]:
            result.count(
                "unwanted phrases left out", plain(phrase) not in plain(ad.text), f"{page.name}: has {phrase!r}"
            )
    return result


def main() -> None:
    result = score(Path(sys.argv[1]) if sys.argv[1:] else CASES)
    if not result.total:
        sys.exit("No labelled pages were found. Name their folder.")
    for what, total in result.total.items():
        print(f"{what}: {result.right[what]} of {total}")
    print(f"CPU time for a page: median {statistics.median(result.milliseconds):.0f} ms", *result.faults, sep="\n")


if __name__ == "__main__":
    main()
