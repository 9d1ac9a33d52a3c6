"""Whether a word is an ordinary one, by the word lists of pyspellchecker. Each takes about 0.3 s to load."""

from functools import cache

from spellchecker import SpellChecker


@cache
def _checker(language: str) -> SpellChecker:
    return SpellChecker(language=language)


def is_word(text: str, language: str) -> bool:
    return text in _checker(language)
