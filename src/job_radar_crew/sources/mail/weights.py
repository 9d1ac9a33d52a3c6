"""Weighs the signs in a mail against each other, with a table that was learned from invented replies."""

import csv
import math
from functools import cache

from job_radar_crew.language.tables import DATA
from job_radar_crew.models import MailKind

KINDS: tuple[MailKind, ...] = ("confirmation", "rejection", "interview", "other")
TABLE = DATA / "reply_weights.tsv"

# For each sign its size, by which a long mail is scaled down, and what it adds to each kind.
Weights = dict[str, list[float]]


@cache
def packaged() -> Weights:
    rows = csv.reader(TABLE.read_text("utf-8").splitlines()[1:], delimiter="\t")
    return {sign: [float(number) for number in numbers] for sign, *numbers in rows}


def chances(signs: set[str], weights: Weights | None = None) -> dict[MailKind, float]:
    """They add up to 1."""
    weights = weights or packaged()
    known = [weights[sign] for sign in signs if sign in weights]
    length = math.hypot(*(size for size, *_ in known)) or 1
    odds = [math.exp(sum(row[at] for row in known) / length) for at in range(1, len(KINDS) + 1)]
    return {kind: odd / sum(odds) for kind, odd in zip(KINDS, odds, strict=True)}
