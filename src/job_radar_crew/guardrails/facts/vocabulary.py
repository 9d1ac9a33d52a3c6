"""The word lists of `data/facts/`, ready for searching."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from job_radar_crew.guardrails.facts.dictionary import LONGEST_WORD, SHORTEST_PART
from job_radar_crew.guardrails.facts.words import Lexicon, Word, fold
from job_radar_crew.language.tables import table

LANGUAGES = ("en", "de", "fr")
# One crude rule for all three languages: both sides of a comparison pass through it, so it need only be consistent.
ENDING = re.compile(r"(?<=....)(?:innen|euse|ing|ed|en|in|e|s|x|i|y)$|(?<=..[e][lr])n$")


def listed(path: str) -> Any:
    """Entry `FILE.KEY` of `data/facts/FILE.yaml`."""
    file, key = path.split(".")
    return table(f"facts/{file}")[key]


@cache
def lexicon(path: str) -> Lexicon[Any]:
    """An entry as a lexicon. Rows of synonyms are labelled by their first phrase."""
    entry = listed(path)
    if isinstance(entry, str):
        return Lexicon({path: entry})
    return Lexicon(entry if isinstance(entry, dict) else {row.split()[0]: row for row in entry})


@cache
def grammar(language: str) -> Lexicon[str]:
    return Lexicon(table(f"facts/{language}"))


@cache
def group(path: str) -> frozenset[str]:
    """The labels of an entry, or its words if it has none."""
    entry = listed(path)
    return frozenset(entry.split() if isinstance(entry, str) else entry)


def is_in(path: str, word: Word) -> bool:
    return lexicon(path).at([word], 0) is not None


def is_place(word: Word) -> bool:
    return is_in("names.places", word) or is_in("names.towns", word)


def language_of(words: Sequence[Word], default: str = "en") -> str:
    """By its small words, with a head start for the language of the text around it."""
    texts = [word.text.casefold() for word in words if not word.text[1:].isupper()]
    votes = {language: sum(text in _common_words(language) for text in texts) for language in LANGUAGES}
    return max(LANGUAGES, key=lambda language: votes[language] + (0.5 if language == default else 0))


@cache
def _common_words(language: str) -> frozenset[str]:
    return frozenset(" ".join(table(f"facts/{language}").values()).casefold().split())


@lru_cache(maxsize=1 << 16)
def stem(text: str) -> str:
    word, stripped = re.sub("(?<=...)s$", "", fold(text)[:LONGEST_WORD]), 1
    while stripped:
        word, stripped = ENDING.subn("", word)
    return word


@cache
def _meanings_by_stem() -> dict[str, set[str]]:
    index = defaultdict(set)
    for section in ("things", "topics", "subjects"):
        for meaning, phrases in listed(f"meanings.{section}").items():
            for phrase in phrases.split():
                index["_".join(map(stem, re.split("[_-]", phrase)))].add(meaning)
    return dict(index)


def parts_of(text: str, heads_only: bool = False) -> list[str]:
    """The stems with which a long word may end or begin as a German compound."""
    key = fold(text)[:LONGEST_WORD]
    cuts = range(3, len(key) - 2) if len(key) > 7 else range(0)
    parts = [*(stem(key[cut:]) for cut in cuts), *(stem(key[:cut]) for cut in cuts if not heads_only)]
    return [part for part in parts if len(part) >= SHORTEST_PART]


@lru_cache(maxsize=1 << 16)
def meanings_of(text: str, language: str, heads_only: bool = False) -> frozenset[str]:
    index = _meanings_by_stem()
    if stem(text) in index or language != "de" or text.islower():
        return frozenset(index.get(stem(text), ()))
    return frozenset(meaning for part in parts_of(text, heads_only) for meaning in index.get(part, ()))


def meanings(words: Sequence[Word], language: str) -> frozenset[str]:
    """What the words mean, in labels that are the same for all languages."""
    index, stems = _meanings_by_stem(), [stem(word.text) for word in words]
    phrases = ("_".join(stems[start : start + size]) for size in (2, 3) for start in range(len(stems) - size + 1))
    single = (meanings_of(word.text, language) for word in words if "generic" not in word.tags)
    return frozenset().union(*single, *(index.get(phrase, ()) for phrase in phrases))


def roots(words: Iterable[Word]) -> frozenset[str]:
    """The beginnings by which related words and cognates meet: "migration", "migriert", "migré"."""
    return frozenset("~" + re.sub("[kz]", "c", stem(word.text))[:5] for word in words)


@cache
def stems_in(path: str) -> frozenset[str]:
    return frozenset(map(stem, group(path)))


def is_german_noun(text: str, compound: bool = True) -> bool:
    """It is an ordinary noun as far as the lists can tell, and so no name."""
    nouns, index = stems_in("german_nouns.nouns"), _meanings_by_stem()
    if len(text) > 5 and text.endswith(tuple(group("german_nouns.endings"))):
        return True
    # A plural may have an umlaut, which folding has taken off, and a dative plural ends in -n.
    stems = [
        stem(text),
        stem(text.removesuffix("n")),
        fold(text).removesuffix("e"),
        *(parts_of(text, heads_only=True) if compound else ()),
    ]
    return any(part in nouns or part in index for part in stems if compound or len(part) >= len(text) - 2)
