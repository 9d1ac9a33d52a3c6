"""The word lists of `data/facts/`, ready for searching."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from job_radar_crew.guardrails.facts.words import Lexicon, Word, fold
from job_radar_crew.tables import table

LANGUAGES = ("en", "de", "fr")
# One crude rule for all three languages: both sides of a comparison pass through it, so it need only be consistent.
ENDING = re.compile(r"(?<=...)s$|(?<=....)(?:innen|euse|ing|ed|en|er|in|e|x)$|(?<=..[e][lr])n$")
SHORTEST_PART = 4  # of a German compound
LONGEST_WORD = 50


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


def language_of(words: Sequence[Word], default: str = "en") -> str:
    votes = {language: sum(word.text.casefold() in _common_words(language) for word in words) for language in LANGUAGES}
    return max(LANGUAGES, key=lambda language: (votes[language], language == default))


@cache
def _common_words(language: str) -> frozenset[str]:
    return frozenset(" ".join(table(f"facts/{language}").values()).casefold().split())


@lru_cache(maxsize=1 << 16)
def stem(text: str) -> str:
    return ENDING.sub("", ENDING.sub("", fold(text)))


@cache
def _meanings_by_stem() -> dict[str, set[str]]:
    index = defaultdict(set)
    for section in ("things", "topics", "subjects"):
        for meaning, phrases in listed(f"meanings.{section}").items():
            for phrase in phrases.split():
                index["_".join(map(stem, re.split("[_-]", phrase)))].add(meaning)
    return dict(index)


def parts_of(text: str) -> list[str]:
    """The stems with which a long word may end or begin as a German compound, longest first."""
    key = fold(text)[:LONGEST_WORD]
    cuts = range(3, len(key) - 2) if len(key) > 7 else range(0)
    parts = [*(stem(key[cut:]) for cut in cuts), *(stem(key[:cut]) for cut in reversed(cuts))]
    return [part for part in parts if len(part) >= SHORTEST_PART]


@lru_cache(maxsize=1 << 16)
def meanings_of(text: str, language: str) -> frozenset[str]:
    index = _meanings_by_stem()
    if stem(text) in index or language != "de":
        return frozenset(index.get(stem(text), ()))
    return frozenset(meaning for part in parts_of(text) for meaning in index.get(part, ()))


def meanings(words: Sequence[Word], language: str) -> frozenset[str]:
    """What the words mean, in labels that are the same for all languages."""
    index, stems = _meanings_by_stem(), [stem(word.text) for word in words]
    phrases = ("_".join(stems[start : start + size]) for size in (2, 3) for start in range(len(stems) - size + 1))
    single = (meanings_of(word.text, language) for word in words)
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
        *(parts_of(text) if compound else ()),
    ]
    return any(part in nouns or part in index for part in stems if compound or len(part) >= len(text) - 2)
