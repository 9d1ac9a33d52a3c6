"""Cuts text into words and finds the entries of the word lists in it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from job_radar_crew.language.amounts import NUMBER
from job_radar_crew.language.dates import month_number
from job_radar_crew.language.sentences import CITATION
from job_radar_crew.language.tables import table
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import phrase

# What may follow a number with no space, as in "900K". Anything else makes it part of a word, as in "3D".
GLUED = r"k|mm?|mn|bn?|mio|mrd|x|h|t|kg|km|kwp?|mw|m2|chf|eur|er(?=-(?:Team|Gruppe))|köpfig\w*|jährig\w*"
# Citations, addresses, phone numbers and times of day are passed over. "(C1)" is the level of a language.
WORD = re.compile(
    rf"""
      (?P<skip>(?!\([AC][12]\))(?-x:{CITATION})
        | (?:https?://|www\.)\S+ | (?<![\w.+-])[\w.+\\-]++@\S+
        | (?<![\w.-])(?:[\w-]++\.){{1,4}}(?:com|org|ch|de|fr|at|uk|io|dev|eu|me|example)\b\S*
        | \+\d[\d ()/-]{{7,20}} | \b0\d{{1,4}}(?:[ /]\d{{2,8}}){{2,4}}\b | \b\d{{3}}\)?[ .-]\d{{3}}[.-]\d{{4}}\b
        | \b\d{{1,2}}(?::\d\d?|(?:[.:]\d\d)?\ ?(?:[ap]\.m\.|pm|(?<!\ )am|Uhr|o'clock))(?!\w))
    | (?P<number>(?-x:{NUMBER}))(?=(?i:{GLUED})?(?![^\W_]))
    | n't\b | \b(?i:[cdjlmnst]|qu|jusqu|lorsqu|puisqu)' | (?i:aujourd'hui) | (?<![\s(])'(?:d|ll|ve|m|s|re)\b
    | (?:Ph|Ed|[BMJ]|LL)\.(?:B\.A|Sc|Eng|Ed|[ABDMS])\b | (?<!\w)\.(?i:net)\b | [A-Z]&[A-Z]\b
    | [^\W_]+?(?=n't\b) | [^\W_]++(?:\+\+|\#|\.(?i:js|net)\b)? | [%€$£]
    """,
    re.VERBOSE,
)
PLAIN = str.maketrans(dict.fromkeys("’‘ʼ´`", "'") | dict.fromkeys("‐‑", "-") | {"*": "", "ß": "ss", "²": "2"})
# The tags that leave a word its content. All others mark small words.
MEANINGFUL = {"past", "not_past", "use", "worked", "experience", "gain", "level", "idiom", "terms", "stative"}
# The letters that every match of an entry must hold, and whether others may come before them.
LITERAL = re.compile(r"^(?:\(\?-i:)?(\\w[*+])?((?:\w(?![?*]))*)")


class Stance(Enum):
    CLAIM = auto()  # "I led 15 people"
    EMPLOYER = auto()  # "your team of 15"
    WISH = auto()  # "I look forward to learning X"
    DENIAL = auto()  # "I have not used X yet"
    REMARK = auto()  # "Good data needs care"


class Clause(list["Word"]):
    @cached_property
    def tags(self) -> frozenset[str]:
        return tags_of(self)


@dataclass(eq=False, slots=True)
class Word:
    """A word in its sentence. `Reading` fills in its tags, senses, clause and stance."""

    text: str
    key: str  # the form in which spellings are compared
    place: int  # its number in the sentence
    start: int  # in characters
    gap: str  # what stands between the word before and this one
    is_number: bool = False
    sentence: Sequence["Word"] = field(default=(), repr=False)
    clause: Clause = field(default_factory=Clause, repr=False)
    tags: frozenset[str] = frozenset()  # the lists of its language that hold it
    senses: frozenset[str] = frozenset()
    stance: Stance = Stance.REMARK

    @property
    def before(self) -> "Word":
        return self.sentence[self.place - 1] if self.place > 0 else NO_WORD

    @property
    def after(self) -> "Word":
        return self.sentence[self.place + 1] if self.place + 1 < len(self.sentence) else NO_WORD

    def follows(self, tag: str, within: int = 1) -> bool:
        """One of so many words before it has this tag."""
        return any(tag in word.tags for word in self.sentence[max(0, self.place - within) : self.place])

    @property
    def capitalised(self) -> bool:
        return self.text[:1].isupper()

    @property
    def is_ordinary(self) -> bool:
        """A word list knows what it means."""
        return any(not sense.startswith("~") for sense in self.senses)

    @property
    def has_content(self) -> bool:
        """It is no number, sign or small word."""
        return self.tags <= MEANINGFUL and self.text[:1].isalpha() and (len(self.text) > 2 or self.capitalised)

    @property
    def is_checkable(self) -> bool:
        """It says something that a CV could bear out or not."""
        is_frame = "neutral" in self.senses or self.tags & {"terms", "level", "stative", "idiom"}
        return self.has_content and not is_frame and not (len(self.text) > 3 and month_number(self.text))

    @property
    def follows_closely(self) -> bool:
        """No punctuation parts it from the word before."""
        return self.gap in ("", " ", "-")


NO_WORD = Word("", "", -1, 0, ".")  # stands before the first word and after the last


def tags_of(words: Iterable[Word]) -> frozenset[str]:
    return frozenset().union(*(word.tags for word in words))


def plain(text: str) -> str:
    return clean(text.translate(PLAIN))


@lru_cache(maxsize=1 << 16)
def key_of(text: str) -> str:
    return phrase(text).replace(" ", "") or text


def words_of(text: str) -> list[Word]:
    """The words, numbers and currency signs of a text that is `plain`."""
    words: list[Word] = []
    end, gap = 0, ""
    for found in WORD.finditer(text):
        gap, end = gap + text[end : found.start()], found.end()
        if not found["skip"]:
            words.append(Word(found[0], key_of(found[0]), len(words), found.start(), gap, bool(found["number"]), words))
            gap = ""
    return words


def text_of(words: Sequence[Word]) -> str:
    """As they are written, with a space where words between them are left out."""
    gaps = (word.gap if word.place == last.place + 1 else " " for last, word in pairwise(words))
    return "".join(gap + word.text for gap, word in zip(("", *gaps), words, strict=False))


class Occurrence(NamedTuple):
    """An entry of a word list in a text, with the labels of the lists that have it."""

    labels: list[str]
    words: list[Word]

    @property
    def label(self) -> str:
        return self.labels[0]

    @property
    def first(self) -> Word:
        return self.words[0]


class Lexicon:
    """Word lists by label. Compiling all their entries would take longer than a check, so each waits for its word."""

    def __init__(self, lists: dict[str, str]) -> None:
        self._starting: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._holding: list[tuple[str, str, str]] = []
        for label, entries in lists.items():
            for entry in entries.split():
                anything_before, letters = LITERAL.findall(entry)[0]
                if anything_before:
                    self._holding.append((letters.lower(), entry, str(label)))
                else:
                    self._starting[letters.lower()].append((entry, str(label)))
        self._candidates = lru_cache(maxsize=1 << 13)(self._entries_for)

    def find(self, text: str, words: list[Word]) -> Iterator[Occurrence]:
        """The longest entry wins, which is how "not only" overrules "not"."""
        reached = 0
        for word in words:
            if word.start < reached:
                continue
            tried = ((pattern.match(text, word.start), label) for pattern, label in self._candidates(word.text.lower()))
            if hits := [(found.end(), label) for found, label in tried if found]:
                reached = max(hits)[0]
                covered = [other for other in words[word.place : word.place + 8] if other.start < reached]
                yield Occurrence(list(dict.fromkeys(label for end, label in hits if end == reached)), covered)

    def _entries_for(self, text: str) -> list[tuple[re.Pattern[str], str]]:
        entries = [entry for size in range(min(len(text), 40) + 1) for entry in self._starting.get(text[:size], ())]
        entries += [(entry, label) for letters, entry, label in self._holding if letters in text]
        return [(_compiled(entry), label) for entry, label in entries]


@cache
def _compiled(entry: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{entry})(?:(?<=')|(?![\w+#&])|(?=n't))(?<!\s)", re.IGNORECASE)


@cache
def lexicon(name: str) -> Lexicon:
    """`FILE` or `FILE.KEY` of `data/facts/`: one list, or several under their labels."""
    file, _, key = name.partition(".")
    lists = table(f"facts/{file}")[key] if key else table(f"facts/{file}")
    return Lexicon({key: lists} if isinstance(lists, str) else lists)
