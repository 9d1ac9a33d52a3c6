"""Decides which lines a job's CV shows, and in which order: by the match's evidence first, then by the ad's words.

Nothing is read or stored here.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from job_radar_crew.language.lists import pattern, vocabulary
from job_radar_crew.language.words import phrase, words
from job_radar_crew.tailoring.markup import spans_of, text_of
from job_radar_crew.tailoring.outline import CvSection, OwnLine

Mark = Literal["pin", "drop"]
Why = Literal["dropped", "banned", "not_customary", "less_relevant"]

ROOM = (6, 5, 3)  # bullet points for the latest post, the one before, and each older one
SHORT_CV = 350  # words; a CV of about a page has room for all its lines

ROOT = 6  # letters, in which "forecasts" meets "forecasting" and "Migration" meets "migrated"
SHORTEST_WORD = 5  # a shorter one counts only if it is written like a name: SQL, Java
FIGURE = 0.6  # what it adds that a line has one, as a result that can be counted says more than a duty
SAME_LINE = 0.6  # the share of its words that a line keeps through an edit
TRANSLATED = 0.3  # likewise, through a translation, which keeps names and numbers


@dataclass(frozen=True)
class Wishes:
    """What speaks for or against each line, by its id."""

    marks: dict[str, Mark] = field(default_factory=dict)
    evidence: dict[str, int] = field(default_factory=dict)  # how many of the ad's needs it meets
    cited: frozenset[str] = frozenset()  # by the letter, whose reader will look for it
    shared: dict[str, float] = field(default_factory=dict)  # the weight of its words in the ad
    personal: frozenset[str] = frozenset()  # the kinds of personal detail that are customary
    bans: frozenset[str] = frozenset()  # as `phrase` gives them
    tailored: bool = True


@dataclass
class Selected:
    sections: list[CvSection] = field(default_factory=list)
    moved_up: list[OwnLine] = field(default_factory=list)
    left_out: dict[OwnLine, Why] = field(default_factory=dict)


def select(outline: list[CvSection], wishes: Wishes) -> Selected:
    lines = [line for section in outline for line in section.lines]
    selected = Selected(left_out={line: why for line in lines if (why := _ruled_out(line, wishes))})
    is_long = sum(len(line.text.split()) for line in lines) > SHORT_CV
    for section in outline:
        shown: list[OwnLine] = []
        years = sorted({line.year for line in section.lines if line.movable}, reverse=True)
        for run in section.runs:
            kept = [line for line in run if line not in selected.left_out]
            if run[0].movable:
                trims = wishes.tailored and is_long and section.kind != "skills"
                room = ROOM[min(years.index(run[0].year), len(ROOM) - 1)] if trims else len(run)
                kept = _best_first(kept, room, wishes, selected)
            shown += kept
        if shown or not section.title or not section.lines:
            selected.sections.append(CvSection(section.title, section.kind, shown))
    selected.left_out = {line: selected.left_out[line] for line in lines if line in selected.left_out}
    return selected


def _ruled_out(line: OwnLine, wishes: Wishes) -> Why | None:
    if line.essential or wishes.marks.get(line.id) == "pin":
        return None
    if wishes.marks.get(line.id) == "drop":
        return "dropped"
    if phrase(line.text) in wishes.bans:
        return "banned"
    return "not_customary" if line.personal and line.personal not in wishes.personal else None


def _best_first(run: list[OwnLine], room: int, wishes: Wishes, selected: Selected) -> list[OwnLine]:
    def weight(line: OwnLine) -> tuple[bool, int, bool, float]:
        is_pinned = wishes.marks.get(line.id) == "pin"
        if not wishes.tailored:
            return is_pinned, 0, False, 0
        # Rounded, so that a chance word does not upset the order which the applicant chose.
        return is_pinned, wishes.evidence.get(line.id, 0), line.id in wishes.cited, int(wishes.shared.get(line.id, 0))

    kept: list[OwnLine] = []
    for group in sorted(_groups(run), key=lambda group: max(map(weight, group)), reverse=True):
        if len(kept) < room or any(any(weight(line)[:3]) for line in group):
            kept += group
        else:
            selected.left_out |= dict.fromkeys(group, "less_relevant")
    as_written = [line for line in run if line in kept]
    selected.moved_up += [line for place, line in enumerate(kept) if place < as_written.index(line)]
    return kept


def _groups(run: list[OwnLine]) -> list[list[OwnLine]]:
    """A line such as "Built on that forecast" makes sense only below the one that it refers to."""
    groups: list[list[OwnLine]] = []
    for line in run:
        if groups and pattern("cv.refers_back").search(line.text):
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups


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


_phrase = lru_cache(2048)(phrase)  # each line of the CV is compared with every citation


def lines_quoted(quotes: Iterable[str], lines: list[OwnLine]) -> list[OwnLine]:
    """The lines that a match or a letter cited. A quote may be one sentence of a line, or older than an edit."""
    said = {line: _phrase(line.text) for line in lines}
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
