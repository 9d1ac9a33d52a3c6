"""How much each line of a CV bears on one job: by the match's evidence first, then by the ad's words."""

import math
import re
from collections import Counter
from collections.abc import Iterable

from job_radar_crew.language.lists import vocabulary
from job_radar_crew.language.words import phrase, words
from job_radar_crew.tailoring.markup import spans_of, text_of
from job_radar_crew.tailoring.outline import OwnLine

ROOT = 6  # letters, in which "forecasts" meets "forecasting" and "Migration" meets "migrated"
SHORTEST_WORD = 5  # a shorter one counts only if it is written like a name: SQL, Java
FIGURE = 0.6  # what it adds that a line has one, as a result that can be counted says more than a duty
SAME_LINE = 0.6  # the share of its words that a line keeps through an edit
TRANSLATED = 0.3  # likewise, through a translation, which keeps names and numbers


def roots_of(text: str) -> set[str]:
    names = {word for found in re.findall(r"(?<=[\w,:] )[A-Z][\w+#]*|\b[A-Z]{2}\w*", text) for word in words(found)}
    telling = (word for word in words(text) if len(word) >= SHORTEST_WORD or word in names or word[0].isdigit())
    return {re.sub("[kz]", "c", word)[:ROOT] for word in telling if word not in vocabulary("cv.general")}


def shared_with(ad: str, lines: list[OwnLine]) -> dict[str, float]:
    """By line, the weight of the words that it shares with the ad. A word that is all over the CV weighs little."""
    wanted = {root for root in roots_of(ad) if not root.isdigit()}
    roots = {line.id: roots_of(line.text) for line in lines}
    spread = Counter(root for found in roots.values() for root in found)

    def weight(found: set[str]) -> float:
        shared = math.fsum(math.log(1 + len(lines) / spread[root]) for root in found & wanted)
        return shared / math.sqrt(len(found) + 4) + FIGURE * any(map(str.isdigit, found))

    return {name: weight(found) for name, found in roots.items()}


def lines_quoted(quotes: Iterable[str], lines: list[OwnLine]) -> list[OwnLine]:
    """The lines that a match or a letter cited. A quote may be one sentence of a line, or older than an edit."""
    said = {line: phrase(line.text) for line in lines}
    found: list[OwnLine] = []
    for quote in quotes:
        text = text_of(spans_of(quote))
        wanted = phrase(text)
        same = [line for line in lines if said[line] == wanted]
        found += same or [line for line in lines if f" {wanted} " in f" {said[line]} "] or _like(text, lines, SAME_LINE)
    return list(dict.fromkeys(found))


def counterparts(originals: list[OwnLine], translated: list[OwnLine]) -> dict[str, list[OwnLine]]:
    """For each line of cv.md the one in a translated CV: by its place, if the two are built alike."""
    if [(line.kind, line.year) for line in originals] == [(line.kind, line.year) for line in translated]:
        return {line.id: [other] for line, other in zip(originals, translated, strict=True)}
    return {
        line.id: _like(line.text, [other for other in translated if other.year == line.year] or translated, TRANSLATED)
        for line in originals
    }


def _like(text: str, lines: list[OwnLine], least: float) -> list[OwnLine]:
    roots = roots_of(text)
    shares = {line: len(roots & roots_of(line.text)) / max(len(roots), 1) for line in lines}
    best = max(lines, key=shares.__getitem__, default=None)
    return [best] if best and shares[best] >= least else []
