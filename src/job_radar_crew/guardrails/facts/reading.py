"""A sentence taken apart: its words, its clauses, and whom each speaks of."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from job_radar_crew.guardrails.facts.vocabulary import meanings, roots
from job_radar_crew.guardrails.facts.words import Word

JOINTS = {"contrast", "link", "sub", "relative"}
MEANINGFUL = {"past", "not_past", "use", "worked", "experience", "gain", "level", "idiom", "terms", "brings", "asks"}
ARTICLES = {"the", "der", "die", "das", "le", "la", "l'", "les"}


class Stance(Enum):
    CLAIM = auto()  # "I led 15 people"
    EMPLOYER = auto()  # "your team of 15"
    WISH = auto()  # "I look forward to learning X"
    DENIAL = auto()  # "I have not used X yet"
    NEUTRAL = auto()  # "Good data needs care"


@dataclass
class Clause:
    start: int
    words: list[Word]
    language: str
    stance: Stance | None = None

    @cached_property
    def tags(self) -> frozenset[str]:
        return frozenset().union(*(word.tags for word in self.words))

    @cached_property
    def senses(self) -> frozenset[str]:
        return senses(self.words, self.language)

    @property
    def opening(self) -> frozenset[str]:
        """The tags of its first word, conjunction and article aside."""
        return next(
            (word.tags for word in self.words if not word.tags & JOINTS and word.key not in ARTICLES), frozenset()
        )

    def joined_by(self, *joints: str) -> bool:
        return not self.words[0].tags.isdisjoint(joints)


@dataclass
class Reading:
    """A sentence or source line, taken apart."""

    words: list[Word]
    language: str
    clause_at: list[Clause] = field(default_factory=list)  # for each word
    stance_at: list[Stance] = field(default_factory=list)

    @cached_property
    def tags(self) -> frozenset[str]:
        return frozenset().union(*(word.tags for word in self.words))

    @cached_property
    def senses(self) -> frozenset[str]:
        return senses(self.words, self.language)

    def tags_at(self, position: int) -> frozenset[str]:
        return self.words[position].tags if 0 <= position < len(self.words) else frozenset()

    def preceded_by(self, position: int, tag: str, within: int = 1) -> bool:
        return any(tag in self.tags_at(position - back) for back in range(1, within + 1))

    def claims(self, position: int) -> bool:
        return self.stance_at[position] is Stance.CLAIM


def is_content(word: Word) -> bool:
    return word.tags <= MEANINGFUL and word.text[0].isalpha() and len(word.text) > 1


def senses(words: Sequence[Word], language: str) -> frozenset[str]:
    """All by which the words may meet the same matter in other words or another language."""
    return meanings(words, language) | roots(filter(is_content, words))
