"""Weighs the signs in a mail against each other, with a table that was learned from invented mails."""

import math
from functools import cache
from typing import NamedTuple

from job_radar_crew.language.tables import DATA

TABLE = DATA / "reply_weights.tsv"
COLUMNS = ("size", "application", "rejection", "interview")
TENTHS = 10  # the table holds whole numbers
# Without this, the two words that it knows of a mail in another language would weigh as much as a whole mail.
UNKNOWN_SIZE = 2.0
SHORTEST = 40  # signs that every mail is taken to have, so that a name alone decides nothing
BEFOREHAND = -2.0  # the log odds that a mail answers an application, before any sign: most mail does not

# For each sign its size, by which a long mail is scaled down, and what it adds to each of the odds.
# A row stays text until a mail has its sign.
Weights = dict[str, str]


class Chances(NamedTuple):
    """That a mail answers a job application at all, and if so, of which kind it is. The last three add up to 1."""

    application: float
    confirmation: float
    rejection: float
    interview: float


@cache
def packaged() -> Weights:
    return dict(line.split("\t", 1) for line in TABLE.read_text("utf-8").splitlines()[1:])


def chances(signs: set[str], weights: Weights | None = None) -> Chances:
    weights = weights or packaged()
    known = [[int(number) / TENTHS for number in weights[sign].split()] for sign in signs if sign in weights]
    length = length_of([size for size, *_ in known], len(signs))
    application, rejection, interview = (math.exp(sum(row[at] for row in known) / length) for at in (1, 2, 3))
    application *= math.exp(BEFOREHAND)
    total = 1 + rejection + interview
    return Chances(application / (1 + application), 1 / total, rejection / total, interview / total)


def length_of(known_sizes: list[float], signs: int) -> float:
    return math.hypot(*known_sizes, UNKNOWN_SIZE * math.sqrt(signs - len(known_sizes) + SHORTEST))
