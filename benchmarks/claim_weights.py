"""Learns `data/facts/weights.tsv` from the tests' model-labelled cases: `python -m benchmarks.claim_weights`.

Each suspicion has odds, which are the product of its signs' factors, and a sentence's odds of being false are their
sum. The scores that it prints are for applicants who were left out of the learning in turn. The checks and word lists
were written with sight of most of them, so only a fresh set predicts anything.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from job_radar_crew.guardrails.facts import suspicions
from job_radar_crew.guardrails.facts.weighing import TABLE, signs_of
from support.claim_scores import CASES, TODAY, labelled, letter_in, sources_in

PLAIN = "inventions"  # its false sentences are mostly proven, so what is left of it is nearly all true
UNSEEN = 0.02  # the odds that a sentence is false in a way that no check sees
UNTUNED = "untuned"  # no check or word list was fitted to these, so they are the most like new text
SHARES = {PLAIN: 1, UNTUNED: 2}  # what a sentence counts for
DOUBTED = 0.17  # the share of their true sentences that may be stopped
PENALTY, STEPS, RATE, FOLDS = 3, 200, 0.12, 5


@dataclass
class Example:
    folder: Path
    false: bool
    cited: bool
    decided: bool  # by a proof, or by a doubt that needs no weighing
    signs: list[dict[str, float]]


def main() -> None:
    examples = [example for table in sorted(CASES.glob("*/*/sentences.tsv")) for example in examples_in(table.parent)]
    folders = list(dict.fromkeys(example.folder for example in examples))
    fold = np.array([folders.index(example.folder) % FOLDS for example in examples])
    sets = np.array([example.folder.parent.name for example in examples])
    false, cited, decided = (
        np.array([getattr(one, name) for one in examples]) for name in ("false", "cited", "decided")
    )
    counts = np.array([SHARES.get(name, 1) for name in sets]) * ~decided
    weights, odds = learn(examples, np.column_stack([counts * (fold != out) for out in range(FOLDS + 1)]))
    scores = np.where(decided, 99, np.log(odds[np.arange(len(examples)), fold]))
    lines = [np.quantile(scores[(sets == UNTUNED) & (cited == mode) & ~false], 1 - DOUBTED) for mode in (False, True)]
    weights["raised"] -= lines[0]
    weights["cites"] -= lines[1] - lines[0]
    stopped = scores > np.where(cited, lines[1], lines[0])
    for name, mode in dict.fromkeys(zip(sets, cited, strict=True)):
        shares = (stopped[(sets == name) & (cited == mode) & (false == label)].mean() for label in (True, False))
        print(name, "with" if mode else "without", "citations: stopped {:.1%} of false, {:.1%} of true".format(*shares))
    rows = (f"{sign}\t{weight:.2f}\n" for sign, weight in sorted(weights.items()) if abs(weight) >= 0.05)
    TABLE.write_text("".join(rows), "utf-8")


def examples_in(folder: Path) -> list[Example]:
    """Each sentence alone, with and without its citations, and the true letter as a whole."""
    texts = [([sentence], row["label"] == "false", False) for sentence, row in labelled(folder)]
    texts += [([one], row["label"] == "false", True) for one, row in labelled(folder, cited=True) if "cites" in row]
    sources, examples = sources_in(folder), []
    for sentences, false, cited in (*texts, (letter_in(folder), False, False)):
        for compared, faults in suspicions(sentences, sources, TODAY):
            decided = any(fault.proven or not fault.check for fault in faults)
            signs = [] if decided else signs_of(compared, faults)
            examples.append(Example(folder, false, cited, decided, signs))
    return examples


def learn(examples: list[Example], counts: np.ndarray) -> tuple[dict[str, float], np.ndarray]:
    """One fit for each column of `counts`, by Adam. Returns the last one's weights, and the odds by all of them."""
    rows = [signs for example in examples for signs in example.signs]
    owners = np.array([at for at, example in enumerate(examples) for _ in example.signs])
    names = sorted({sign for signs in rows for sign, size in signs.items() if size})
    sizes = np.array([[signs.get(name, 0) for name in names] for signs in rows], np.float32)
    false = np.array([[example.false] for example in examples])
    penalty = np.array([[0.1 if name.endswith("raised") else PENALTY] for name in names])
    weights = np.zeros((len(names), counts.shape[1]), np.float32)
    weights[names.index("raised")], speed, spread = -2, 0, 0
    for step in range(1, STEPS + 1):
        each, odds = np.exp(sizes @ weights), np.full(counts.shape, UNSEEN)
        np.add.at(odds, owners, each)
        errors = each * (counts * (odds / (1 + odds) - false) / odds)[owners]
        slope = sizes.T @ errors.astype(np.float32) + penalty * weights
        speed, spread = 0.9 * speed + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
        weights -= RATE * (1 - step / STEPS) * speed / (1 - 0.9**step) / (np.sqrt(spread / (1 - 0.99**step)) + 1e-6)
    return dict(zip(names, weights[:, -1].tolist(), strict=True)), odds - UNSEEN + 1e-9


if __name__ == "__main__":
    main()
