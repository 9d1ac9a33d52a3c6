"""Scores the reading of labelled ad pages."""

import json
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
