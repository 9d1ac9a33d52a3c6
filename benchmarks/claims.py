"""How many false sentences the fact check faults or doubts, and how many true ones.

    python -m benchmarks.claims [--show] [FOLDER ...]

A folder holds one applicant in each subfolder: cv.md, ad.md and sentences.tsv, and perhaps a letter.txt that is true
throughout. The table's columns are `label` (true or false), `sentence`, and perhaps `kind` and `cites`. In `cites`,
C1 is the first line of the CV that is not empty, and A1 that of the ad.
"""

import argparse
import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from job_radar_crew.guardrails.facts import check_facts
from job_radar_crew.language.sentences import split_sentences
from job_radar_crew.letters.evidence import label, lines_of
from job_radar_crew.models import Finding, Sentence, Sources

CASES = Path(__file__).parent.parent / "tests" / "facts" / "cases"
TODAY = date(2027, 1, 2)


@dataclass(frozen=True)
class Outcome:
    applicant: str
    sentence: str
    true: bool
    kind: str
    finding: Finding | None

    @property
    def verdict(self) -> str:
        return self.finding.kind if self.finding else "passed"


def sources_in(folder: Path) -> Sources:
    cv, ad = (lines_of((folder / name).read_text("utf-8")) for name in ("cv.md", "ad.md"))
    return Sources(label("C", cv), label("A", ad))


def labels_in(folder: Path) -> dict[str, list[str]]:
    """The product's labels for each of the table's. It cites a long line sentence by sentence."""
    labels = {}
    for prefix, name in (("C", "cv.md"), ("A", "ad.md")):
        count = 0
        for number, line in enumerate(filter(str.strip, (folder / name).read_text("utf-8").splitlines()), 1):
            parts = len(lines_of(line))
            labels[f"{prefix}{number}"] = [f"{prefix}{count + part + 1}" for part in range(parts)]
            count += parts
    return labels


def outcomes(folder: Path, cited: bool = False) -> Iterator[Outcome]:
    for table in sorted(folder.glob("*/sentences.tsv")):
        sources, labels = sources_in(table.parent), labels_in(table.parent)
        for row in csv.DictReader(table.read_text("utf-8-sig").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
            given = re.findall(r"[CA]\d+", row.get("cites") or "") if cited else []
            sentence = Sentence(text=row["sentence"], cites=[own for name in given for own in labels.get(name, [])])
            finding = next(iter(check_facts([sentence], sources, TODAY)), None)
            yield Outcome(table.parent.name, sentence.text, row["label"] == "true", row.get("kind", ""), finding)


def letter_outcomes(folder: Path) -> Iterator[Outcome]:
    for letter in sorted(folder.glob("*/letter.txt")):
        sentences = [Sentence(text=text) for text in split_sentences(letter.read_text("utf-8"))]
        found = {finding.quote: finding for finding in check_facts(sentences, sources_in(letter.parent), TODAY)}
        yield from (Outcome(letter.parent.name, one.text, True, "", found.get(one.text)) for one in sentences)


def count(results: list[Outcome], true: bool, *verdicts: str) -> int:
    return sum(result.true is true and result.verdict in verdicts for result in results)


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
