"""Decides which suspicions are worth a doubt, by weights that `benchmarks.claim_weights` learns from the cases."""

import math
from functools import cache

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.words import Stance
from job_radar_crew.language.tables import DATA

TABLE = DATA / "facts" / "weights.tsv"
MINOR = 0.2  # a suspicion with less than this share of the strongest one's odds is not told


@cache
def _weights() -> dict[str, float]:
    return {sign: float(weight) for sign, weight in (row.split("\t") for row in TABLE.read_text("utf-8").splitlines())}


def doubts(compared: Comparison, faults: list[Fault]) -> list[Fault]:
    """Those that need no weighing, then the strongest others if their odds add up to more than even."""
    slight, weights = [fault for fault in faults if fault.check], _weights()
    rows = (signs.items() for signs in signs_of(compared, slight))
    # fsum, so that a verdict does not depend on the order of a set.
    each = (math.exp(math.fsum(weights.get(sign, 0) * size for sign, size in row)) for row in rows)
    ranked = sorted(zip(each, slight, strict=True), key=lambda pair: -pair[0])
    strong = [fault for odds, fault in ranked if odds >= MINOR * ranked[0][0]]
    return [fault for fault in faults if not fault.check] + strong * (sum(odds for odds, _ in ranked) > 1)


def signs_of(compared: Comparison, faults: list[Fault]) -> list[dict[str, float]]:
    """What speaks for or against each suspicion, each sign with its size."""
    shared = _signs_of_sentence(compared) if faults else {}
    return [_signs_of_fault(compared, fault) | shared for fault in faults]


def _signs_of_fault(compared: Comparison, fault: Fault) -> dict[str, float]:
    """Most count for all checks and again for its own."""
    line, word, bearing = fault.line, fault.word, compared.cv.bearing
    signs = {"raised": 1, "closeness": min(compared.closeness(line) / 3, 1) if line else 0}
    signs |= {"main_line": line is compared.main, "uncited": bool(compared.cited) and line not in compared.cited}
    if word:
        signs |= {"in_lines": any(own in compared.lines for own in bearing(word)), "in_cv": bool(bearing(word))}
        signs |= {"in_ad": bool(compared.ad.bearing(word)), "claimed": word.stance is Stance.CLAIM}
    own = {name: size if isinstance(size, float) else bool(size) for name, size in fault.signs.items()}
    signs |= {f"{fault.check}: {name}": size for name, size in (signs | own).items()}
    return signs | {f"asks {fault.phrase}": 1}


def _signs_of_sentence(compared: Comparison) -> dict[str, float]:
    sentence, bearing = compared.sentence, compared.cv.bearing
    signs = {f"says {tag}": 1 for tag in sentence.tags} | {"cites_only_ad": compared.cites_only_ad}
    signs |= {f"has {own.stance.name.lower()}": 1 for own in sentence.words}
    signs |= {"number_in_cv": any(compared.cv.sources(number, []) for number in compared.numbers)}
    signs |= {"cites": bool(compared.cited), "translated": sentence.language != compared.cv.language}
    signs |= {f"is {name}": bool(sentence.found(f"strength.{name}")) for name in ("weaker", "softer")}
    # A sentence in words of its own raises many suspicions, and may keep a caveat in a way that no list knows.
    own_words = [word for word in sentence.words if word.has_content and not {*bearing(word)} & {*compared.context}]
    return signs | {"own_words": min(len(own_words), 8) / 4}
