"""How many false sentences the fact check faults or doubts, and how many true ones.

    python -m benchmarks.claims [--show] [FOLDER ...]

A folder holds one applicant in each subfolder: cv.md, ad.md and sentences.tsv, and perhaps a letter.txt that is true
throughout. The table's columns are `label` (true or false), `sentence`, and perhaps `kind` and `cites`. In `cites`,
C1 is the first line of the CV that is not empty, and A1 that of the ad.
"""

import argparse
from pathlib import Path

from support.claim_scores import CASES, Outcome, count, letter_outcomes, outcomes


def summary(results: list[Outcome]) -> str:
    def share(true: bool, *verdicts: str) -> str:
        hits, total = count(results, true, *verdicts), sum(result.true is true for result in results)
        return f"{hits}/{total} ({hits / max(total, 1):.1%})"

    of_false = f"false: faulted or doubted {share(False, 'fact', 'doubt')}, faulted {share(False, 'fact')}; "
    has_false = not all(result.true for result in results)
    return f"{of_false * has_false}true: faulted {share(True, 'fact')}, doubted {share(True, 'doubt')}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path, default=sorted(CASES.iterdir()))
    parser.add_argument("--show", action="store_true", help="list the false sentences missed and the true ones stopped")
    options = parser.parse_args()
    for folder in options.folders:
        has_cites = any("\tcites\t" in table.read_text("utf-8") for table in folder.glob("*/sentences.tsv"))
        runs = {
            "with citations": list(outcomes(folder, cited=True)) if has_cites else [],
            "without citations": list(outcomes(folder)),
            "whole true letters": list(letter_outcomes(folder)),
        }
        for name, results in runs.items():
            if results:
                print(f"{folder.name}, {name}: {summary(results)}")
            for result in results:
                if options.show and result.true == bool(result.finding):
                    reason = result.finding.reason if result.finding else result.kind
                    print(f"    {result.verdict} {result.applicant}: {result.sentence} -> {reason}")


if __name__ == "__main__":
    main()
