"""Cuts text into words and finds listed phrases in it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from job_radar_crew.language.sentences import CITATION

Label = TypeVar("Label", bound=Hashable)

NUMBER = r"(?:\d{1,3}(?:[',. ]\d{3}(?!\d)){1,5}|\d{1,15})(?:[.,]\d{1,6})?"
# What may follow a number with no space, as in "900K". Anything else makes it part of a word, as in "3D".
GLUED = r"k|mm?|mn|bn?|mio|mrd|x|h|t|kg|km|kwp?|mw|m2|chf|eur|er(?=-(?:Team|Gruppe))|köpfig\w*|jährig\w*"
# "(C1)" looks like a citation, but is the level of a language.
WORD = re.compile(
    rf"""
      (?P<skip>(?!\([AC][12]\))(?-x:{CITATION})
        | (?:https?://|www\.)\S+ | (?<![\w.+-])[\w.+-]++@\S+
        | (?<![\w.-])(?:[\w-]++\.){{1,4}}(?:com|org|ch|de|fr|at|uk|io|dev|eu|me|example)\b\S*
        | \+\d[\d ()/-]{{7,20}} | \b0\d{{1,4}}(?:[ /]\d{{2,8}}){{2,4}}\b | \b\d{{3}}\)?[ .-]\d{{3}}[.-]\d{{4}}\b
        | \b\d{{1,2}}(?::\d\d|(?:[.:]\d\d)?\ ?(?:[ap]\.m\.|pm|(?<!\ )am|Uhr|o'clock))(?!\w))
    | (?P<number>{NUMBER})(?=(?i:{GLUED})?(?![^\W_]))
    | n't\b | \b(?i:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|aujourd)' | (?<![\s(])'(?:d|ll|ve|m|s|re)\b
    | (?:Ph|Ed|[BMJ]|LL)\.(?:B\.A|Sc|Eng|Ed|[ABDMS])\b | (?<!\w)\.(?i:net)\b | [A-Z]&[A-Z]\b
    | [^\W_]+?(?=n't\b) | [^\W_]++(?:\+\+|\#|\.(?i:js|net)\b)? | [%€$£]
    """,
    re.VERBOSE,
)
PLAIN = str.maketrans(dict.fromkeys("’‘ʼ´`", "'") | dict.fromkeys("‐‑", "-") | dict.fromkeys("\xad\u200b\ufeff*", ""))


@dataclass(slots=True)
class Word:
    text: str
    gap: str  # what stands between the word before and this one
    is_number: bool = False
    tags: frozenset[str] = frozenset()  # its parts in the grammar of its language

    @property
    def key(self) -> str:
        return fold(self.text)

    @property
    def capitalised(self) -> bool:
        return self.text[0].isupper()

    @property
    def follows_closely(self) -> bool:
        """No punctuation parts it from the word before."""
        return self.gap in ("", " ", "-")


@lru_cache(maxsize=1 << 16)
def fold(text: str) -> str:
    """The form in which spellings are compared: no case, accents or dots, and "ue" as "ü"."""
    letters = unicodedata.normalize("NFD", text.casefold())
    bare = "".join(letter for letter in letters if letter != "." and not unicodedata.combining(letter))
    return re.sub("(?<=[aou])e(?=.)", "", bare)


def words_of(text: str) -> list[Word]:
    """The words, numbers and currency signs. Addresses, phone numbers, times of day and citations are passed over."""
    text = " ".join(unicodedata.normalize("NFKC", text.translate(PLAIN)).split())
    words, end, gap = [], 0, ""
    for found in WORD.finditer(text):
        gap += text[end : found.start()]
        end = found.end()
        if not found["skip"]:
            words.append(Word(found[0], gap, bool(found["number"])))
            gap = ""
    return words


def text_of(words: Sequence[Word]) -> str:
    return "".join(word.gap + word.text for word in words)[len(words[0].gap) :] if words else ""


class Match(NamedTuple, Generic[Label]):
    labels: list[Label]
    start: int
    end: int


class Lexicon(Generic[Label]):
    """Lists of phrases by label.

    White space parts the phrases and `_` the words of one. `word*` stands for all words that begin so and `*word` for
    all that end so. A word with a capital matches only text with the same capitals.
    """

    def __init__(self, lists: Mapping[Label, str]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], Label]]] = defaultdict(list)
        for label, phrases in lists.items():
            for phrase in phrases.split():
                parts = phrase.split("_")
                if "'" in phrase:
                    parts = [word.text for part in parts for word in words_of(part)]
                self._by_first_word[_plain(parts[0])].append((parts, label))
        self._affix_sizes = sorted({len(key) - 1 for key in self._by_first_word if "*" in key})
        self._beginning_with = lru_cache(maxsize=1 << 12)(self._entries_beginning_with)

    def at(self, words: Sequence[Word], start: int) -> Match[Label] | None:
        """The longest phrase that begins at this word, with all its labels."""
        if not 0 <= start < len(words) or not (entries := self._beginning_with(words[start].text)):
            return None
        hits = [
            (len(parts), label) for parts, label in entries if _goes_on(parts, words[start + 1 : start + len(parts)])
        ]
        if not hits:
            return None
        longest = max(length for length, _ in hits)
        return Match([label for length, label in hits if length == longest], start, start + longest)

    def find(self, words: Sequence[Word]) -> Iterator[Match[Label]]:
        position = 0
        while position < len(words):
            if match := self.at(words, position):
                yield match
            position = match.end if match else position + 1

    def labels(self, words: Sequence[Word]) -> set[Label]:
        return {label for match in self.find(words) for label in match.labels}

    def _entries_beginning_with(self, text: str) -> list[tuple[list[str], Label]]:
        word = _plain(text)
        keys = [
            word,
            *(f"{word[:size]}*" for size in self._affix_sizes),
            *(f"*{word[-size:]}" for size in self._affix_sizes),
        ]
        entries = (entry for key in dict.fromkeys(keys) for entry in self._by_first_word.get(key, ()))
        return [(parts, label) for parts, label in entries if _word_fits(parts[0], text)]


def _plain(text: str) -> str:
    # Accents stay: "würde" is a wish and "wurde" a fact.
    return text.casefold().replace(".", "")


def _goes_on(parts: list[str], following: Sequence[Word]) -> bool:
    return len(parts) - 1 == len(following) and all(
        "," not in word.gap and _word_fits(part, word.text) for part, word in zip(parts[1:], following, strict=True)
    )


def _word_fits(part: str, text: str) -> bool:
    if any(
        wanted.isupper() and not given.isupper() for wanted, given in zip(part, text.replace(".", ""), strict=False)
    ):
        return False
    part, text = _plain(part), _plain(text)
    if part.endswith("*"):
        return text.startswith(part[:-1])
    return text.endswith(part[1:]) if part.startswith("*") else text == part
