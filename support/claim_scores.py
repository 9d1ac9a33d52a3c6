"""Scores the fact check on labelled sentences and letters."""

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


def labelled(folder: Path, cited: bool = False) -> Iterator[tuple[Sentence, dict[str, str]]]:
    """One applicant's sentences, each with its row of the table."""
    labels, lines = labels_in(folder), (folder / "sentences.tsv").read_text("utf-8-sig").splitlines()
    for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
        given = re.findall(r"[CA]\d+", row.get("cites") or "") if cited else []
        yield Sentence(text=row["sentence"], cites=[own for name in given for own in labels.get(name, [])]), row


def letter_in(folder: Path) -> list[Sentence]:
    letters = (letter.read_text("utf-8") for letter in folder.glob("letter.txt"))
    return [Sentence(text=text) for letter in letters for text in split_sentences(letter)]


def outcomes(folder: Path, cited: bool = False) -> Iterator[Outcome]:
    for table in sorted(folder.glob("*/sentences.tsv")):
        sources = sources_in(table.parent)
        for sentence, row in labelled(table.parent, cited):
            finding = next(iter(check_facts([sentence], sources, TODAY)), None)
            yield Outcome(table.parent.name, sentence.text, row["label"] == "true", row.get("kind", ""), finding)


def letter_outcomes(folder: Path) -> Iterator[Outcome]:
    for letter in sorted(folder.glob("*/letter.txt")):
        sentences = letter_in(letter.parent)
        found = {finding.quote: finding for finding in check_facts(sentences, sources_in(letter.parent), TODAY)}
        yield from (Outcome(letter.parent.name, one.text, True, "", found.get(one.text)) for one in sentences)


def count(results: list[Outcome], true: bool, *verdicts: str) -> int:
    return sum(result.true is true and result.verdict in verdicts for result in results)
