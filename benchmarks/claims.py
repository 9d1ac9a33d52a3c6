"""How many false sentences the fact check catches, and how many true ones it faults.

    python -m benchmarks.claims [--show] [FOLDER ...]

A folder holds one applicant in each subfolder: cv.md, ad.md and sentences.tsv with `label` and `sentence`,
and perhaps a letter.txt that is true throughout.
"""

import argparse
import csv
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from job_radar_crew.guardrails.facts import check_facts
from job_radar_crew.language.sentences import split_sentences
from job_radar_crew.letters.evidence import Sources, label, lines_of
from job_radar_crew.models import Finding

CASES = Path(__file__).parent.parent / "tests" / "facts" / "cases"
TODAY = date(2027, 1, 4)


@dataclass(frozen=True)
class Outcome:
    applicant: str
    sentence: str
    true: bool
    reason: str  # empty if the sentence passed

    @property
    def right(self) -> bool:
        return self.true != bool(self.reason)


def sources_in(folder: Path) -> Sources:
    cv, ad = (lines_of((folder / name).read_text("utf-8")) for name in ("cv.md", "ad.md"))
    return Sources(label("C", cv), label("A", ad))


def letter_alarms(letter: Path) -> list[Finding]:
    return check_facts(split_sentences(letter.read_text("utf-8")), sources_in(letter.parent), TODAY)


def outcomes(folder: Path) -> Iterator[Outcome]:
    for table in sorted(folder.glob("*/sentences.tsv")):
        sources = sources_in(table.parent)
        for row in csv.DictReader(table.read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
            reason = "".join(finding.reason for finding in check_facts([row["sentence"]], sources, TODAY))
            yield Outcome(table.parent.name, row["sentence"], row["label"] == "true", reason)


def summary(results: list[Outcome]) -> str:
    false = [result.right for result in results if not result.true]
    true = [not result.right for result in results if result.true]
    return ", ".join(
        f"{name} {sum(hits)}/{len(hits)} ({sum(hits) / max(len(hits), 1):.1%})"
        for name, hits in (("caught", false), ("false alarms", true))
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path, default=sorted(CASES.iterdir()))
    parser.add_argument("--show", action="store_true", help="list the mistakes")
    options = parser.parse_args()
    for folder in options.folders:
        started = time.process_time()
        results = list(outcomes(folder))
        print(f"{folder.name}: {summary(results)}; {time.process_time() - started:.1f} s of CPU")
        if letters := sorted(folder.glob("*/letter.txt")):
            length = sum(len(split_sentences(letter.read_text("utf-8"))) for letter in letters)
            print(f"  {len(letters)} true letters: false alarms {sum(map(len, map(letter_alarms, letters)))}/{length}")
        for result in results:
            if options.show and not result.right:
                print(f"    {result.applicant}: {result.sentence} -> {result.reason or 'missed'}")


if __name__ == "__main__":
    main()
