"""Learns `data/reply_weights.tsv` from the tests' invented replies: `python -m benchmarks.reply_weights`.

It is a logistic regression on the signs that `signs_in` finds. The score that it prints is for mails that were left out
of the learning in turn. The word lists were written with sight of those mails, so only a fresh set predicts anything.
"""

import math
from collections import Counter

import numpy as np

from benchmarks.replies import report
from job_radar_crew.sources.mail.replies import decide, signs_in
from job_radar_crew.sources.mail.weights import KINDS, TABLE, Weights, chances
from support.replies import labelled_replies

# What a sentence does counts for more than its words, which seldom come again.
EMPHASIS = {"act": 2.5, "mail": 3.0, "sign": 2.2, "both": 0.8}
SEEN_AT_LEAST = {"both": 6}  # any other sign: twice
PENALTY, STEPS, RATE, MOMENTUM = 0.005, 300, 0.1, 0.9
FOLDS = 5

Example = tuple[set[str], str]


def main() -> None:
    examples = [(signs_in(mail), kind) for kind, mail in labelled_replies() if kind in KINDS]
    results = []
    for fold in range(FOLDS):
        weights = learn([example for at, example in enumerate(examples) if at % FOLDS != fold])
        results += [(kind, decide(signs, chances(signs, weights))) for signs, kind in examples[fold::FOLDS]]
    print(*report(results), sep="\n")
    rows = ["\t".join([sign, *(f"{number:.1f}" for number in row)]) for sign, row in learn(examples).items()]
    TABLE.write_text("\n".join(["\t".join(["sign", "size", *KINDS]), *rows, ""]), "utf-8")


def learn(examples: list[Example]) -> Weights:
    seen = Counter(sign for signs, _ in examples for sign in signs)
    kept = sorted(sign for sign, count in seen.items() if count >= SEEN_AT_LEAST.get(sign.partition(":")[0], 2))
    column = {sign: at for at, sign in enumerate(kept)}
    sizes = np.array([EMPHASIS.get(sign.partition(":")[0], 1) * math.log(len(examples) / seen[sign]) for sign in kept])
    mails = np.zeros((len(examples), len(kept)))
    for at, (signs, _) in enumerate(examples):
        mails[at, [column[sign] for sign in signs if sign in column]] = 1
    mails *= sizes
    mails /= np.linalg.norm(mails, axis=1, keepdims=True)
    right = np.eye(len(KINDS))[[KINDS.index(kind) for _, kind in examples]]
    # There are fewer mails than signs, so each mail's share in the weights is what is learned.
    alike, shares, speed = mails @ mails.T, np.zeros_like(right), np.zeros_like(right)
    for _ in range(STEPS):
        odds = np.exp(alike @ shares)
        speed = MOMENTUM * speed + RATE * (right - odds / odds.sum(axis=1, keepdims=True) - PENALTY * shares)
        shares += speed
    return dict(zip(kept, np.column_stack([sizes, mails.T @ shares * sizes[:, None]]).tolist(), strict=True))


if __name__ == "__main__":
    main()
