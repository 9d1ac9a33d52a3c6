"""Whatever the check finds, it can say, and no text makes it raise."""

import ast
import csv
import random
from pathlib import Path
from string import Formatter

import pytest

from job_radar_crew.guardrails import facts
from job_radar_crew.language.tables import table
from job_radar_crew.letters.evidence import label
from job_radar_crew.models import Sentence, Sources
from support.claim_scores import CASES, TODAY, sources_in

LANGUAGES = ("en", "de", "fr")
# The phrases that the code works out from a list's label: which lists, and those of them that can be proven.
FROM_LISTS = {"kinds[0].split()[0]": ("stronger", set()), "caveat.kind": ("weaker", {"helped"})}


def phrases_raised():
    """Every `Fault(...)` in the source: as a doubt unless it is always proven, and as a fact if it can be."""
    calls = [
        node
        for path in Path(facts.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Fault"
    ]
    for call in calls:
        phrase, proofs = call.args[0], [*call.args[3:4], *(one.value for one in call.keywords if one.arg == "proven")]
        for choice in [phrase.body, phrase.orelse] if isinstance(phrase, ast.IfExp) else [phrase]:
            if ast.unparse(choice) in FROM_LISTS:
                lists, provable = FROM_LISTS[ast.unparse(choice)]
                names = {name.split()[0] for name in table("facts/strength")[lists]} - {"mild"}
            else:
                names = provable = {ast.literal_eval(choice)}
            yield from provable if proofs else ()
            yield from (f"{name}_doubt" for name in names if list(map(ast.unparse, proofs)) != ["True"])


def test_every_fault_can_be_told_in_every_language():
    raised = {*phrases_raised(), "gap"}
    assert {"banned", "helped", "beyond_doubt", "functional_doubt"} <= raised
    for name in raised:
        for language in LANGUAGES:
            wording = table("phrases/facts")[name][language]
            assert {field for _, field, _, _ in Formatter().parse(wording)} <= {None, "said", "years"}


def spliced(chance, texts):
    first, second = (chance.choice(texts).split() for _ in range(2))
    words = first[: chance.randint(0, len(first))] + second[chance.randint(0, len(second)) :]
    if chance.random() < 0.2:
        chance.shuffle(words)
    return " ".join(words)


@pytest.mark.parametrize("seed", range(12))
def test_shuffled_and_spliced_cases_never_raise(seed):
    chance = random.Random(seed)
    folders = chance.sample(sorted(path.parent for path in CASES.glob("*/*/sentences.tsv")), 2)
    rows = [row for folder in folders for row in (folder / "sentences.tsv").read_text("utf-8-sig").splitlines()]
    texts = [max(row, key=len) for row in csv.reader(rows, delimiter="\t", quoting=csv.QUOTE_NONE) if row]
    own, other = map(sources_in, folders)
    lines = [*own.applicant.values(), *other.applicant.values()]
    kept = [line if chance.random() < 0.7 else spliced(chance, lines) for line in own.applicant.values()]
    for cv in (kept, chance.sample(lines, chance.randint(0, len(lines))), []):
        applicant = label("C", cv) | label("F", [spliced(chance, texts) for _ in range(chance.randint(0, 2))])
        sources = Sources(applicant, chance.choice([own.employer, other.employer, {}]), [spliced(chance, texts)])
        labels = [*applicant, "A1", "C999", "F9"]
        sentences = [
            Sentence(text=spliced(chance, texts + lines), cites=chance.sample(labels, chance.randint(0, 3)))
            for _ in range(25)
        ]
        job = [spliced(chance, lines) for _ in range(chance.randint(0, 3))]
        findings = facts.check_facts(sentences, sources, TODAY, job, chance.choice(LANGUAGES), chance.random() < 0.5)
        assert all(finding.reason for finding in findings)
