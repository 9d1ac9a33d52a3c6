"""Whether a word is an ordinary one, by the word lists that come with pyspellchecker."""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache, partial
from importlib.resources import files

SHORTEST_PART = 4  # of a compound
LONGEST_WORD = 50


@cache
def _word_list(language: str) -> bytes:
    # The library takes 0.4 s to parse a list. It is sorted JSON with one word a line, so we search it unparsed.
    return gzip.decompress((files("spellchecker") / "resources" / f"{language}.json.gz").read_bytes())


def _word_at(listing: bytes, offset: int) -> bytes:
    start = listing.rfind(b'\n"', 0, offset + 2) + 2
    return listing[start : listing.index(b'"', start)]


@lru_cache(maxsize=1 << 14)
def is_word(text: str, language: str) -> bool:
    listing, wanted = _word_list(language), text.lower().encode(errors="replace")
    offset = bisect_left(range(len(listing)), wanted, lo=1, key=partial(_word_at, listing))
    return _word_at(listing, offset) == wanted


@lru_cache(maxsize=1 << 14)
def is_german(text: str) -> bool:
    """A German word, an English loan, or a compound of two of them."""
    text = text.lower()
    if any(is_word(form, "de") for form in (text, text.replace("ss", "ß"))) or is_word(text, "en"):
        return True
    cuts = range(SHORTEST_PART, min(len(text), LONGEST_WORD) - 2)
    return any(
        is_word(text[cut:], language) and any(is_word(form, language) for form in _modifiers(text[:cut]))
        for language in ("de", "en")
        for cut in cuts
    )


def _modifiers(text: str) -> tuple[str, ...]:
    """The words behind a compound's first part: "Arbeits-", "Lenk-"."""
    return text, text.removesuffix("s"), f"{text}en"
