"""What a word means, in labels by which it meets the same matter in other words or another language."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from job_radar_crew.guardrails.facts.words import Word, key_of
from job_radar_crew.language.detection import language_of
from job_radar_crew.language.tables import table
from job_radar_crew.language.words import words

COLUMNS = ("en", "de", "fr")  # of the glossary
# Crude, but both sides of a comparison pass through them, so they need only be consistent.
ENDINGS = {
    "en": re.compile(r"(?<=...)(?:ing|ed|e|(?<!s)s|y|i)$|(?<=....)(?:ment|er|ly)$|(?<=..([bdglmnpt]))\1$"),
    "de": re.compile(r"(?<=...)(?:ung|en|e)$|(?<=....)(?:innen|in|er|em|es|end|t|s|(?<=[lr])n)$"),
    "fr": re.compile(r"(?<=...)(?:e|s|(?<=u)x|er)$|(?<=....)(?:ement|aient|ai|ait|ant|ons|ez|ir|i|eur|eus|r)$"),
}
PARTICIPLE = re.compile(
    r"^(ab|an|auf|aus|ein|mit|vor|um|durch|her|fest|dar|zusammen|weiter|teil)?(?:ge|zu)(?=.{3,}(?:t|en)e?[nmrs]?$)"
)
LONGEST_WORD = 50
ROOT = 5  # letters by which related words and cognates meet: "migration", "migriert", "migré"


@lru_cache(maxsize=1 << 16)
def stem(key: str, language: str) -> str:
    word, stripped = key[:LONGEST_WORD], 1
    if language == "de":
        word = PARTICIPLE.sub(r"\1", word)
    while stripped:
        word, stripped = ENDINGS[language].subn("", word)
    return word


@cache
def _index(language: str) -> dict[str, set[str]]:
    """The labels of each stem: "=" and a row of the glossary, a kind of thing or subject, or a list's name."""
    meanings = table("facts/meanings")
    lists = {f"={row}": text.split("|")[COLUMNS.index(language)] for row, text in enumerate(table("facts/glossary"))}
    lists |= {f"{kind}:{name}": text for kind in ("things", "subjects") for name, text in meanings[kind].items()}
    lists |= {name: meanings[name] for name in ("change", "figurative", "ban_wording")}
    index = defaultdict(set)
    for label, text in (lists | {"neutral": table("facts/neutral")[language]}).items():
        for entry in text.split():
            index["_".join(stem(key_of(part), language) for part in re.split("[_'-]", entry))].add(label)
    return dict(index)


@lru_cache(maxsize=1 << 16)
def _senses(key: str, language: str) -> frozenset[str]:
    index, whole = _index(language), stem(key, language)
    labels = index.get(whole) or (_of_compound(key[:LONGEST_WORD]) if language == "de" else set())
    labels = labels or {label for label in _index("en").get(stem(key, "en"), ()) if label[0] == "="}  # a loan word
    return frozenset(labels | {"~" + _spelt_alike(form)[:ROOT] for form in (whole, key)})


def _of_compound(key: str) -> set[str]:
    """By its longest known parts. What is counted is told by the last alone: an "Auftragsvolumen" is no order."""
    index, cuts = _index("de"), range(3, len(key) - 3)
    head = next((index[part] for cut in cuts if (part := stem(key[cut:], "de")) in index), set())
    fronts = (stem(key[: cut + 1], "de") for cut in cuts[::-1])
    front = next((index[part] for part in fronts if part in index and part[3:]), set())
    labels = {label for label in head | front if label.startswith(("=", "subjects"))}
    return labels | {label for label in head if label.startswith("things")} | (head & front & {"neutral"})


def _spelt_alike(text: str) -> str:
    return re.sub(r"(.)\1", r"\1", re.sub("[kz]|qu", "c", text).replace("ph", "f").replace("y", "i"))


def inner_roots(word: Word) -> frozenset[str]:
    """The roots that may stand inside a German compound: "Lesekurs" holds that of "Kurs"."""
    return _inner_roots(word.key) if word.capitalised and len(word.key) > 6 else frozenset()


@lru_cache(maxsize=1 << 16)
def _inner_roots(key: str) -> frozenset[str]:
    text = _spelt_alike(stem(key, "de"))
    return frozenset(f"~{part}" for part in (text[:4], *(text[cut : cut + ROOT] for cut in range(3, len(text) - 3))))


def give_senses(text: list[Word], language: str) -> None:
    index, stems = _index(language), [stem(word.key, language) for word in text]
    for word in text:
        word.senses = _senses(word.key, language)
    for size in (2, 3):
        for start in range(len(text) - size + 1):
            if labels := index.get("_".join(stems[start : start + size])):
                for word in text[start : start + size]:
                    word.senses |= labels


def language_to_read(text: str) -> str:
    return language_of(text) or likely_language(text)


def likely_language(text: str) -> str:
    """For a CV or a few words, which have too few small words to tell by."""
    keys = words(text)
    return max(COLUMNS, key=lambda language: sum(stem(key, language) in _own_stems(language) for key in keys))


@cache
def _own_stems(language: str) -> set[str]:
    listed = [row.split("|")[COLUMNS.index(language)] for row in table("facts/glossary")]
    return {stem(key, language) for key in words(" ".join([*listed, table(f"facts/{language}")["generic"]]))}


def senses_of(some: Iterable[Word], *kinds: str) -> frozenset[str]:
    """Those senses of the words that begin like one of `kinds`."""
    return frozenset(sense for word in some for sense in word.senses if sense.startswith(kinds))
