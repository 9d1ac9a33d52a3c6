"""One sentence beside the lines that it rests on: those that it cites, and for the rest the nearest ones."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product

from job_radar_crew.guardrails.facts.document import Document, Line, Post
from job_radar_crew.guardrails.facts.quantities import quantities
from job_radar_crew.guardrails.facts.reading import STRONGER, Reading
from job_radar_crew.guardrails.facts.words import Stance, Word
from job_radar_crew.language.legal_forms import is_legal_form
from job_radar_crew.language.places import gazetteer

AS_NEAR = 0.7  # of the nearest line's closeness, for another to count as a source of an uncited sentence too
MOST_LINES = 4  # that are looked for beyond the cited ones


@dataclass(eq=False)
class Fault:
    """A phrase of `data/phrases/facts.yaml` with its values. It is proven, a doubt, or one to be `weighed` first."""

    phrase: str
    said: str = ""
    line: Line | None = None
    proven: bool = False
    years: float = 0
    check: str = ""
    signs: Mapping[str, object] = field(default_factory=dict)
    word: Word | None = None

    def weighed(self, check: str, word: Word | None = None, /, **signs: object) -> "Fault":
        """With the sentence's word that it is about, and what its check has seen for and against it."""
        return replace(self, check=check, word=word, signs=signs)


class Comparison:
    def __init__(self, sentence: Reading, cites: Sequence[str], cv: Document, ad: Document) -> None:
        self.sentence, self.cv, self.ad = sentence, cv, ad
        self.numbers = quantities(sentence)
        counted = {word for number in self.numbers for word in number.words}
        self.claimed = [word for word in sentence.checkable(Stance.CLAIM) if word not in counted]
        # "Led" or "daily" must not choose the line by which it is then judged.
        weighty, remarked = sentence.listed(STRONGER), sentence.checkable(Stance.REMARK)
        anchors = [word for word in self.claimed or remarked if word not in weighty]
        self.anchors = anchors if anchors or self.numbers or cites else self.claimed
        self._weights: dict[Line, dict[Word, float]] = defaultdict(dict)
        for word in self.anchors:
            for line in cv.bearing(word):
                self._weights[line][word] = len(cv.bearing(word)) ** -0.5
        for number in self.numbers:
            for _, line in cv.sources(number, []):
                # A small number recurs by chance, in a line that has nothing else in common.
                is_telling = number.value > (4 if line in self._weights else 12)
                self._weights[line][number.first] = 1.5 if is_telling else 0.7
        # The 4 of "Level 4" counts nothing, but it tells one line from another.
        self.codes = [word for word in sentence.having(Stance.CLAIM) if word.is_number and word not in counted]
        for word, line in product(self.codes, cv.lines):
            if {word.key, word.before.key} <= line.keys:
                self._weights[line][word] = 1
        self.cited = [line for line in cv.lines if line.label in cites]
        self.cites_only_ad = bool(cites) and not self.cited
        self.lines = sorted(self._with_nearest(self.cited), key=self.closeness, reverse=True)
        nearest = [line for line in self.lines if self.closeness(line) >= AS_NEAR * self.closeness(self.lines[0])]
        self.core = [line for line in self.lines if line in self.cited] or nearest
        self.main = next(iter(self.core), None)
        self.context = [own for line in self.lines for own in line.in_context]

    def closeness(self, line: Line, among: Sequence[Word] | None = None) -> float:
        """How much of the sentence, or of some of its words, a line accounts for. A rare word counts more."""
        weights = self._weights.get(line, {})
        return sum(weights.values() if among is None else (weights.get(word, 0) for word in among))

    @cached_property
    def named_posts(self) -> list[Post]:
        """The jobs that the sentence names by their employer, place or title, or as the current or last one."""
        keys = {word.key for word in self.claimed if self._names_a_post(word)}
        named = {job: keys & job.keys for job in self.cv.jobs if keys & job.keys}
        if not named and (self.sentence.tags >= {"now", "past", "own"} or "latest" in self.sentence.tags):
            return [job for job in self.cv.jobs if job.end == max(own.end for own in self.cv.jobs)]
        # Of "Tarn Retail" and "Tarn Foods", the first word names both.
        return [job for job, own in named.items() if not any(own < other for other in named.values())]

    def employers_in(self, clause: Sequence[Word]) -> list[Post]:
        """Those of the named jobs whose employer this clause names: "at Acme"."""
        keys = {word.key for word in clause if word.capitalised and word.follows("at", within=3)}
        return [post for post in self.named_posts if any(key not in gazetteer() for key in post.keys & keys)]

    def _with_nearest(self, cited: list[Line]) -> list[Line]:
        """Line by line, the one that accounts for most of what is left."""
        chosen, left = list(cited), self.sentence.words
        for _ in range(MOST_LINES):
            left = [word for word in left if not any(self.closeness(line, [word]) for line in chosen)]
            ranks = {line: (self.closeness(line, left), line.post in self.named_posts) for line in self.cv.lines}
            chosen += [line for line in sorted(ranks, key=ranks.__getitem__, reverse=True)[:1] if ranks[line][0]]
        return chosen

    def _names_a_post(self, word: Word) -> bool:
        only_in_headings = all(line.is_heading for line in self.cv.lines if line.post and word.key in line.keys)
        is_name = word.capitalised and (not word.is_ordinary or word.follows("at", within=2))
        is_title = word.follows("as", within=2)
        return is_title or (only_in_headings and is_name and not is_legal_form(word.text))
