"""Learns `data/reply_weights.tsv` from the tests' invented mails: `python -m benchmarks.reply_weights [--validate]`.

It is two logistic regressions on the same signs: whether a mail answers a job application, and if so, how.
"""

import argparse
import math
import random
import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from benchmarks.replies import report
from job_radar_crew.models import Mail
from job_radar_crew.sources.mail.replies import decide, signs_of_mail
from job_radar_crew.sources.mail.weights import BEFOREHAND, COLUMNS, TABLE, TENTHS, Weights, chances, length_of
from support.replies import alerts, replies_by_writer, sentences, short_replies

# The sorts of signs, weighed by leaving out writers. Any other counts 1.
EMPHASIS = {"pair": 0.95, "near": 0.55, "subject": 1.4, "from": 1.5, "topic": 1.3, "mail": 1.6}
SEEN_AT_LEAST = {"from": 14}  # or it learns first names. Any other sort: twice
SHORT_COUNTS = 0.35  # they are many, and alike
FILLED = 120  # mails of filler alone
PRIVATE_HOST = re.compile(r"@(?:post|mail|courrier)\.example\.org")  # stands for a private mail service
KEPT = 36_000  # signs, which make about 1 MB
APPLICATION_PENALTY, KIND_PENALTY = 0.003, 0.0015
STEPS, RATE, MOMENTUM = 150, 0.2, 0.9
# Rejection and invitation; what is left is a confirmation. A `reply` has signs of both.
SHARES = {"confirmation": (0, 0), "rejection": (1, 0), "interview": (0, 1), "reply": (0.5, 0.5), "other": (0, 0)}


class Example(NamedTuple):
    signs: set[str]
    kind: str
    counts: float = 1
    is_whole: bool = True  # loose sentences do not show what a mail is about


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--validate", action="store_true", help="write nothing; score each writer, left out in turn")
    writers, always = examples()
    if parser.parse_args().validate:
        for writer, mails in writers.items():
            weights = learn(always + [one for other in writers if other != writer for one in writers[other]])
            results = [(one.kind, decide(one.signs, chances(one.signs, weights))) for one in mails]
            print(writer, *report(results), sep="\n  ")
    else:
        weights = learn(always + [one for mails in writers.values() for one in mails])
        rows = [("sign", " ".join(COLUMNS)), *weights.items()]
        TABLE.write_text("".join(f"{sign}\t{row}\n" for sign, row in rows), "utf-8")


def examples() -> tuple[dict[str, list[Example]], list[Example]]:
    """Those of each writer, and those that are never left out."""
    writers = {writer: [_example(*one) for one in mails] for writer, mails in replies_by_writer().items()}
    always = [_example(kind, mail, SHORT_COUNTS) for kind, mail in short_replies()]
    always += [_example("other", mail) for mail in alerts()]
    lists, dice = sentences(), random.Random(0)
    padding, filler = lists.pop("any"), lists.pop("filler")
    frames = lists.pop("frames")
    others = lists.pop("other") + ["\n".join(dice.sample(filler, 1 + number % 12)) for number in range(FILLED)]
    always += [_of_lines("other", [dice.choice(frames).replace("|", f"\n{text}\n")]) for text in others]
    for kind, lines in lists.items():
        always += [_of_lines(kind, [line, *dice.sample(padding, count)]) for line in lines for count in (0, 2)]
    # Real mails go on after their point, with a footer or a word about the company.
    for kind, mail in short_replies()[::3]:
        text = "\n".join([mail.text, dice.choice(filler), dice.choice(padding)])
        always.append(_example(kind, mail.model_copy(update={"text": text}), SHORT_COUNTS))
    return writers, always


def _example(kind: str, mail: Mail, counts: float = 1) -> Example:
    sender = PRIVATE_HOST.sub("@gmail.com", mail.sender)
    return Example(signs_of_mail(mail.model_copy(update={"sender": sender})), kind, counts)


def _of_lines(kind: str, lines: list[str]) -> Example:
    mail = Mail(id="1", sender="", subject="", text="\n".join(lines))
    return Example(signs_of_mail(mail), kind, is_whole=kind == "other")


def learn(mails: list[Example]) -> Weights:
    """Twice: the second time with only the signs that weighed most."""
    seen = Counter(sign for mail in mails for sign in mail.signs)
    sizes = {
        sign: EMPHASIS.get(sign.partition(":")[0], 1) * math.log(len(mails) / seen[sign])
        for sign in sorted(seen)
        if seen[sign] >= SEEN_AT_LEAST.get(sign.partition(":")[0], 2)
    }
    first = dict(zip(sizes, np.abs(_fit(mails, sizes)).sum(axis=1), strict=True))
    sizes = {sign: sizes[sign] for sign in sorted(sorted(sizes, key=lambda sign: -first[sign])[:KEPT])}
    rows = np.rint(np.column_stack([list(sizes.values()), _fit(mails, sizes)]) * TENTHS).astype(int)
    return {sign: " ".join(map(str, row)) for sign, row in zip(sizes, rows.tolist(), strict=True)}


def _fit(mails: list[Example], sizes: dict[str, float]) -> np.ndarray:
    """For each sign, what it adds to the odds of an application, a rejection and an invitation."""
    about = [mail for mail in mails if mail.is_whole]
    replies = [mail for mail in mails if mail.kind != "other"]
    application = _regress(about, sizes, [(mail.kind != "other",) for mail in about], APPLICATION_PENALTY, BEFOREHAND)
    kind = _regress(replies, sizes, [SHARES[mail.kind] for mail in replies], KIND_PENALTY)
    return np.column_stack([application, kind])


def _regress(
    mails: list[Example], sizes: dict[str, float], shares: list[tuple[float, ...]], penalty: float, start: float = 0
) -> np.ndarray:
    """A weight for each sign and each class but one, which gets what the others leave. `start` is their log odds."""
    column, size = {sign: at for at, sign in enumerate(sizes)}, np.array(list(sizes.values()))
    known = [sorted(column[sign] for sign in mail.signs if sign in column) for mail in mails]
    lengths = np.array([length_of(size[own].tolist(), len(mail.signs)) for mail, own in zip(mails, known, strict=True)])
    # The matrix of mails and signs, as the places and values of what is not zero.
    rows, columns = np.repeat(range(len(mails)), list(map(len, known))), np.concatenate(known).astype(int)
    values, counts = size[columns] / lengths[rows], np.array([mail.counts for mail in mails])
    right = np.array([(1 - sum(share), *share) for share in shares]).T
    weights, speed = np.zeros((len(right), len(size))), np.zeros((len(right), len(size)))
    for _ in range(STEPS):
        odds = np.exp([np.bincount(rows, values * own[columns], len(mails)) for own in weights])
        odds[1:] *= math.exp(start)
        errors = counts * (right - odds / odds.sum(axis=0))
        slope = np.array([np.bincount(columns, values * own[rows], len(size)) for own in errors])
        speed = MOMENTUM * speed + RATE * (slope - penalty * weights)
        weights += speed
    return ((weights[1:] - weights[0]) * size).T


if __name__ == "__main__":
    main()
